"""The end of a game: the places and the full card."""

from typing import ClassVar

from yatzy_tui.drawing.lines import Line, Span, blank, cut, flowed, indented, left, wrapped
from yatzy_tui.drawing.palette import pen
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.screens.card_page import CARD_KEYS, CardPage
from yatzy_tui.tui.widgets.controls import Hint, banner, button
from yatzy_tui.tui.widgets.tray import celebration


class ResultsScreen(CardPage):
    # Space and Enter do nothing here: fingers that just played a game press them by habit.
    KEYS: ClassVar = {
        **CARD_KEYS,
        "r": "rematch",
        "n": "app.set_up",
        "u": "take_back",
        "backspace": "take_back",
        "up": "scroll_places(-1)",
        "down": "scroll_places(1)",
    }

    def __init__(self, table: Table) -> None:
        super().__init__(table, panel_wheel="scroll_places")
        self.effects = Effects(self, self.panel.repaint)
        self._ranking = sorted(zip(table.game.places, range(len(table.game.players)), strict=True))
        self._first_place = 0

    def on_mount(self) -> None:
        self.effects.celebrate("YATZY")

    def follow_turn(self) -> None:
        self.scrolled = self.plan.card.following(self.scrolled, self._ranking[0][1])

    def hints(self) -> list[Hint]:
        undo = [Hint("U", _("undo"), "take_back")] if self.table.can_take_back else []
        return [*undo, Hint("?", _("help"), "help"), Hint("Q", _("quit"), "app.quit")]

    def paint_panel(self, width: int, height: int) -> list[Line]:
        game, palette, width = self.table.game, self.palette, self.panel_width
        winner = self.table.setup.players[self._ranking[0][1]]
        colour = palette.gold if len(game.winners) > 1 else palette.player(winner.colour)
        title = cut(rules_name(game.rules), width - 6)
        top = [
            [Span("YATZY ", palette.heading), Span(title, palette.quiet)],
            *banner(play.verdict(game), colour, palette, width),
        ]
        bottom: list[Line] = [[], *self._buttons(colour, width), []]
        news = [line for said in self.news() for line in wrapped(said, width, palette.heading)]

        room = height - len(top) - len(bottom)
        news = news[: max(0, room - 4)]
        places = self._places(width, room - len(news) - bool(news))
        middle = [*places, *blank(bool(news)), *news]
        spare = room - len(middle)
        if spare >= 8:
            top += [*celebration("YATZY", self.effects.frame, palette, width, 7), []]
        return indented([*top, *middle, *bottom], 1)

    def news(self) -> list[str]:
        last = self.table.entries[-1]
        return play.cheers(last, self.table.game.players[last.seat])

    def _buttons(self, colour: str, width: int) -> list[Line]:
        rematch = button(Hint("R", _("Rematch"), "rematch"), self.palette, colour)
        new_game = button(Hint("N", _("New game"), "app.set_up"), self.palette)
        return flowed([rematch, new_game], width, between=1)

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
        number = f"{'★' if place == 1 else ' '} {place:>{len(str(len(self._ranking)))}}. "
        room = width - len(number) - 6
        return [
            Span(number, palette.heading if place == 1 else palette.quiet),
            Span(left(cut(player.name, room), room), pen(palette.player(player.colour), bold=True)),
            Span(f"{self.table.game.cards[seat].total:>5}", palette.strong),
        ]

    def action_scroll_places(self, by: int) -> None:
        self._first_place += by

    def action_rematch(self) -> None:
        self.yatzy.start(self.table.setup.rematch())

    def action_take_back(self) -> None:
        if self.table.can_take_back:
            self.yatzy.play(self.table, taken_back=self.table.take_back())
