"""The moments of a game that are worth a word."""

from yatzy_tui.engine import Card, Game
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _


def on_the_dice(game: Game) -> str:
    """A Yatzy, or a straight or a full house whose box is on offer."""
    if game.has_yatzy:
        return _("All the dice alike: Yatzy!")
    box = finished_box(game)
    return _("You have {box}!").format(box=box_name(box, game.rules)) if box else ""


def finished_box(game: Game) -> str | None:
    """The best box on offer that takes a run, or groups of all or nearly all the dice."""
    options = game.options()
    cells = map(game.rules.cell, options)
    finished = (
        cell.id
        for cell in cells
        if options[cell.id] > 0
        and (cell.box.runs or (len(cell.box.groups) > 1 and sum(cell.box.groups) >= 5))
    )
    best = max(finished, key=options.__getitem__, default=None)
    return best and game.rules.box(best).id


def before_the_turn(game: Game) -> str:
    """The last round, and what its player needs."""
    if game.is_over or game.round < game.rules.rounds:
        return ""
    others = _others(game)
    if not others:
        return _("Last round!")
    needed = _to_take_the_lead(game)
    if needed <= 0:
        said = _("{name} is in the lead.")
    elif needed_to_win(game):
        said = _("{n} to win.")
    else:
        said = _("{n} to take the lead.")
    return _("Last round!") + " " + said.format(n=needed, name=game.players[game.current])


def needed_to_win(game: Game) -> int | None:
    """The points that the player to move lacks, once everyone else has finished."""
    others = _others(game)
    is_known = others and all(card.written == game.rules.rounds for card in others)
    return needed if is_known and (needed := _to_take_the_lead(game)) > 0 else None


def _to_take_the_lead(game: Game) -> int:
    return max(card.total for card in _others(game)) + 1 - game.card.total


def _others(game: Game) -> list[Card]:
    out = {game.current, *game.away}
    return [card for seat, card in enumerate(game.cards) if seat not in out]
