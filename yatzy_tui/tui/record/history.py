"""The history's widgets: the list of games, and the card of the one that is pointed at."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.css.styles import RulesMap
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, RichVisual, Visual
from textual.widgets import OptionList
from textual.worker import get_current_worker

from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame
from yatzy_tui.render.history import (
    ListedGame,
    column_widths,
    id_of,
    in_columns,
    outcome,
    particulars,
)
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.records import RECORD_TROUBLES, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.score_card import ScoreCard

PAGE = 200  # games that are read at a time
_ONE_LINE_FROM = 70  # a narrower list has the players on two lines of their own
_LONGEST_RULES = 16


class GameList(OptionList):
    """The games, newest first. It reads more as it scrolls, so a long record opens at once."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.HISTORY)
    DEFAULT_CSS = """
    GameList {
        height: 1fr;
        & > .option-list--option-hover { background: transparent; }
        & > .option-list--option-highlighted, &:focus > .option-list--option-highlighted {
            background: $panel;
            color: $foreground;
            text-style: none;
        }
        /* Sixteen colours have no grey that the players' names can be read on. */
        &:ansi > .option-list--option-highlighted, &:ansi:focus > .option-list--option-highlighted {
            background: transparent;
            text-style: underline;
        }
    }
    """

    def __init__(self, database: Database) -> None:
        super().__init__(compact=True)
        self._database = database
        self._games: list[ListedGame] = []
        self._has_more = False
        self._widths = column_widths([], _LONGEST_RULES)

    @property
    def game_id(self) -> int | None:
        """The game that is pointed at, unless there are none."""
        return None if self.highlighted is None else id_of(self._games[self.highlighted])

    def reload(self) -> None:
        """Read the games again, and keep the place. Raises `RecordFault`."""
        count = max(PAGE, len(self._games))
        self._games = summaries(self._database, count)
        self._has_more = len(self._games) == count
        self._renew_rows()

    def row(self, index: int, width: int) -> RenderableType:
        """Return a game as a list of this width shows it."""
        game, palette = self._games[index], palette_of(self.app.theme)
        line = Text(no_wrap=True, overflow="ellipsis")
        line.append("▶ " if index == self.highlighted else "  ", palette.heading)
        line.append(in_columns(particulars(game), self._widths), palette.quiet)
        if width >= _ONE_LINE_FROM:
            return Group(line + outcome(game, palette))
        line.rstrip()
        indent = self._widths[0] + 4  # as far as the date
        players = list(outcome(game, palette, width - indent - 1).split())
        if players[2:]:
            players[1].append("…", palette.quiet)
        return Group(line, Padding.indent(Group(*players[:2]), indent))

    def on_click(self, event: events.Click) -> None:
        """Let a first click point at a game. Only a second one opens it."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            event.prevent_default()
            self.highlighted = index

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.call_later(self._read_ahead)

    def action_last(self) -> None:
        self._read_more(None)
        super().action_last()

    def _read_ahead(self) -> None:
        if self.max_scroll_y - self.scroll_y < self.size.height:
            self._read_more(PAGE)

    def _read_more(self, count: int | None) -> None:
        if self._has_more:
            with suppress(RecordFault):  # what was read so far stays
                more = summaries(self._database, count, skip=len(self._games))
                self._games += more
                self._has_more = len(more) == count
                self._renew_rows()

    def _renew_rows(self) -> None:
        """Replace every row, since one more game may widen a column, and keep the place."""
        place, top = self.highlighted or 0, self.scroll_y
        self._widths = column_widths(self._games, _LONGEST_RULES)
        self.set_options(_Row(self, index) for index in range(len(self._games)))
        self.highlighted = place
        self.scroll_to(y=top, animate=False, immediate=True)


class _Row(Visual):
    """A game in the list. Its height is known, so only the rows in view are ever rendered."""

    def __init__(self, games: GameList, index: int) -> None:
        self._games, self._index = games, index

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1 if width >= _ONE_LINE_FROM else 3

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        row = self._games.row(self._index, width)
        return RichVisual(self._games, row).render_strips(width, None, style, options)


class GamePreview(Vertical, can_focus_children=False):
    """A game's card, under a line that says how it went. While hidden, it reads nothing."""

    DEFAULT_CSS = """
    GamePreview {
        background: $surface;
        & > Notice { padding: 1 1 0 1; text-align: center; }
    }
    """

    game_id: var[int | None] = var(None, init=False, always_update=True)

    def __init__(self, record: Path) -> None:
        super().__init__()
        self._record, self._notice = record, Notice()

    def compose(self) -> ComposeResult:
        yield self._notice

    def on_show(self) -> None:
        self.watch_game_id()

    def watch_game_id(self) -> None:
        if self.display and self.game_id is not None:
            self._read(self._record, self.game_id)

    @work(thread=True, exclusive=True)
    def _read(self, record: Path, game_id: int) -> None:
        found: Table | str
        try:
            with Database(record) as database:  # a connection belongs to one thread
                found = SavedGame.load(database, game_id).table
        except RECORD_TROUBLES as error:
            found = trouble(error)
        if not get_current_worker().is_cancelled:
            self.call_later(self._show, found)

    async def _show(self, found: Table | str) -> None:
        if isinstance(found, str):
            self._notice.say(found, Tone.WARNING)
            await self.remove_children(ScoreCard)
            return
        if found.game.is_over:
            self._notice.say(play.verdict(found.game), Tone.CHEER)
        else:
            self._notice.say(_("Unfinished game. {round}.").format(round=play.round_of(found.game)))
        if cards := self.query(ScoreCard):
            cards.first().show(found)
        else:
            await self.mount(ScoreCard(found))
