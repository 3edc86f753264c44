"""The panel beside the card of a game that is over or set aside."""

from collections.abc import Sequence
from dataclasses import dataclass

from yatzy_tui.drawing.big_buttons import Button, button_row
from yatzy_tui.drawing.big_text import largest_text
from yatzy_tui.drawing.controls import Hint, banner
from yatzy_tui.drawing.effects import Effect
from yatzy_tui.drawing.lines import Line, Span, beside, blank, centred, cut, indented, left, wrapped
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.drawing.podium import STEPS, podium
from yatzy_tui.drawing.so_far import race
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.drawing.tray import in_confetti
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_NEWS_LINES = 3
_COMING_IN = 0.6  # the share of the effect in which the places come in; the rest is confetti
_LOWEST_PODIUM = 5
_LOWEST_RACE = 9
_WIDEST_PLACE = 50


@dataclass
class PlacesPanel:
    table: Table
    ranking: Sequence[tuple[int, int]]  # place and seat, the best first
    palette: Palette
    layout: TableLayout
    buttons: Sequence[Hint]  # the first is the one to press next
    notice: Sequence[Line] = ()
    news: Sequence[str] = ()
    evening: Sequence[Line] = ()
    effect: Effect | None = None

    @property
    def width(self) -> int:
        return self.layout.panel_width - 2 * self._margin

    @property
    def evening_width(self) -> int:
        """It stands beside the places, if there is room for both."""
        return self.width // 2 if self.width >= 2 * _WIDEST_PLACE else self.width

    def lines(self, height: int, first: int) -> list[Line]:
        """From line `first` of what scrolls."""
        top, bottom, room = self._top(), self._bottom(), self._room(height)
        middle = self._facts(room)
        if hidden := self.hidden(height):
            middle = [*middle[min(first, hidden) :][: room - 1], self._scrollers()]
        else:
            middle = self._decorated(middle, room)
        fill = blank((room - len(middle)) * (self.layout.is_roomy or self.layout.is_stacked))
        return indented([*top, *middle, *fill, *bottom], self._margin)

    def hidden(self, height: int) -> int:
        """How many lines it can scroll by."""
        over = len(self._facts(self._room(height))) - self._room(height)
        return over + 1 if over > 0 else 0

    @property
    def _margin(self) -> int:
        return 0 if self.layout.is_stacked else 1 + self.layout.is_roomy

    @property
    def _unknown(self) -> int:
        """How many of the best places are still to come in."""
        share = self.effect.share / _COMING_IN if self.effect else 1
        count = len(self.ranking)
        # A crowd comes in together, so that the podium has its time.
        steps = min(count, 2 * STEPS)
        left = max(0, steps - int(share * steps))
        return count if left == steps else left

    @property
    def _colour(self) -> str:
        winners = self.table.game.winners
        is_one = len(winners) == 1 and not self._unknown
        return (
            self.palette.player(self.table.setup.players[winners[0]].colour)
            if is_one
            else self.palette.gold
        )

    def _top(self) -> list[Line]:
        game, palette, width = self.table.game, self.palette, self.width
        said = _("Unfinished game. {round}.").format(round=play.round_of(game))
        if game.is_over:
            said = _("And the winner is…") if self._unknown else play.verdict(game)
        lines = banner(said, self._colour, palette, width)
        title = [
            Span("YATZY ", palette.heading),
            Span(cut(rules_name(game.rules), width - 6), palette.quiet),
        ]
        return lines[1:-1] if self.layout.is_compact else [title, *lines]

    def _bottom(self) -> list[Line]:
        buttons = [
            Button(hint, None if at else self._colour) for at, hint in enumerate(self.buttons)
        ]
        row = button_row(buttons, self.palette, self.width, large=self.layout.is_roomy)
        is_spacious = not self.layout.is_compact and not self.evening
        return [*blank(not self.layout.is_compact), *row, *blank(is_spacious)]

    def _room(self, height: int) -> int:
        return max(2, height - len(self._top()) - len(self._bottom()))

    def _facts(self, room: int) -> list[Line]:
        """The places and the evening come first, then as many whole pieces of news as fit."""
        places = [self._place(*ranked) for ranked in self.ranking]
        evening = [[], *self.evening] if self.evening else []
        if evening and self.evening_width < self.width:
            shown = [*blank(self._unknown), *places[self._unknown :]]
            places = beside(shown, self.width // 2, [] if self._unknown else [*self.evening])
            places, evening = places + blank(len(self.evening) - len(places)), []
        news: list[Line] = []
        for said in self.news:
            more = wrapped(said, self.width, self.palette.heading)
            spare = room - len(self.notice) - len(places) - len(evening) - 1
            if len(news) + len(more) <= max(spare, _NEWS_LINES):
                news += more
        after = [*evening, *blank(bool(news)), *news]
        if unknown := self._unknown:
            places[:unknown], after = blank(unknown), blank(len(after))
        return [*self.notice, *places, *after]

    def _decorated(self, facts: list[Line], room: int) -> list[Line]:
        """As room allows: the winner in large letters, a podium, and the race."""
        game, width, spare = self.table.game, self.width, room - len(facts)
        steps = [each for each in self.ranking[:STEPS] if each[1] not in game.away]
        has_podium = game.is_over and len(steps) > 1
        if (
            has_podium
            and not self.layout.is_roomy
            and spare < _LOWEST_PODIUM + 5 <= spare + len(steps) + 1
        ):
            at = len(self.notice)  # the podium says what these lines would
            facts, spare = facts[:at] + facts[at + len(steps) :], spare + len(steps)
        race_height = spare // 3 if spare >= 3 * _LOWEST_RACE - 6 else 0
        race_height = spare // 2 if race_height and not has_podium else race_height
        spare -= race_height
        has_podium &= spare >= _LOWEST_PODIUM + 4
        top = self._large_name(spare * 2 // 5 + 1 if has_podium else min(spare, 16))
        if has_podium:
            height = min(spare - len(top) - (spare > _LOWEST_PODIUM + 4), 16)
            top += podium(self.table, steps, self._unknown, self.palette, width, height)
            top += blank(len(top) < spare and bool(facts and facts[0]))
        chart = race(self.table, self.palette, width, race_height - 1)
        return [*top, *facts, *blank(bool(chart)), *(blank(len(chart)) if self._unknown else chart)]

    def _large_name(self, height: int) -> list[Line]:
        game, palette, width = self.table.game, self.palette, self.width
        names = " & ".join(game.players[seat] for seat in game.winners)
        letters = (
            largest_text(names, self._colour, palette, width, height - 1)
            or largest_text(
                names.split(" ")[0] * (len(game.winners) == 1),
                self._colour,
                palette,
                width,
                height - 1,
            )
            or largest_text("YATZY", palette.players, palette, width, height - 1)
        )
        if not letters or self._unknown:
            return blank(len(letters) + bool(letters))
        if self.effect:
            return in_confetti(letters, self.effect.frame, palette, width, len(letters) + 1)
        return [*(centred(line, width) for line in letters), []]

    def _scrollers(self) -> Line:
        return [
            Span(" ↑ ", self.palette.heading, "scroll_places(-1)"),
            Span(" ↓ ", self.palette.heading, "scroll_places(1)"),
            Span(_("more"), self.palette.quiet, "scroll_places(1)"),
        ]

    def _place(self, place: int, seat: int) -> Line:
        game, player, palette = self.table.game, self.table.setup.players[seat], self.palette
        won = place == 1 and game.is_over
        number = f"{'★' if won else ' '} {place:>{len(str(len(self.ranking)))}}. "
        room = min(self.width, _WIDEST_PLACE) - len(number) - 6
        name, style = player.name, pen(palette.player(player.colour), bold=True)
        if seat in game.away:
            name = _("{name} (away)").format(name=cut(name, room - 10))
            number, style = " " * len(number), palette.quiet
        return [
            Span(number, palette.heading if won else palette.quiet),
            Span(left(cut(name, room), room), style),
            Span(f"{game.cards[seat].total:>5}", palette.strong),
        ]
