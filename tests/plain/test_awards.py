"""What plain mode says of the awards."""

from tests.plain.test_conversation import at_terminal
from tests.playing import same_dice_throughout, saved_game


def test_each_award_is_said_once_when_the_game_ends():
    saved_game(moves=same_dice_throughout("11234", "22345"))
    said = at_terminal(
        saved_game(moves=same_dice_throughout("22345", "66655")[:-1]), "yatzy", "yes"
    )
    assert "An award for Bo: Family best, up from 36." in said
    assert "An award for Ada: Personal best, up from 24." in said
    assert said.count("An award for") == 2
