"""The moments of a game that are worth a word."""

from yatzy_tui.engine import Game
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
    seats = (seat for seat in range(len(game.cards)) if seat not in game.away)
    others = [game.cards[seat] for seat in seats if seat != game.current]
    if not others:
        return _("Last round!")
    needed = max(card.total for card in others) + 1 - game.card.total
    if needed <= 0:
        said = _("{name} is in the lead.")
    elif all(card.written == game.rules.rounds for card in others):
        said = _("{n} to win.")
    else:
        said = _("{n} to take the lead.")
    return _("Last round!") + " " + said.format(n=needed, name=game.players[game.current])
