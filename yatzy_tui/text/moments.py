"""The moments of a game that are worth a word."""

from yatzy_tui.engine import Game
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _


def on_the_dice(game: Game) -> str:
    """A Yatzy, or a straight or a full house whose box is on offer."""
    if game.has_yatzy:
        return _("All the dice alike: Yatzy!")
    box = finished_box(game)
    return _("You have {box}!").format(box=box_name(box)) if box else ""


def finished_box(game: Game) -> str | None:
    """The best box on offer that takes a run, or groups of all or nearly all the dice."""
    options = game.options()
    finished = (
        box.id
        for box in game.rules.boxes
        if options.get(box.id, 0) > 0
        and (box.runs or (len(box.groups) > 1 and sum(box.groups) >= 5))
    )
    return max(finished, key=options.__getitem__, default=None)


def before_the_turn(game: Game) -> str:
    """The last round, and what its player needs."""
    if game.is_over or game.round < len(game.rules.boxes):
        return ""
    seats = (seat for seat in range(len(game.cards)) if seat not in game.away)
    others = [game.cards[seat] for seat in seats if seat != game.current]
    if not others:
        return _("Last round!")
    needed = max(card.total for card in others) + 1 - game.card.total
    if needed <= 0:
        said = _("{name} is in the lead.")
    elif all(card.written == len(game.rules.boxes) for card in others):
        said = _("{n} to win.")
    else:
        said = _("{n} to take the lead.")
    return _("Last round!") + " " + said.format(n=needed, name=game.players[game.current])
