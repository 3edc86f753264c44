"""The answers to questions about the game: `dice`, `boxes`, `score` and `card`."""

from collections.abc import Iterable, Iterator

from yatzy_tui.plain import speech
from yatzy_tui.plain.names import seat_of
from yatzy_tui.plain.parsing import BadLine, Request
from yatzy_tui.plain.verbs import Verb, letters
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _, ngettext


def dice(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield _("The game is over.")
        return
    yield speech.the_dice(game) if game.dice else _("There are no dice on the table yet.")
    yield speech.rolls_left(table)


def boxes(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield _("The game is over.")
        return
    yield speech.free_boxes(game, game.current)
    if game.dice:
        yield from speech.boxes_on_offer(game, with_zeros=False)
    else:
        yield play.limit(game)


def standings(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield from speech.results(game)
        return
    yield f"{play.round_of(game)}."
    for place, seat in sorted(zip(game.places, range(len(game.players)), strict=True)):
        name, total = game.players[seat], game.cards[seat].total
        if seat in game.away or len(game.players) == 1:
            yield speech.total(game, seat)
            yield _("{name} is away.").format(name=name) if seat in game.away else ""
        else:
            points = ngettext("{n} point", "{n} points", total).format(n=total)
            said = _("Place {place}: {name}, with {points}.")
            yield said.format(place=place, name=name, points=points)


def card(table: Table, name: str) -> Iterable[str]:
    """One player's card, or with no name everyone's."""
    try:
        return speech.card(table, seat_of(name, table.game.players))
    except BadLine:
        if letters(name):
            raise
    cards = (speech.card(table, seat) for seat in range(len(table.game.players)))
    return [*(sentence for own in cards for sentence in own), *speech.situation(table)]


def to(table: Table, request: Request) -> list[str] | None:
    """None if the request is no question about the position."""
    match request.verb:
        case Verb.CARD:
            return [*card(table, request.text)]
        case Verb.DICE:
            return [*dice(table)]
        case Verb.BOXES:
            return [*boxes(table)]
        case Verb.SCORE:
            return [*standings(table)]
    return None
