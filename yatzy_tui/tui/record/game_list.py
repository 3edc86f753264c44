"""A list of games, which reads more of them as it scrolls."""

from contextlib import suppress

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from textual import events
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, RichVisual, Visual
from textual.widgets import OptionList

from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import ALL_TIME, Period, Summary, summaries
from yatzy_tui.render.history import ListedGame, id_of, outcome, tips_legend
from yatzy_tui.render.palette import TIP_MARK, Palette
from yatzy_tui.text.record_pages import day_of, time_of
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.themes import palette_of

BATCH = 60  # games that are read at a time


class GameList(OptionList):
    """The games, newest first. Each has its date and its rules, and then its players."""

    DEFAULT_CSS = """
    GameList {
        height: 1fr;
        max-height: 100%;
        & > .option-list--option-hover { background: transparent; }
        & > .option-list--option-highlighted {
            background: transparent;
            color: $foreground;
            text-style: bold;
        }
    }
    """

    ROW_HEIGHT = 3

    def __init__(self, database: Database) -> None:
        super().__init__(compact=True)
        self._database, self._period = database, ALL_TIME
        self._games: list[ListedGame] = []
        self._has_more = False

    @property
    def game(self) -> ListedGame | None:
        """The game that is pointed at, unless there are none."""
        return None if self.highlighted is None else self._games[self.highlighted]

    @property
    def palette(self) -> Palette:
        return palette_of(self.app.theme)

    def show(self, period: Period) -> None:
        """Read a period's games. For the same period, keep the place. Raises `RecordFault`."""
        is_same = period == self._period
        place, top = (self.highlighted or 0, self.scroll_y) if is_same else (0, 0)
        self._games = summaries(self._database, place + BATCH, period=period)
        self._period, self._has_more = period, len(self._games) == place + BATCH
        self.set_options(_Row(self, index) for index in range(len(self._games)))
        self.highlighted = place
        self.scroll_to(y=top, animate=False, immediate=True)

    def lines(self, game: ListedGame, width: int) -> list[Text]:
        """Return what is said about a game, in at most `ROW_HEIGHT` lines."""
        about = []
        if isinstance(game, Summary):
            about = [f"{day_of(game.started)}, {time_of(game.started)}", rules_name(game.rules)]
        heading = Text.styled(" · ".join([*about, f"#{id_of(game)}"]), self.palette.quiet)
        return self.with_legend([heading, *self.totals(game, width, most_lines=2)], width)

    def totals(self, game: ListedGame, width: int, most_lines: int) -> list[Text]:
        """Return the players with their totals. Those who don't fit are left out whole."""
        lines = list(outcome(game, self.palette, width - 2).split())
        if lines[most_lines:]:
            lines[most_lines - 1].append(" …", self.palette.quiet)
        return lines[:most_lines]

    def with_legend(self, lines: list[Text], width: int) -> list[Text]:
        """Explain the mark of tips, if it shows, on the first line or else on the last."""
        if any(TIP_MARK in line.plain for line in lines):
            legend = Text.styled(f"  {tips_legend()}", self.palette.quiet)
            if roomy := [
                line for line in (lines[0], lines[-1]) if line.cell_len + legend.cell_len <= width
            ]:
                roomy[0].append_text(legend)
            elif len(lines) < self.ROW_HEIGHT:
                return [*lines, legend[2:]]
        return lines

    def row(self, index: int, width: int) -> RenderableType:
        """Return a game's lines, with a bar beside them if it is pointed at."""
        palette, is_pointed_at = self.palette, index == self.highlighted
        bar = Text.styled("▌ " if is_pointed_at else "  ", palette.strong)
        lines = [bar + line for line in self.lines(self._games[index], width - bar.cell_len)]
        for line in lines:
            line.no_wrap, line.overflow = True, "ellipsis"
        is_raised = is_pointed_at and not palette.is_named  # names can't be read on their grey
        return Padding(Group(*lines), 0, style=f"on {palette.raised}" if is_raised else "none")

    def on_click(self, event: events.Click) -> None:
        """Let a first click point at a game. Only a second one opens it."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            event.prevent_default()
            self.highlighted = index

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.call_later(self._read_ahead)

    # The keys that scroll other pages move the pointer here, and it stops at both ends.

    def action_scroll_up(self) -> None:
        self.highlighted = (self.highlighted or 0) - 1

    def action_scroll_down(self) -> None:
        self.highlighted = (self.highlighted or 0) + 1

    def action_scroll_home(self) -> None:
        self.action_first()

    def action_scroll_end(self) -> None:
        self._read_more(None)
        self.action_last()

    def _read_ahead(self) -> None:
        if self.max_scroll_y - self.scroll_y < self.size.height:
            self._read_more(BATCH)

    def _read_more(self, count: int | None) -> None:
        if self._has_more:
            with suppress(RecordFault):  # what was read so far stays
                first = len(self._games)
                more = summaries(self._database, count, skip=first, period=self._period)
                self._games += more
                self._has_more = len(more) == count
                self.add_options(_Row(self, index) for index in range(first, len(self._games)))


class _Row(Visual):
    """A game in the list. Its height is known, so only the rows in view are ever rendered."""

    def __init__(self, games: GameList, index: int) -> None:
        self._games, self._index = games, index

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._games.ROW_HEIGHT

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        row = self._games.row(self._index, width)
        return RichVisual(self._games, row).render_strips(width, None, style, options)
