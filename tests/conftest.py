import asyncio
import gc
import io
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from yatzy_tui.cli import main
from yatzy_tui.host.worker import InlineRunner
from yatzy_tui.host.workshop import LongBuilds, Workshop
from yatzy_tui.solver import cache
from yatzy_tui.solver.progress import unwatched
from yatzy_tui.solver.states import Method, method_for
from yatzy_tui.text.language import use_language

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("quick")

# Each app makes many thousands of objects, and looking for cycles as often as usual is slow.
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home folder of its own, and an English locale."""
    folder = tmp_path / "home"
    for name in ("HOME", "USERPROFILE", "YATZY_TUI_HOME"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("LANGUAGE", "LC_MESSAGES", "LANG", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("COLORFGBG", "LC_CTYPE", "XKB_DEFAULT_VARIANT"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    """One cache of the coach's tables for all tests and workers, since each takes seconds."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(autouse=True)
def shared_cache(request, tables, monkeypatch):
    if not request.node.get_closest_marker("own_cache"):
        monkeypatch.setattr("yatzy_tui.solver.cache.cache_folder", lambda: tables)
        # The other cores have tests of their own, and a second thread would only wait for them.
        monkeypatch.setattr("yatzy_tui.solver.full.THREADS", 1)
        # Another process would know nothing of that.
        monkeypatch.setattr("yatzy_tui.cli.game_commands.Worker", InlineRunner)


@pytest.fixture
def empty_cache(home, monkeypatch):
    """No table is built yet, and any that is not exact counts as a long build."""
    monkeypatch.setattr(cache, "takes_long", lambda rules: method_for(rules) is not Method.FULL)
    monkeypatch.setattr("yatzy_tui.solver.cache.cache_folder", lambda: home)


@pytest.fixture
def held_builds(empty_cache):
    """A workshop with an empty cache, whose builds stay at 50% until `may_end` is set.

    It lets the rough tables through, unless `holds` is changed to say otherwise.
    """

    class HeldRunner(InlineRunner):
        async def run(self, job, progress=unwatched):
            if job.func is cache.build and workshop.holds(**job.keywords):
                progress(0.5)
                await workshop.may_end.wait()
            return job(progress)

    workshop = Workshop(HeldRunner, LongBuilds.MEANWHILE)
    workshop.may_end, workshop.holds = asyncio.Event(), lambda rough, chances: not rough
    return workshop


@pytest.fixture(autouse=True)
def no_animations(monkeypatch):
    """The variable would come too late: the snapshot plugin has imported Textual already."""
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")


@pytest.fixture(autouse=True)
def no_loudspeaker(monkeypatch):
    monkeypatch.setattr("yatzy_tui.sound.speaker.BACKENDS", ("NULL",))


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setattr("yatzy_tui.render.sharing.can_open_pages", lambda: False)


@pytest.fixture
def opened(no_browser, monkeypatch):
    """A desktop that only notes which pages it is asked to open."""
    monkeypatch.setattr("yatzy_tui.render.sharing.can_open_pages", lambda: True)
    monkeypatch.setattr("yatzy_tui.render.sharing.open_page", (paths := []).append)
    return paths


@pytest.fixture(autouse=True)
def past_the_lesson(request, monkeypatch):
    if not request.node.get_closest_marker("first_game"):
        monkeypatch.setattr(
            "yatzy_tui.tui.game.dice_screen.DiceScreen._is_first_turn_ever", lambda _: False
        )


@pytest.fixture(autouse=True)
def english():
    use_language("en")


@pytest.fixture
def looks_right(snap_compare):
    """Compare the screen with its snapshot, after some keys and once it says `until`."""
    from tests.tui.seat import Seat, app_for

    def compare(opening, *keys, size=(80, 24), until=""):
        async def press(pilot):
            seat = Seat(pilot)
            await seat.press(*keys)
            await seat.until(until)

        return snap_compare(app_for(opening), terminal_size=size, run_before=press)

    return compare


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process. An exception that escapes fails the test."""
    # On Windows, Rich would take the captured output for a console with sixteen colours.
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)

    def run(*arguments, typed=b""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "argv", ["yatzy-tui", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as left:
            main()
        return Ran(left.value.code or 0, *capsys.readouterr())

    return run
