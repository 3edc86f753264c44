"""Plain mode's help, and its question of who is playing."""

import os
import sys

import pytest

from tests.plain.test_conversation import PAD, SEEDED, latest
from yatzy_tui.cli import main
from yatzy_tui.host.draft import Draft
from yatzy_tui.plain.seating import ask_who_plays
from yatzy_tui.plain.words import verb_words
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES


def answer_to(run, line, *game):
    """Return what a line adds to a game's opening and goodbye."""
    opening = len(run(*game).out.splitlines()) - 1
    return run(*game, typed=line).out.splitlines()[opening:-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_is_brief_and_rules_has_the_rest(run, language):
    screen, pad = (answer_to(run, "help", *game, "--lang", language) for game in (SEEDED, PAD))
    assert max(len(screen), len(pad)) <= 10
    said = " ".join(screen + pad)
    assert {verb for verb, word in verb_words().items() if word not in said} <= {
        "help",
        "yes",
        "no",
    }
    rules = answer_to(run, verb_words()["rules"], *SEEDED, "--lang", language)
    assert box_name("full_house") in " ".join(rules)
    assert box_name("full_house") not in said


def test_help_names_only_what_this_game_takes(run):
    said = " ".join(answer_to(run, "help", *SEEDED, "--strict"))
    assert [word for word in ("undo", "tip", "correct", "strike", "card") if word in said] == [
        "card"
    ]


@pytest.mark.parametrize(
    ("lines", "starts", "names"),
    [
        (["Ada", "Ann Marie", ""], True, ["Ada", "Ann Marie"]),
        (["", "help", " Ada, Bo,\n", "\n"], True, ["Ada", "Bo"]),
        (["Ada", "quit", ""], False, ["Ada"]),
        (["Ada"], False, ["Ada"]),
    ],
)
def test_names_are_taken_up_to_an_empty_line(lines, starts, names):
    draft = Draft()
    assert ask_who_plays(draft, lines, lambda said: None) is starts
    assert [player.name for player in draft.players] == names


def test_a_bad_name_is_explained_and_the_others_stay():
    said = []
    ask_who_plays(Draft(), ["Ada, ada, Bo"], said.append)
    assert "“ada” is already playing" in said[1]
    assert said[2].startswith("At the table: Ada and Bo.")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize("arguments", ["play --plain --rules maxi", "--plain"])
def test_a_new_home_asks_at_a_terminal(run, monkeypatch, capsys, arguments):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", 0) as keys, os.fdopen(terminal, encoding="utf-8") as stdin:
        keys.write("Åsa\nBo\n\nroll\nquit\n".encode())
        monkeypatch.setattr(sys, "argv", ["yatzy-tui", *arguments.split()])
        monkeypatch.setattr(sys, "stdin", stdin)
        with pytest.raises(SystemExit, match="0"):
            main()
    assert capsys.readouterr().out.startswith("Who is playing?")
    game = latest(run)
    assert [player["name"] for player in game["players"]] == ["Åsa", "Bo"]
    assert game["rules"] == ("maxi" if "maxi" in arguments else "basic")


def test_a_pipes_moves_are_never_taken_for_names(run):
    status, out, err = run("play", "--plain", typed="roll\nchance\n\n")
    assert (status, out, "play --plain NAME" in err) == (2, "", True)
