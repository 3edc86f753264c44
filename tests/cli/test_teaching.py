import json

import pytest
from rich.text import Text

from tests.coach.test_game_review import FOUR_BOXES, GAMBLE, TWO_BOXES, last_gamble
from tests.playing import play_on, saved_game, solution
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE
from yatzy_tui.engine import Write
from yatzy_tui.host.practice import Learner, deal
from yatzy_tui.plain.teaching import step_words
from yatzy_tui.plain.words import verb_words
from yatzy_tui.records.database import Database
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.language import LANGUAGES, _, use_language


def dealt(name=None, seed=1):
    return deal(Database().path, Learner(name, "Player", seed=seed))


def right_answers(puzzles):
    words = verb_words()
    for puzzle in puzzles:
        best = puzzle.moves[0]
        hold = " ".join([words["hold"], *map(str, best.hold)]) if best.hold else words["roll"]
        yield (box_name(best.box, puzzle.game.rules) if best.box else hold) + "\n"


def test_the_json_has_chances_and_says_only_of_estimates_that_they_are(run):
    saved_game(rules=TWO_BOXES, moves=last_gamble(*GAMBLE).moves)
    review = json.loads(run("review", "--json").out)
    assert "exact" not in review
    assert [player["chances"][-1] for player in review["players"]] == [0, 1]
    assert review["players"][1]["plays_to_win"][0]["chosen"] == {"hold": [5, 5, 6]}
    play_on(saved_game(rules=SMALL_MAXI))
    assert json.loads(run("review", 2, "--json").out)["exact"] is False
    assert "estimates" in run("review", 2).out


def test_the_plain_review_has_the_new_facts_and_reads_nothing(run):
    saved_game(rules=TWO_BOXES, moves=last_gamble(*GAMBLE).moves)
    status, out, _err = run("review", "--plain", typed="nonsense\n")
    assert status == 0
    for said in "The turning point: in round 2, Bo", "chance of winning was", "Bo: plays to win.":
        assert said in out


@pytest.mark.parametrize("width", [40, 80])
def test_the_printed_review_fits_and_colours_no_words(run, monkeypatch, width):
    play_on(saved_game("[/b]", *"BCDE", rules=FOUR_BOXES))
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", str(width))
    printed = Text.from_ansi(run("review").out)
    coloured = [span for span in printed.spans if span.style.color or span.style.bgcolor]
    assert {printed.plain[span.start : span.end] for span in coloured} == {"● "}
    assert printed.plain.startswith("The dice were kindest to")
    assert (printed.plain.count("Best moment"), "● [/b]" in printed.plain) == (5, True)
    assert max(map(len, printed.plain.splitlines())) <= width


def test_stepping_and_trying_again_in_lines(run):
    saved_game(rules=TWO_BOXES, moves=last_gamble(Write("chance")).moves)
    before = run("export").out
    lines = ["back", "2", "", "next", "next", "mistake", "try", "dice", "hold 5 5 6", "quit", "x"]
    status, out, _err = run("review", "--step", typed="\n".join(lines))
    assert status == 0
    steps, again = out.split("Which move is likeliest to win?")
    assert "This is the first move." in steps
    assert "There are no more mistakes." in steps
    assert "lowers the chance of winning from" in steps
    assert "A play to win." in again
    assert "In the game: Write 24 in Chance." in again
    assert run("export").out == before


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (["review", "--step"], "next\nroll", "Line 2: Here, type next"),
        (["review", "--step"], "try\nhold 4 4 4", "yatzy-tui: Line 2: The dice don't show"),
        (["review", "--step", "--json"], "", "can't print JSON"),
        (["practice", "--plain"], "tip", "Line 1: Here, type hold"),
        (["practice", "Adda"], "", "“Adda” is in the record. Did you mean “Ada”?"),
        (["practice", "Xyz"], "", "one of the players: Ada and Bo"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, typed, cause):
    saved_game(rules=TWO_BOXES, moves=last_gamble(*GAMBLE).moves)
    status, _out, err = run(*arguments, typed=typed)
    assert status == 2
    assert cause in err


def test_ones_own_costliest_mistakes_come_first():
    for seed in "12":
        play_on(saved_game(rules=FOUR_BOXES, seed=seed))
    puzzles = dealt("bo")
    own = [puzzle for puzzle in puzzles if puzzle.played]
    costs = [puzzle.judge(puzzle.played.box).cost for puzzle in own]
    assert (len(puzzles), puzzles[:5], costs) == (10, own, sorted(costs, reverse=True))
    assert {puzzle.players[puzzle.game.current].name for puzzle in puzzles} == {"Bo"}
    assert {puzzle.game.current for puzzle in dealt() if puzzle.played} == {0, 1}


def test_practice_starts_no_long_build():
    play_on(saved_game(rules="yams4"))
    assert {(puzzle.game.rules.id, puzzle.played) for puzzle in dealt("Ada")} == {("basic", None)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_practice_takes_each_languages_words_and_records_nothing(run, language):
    play_on(saved_game(rules=FOUR_BOXES))
    before = run("export").out
    use_language(language)
    typed, score = "".join(right_answers(dealt())), _("Score: {n} of {count}")
    assert not {*map(loose_letters, step_words().values())} & {
        loose_letters(word)
        for english, word in verb_words().items()
        if english not in ("back", "undo")
    }
    out = run("practice", "--plain", "--seed", 1, "--lang", language, typed=typed).out
    assert score.format(n=10, count=10) in out
    assert run("export").out == before


def test_practice_with_columns_and_with_an_empty_record(run, monkeypatch):
    assert "Position 1 of 10." in run("practice", "Newcomer", "--plain").out
    solution(SMALL_TRIPLE)
    play_on(saved_game(rules=SMALL_TRIPLE))
    # Which of two equal moves comes first depends on the endgames that the coach has at hand.
    puzzles = dealt()
    monkeypatch.setattr("yatzy_tui.cli.teaching_commands.deal", lambda *_arguments: puzzles)
    out = run("practice", "--plain", typed="".join(right_answers(puzzles))).out
    assert "in column" in out
    assert "Score: 10 of 10." in out
