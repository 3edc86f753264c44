"""What is said around the podium, whose steps already show the totals."""

from yatzy_tui.engine import Game
from yatzy_tui.records.results import Best
from yatzy_tui.text.language import _
from yatzy_tui.text.play import listed

_MOST_NAMES = 3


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


def honour(best: Best) -> str:
    """Return the words under the step of a player who has beaten a best."""
    # Translators: these have room for two lines of 12 characters.
    return _("Family best!") if best.family else _("Personal best!")
