"""What plain mode says to a child."""

from tests.plain.test_conversation import at_terminal
from tests.playing import dice, saved_game
from yatzy_tui.engine import Roll


def her_game(**options):
    return saved_game("Mia", "Erik", children=["Mia"], moves=[Roll(dice("53535"))], **options)


def test_she_hears_the_coachs_choices_once():
    said = at_terminal(her_game())
    assert said.count("You can choose: 21 in Full house; ") == 1


def test_a_strict_game_says_the_highest_scores_and_nothing_stops_the_next_turn():
    said = at_terminal(her_game(strict=True), "full house", "roll")
    assert "You can choose: 21 in Full house; 21 in Chance; 16 in Two pairs." in said
    assert (said.count("You can choose"), said.count("The dice are")) == (1, 2)
