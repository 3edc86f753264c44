"""A game seen from outside: the places and the full card."""

from yatzy_tui.coach.coach import can_solve
from yatzy_tui.drawing.lines import Line, Span, blank, cut, flowed, indented, left, wrapped
from yatzy_tui.drawing.palette import pen
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.screens.card_page import CARD_KEYS, CardPage
from yatzy_tui.tui.widgets.controls import Hint, banner, button

STANDINGS_KEYS = {**CARD_KEYS, "up": "scroll_places(-1)", "down": "scroll_places(1)", "v": "review"}
_NEWS_LINES = 3


class Standings(CardPage):
    def __init__(self, table: Table) -> None:
        super().__init__(table, panel_wheel="scroll_places")
        self._ranking = sorted(zip(table.game.places, range(len(table.game.players)), strict=True))
        self._first_place = 0

    def buttons(self) -> list[Hint]:
        """The first is the one to press next."""
        raise NotImplementedError

    def review_button(self) -> list[Hint]:
        game = self.table.game
        return [Hint("V", _("Review"), "review")] if game.is_over and can_solve(game.rules) else []

    def news(self) -> list[str]:
        return []

    def decoration(self, width: int) -> list[Line]:
        """Shown only if there is room to spare."""
        return []

    def headline(self) -> str:
        game = self.table.game
        return play.verdict(game) if game.is_over else play.round_of(game)

    def follow_turn(self) -> None:
        self.scrolled = self.plan.card.following(self.scrolled, self._ranking[0][1])

    def paint_panel(self, width: int, height: int) -> list[Line]:
        game, palette, width = self.table.game, self.palette, self.panel_width
        leader = self.table.setup.players[self._ranking[0][1]]
        colour = palette.player(leader.colour) if len(game.winners) == 1 else palette.gold
        title = cut(rules_name(game.rules), width - 6)
        top = [
            [Span("YATZY ", palette.heading), Span(title, palette.quiet)],
            *banner(self.headline(), colour, palette, width),
        ]
        buttons = (
            button(hint, palette, None if at else colour)
            for at, hint in enumerate(self.buttons() + self.review_button())
        )
        bottom: list[Line] = [[], *flowed(buttons, width, between=1), []]

        room = height - len(top) - len(bottom)
        # The places come first, then as many whole pieces of news as fit.
        news = self.save_warning(width)
        for said in self.news():
            lines = wrapped(said, width, palette.heading)
            if len(news) + len(lines) <= max(room - len(self._ranking) - 1, _NEWS_LINES):
                news += lines
        middle = [*self._places(width, room - len(news) - bool(news)), *blank(bool(news)), *news]
        decoration = self.decoration(width)
        if len(middle) + len(decoration) <= room:
            top += decoration
        return indented([*top, *middle, *bottom], 1)

    def _places(self, width: int, room: int) -> list[Line]:
        count = len(self._ranking)
        shown = count if count <= room else max(1, room - 1)
        self._first_place = first = max(0, min(self._first_place, count - shown))
        lines = [self._place(*ranked, width) for ranked in self._ranking[first : first + shown]]
        if hidden := count - shown:
            more = ngettext("{n} more player", "{n} more players", hidden).format(n=hidden)
            lines.append(
                [
                    Span(" ↑ ", self.palette.heading, "scroll_places(-1)"),
                    Span(" ↓ ", self.palette.heading, "scroll_places(1)"),
                    Span(more, self.palette.quiet),
                ]
            )
        return lines

    def _place(self, place: int, seat: int, width: int) -> Line:
        player, palette = self.table.setup.players[seat], self.palette
        won = place == 1 and self.table.game.is_over
        number = f"{'★' if won else ' '} {place:>{len(str(len(self._ranking)))}}. "
        room = width - len(number) - 6
        return [
            Span(number, palette.heading if won else palette.quiet),
            Span(left(cut(player.name, room), room), pen(palette.player(player.colour), bold=True)),
            Span(f"{self.table.game.cards[seat].total:>5}", palette.strong),
        ]

    def action_review(self) -> None:
        if self.table.game.is_over:
            self.yatzy.show_review(self.table)

    def action_scroll_places(self, by: int) -> None:
        self._first_place += by
