"""Sharing, for every front end: a game's lines and page, where a page is kept, and opening it."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from yatzy_tui.config import pages_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import drafted
from yatzy_tui.records.awards import awards
from yatzy_tui.records.faults import RecordFault, fault_from
from yatzy_tui.records.results import Period, Summary, summaries
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.characters import loose_letters, printable
from yatzy_tui.text.results import short_result
from yatzy_tui.text.rules import rules_name
from yatzy_tui.text.sharing import occasion


def day_of(saved: SavedGame) -> date:
    """Return the day on which a game began. One that the record doesn't have is today's."""
    if saved.id is not None:
        with suppress(RecordFault):
            for game in summaries(saved.database, period=Period(games=(saved.id,))):
                if isinstance(game, Summary):
                    return game.started.astimezone().date()
    return date.today()


def lines_of(saved: SavedGame) -> list[str]:
    """Return a few lines about a game that read well in a chat."""
    heading = " · ".join(occasion(saved.table.game, day_of(saved)))
    return [printable(heading), *short_result(saved)]


def page_of(saved: SavedGame) -> str:
    """Return a game's page."""
    from yatzy_tui.render.pages import game_page

    return game_page(saved.table, day_of(saved), awards(saved))


def save_page(saved: SavedGame) -> Path:
    """Save a game's page in the folder of pages, and return where. Raises `RecordFault`."""
    number = f"-game-{saved.id}" if saved.id else ""
    return _save_unclaimed(f"yatzy-{day_of(saved).isoformat()}{number}", page_of(saved))


def save_sheet(rules: RuleSet) -> Path:
    """Save a blank sheet in the folder of pages, and return where. Raises `RecordFault`."""
    from yatzy_tui.render.pages import blank_sheet

    name = loose_letters(rules_name(rules)) or rules.id
    return _save_unclaimed(f"yatzy-sheet-{name}", blank_sheet(rules))


def _save_unclaimed(stem: str, page: str) -> Path:
    """Save a page under a name that no other file has. The same page isn't saved twice."""
    folder, data = pages_folder(), page.encode()
    path, numbers = folder / f"{stem}.html", count(2)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while os.path.lexists(path):
            with suppress(OSError):
                if path.is_file() and path.read_bytes() == data:
                    return path
            path = folder / f"{stem}-{next(numbers)}.html"
        with drafted(path) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise fault_from(error, path) from None
    return path


def can_open_pages() -> bool:
    """Return whether the player sits at a desktop, where a browser would have its own window."""
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_display and shutil.which("xdg-open"))


def open_page(path: Path) -> None:
    """Ask the desktop to show a page, without waiting for it. Raises `OSError`.

    The `webbrowser` module won't do: it lends the game's terminal to whatever it starts, which may
    be a text browser, or one that prints warnings.
    """
    if sys.platform == "win32":
        os.startfile(path)
    else:
        command, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.Popen(
            [command, path], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
