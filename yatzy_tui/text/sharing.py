"""What is said on a game's page, and about sharing it."""

from datetime import date
from pathlib import Path

from yatzy_tui.engine import Game
from yatzy_tui.text import play
from yatzy_tui.text.characters import printable
from yatzy_tui.text.dates import long_date
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name


def occasion(game: Game, day: date) -> list[str]:
    """Return what was played and when, and the round that an unfinished game is in."""
    said = ["Yatzy", rules_name(game.rules), long_date(day)]
    return said if game.is_over else [*said, play.round_of(game)]


def particulars(game: Game, day: date) -> list[str]:
    """Return the occasion, and after it the round in which a last round ended the game."""
    said = occasion(game, day)
    if game.ended_early:
        ending = _("Ended early, after round {round} of {rounds}")
        said.append(ending.format(round=game.rounds, rounds=game.rules.rounds))
    return said


def copied() -> str:
    """Say that the lines are on the clipboard. A terminal never tells whether it obeyed."""
    return _("Copied, if your terminal allows it.")


def saved_as(path: Path) -> str:
    return printable(_("The page is saved: {path}").format(path=path))


def not_opened(error: OSError) -> str:
    return _("No browser could be started ({detail}).").format(detail=error.strerror)
