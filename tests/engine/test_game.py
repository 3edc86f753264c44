from dataclasses import FrozenInstanceError, replace
from itertools import combinations_with_replacement

import pytest

from tests.playing import play, same_dice_throughout, turns
from yatzy_tui.engine import Game, IllegalMove, Reason, Roll, Write, rule_set

FIRST = Roll((1, 4, 4, 6, 6))
LEAFLET = [FIRST, Roll((6, 4, 2, 6, 6), held={3, 4})]
FULL_HOUSE = Roll((6, 5, 5, 6, 6), held={0, 3, 4})
THREE_SIXES = Roll((6, 1, 3, 6, 6), held={0, 3, 4})


def test_the_leaflets_first_turn():
    game = play([*LEAFLET, FULL_HOUSE], players=["Ada", "Bo"])
    assert (game.dice, game.rolls_left) == ((6, 5, 5, 6, 6), 0)
    assert list(game.options()) == list(game.rules.box_ids)
    game = game.apply(Write("full_house"))
    assert (game.current, game.cards[0].total) == (1, 28)
    assert (game.is_over, game.winners) == (False, ())
    assert (game.dice, game.rolls_left, game.options()) == ((), 3, {})


def test_the_leaflets_second_turn():
    options = play([*LEAFLET, THREE_SIXES]).options()
    assert (options["sixes"], options["three_of_a_kind"], options["chance"]) == (18, 18, 22)

    written = turns("66612 sixes", "66612 three_of_a_kind", "66612 chance")
    game = play([*written, *LEAFLET, THREE_SIXES])
    assert not {"sixes", "three_of_a_kind", "chance"} & set(game.options())
    assert game.apply(Write("yatzy")).cards[0].boxes["yatzy"] == 0


def test_dice_held_earlier_may_all_be_rolled_again():
    assert play([*LEAFLET, Roll((1, 2, 3, 4, 5))]).dice == (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([*turns("11111 ones"), FIRST], Write("ones"), Reason.BOX_WRITTEN),
        ([FIRST], Write("bonus"), Reason.UNKNOWN_BOX),
        ([], Write("ones"), Reason.WRITE_BEFORE_ROLL),
        ([], Roll(FIRST.dice, held={0}), Reason.HOLD_BEFORE_ROLL),
        ([FIRST] * 3, FIRST, Reason.NO_ROLL_LEFT),
        ([FIRST], Roll((2, 4, 4, 6, 6), held={0}), Reason.HELD_DIE_CHANGED),
        ([FIRST], Roll(FIRST.dice, held={5}), Reason.NO_SUCH_DIE),
        ([FIRST], Roll(FIRST.dice, held={-1}), Reason.NO_SUCH_DIE),
        ([], Roll((1, 2, 3, 4)), Reason.WRONG_DICE_COUNT),
        ([], Roll((1, 2, 3, 4, 5, 6)), Reason.WRONG_DICE_COUNT),
        ([], Roll((0, 2, 3, 4, 5)), Reason.BAD_FACE),
        ([], Roll((7, 2, 3, 4, 5)), Reason.BAD_FACE),
        ([], Roll((True, 2.0, "3", 4, 5)), Reason.BAD_FACE),
        (same_dice_throughout("12345"), FIRST, Reason.GAME_OVER),
        (same_dice_throughout("12345"), Write("ones"), Reason.GAME_OVER),
    ],
)
def test_illegal_moves(before, move, reason):
    game = play(before)
    with pytest.raises(IllegalMove) as refusal:
        game.apply(move)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("rules", "highest"), [("basic", 350), ("scandinavian", 374), ("forced", 374), ("maxi", 649)]
)
def test_the_highest_total(rules, highest):
    game = play([], rules)
    every_roll = list(combinations_with_replacement(range(1, 7), game.rules.dice))
    for box in game.rules.box_ids:
        best = max(every_roll, key=lambda faces, box=box: game.rules.score(box, faces))
        game = game.apply(Roll(best)).apply(Write(box))
    assert game.is_over
    assert game.cards[0].total == highest


def test_players_who_tie_share_the_place():
    game = play(same_dice_throughout("66655", "11234", "66655", "66655"), players=list("ABCD"))
    assert game.winners == (0, 2, 3)
    assert game.places == (1, 4, 1, 1)


def test_values_are_frozen():
    faces, held = [1, 4, 4, 6, 6], {3}
    roll = Roll(faces, held)
    faces[0] = 2
    held.add(0)
    game = play([FIRST, roll])
    game.options().clear()
    assert roll == Roll(FIRST.dice, {3})
    assert len(game.options()) == 14
    assert hash(game) == hash(play([FIRST, FIRST]))
    with pytest.raises(FrozenInstanceError):
        game.dice = ()


def test_a_game_needs_a_list_of_players():
    with pytest.raises(ValueError, match="at least one"):
        Game.new(rule_set("basic"), [])
    with pytest.raises(TypeError, match="list of names"):
        Game.new(rule_set("basic"), "Ada")


def test_a_position_built_by_hand_goes_by_its_turn():
    new = Game.new(rule_set("basic"), ["Ada", "Bo"])
    assert (replace(new, turn=3).current, replace(new, turn=3).round) == (1, 2)
    assert replace(new, turn=28).is_over
    second = new.apply(Roll((1, 1, 1, 2, 2))).apply(Write("ones"))
    assert Game(second.rules, second.players, second.cards, 1) == second
    alone = replace(second, players=("Bo",), cards=second.cards[1:], turn=0)
    assert alone.apply(Roll((1, 1, 1, 2, 2))).options()["ones"] == 3


def test_is_trusted_is_another_name_for_real_dice():
    game = Game.new(rule_set("basic"), ["Ada"])
    real = replace(game, real_dice=True)
    assert (game.is_trusted, real.is_trusted) == (False, True)
    assert Game(game.rules, game.players, game.cards, is_trusted=True) == real
    assert replace(game, is_trusted=True) == real
    assert replace(real, is_trusted=False) == game
    assert replace(real, turn=1).real_dice
