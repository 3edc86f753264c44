"""The panel beside the card of a game that is over or set aside."""

from collections.abc import Sequence
from dataclasses import dataclass

from yatzy_tui.drawing.controls import Hint, banner, button
from yatzy_tui.drawing.lines import Line, Span, blank, cut, flowed, indented, left, wrapped
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_NEWS_LINES = 3


@dataclass
class PlacesPanel:
    table: Table
    ranking: Sequence[tuple[int, int]]  # place and seat, the best first
    palette: Palette
    width: int
    buttons: Sequence[Hint]  # the first is the one to press next
    news: Sequence[str] = ()
    warning: Sequence[Line] = ()
    evening: Sequence[Line] = ()
    decoration: Sequence[Line] = ()  # shown only if there is room to spare

    def __post_init__(self) -> None:
        game, palette = self.table.game, self.palette
        leader = self.table.setup.players[self.ranking[0][1]]
        colour = palette.player(leader.colour) if len(game.winners) == 1 else palette.gold
        unfinished = _("Unfinished game. {round}.").format(round=play.round_of(game))
        title = cut(rules_name(game.rules), self.width - 6)
        self._top = [
            [Span("YATZY ", palette.heading), Span(title, palette.quiet)],
            *banner(
                play.verdict(game) if game.is_over else unfinished, colour, palette, self.width
            ),
        ]
        buttons = (
            button(hint, palette, None if at else colour) for at, hint in enumerate(self.buttons)
        )
        self._bottom: list[Line] = [[], *flowed(buttons, self.width, between=1)]

    def lines(self, height: int, first: int) -> list[Line]:
        """From line `first` of what scrolls."""
        middle, room = self._middle(height), self._room(height)
        if hidden := self.hidden(height):
            middle = [*middle[min(first, hidden) :][: room - 1], self._scrollers()]
        decoration = self.decoration if len(middle) + len(self.decoration) <= room else ()
        return indented([*self._top, *decoration, *middle, *self._bottom], 1)

    def hidden(self, height: int) -> int:
        """How many lines it can scroll by."""
        over = len(self._middle(height)) - self._room(height)
        return over + 1 if over > 0 else 0

    def _room(self, height: int) -> int:
        return height - len(self._top) - len(self._bottom)

    def _middle(self, height: int) -> list[Line]:
        """The places and the evening come first, then as many whole pieces of news as fit."""
        lines = [*self.warning, *(self._place(*ranked) for ranked in self.ranking)]
        evening = [[], *self.evening] if self.evening else []
        news: list[Line] = []
        for said in self.news:
            more = wrapped(said, self.width, self.palette.heading)
            spare = self._room(height) - len(lines) - len(evening) - 1
            if len(news) + len(more) <= max(spare, _NEWS_LINES):
                news += more
        return [*lines, *evening, *blank(bool(news)), *news]

    def _scrollers(self) -> Line:
        return [
            Span(" ↑ ", self.palette.heading, "scroll_places(-1)"),
            Span(" ↓ ", self.palette.heading, "scroll_places(1)"),
            Span(_("more"), self.palette.quiet, "scroll_places(1)"),
        ]

    def _place(self, place: int, seat: int) -> Line:
        player, palette = self.table.setup.players[seat], self.palette
        if seat in self.table.game.away:
            gone = _("{name} (away)").format(name=cut(player.name, self.width - 22))
            total = f"{self.table.game.cards[seat].total:>5}"
            indent = len(str(len(self.ranking))) + 4
            return [Span(left(" " * indent + gone, self.width - 6) + total, palette.quiet)]
        won = place == 1 and self.table.game.is_over
        number = f"{'★' if won else ' '} {place:>{len(str(len(self.ranking)))}}. "
        room = self.width - len(number) - 6
        return [
            Span(number, palette.heading if won else palette.quiet),
            Span(left(cut(player.name, room), room), pen(palette.player(player.colour), bold=True)),
            Span(f"{self.table.game.cards[seat].total:>5}", palette.strong),
        ]
