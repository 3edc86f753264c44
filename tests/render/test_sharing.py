import subprocess
import sys

import pytest

from tests.faults import sql
from tests.playing import play_on, saved_game, turns
from yatzy_tui.config import pages_folder
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.render.sharing import can_open_pages, lines_of, open_page, page_of, save_page
from yatzy_tui.table.log import LastRound

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other desktops differ")


@pytest.fixture
def game():
    saved = saved_game("Ada")
    sql("UPDATE games SET started = '2026-12-24T12:00:00'")
    return saved


def test_the_lines_begin_with_what_was_played_and_when(game):
    heading, headline, _ada = lines_of(play_on(game))
    assert (heading, headline) == ("Yatzy · Basic · December 24, 2026", "Well played, Ada!")


def test_the_lines_say_once_that_a_game_ended_early():
    game = saved_game(moves=[*turns("66612 sixes", "11234 ones"), LastRound()])
    assert "\n".join(lines_of(game)).count("Ended early") == 1


def test_a_page_never_overwrites_another_file_nor_is_saved_twice(game, home):
    first = save_page(game)
    assert first == home / "pages" / "yatzy-2026-12-24-game-1.html" == save_page(game)
    first.write_text("Mine")
    second = save_page(game)
    assert second.name == "yatzy-2026-12-24-game-1-2.html"
    assert (first.read_text(), second.read_text("utf-8")) == ("Mine", page_of(game))
    assert set(first.parent.iterdir()) == {first, second}


def test_a_folder_that_cannot_be_made_is_named(game, home):
    (home / "pages").touch()
    with pytest.raises(RecordFault) as raised:
        save_page(game)
    assert raised.value.path.parent == home / "pages"


def test_pages_go_among_the_documents_or_else_home(home, monkeypatch):
    monkeypatch.delenv("YATZY_TUI_HOME")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: home / "Documents")
    assert pages_folder() == home / "Yatzy"
    (home / "Documents").mkdir(parents=True)
    assert pages_folder() == home / "Documents" / "Yatzy"


@on_linux
def test_only_a_desktop_is_offered_to_open_a_page(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda command: command)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("DISPLAY", raising=False)
    assert not can_open_pages()
    monkeypatch.setenv("DISPLAY", ":0")
    assert can_open_pages()


@on_linux
def test_a_browser_never_gets_the_terminal(monkeypatch, home):
    started = []
    monkeypatch.setattr("subprocess.Popen", lambda command, **how: started.append((command, how)))
    open_page(home / "page.html")
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    assert started == [(["xdg-open", home / "page.html"], streams | {"start_new_session": True})]
