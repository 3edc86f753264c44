import json

import pytest

from tests.playing import play_on, saved_game
from tests.solver.small_rules import SMALL_MAXI

ALL_BUT_SIXES = (
    "ones=3,twos=6,threes=9,fours=12,fives=15,pair=0,two_pairs=0,three_of_a_kind=0,"
    "small_straight=0,large_straight=0,full_house=0,chance=5,yatzy=0"
)


def test_advise_lists_every_move_best_first(run):
    moves = json.loads(run("advise", "14466", "--json").out)
    assert moves[0] == {"hold": [6, 6], "expected": pytest.approx(233.3, abs=0.05)}
    assert [move["expected"] for move in moves] == sorted(
        (m["expected"] for m in moves), reverse=True
    )
    assert (sum("box" in move for move in moves), sum("hold" in move for move in moves)) == (14, 17)
    assert run("advise", "1", "4", "4", "6", "6").out.startswith("Hold 6 6 and roll the rest.")


def test_expected_is_this_turn_and_a_bonus_not_yet_earned(run):
    def advise(card):
        return json.loads(
            run("advise", "6-6-6-1-2", "--rolls-left", 0, "--card", card, "--json").out
        )

    assert advise(ALL_BUT_SIXES) == [{"box": "sixes", "expected": 18 + 50}]
    earned = ALL_BUT_SIXES.replace("fives=15", "Fives = 25").replace("fours=12", "fours=20")
    assert advise(earned) == [{"box": "sixes", "expected": 18}]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1446"], "These rules use 5 dice"),
        (["14467"], "A die shows 1 to 6"),
        (["dice"], "“dice” is not dice"),
        ([], "DICE is missing"),
        (["14466", "--rolls-left", "3"], "from 0 to 2"),
        (["14466", "--rolls-left", "-1"], "from 0 to 2"),
        (
            ["14466", "--card", "sixes=7"],
            "No dice give that in Sixes. It can hold: 0, 6, 12, 18, 24, 30",
        ),
        (["14466", "--card", "chance=0"], "chance=0: No dice"),
        (["14466", "--card", "ones"], "not of the form box=points"),
        (["14466", "--card", "villa=3"], "no box “villa”"),
        (["14466", "--card", "ones=1,ones=2"], "set twice"),
        (["14466", "--card", ALL_BUT_SIXES + ",sixes=6"], "Every box is written"),
        (["14466", "--card", "twos=2", "--rules", "forced"], "Ones must be written first"),
        (["14466", "--against", "sixes=7"], "--against: sixes=7: No dice"),
        (["14466", "--card", "ones=1", "--against", "ones=2", "twos=2"], "split at a space"),
        (["123456", "--rules", "maxi", "--card", "pair=2", "--rolls-left", 5], "from 0 to 4"),
    ],
)
def test_an_impossible_position_names_the_cause(run, arguments, cause):
    status, _, err = run("advise", *arguments)
    assert status == 2
    assert cause in err


def test_advise_plays_to_win_against_the_cards_given(run):
    own = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,yatzy=0"
    position = ("advise", "44556", "--rules", "junior", "--rolls-left", 1, "--card", own)
    finished = ("--against", own + ",chance=26")
    moves = json.loads(run(*position, *finished, "--json").out)
    assert moves[0] == {"hold": [5, 5, 6], "expected": 23, "chance": 0.125}
    assert [move["chance"] for move in moves] == sorted((m["chance"] for m in moves), reverse=True)
    assert {"box": "chance", "expected": 24, "chance": 0} in moves
    assert run(*position, *finished).out.splitlines()[:3] == [
        "Hold 5 5 6 and roll the rest.",
        "You need 27: 12% to win this way.",
        "Best on average: Write Chance (0% to win).",
    ]
    best = json.loads(run(*position, *finished, "--against", "", "--json").out)[0]
    assert 0 < best["chance"] < 0.125


def test_advise_finds_the_card_that_the_shell_split(run):
    position = ("advise", "14466", "--rules", "junior", "--json", "--against", "ones=1")
    split = run(*position, "--card", "ones=3,", "twos=6")
    whole = run(*position, "--card", "ones=3,twos=6")
    assert split == whole
    assert whole.status == 0


def test_a_chance_is_exact_only_in_the_last_rounds(run):
    def moves(rules):
        return json.loads(run("advise", "14466", "--rules", rules, "--against", "", "--json").out)

    assert all("exact" not in move for move in moves("junior"))
    assert all(move["exact"] is False for move in moves("forced"))


def test_advise_says_when_its_figures_are_estimates(run, monkeypatch):
    monkeypatch.setattr("yatzy_tui.cli.advise_command.chosen_rules", lambda _id: SMALL_MAXI)
    position = ("advise", "555666", "--card", "pair=12", "--rolls-left")
    usual, saved = (json.loads(run(*position, left, "--json").out) for left in (2, 4))
    assert all(move["exact"] is False for move in usual)
    assert saved[0]["expected"] > usual[0]["expected"]
    assert run(*position, 2).out.endswith("The figures are estimates.\n")


def test_a_game_of_computers_then_its_review_and_statistics(run):
    assert "no finished game" in run("review").err
    out = run("play", "--plain", "--bot", "easy", "--bot", "perfect", "--bot", "easy").out
    assert "The game is over." in out
    players = json.loads(run("review", "--json").out)["players"]
    assert [player["name"] for player in players] == ["Easy bot", "Perfect bot", "Easy bot 2"]
    for player in players:
        assert player["total"] == pytest.approx(
            player["expected"] + player["luck"] - player["mistakes"]
        )
    (form,) = json.loads(run("stats", "easy bot", "--json").out)["players"]
    assert form["given_up"] == [players[0]["mistakes"]]

    sheet = " ".join(run("review", 1).out.split())
    assert "isn't always the best chance to win" in sheet
    assert "the best play came from Perfect bot." in sheet


def test_the_statistics_review_new_games_themselves(run, monkeypatch):
    play_on(saved_game())
    play_on(saved_game())
    with monkeypatch.context() as patch:
        patch.setattr("yatzy_tui.cli.record_commands._SHORT_BACKLOG", 1)
        assert "given up in 2 games are not known yet" in run("stats").out
    assert "Points given up per game" in run("stats").out


def test_a_review_with_real_dice_says_what_it_judges(run):
    lines = "".join(f"66655 {letter}\n" for letter in "abcdefghijklmn")
    run("play", "Ada", "--plain", "--real-dice", "--bot", "medium", typed=lines)
    assert "only the choice of box is judged" in run("review").out


def test_an_unfinished_game_has_no_review(run):
    saved_game()
    assert "Game 1 is not finished" in run("review", 1).err


def test_a_tip_in_plain_mode_is_noted_in_the_record(run):
    out = run("play", "Ada", "Bo", "--plain", "--seed", 1, typed="roll\ntip\n").out
    assert "Tip: Hold 2 2 and roll the rest." in out
    assert out.count("gives up") == 2
    (game,) = json.loads(run("history", "--json").out)
    assert [player["used_tips"] for player in game["players"]] == [True, False]
    assert "used tips" in run("history").out


def test_strict_turns_tips_off(run):
    assert "no tips" in run("play", "Ada", "--plain", "--strict", typed="roll\ntip\n").err


def test_computer_players_are_resumed_like_anyone(run):
    saved = play_on(saved_game("Ada", bots=["medium"]), 1)
    saved.table.roll()
    saved.save()
    out = run("resume", "--plain", typed="undo\n").out
    assert out.index("Medium bot wrote") < out.index("Ada took back")
