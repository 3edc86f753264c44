from base64 import b64encode

import pytest

from tests.playing import host_of, new_table, play_on, saved_game, turns
from yatzy_tui.plain.conversation import Conversation
from yatzy_tui.render.sharing import lines_of


def talk(*lines, at_terminal=True, game=None):
    said = []
    Conversation(host_of(game or saved_game()), said.append, at_terminal).follow(lines)
    return "\n".join(said)


def test_a_pipe_gets_the_lines_and_the_page_and_no_question(home, opened, capsys):
    said = talk("share", at_terminal=False, game=saved_game(moves=turns("66655 full_house")))
    (page,) = (home / "pages").iterdir()
    assert f"1. Ada 28\n2. Bo 0\nThe page is saved: {page}" in said
    assert "Open it?" not in said
    assert not capsys.readouterr().out


def test_a_terminal_gets_the_lines_on_its_clipboard(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    game = saved_game()
    assert "Copied" in talk("share", game=game)
    copied = b64encode("\n".join(lines_of(game)).encode()).decode()
    assert capsys.readouterr().out == f"\x1b]52;c;{copied}\a"


@pytest.mark.parametrize(("reply", "times"), [(["y"], 1), (["no"], 0), (["dice", "yes"], 0)])
def test_only_a_yes_to_the_question_opens_the_page(opened, reply, times):
    assert "Open it? Type yes or no." in talk("share", *reply)
    assert len(opened) == times


def test_a_page_that_cannot_be_saved_is_reported_and_the_game_goes_on(home):
    game = saved_game()
    (home / "pages").touch()
    assert "can't be opened or written" in talk("share", "roll", game=game)
    assert game.table.game.dice


def test_a_strict_game_can_be_shared_at_its_end():
    game = play_on(saved_game("Ada", strict=True), 13)
    box = play_on(new_table("Ada")).turns[-1].box
    said = talk("roll", box, "yes", "share", game=game)
    assert "Well played, Ada!" in said
    assert "The page is saved" in said
