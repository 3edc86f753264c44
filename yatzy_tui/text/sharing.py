"""What is said on a game's page, and about sharing it."""

from datetime import date
from pathlib import Path

from yatzy_tui.engine import Game
from yatzy_tui.text import play
from yatzy_tui.text.characters import printable
from yatzy_tui.text.dates import long_date
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name


def particulars(game: Game, day: date) -> list[str]:
    """Return what was played and when, and how far a game came that has boxes free."""
    how_far = play.ended_early(game).removesuffix(".") if game.is_over else play.round_of(game)
    return list(filter(None, ["Yatzy", rules_name(game.rules), long_date(day), how_far]))


def copied() -> str:
    """Say that the lines are on the clipboard. A terminal never tells whether it obeyed."""
    return _("Copied, if your terminal allows it.")


def saved_as(path: Path) -> str:
    return printable(_("The page is saved: {path}").format(path=path))


def not_opened(error: OSError) -> str:
    return _("No browser could be started ({detail}).").format(detail=error.strerror)
