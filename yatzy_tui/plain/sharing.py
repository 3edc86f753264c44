"""The `share` command of plain mode."""

import os
import sys
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from yatzy_tui.plain.narrator import Narrator
from yatzy_tui.plain.parsing import BadLine
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import SavedGame
from yatzy_tui.render import sharing
from yatzy_tui.text.language import _
from yatzy_tui.text.records import trouble
from yatzy_tui.text.sharing import copied, not_opened, saved_as


def share(saved: SavedGame, narrator: Narrator, at_terminal: bool) -> Path | None:
    """Say a game's lines and save its page. Return the page if the player was asked to open it."""
    lines = sharing.lines_of(saved)
    narrator.say(*lines)
    if at_terminal and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "linux"):
        _copy("\n".join(lines))
        narrator.say(copied())
    try:
        path = sharing.save_page(saved)
    except RecordFault as fault:
        raise BadLine(trouble(fault)) from None
    narrator.say(saved_as(path))
    if not (at_terminal and sharing.can_open_pages()):
        return None
    narrator.ask(_("Open it?"))
    return path


def open_page(path: Path) -> str:
    """Open a page, and say how that went."""
    try:
        sharing.open_page(path)
    except OSError as error:
        return not_opened(error)
    return _("The page opens in your browser.")


def _copy(text: str) -> None:
    """Ask the terminal to put text on the clipboard, by the escape sequence OSC 52."""
    with suppress(OSError):  # the terminal has gone
        print(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a", end="", flush=True)
