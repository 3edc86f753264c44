"""A further Yatzy and first-roll points, in lines that give no dice."""

import pytest

from tests.plain.test_conversation import at_terminal, latest
from tests.playing import saved_game, turns
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import summaries

AMERICAN = ("play", "Ada", "--plain", "--real-dice", "--rules", "american")
BEFORE = "50 yatzy\n3 ones\n"  # 11111 can now be a joker in the lower boxes


def total(run):
    return latest(run)["players"][0]["total"]


@pytest.mark.parametrize(
    ("lines", "more"),
    [
        ("40 large straight joker", 140),
        ("Large straight 40, no joker", 40),
        ("40 large straight\nyes", 140),
        ("40 large straight\n\nn", 40),
        ("20 fours", 120),
        ("21 chance\n0 large straight", 21),
        ("11111 large straight", 140),
        ("40 large straight joker\nundo", 0),
        ("40 large straight joker\nundo\nredo", 140),
        ("40 large straight joker\ncorrect Ada large straight: no joker", 40),
        ("40 large straight no joker\ncorrect Ada large straight: joker", 140),
        ("40 large straight joker\ncorrect Ada large straight: 25 full house\nyes", 125),
        ("40 large straight joker\ncorrect Ada yatzy: 0", -10),
        ("40 large straight joker\ncorrect Ada yatzy: 0\ncorrect Ada yatzy: 50", 140),
    ],
)
def test_a_pipe_says_whether_it_was_a_joker(run, lines, more):
    assert run(*AMERICAN, typed=BEFORE + lines).status == 0
    assert total(run) == 53 + more


@pytest.mark.parametrize("after", ["", "21 chance\n", "undo\n"])
def test_a_pipe_that_does_not_answer_is_stopped_at_the_doubtful_line(run, after):
    status, _, err = run(*AMERICAN, typed=f"{BEFORE}40 large straight\n{after}")
    assert (status, total(run)) == (2, 53)
    assert "3: Was it a joker? That would earn 100 extra. Say “joker” or “no joker”" in err


def test_a_terminal_asks_and_lets_the_question_lapse():
    game = saved_game(
        "Ada", rules="american", real_dice=True, moves=turns("11111 yatzy", "11123 ones")
    )
    lines = "40 large straight", "21 chance", "yes", "25 full house", "score", "y"
    said = at_terminal(game, *lines)
    assert said.count("Was it a joker? That would earn 100 extra.") == 2
    card = game.table.game.card
    assert (card.boxes, card.extra) == (
        {"ones": 3, "full_house": 25, "yatzy": 50, "chance": 21},
        100,
    )


def test_the_answer_can_be_in_the_games_language(run):
    typed = f"{BEFORE}40 Große Straße kein Joker\n25 Full House\nja\n"
    assert run(*AMERICAN, "--lang", "de", typed=typed).status == 0
    assert total(run) == 218


def test_the_extra_is_resumed_exported_and_corrected_from_the_shell(run):
    run(*AMERICAN, typed=f"{BEFORE}40 large straight joker")
    assert latest(run)["moves"][-1] == {
        "player": "Ada",
        "box": "large_straight",
        "points": 40,
        "extra": 100,
    }
    assert "Ada has 193 points" in run("resume", "--plain", typed="score").out
    refused = run("correct", "1", "Ada", "large straight", "25", "full house")
    assert (refused.status, "Say “joker” or “no joker”" in refused.err) == (2, True)
    out = run("correct", "1", "Ada", "large straight", "no", "joker").out
    assert (out, total(run)) == ("The extra goes from 100 to 0.\n", 93)


def test_a_whole_paper_card_reaches_its_total_and_its_yatzys_are_counted(run):
    card = (
        "50 yatzy\n3 ones\n6 twos\n9 threes\n12 fours\n15 fives\n18 sixes\n22 three of a kind\n"
        "0 four of a kind\n25 full house\nno\n30 small straight\nno\n40 large straight\nyes\n"
        "23 chance\n"
    )
    assert run(*AMERICAN, typed=card).status == 0
    (ada,) = summaries(Database())[0].players
    assert (ada.total, ada.yatzys) == (388, 2)


@pytest.fixture
def house(tmp_path):
    def play_by(text):
        (path := tmp_path / "house.toml").write_text(f'base = "american"\n{text}')
        return (*AMERICAN[:-1], str(path))

    return play_by


def test_without_jokers_the_question_names_the_yatzy_and_a_zero_is_not_asked_about(run, house):
    game = house('jokers = "none"\nextra_yatzy = 50\n[names]\nyatzy = "Yams"')
    typed = "50 yams\n0 ones\n40 large straight\nstrike twos joker\n20 chance\nyes"
    status, out, _ = run(*game, typed=typed)
    assert (status, out.count("Another Yams? That would earn 50 extra."), total(run)) == (0, 1, 210)


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("25 full house", 25),
        ("30 full house", 30),
        ("66655 full house", 25),
        ("66655 full house 1 roll", 30),
        ("66655\n30 full house", 30),
        ("25 full house\ncorrect Ada full house: 30", 30),
        ("66655 full house\ncorrect Ada full house: 1 roll", 30),
        ("30 full house\ncorrect Ada full house: 22333", 30),
        ("30 full house\ncorrect Ada full house: 22333 2 rolls", 25),
    ],
)
def test_both_scores_of_a_first_roll_box_can_be_written(run, house, lines, points):
    status, out, _ = run(*house("[first_roll]\nfull_house = 5"), typed=lines)
    assert (status, total(run)) == (0, points)
    assert ("On the first roll they score more" in out) == lines.startswith("66655\n")
