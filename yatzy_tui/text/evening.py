"""What is said about an evening."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.records import no_finished_games

if TYPE_CHECKING:
    from yatzy_tui.records.evening import Evening, Standing


def evening_title(evening: Evening) -> str:
    count = len(evening.games)
    return ngettext("The evening after {n} game", "The evening after {n} games", count).format(
        n=count
    )


def wins(count: int) -> str:
    return ngettext("{n} win", "{n} wins", count).format(n=count)


def left_early() -> str:
    """Explain the brackets around the points of a game that someone left."""
    return "( ) " + _("left early, not counted")


def no_evening(evening: Evening) -> str:
    """Say why an evening has no games."""
    if evening.has_undated:
        return _("No evening yet. Paper games without a date belong to none.")
    return no_finished_games()


def evening_sentences(evening: Evening) -> list[str]:
    """Return the standings, with a sentence for each player."""
    if not evening.games:
        return [no_evening(evening)]
    return [evening_title(evening) + ".", *map(_standing, evening.players)]


def _standing(player: Standing) -> str:
    if not player.games:
        return _("{name} left before finishing a game.").format(name=player.name)
    return _("Place {place}: {name}, with {wins} and {points} in {games}.").format(
        place=player.place,
        name=player.name,
        wins=wins(player.wins),
        points=ngettext("{n} point", "{n} points", player.total).format(n=player.total),
        games=ngettext("{n} game", "{n} games", player.games).format(n=player.games),
    )
