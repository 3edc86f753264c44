import pytest

from tests.plain.test_conversation import PAD, SEEDED, at_terminal, latest
from tests.playing import play_on, saved_game
from yatzy_tui import config


def answer(run, game, before, line):
    """What one line adds, without the closing words."""
    earlier = run(*game, typed=before).out.splitlines()[:-1]
    return run(*game, typed=f"{before}\n{line}").out.splitlines()[len(earlier) : -1]


def test_dice_boxes_score_and_one_card(run):
    assert answer(run, SEEDED, "roll", "dice") == [
        "The dice are 1, 2, 2, 3, 5.",
        "2 rolls are left.",
    ]
    assert answer(run, SEEDED, "", "dice")[1] == "3 rolls are left."
    assert answer(run, SEEDED, "away Bo", "score")[-2:] == ["Bo has 0 points.", "Bo is away."]
    played = "3 ones\n28 full house"
    assert answer(run, PAD, played, "boxes")[0].startswith("The free boxes are Twos, Threes")
    assert answer(run, PAD, played, "score")[1:] == [
        "Place 1: Bo, with 28 points.",
        "Place 2: Ada, with 3 points.",
    ]
    card = " ".join(answer(run, PAD, played, "card bo"))
    assert ("Bo has written Full house 28." in card, "Ada" in card) == (True, False)
    assert "Name one of the players" in run(*PAD, typed="card Cy").err


def test_repeat_passes_over_a_slip_and_keeps_a_question_open():
    saved = saved_game()
    said = at_terminal(saved, "roll", "yatzy", "repaet", "repeat", "repeat", "yes")
    assert (said.count("Write a 0 in Yatzy?"), said.count("The dice are")) == (3, 1)
    assert saved.table.game.cards[0].boxes == {"yatzy": 0}


def test_brief_is_remembered_and_never_hides_the_only_choices(run):
    assert "take a 0" not in run(*SEEDED, typed="brief\nroll").out
    assert config.remembered("brief") == "on"
    assert "take a 0" not in run(*SEEDED, typed="brief yes\nroll").out
    assert "take a 0: Ones" in run(*PAD, "--rules", "forced", typed="66655").out
    assert "take a 0" in run(*SEEDED, typed="brief\nroll").out
    assert "brief takes one of" in run(*SEEDED, typed="brief maybe").err


@pytest.mark.parametrize(
    ("lines", "written"),
    [
        (["c"], {}),
        (["c", "n", "yes"], {}),
        (["c", "y"], {"threes": 3}),
        (["c", "c"], {"threes": 3}),
        (["c", "hold 2 2", "yes"], {}),
        (["yatzy", "c", "no", "yes"], {}),
        (["f", "c", "card", "yes"], {"threes": 3}),
    ],
)
def test_a_lone_letter_is_read_back(lines, written):
    saved = saved_game()
    assert "C is Threes. Write 3 there?" in at_terminal(saved, "roll", *lines)
    assert saved.table.game.cards[0].boxes == written


def test_a_letter_worth_nothing_asks_once():
    saved = saved_game()
    assert at_terminal(saved, "roll", "f", "yes").count("?") == 1
    assert saved.table.game.cards[0].boxes == {"sixes": 0}


@pytest.mark.parametrize(("reply", "rolls"), [("no", 2), ("yes", 3), ("hold 1", 3)])
def test_rolling_held_dice_asks(reply, rolls):
    saved = saved_game()
    assert "type hold 1. Roll all" in at_terminal(saved, "r", "hold 1", "r", reply)
    assert saved.table.game.rolls_used == rolls


@pytest.mark.parametrize(("reply", "rolls"), [("n", 1), ("y", 2)])
def test_a_yatzy_is_announced_and_rolling_it_away_asks(reply, rolls):
    saved = saved_game("A", "B", seed="1815")
    said = at_terminal(saved, "roll", "roll", reply)
    assert "Yatzy!" in said
    assert "Type yes or no." in said
    assert saved.table.game.rolls_used == rolls


def test_the_last_round_is_announced():
    assert "Last round!" in at_terminal(play_on(saved_game(), 27))


def test_take_follows_the_tip(run):
    assert run(*SEEDED, typed="roll\ntake").status == 2
    assert run(*PAD, typed="66666\ntip\ntake").status == 0
    assert latest(run)["players"][0]["boxes"] == {"yatzy": 50}
