import pytest

from tests.engine.test_scoring import examples
from tests.playing import dice, play, turns
from yatzy_tui.engine import IllegalMove, Reason, Roll, Write, rule_set

MAXI = """
    666551 full_house 28 | 555666 full_house 28 | 555666 villa 33 | 555666 tower 0
    112266 two_pairs 16 | 112266 three_pairs 18 | 222266 three_pairs 0 | 222266 tower 20
    222266 full_house 18 | 444441 five_of_a_kind 20 | 444441 yatzy 0 | 444444 yatzy 100
    123455 small_straight 15 | 234566 large_straight 20 | 123456 small_straight 15
    123456 large_straight 20 | 123456 full_straight 21 | 123455 full_straight 0 | 444444 villa 0
"""
AMERICAN = """
    33356 three_of_a_kind 20 | 33336 four_of_a_kind 18 | 33356 four_of_a_kind 0
    22333 full_house 25 | 33333 full_house 0 | 13456 small_straight 30 | 12356 small_straight 0
    12345 small_straight 30 | 12345 large_straight 40 | 23456 large_straight 40 | 11111 yatzy 50
"""
LOWER = rule_set("american").box_ids[6:]


@pytest.mark.parametrize(
    ("rules", "faces", "box", "points"),
    [
        *(("maxi", *case) for case in examples(MAXI)),
        *(("american", *case) for case in examples(AMERICAN)),
    ],
)
def test_examples(rules, faces, box, points):
    assert rule_set(rules).score(box, dice(faces)) == int(points)


def test_forced_offers_only_the_next_box_and_has_its_bonus_at_42():
    upper = ["11234 ones", "22134 twos", "33124 threes", "44123 fours", "55123 fives"]
    game = play([*turns(*upper), Roll(dice("66555"))], "forced")
    assert game.options() == {"sixes": 12}
    assert game.apply(Write("sixes")).cards[0].total == 42 + 50
    with pytest.raises(IllegalMove) as refusal:
        game.apply(Write("full_house"))
    assert refusal.value.reason is Reason.BOX_NOT_OFFERED


def test_maxi_saves_each_players_unused_rolls():
    roll = Roll(dice("123456"))
    game = play([roll, Write("ones"), *[roll] * 3, Write("ones")], "maxi", ["Ada", "Bo"])
    assert [card.saved_rolls for card in game.cards] == [2, 0]
    for _ in range(4):
        game = game.apply(roll)
    assert game.rolls_left == 1
    game = game.apply(Write("twos"))
    assert (game.cards[0].saved_rolls, game.rolls_left) == (1, 3)


def joker(*written):
    return play([*turns(*written), Roll(dice("44444"))], "american")


def test_five_alike_is_no_joker_while_the_yatzy_box_is_free():
    options = joker("44412 fours").options()
    assert (options["full_house"], options["yatzy"], options["ones"]) == (0, 50, 0)


@pytest.mark.parametrize(("yatzy", "total"), [("11111", 50 + 20 + 100), ("12345", 20)])
def test_a_joker_must_take_its_upper_box_and_earns_extra_only_after_50(yatzy, total):
    game = joker(f"{yatzy} yatzy")
    assert game.options() == {"fours": 20}
    assert game.apply(Write("fours")).cards[0].total == total


def test_otherwise_a_joker_takes_a_lower_box_in_full():
    assert joker("12345 yatzy", "44412 fours").options() == {
        "three_of_a_kind": 20,
        "four_of_a_kind": 20,
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "chance": 20,
    }


def test_with_no_lower_box_free_a_joker_puts_a_zero_above():
    game = joker("44412 fours", *(f"12346 {box}" for box in LOWER))
    assert game.options() == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)


def test_the_highest_american_total():
    upper = [
        f"{str(face) * 5} {box}" for face, box in enumerate(rule_set("american").box_ids[:6], 1)
    ]
    lower = [f"66666 {box}" for box in LOWER if box != "yatzy"]
    game = play(turns("66666 yatzy", *upper, *lower), "american")
    assert (game.is_over, game.cards[0].total) == (True, 1575)
