"""What is said about a finished game: around its podium, and in a few lines of their own."""

from yatzy_tui.engine import Game
from yatzy_tui.records.awards import awards
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.awards import award_in_full
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.play import listed

_MOST_NAMES = 3
_MOST_ROWS = 8


def headline(game: Game) -> str:
    """Say who won, or that nobody has yet."""
    if not game.is_over:
        return _("Unfinished game")
    winners = [game.players[seat] for seat in game.winners]
    if len(game.players) == 1:
        return _("Well played, {name}!").format(name=winners[0])
    if len(winners) == 1:
        return _("{name} wins!").format(name=winners[0])
    return _("{names} share the win!").format(names=listed(winners, _MOST_NAMES))


def more_players(count: int) -> str:
    return ngettext("{n} more player", "{n} more players", count).format(n=count)


def short_result(saved: SavedGame) -> list[str]:
    """Return the headline, and then a line for each place with its total and its award.

    The lines are plain text without columns, so they read as well in a chat as in a terminal.
    """
    game = saved.table.game
    honours = {award.seat: award_in_full(award, game.rules) for award in awards(saved)}
    ranked = sorted((place, seat) for seat, place in enumerate(game.places))
    shown = ranked if len(ranked) <= _MOST_ROWS + 1 else ranked[:_MOST_ROWS]
    lines = [headline(game)]
    for place, seat in shown:
        line = f"{game.players[seat]} {game.cards[seat].total}"
        if seat in game.away:
            line += f" ({_('Away')})"
        elif len(ranked) > 1:
            line = f"{place}. {line}"
        lines.append(f"{line} · {honours[seat]}" if seat in honours else line)
    if hidden := len(ranked) - len(shown):
        lines.append(more_players(hidden))
    return list(map(printable, lines))
