import json

import pytest

from tests.plain.test_conversation import PAD, at_terminal, boxes, latest
from tests.playing import saved_game
from yatzy_tui.engine import rule_set

SOLO = ("play", "Ada", "--plain", "--real-dice")
MAXI = (*SOLO, "--rules", "maxi")
AMERICAN = (*SOLO, "--rules", "american")


def whole_game(*faces):
    return "".join(f"{own} {box}\n" for box in rule_set("basic").box_ids for own in faces)


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("28 full house", {"full_house": 28}),
        ("Full House, 28.", {"full_house": 28}),
        ("0 yatzy", {"yatzy": 0}),
        ("strike yatzy", {"yatzy": 0}),
        ("c 9", {"threes": 9}),
    ],
)
def test_points_will_do_and_no_dice_are_invented(run, line, written):
    assert run(*PAD, typed=line).status == 0
    ((box, points),) = written.items()
    assert latest(run)["moves"] == [{"player": "Ada", "box": box, "points": points}]


@pytest.mark.parametrize(
    ("game", "lines", "cause"),
    [
        (PAD, "7 threes", "It can hold: 0, 3, 6, 9, 12, 15."),
        (PAD, "strike chance", "It can hold: 5–30."),
        (PAD, "28", "Type the points and a box"),
        ((*PAD, "--rules", "forced"), "4 twos", "Ones must be written first"),
        (AMERICAN, "50 yatzy\n20 fours no joker", "Only dice that are all alike give 20 in Fours"),
        ((*SOLO, "--rules", "maxi"), "22 chance 2 rolls\n3 ones 5 rolls", "1 to 4 rolls"),
        (MAXI, "22 chance\ncorrect Ada chance: 4 rolls", "1 to 3 rolls"),
        (MAXI, "22 chance\ncorrect Ada chance: 0 rolls", "1 to 3 rolls"),
        (MAXI, "22 chance 1 roll\n3 ones 5 rolls\ncorrect Ada chance 2 rolls", "3 in Ones"),
        (PAD, "9 threes\ncorrect Bo threes: 6", "Bo has not written Threes"),
        (PAD, "9 threes\ncorrect Ada threes: 7", "It can hold"),
        (PAD, "9 threes\ncorrect Cy threes: 6", "Name one of the players: Ada and Bo"),
        ((*PAD, "--strict"), "9 threes\ncorrect Ada threes 6", "strict game"),
        (PAD[:-1], "roll\nchance\ncorrect Ada chance: 20", "rolled on the screen"),
        (SOLO, "9 threes\n20 chance\ncorrect Ada threes: 12 chance", "20 in Chance, in round 2"),
        (AMERICAN, "0 ones\n44444 chance\ncorrect Ada ones: 50 yatzy", "20 in Chance, in round 2"),
        (PAD, "away Ada\naway bo", "Bo is the last one here"),
        (PAD, "back Bo", "Bo is not away"),
        (PAD, "add ada", "already playing"),
        (PAD, "9 threes\nundo\n6 threes\nredo", "nothing to bring back"),
    ],
)
def test_what_is_refused_says_why(run, game, lines, cause):
    status, _, err = run(*game, typed=lines)
    assert (status, cause in err) == (2, True), err


def test_maxi_counts_three_rolls_unless_told(run):
    lines = "22 chance 1 roll\n3 ones\n666551 sixes in 4 rolls\n"
    out = run(*SOLO, "--rules", "maxi", typed=lines).out
    assert [line for line in out.splitlines() if "saved roll" in line] == [
        *["Ada has 2 saved rolls."] * 2,
        "Ada has 1 saved roll.",
    ]


@pytest.mark.parametrize(
    ("new", "card"),
    [
        (": 12", {"threes": 12}),
        (" 12 chance", {"chance": 12}),
        (": 66655 full house", {"full_house": 28}),
        (": chance", {"chance": 12}),
    ],
)
def test_a_correction_keeps_the_later_turns(run, new, card):
    run(*PAD, typed=f"2 ones\n33312 threes\n4 twos\n8 fours\ncorrect bo threes{new}\n")
    assert boxes(run) == [{"ones": 2, "twos": 4}, {**card, "fours": 8}]


def test_undo_takes_back_a_correction_at_a_terminal_and_the_last_box_from_a_pipe(run):
    lines = ["9 threes", "4 twos", "correct Ada threes: 6", "undo"]
    run(*PAD, typed="\n".join(lines))
    assert boxes(run) == [{"threes": 6}, {}]
    said = at_terminal(saved_game(real_dice=True), *lines)
    assert "Ada now has 9 in Threes, in place of 6 in Threes." in said
    assert boxes(run) == [{"threes": 9}, {"twos": 4}]
    run("resume", "--plain", typed="redo")
    assert boxes(run) == [{"threes": 6}, {"twos": 4}]


@pytest.mark.parametrize(
    ("new", "points"), [(": 1 roll", 22), (" 1 roll", 22), (": 24, 1 roll", 24)]
)
def test_the_number_of_rolls_is_corrected(run, new, points):
    out = run(*MAXI, typed=f"22 chance\n3 ones\ncorrect Ada chance{new}").out
    assert "Ada now has 1 roll counted for Chance." in out
    assert "Ada has 2 saved rolls." in run("resume", "--plain").out
    assert boxes(run) == [{"chance": points, "ones": 3}]


def test_the_number_of_rolls_is_corrected_from_the_command_line(run):
    run(*MAXI, typed="22 chance")
    assert "2 rolls counted for Chance" in run("correct", 1, "Ada", "chance", 2, "rolls").out
    assert "Ada has 1 saved roll." in run("resume", "--plain").out


def test_correcting_a_yatzy_moves_the_extra_of_later_jokers(run):
    run(*AMERICAN, typed="0 yatzy\n20 fours\ncorrect Ada yatzy 50")
    assert latest(run)["players"][0]["total"] == 170


def test_a_finished_game_is_corrected_from_the_command_line(run):
    run(*PAD, typed=whole_game("11234", "11235"))
    assert json.loads(run("stats", "Ada", "--json").out)["players"][0]["wins"] == 0
    assert "Ada wins" in run("correct", 1, "ada", "full house", "28").out
    assert json.loads(run("stats", "Ada", "--json").out)["players"][0]["wins"] == 1
    assert "Ada: 1 turn has only its points" in run("review").out
    assert run("correct", 1, "Ada", "yatzy", "49").status == 2


def test_redo_outlasts_a_restart(run):
    run(*PAD, typed="9 threes\n4 twos\nundo\nundo\n")
    run("resume", "--plain", typed="redo\nredo\n")
    assert boxes(run) == [{"threes": 9}, {"twos": 4}]


def test_a_latecomer_catches_up_and_one_who_left_cannot_win(run):
    lines = "0 ones\n5 ones\n0 twos\n10 twos\nadd Dan\naway Bo\n0 ones\n0 twos\n"
    rest = "".join(f"{5 * (box == 'chance')} {box}\n" * 2 for box in rule_set("basic").box_ids[2:])
    out = run(*PAD, typed=lines + rest).out
    assert "Dan plays on until level: 2 boxes behind." in out
    game = latest(run)
    assert (game["winners"], [p["left"] for p in game["players"]]) == (["Ada", "Dan"], [0, 1, 0])


def test_a_computer_plays_on_while_a_person_is_away(run):
    out = run("play", "Ada", "--plain", "--bot", "easy", typed="away Ada").out
    assert ("Easy bot wins" in out, "Ada left early, with 0." in out) == (True, True)
    assert run("review").status == 0


def test_the_draw_repeats_with_a_seed_and_keeps_the_order(run):
    def seats(seed):
        out = run("play", *"ABCD", "--plain", "--starter", "random", "--seed", seed).out
        names = "".join(player["name"] for player in latest(run)["players"])
        assert f"The draw: {names[0]} begins." in out
        return names

    assert seats(1) == seats(1)
    assert {seats(seed) for seed in range(20)} == {"ABCD", "BCDA", "CDAB", "DABC"}


def test_the_results_add_up_the_evening_from_its_second_game(run):
    assert "evening" not in run(*PAD, typed=whole_game("11234", "11235")).out
    assert "The evening after 2 games." in run(*PAD, typed=whole_game("11234", "11235")).out


def test_a_correction_says_what_becomes_of_the_joker_extra(run):
    typed = "66666 yatzy\n66666 sixes\ncorrect Ada yatzy: 0\n"
    out = run("play", "Ada", "--rules", "american", "--real-dice", "--plain", typed=typed).out
    assert "in place of 50 in Yatzy. The extra goes from 100 to 0." in out
