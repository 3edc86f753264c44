"""The score card."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.binding import BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style

from yatzy_tui.engine import Game
from yatzy_tui.engine.boxes import Box
from yatzy_tui.table.players import Player
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text.card import Row
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.widgets import pointing
from yatzy_tui.tui.widgets.card_layout import CardLayout, Rows, lay_out
from yatzy_tui.tui.widgets.card_rows import CardRows, Part
from yatzy_tui.tui.widgets.paint import Effect, can_paint

_LANDING_FRAMES = 7


class ScoreCard(ScrollView, can_focus=True, inherit_bindings=False):
    """Everyone's points, and what the dice would score. It has the pointer, and scrolls to it.

    The names and the totals stay in view, and so does the sheet of the player to move.
    """

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.CARD)
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"score-card--{kind}" for kind in ("points", "quiet", "rule", "total", "won")
    }
    DEFAULT_CSS = """
    ScoreCard {
        width: 1fr;
        height: 1fr;
        background: $surface;
        overflow: hidden auto;
        scrollbar-gutter: stable;
        scrollbar-size-vertical: 1;
        & > .score-card--points { color: $foreground; }
        & > .score-card--quiet { color: $text-muted; }
        & > .score-card--rule { color: $rule; }
        & > .score-card--total { color: $foreground; text-style: bold; }
        & > .score-card--won { color: $ink-gold; text-style: bold; }
    }
    """

    pointer: reactive[str | None] = reactive(None, init=False)
    advised: reactive[str | None] = reactive(None)  # has the mark of a tip
    chances: reactive[Sequence[str] | None] = reactive(None, init=False)  # None hides their row
    last_turn: reactive[Turn | None] = reactive(None)
    keys: reactive[Mapping[str, str]] = reactive(dict)  # by action; without any, it only shows
    first_seat = reactive(0)
    first_column = reactive(0)

    class Pointed(Message):
        """The player tried to point at a cell. The pointer has moved only if that is on offer."""

        def __init__(self, cell: str | None) -> None:
            super().__init__()
            self.cell = cell

    class Chosen(Message):
        """The cell that the pointer was already on was clicked."""

        def __init__(self, cell: str) -> None:
            super().__init__()
            self.cell = cell

    class WrittenCellClicked(Message):
        """A cell that holds points was clicked."""

        def __init__(self, seat: int, cell: str) -> None:
            super().__init__()
            self.seat, self.cell = seat, cell

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._effect = Effect(self)
        self._strips: list[Strip] | None = None
        # Most lines are the same from one turn to the next, and there are few styles.
        self._strip, self._style = lru_cache(128)(self._make_strip), cache(self._make_style)
        self.auto_links = False
        self._read(table)

    def show(self, table: Table) -> None:
        """Show a table as it is now. After a move, the player whose turn it is comes into view."""
        has_moved = table.game is not self._game
        if has_moved or table.setup.players is not self._players:
            self._read(table)
            self._fit()
            self.refresh()
        if has_moved:
            self.scroll_to_seat(self._game.current)
            self._scroll_to_pointer()

    def land(self, turn: Turn) -> None:
        """Let a turn's points light up their cell, while the total counts up."""
        self.last_turn = turn
        self._effect.play(_LANDING_FRAMES)

    def mark(self, turn: Turn) -> None:
        """Make an earlier turn's cell stand out, and bring it into view."""
        self.last_turn = turn
        self.scroll_to_seat(turn.seat)
        self._scroll_to_cell(turn.box)

    def scroll_to_seat(self, seat: int) -> None:
        """Bring a player's sheet into view, with as little scrolling as will do."""
        self.first_seat = max(seat - self._layout().sheets + 1, min(self.first_seat, seat))

    def _read(self, table: Table) -> None:
        game = table.game
        self._game: Game = game
        self._has_head_start = any(card.head_start for card in game.cards)
        self._players: Sequence[Player] = table.setup.players
        self._corrected = table.corrected
        self._is_persons_move = not (table.bot_to_move or game.is_over)
        self._offers: pointing.Offered = game.options()
        if table.wants_typed_dice and not game.dice and not game.is_over:
            self._offers = dict.fromkeys(game.open_cells())

    # The pointer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "point":
            return bool(self.keys) and parameters[0] in range(len(self._game.rules.boxes))
        return True

    def action_point(self, row: int) -> None:
        self._point(pointing.in_row(self._game.rules, self._offers, row, self.pointer))

    def action_step(self, by: int) -> None:
        """Point at the next row that is on offer, or scroll if the card only shows."""
        if not self.keys:
            self.scroll_relative(y=by, animate=False)
            return
        rules = self._game.rules
        order = [rules.boxes.index(row) for row in self._body() if isinstance(row, Box)]
        self._point(pointing.up_or_down(rules, self._offers, order, self.pointer, by))

    def action_sideways(self, by: int) -> None:
        """Move along the pointer's row if it has several cells, and otherwise scroll."""
        if self.keys and self.pointer and len(self._game.rules.columns) > 1:
            self._point(pointing.along(self._game.rules, self._offers, self.pointer, by))
        else:
            self._scroll_sideways(by)

    def _point(self, cell: str | None) -> None:
        if cell in self._offers and self._is_persons_move:
            self.pointer = cell
        self.post_message(self.Pointed(cell))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None or event.button != 1:
            return
        layout, row = self._layout(), self._row_at(offset.y)
        place = layout.place_at(offset.x)
        if row is Row.OTHERS:
            self.first_seat = (self.first_seat + 1) % (len(self._players) - layout.sheets + 1)
        elif row is Row.NAMES and place is None:
            self._scroll_sideways(-1 if offset.x - layout.margin < 3 else 1)
        elif isinstance(row, Box):
            self._click_box(row, place)

    def _click_box(self, box: Box, place: tuple[int, int] | None) -> None:
        rules = self._game.rules
        cell = self.pointer if self.pointer and rules.box(self.pointer) == box else None
        if place:
            seat = self._seats()[place[0]]
            cell = rules.cells_of(box.id)[self.first_column + place[1]].id
            if cell in self._game.cards[seat].boxes:
                self.post_message(self.WrittenCellClicked(seat, cell))
                return
        if not self.keys:
            return
        if cell is None:
            self.action_point(rules.boxes.index(box))
        elif cell == self.pointer:
            self.post_message(self.Chosen(cell))
        else:
            self._point(cell)

    # Scrolling

    def validate_first_seat(self, seat: int) -> int:
        return max(0, min(seat, len(self._players) - self._layout().sheets))

    def validate_first_column(self, column: int) -> int:
        return max(0, min(column, len(self._game.rules.columns) - self._layout().lanes))

    def watch_pointer(self) -> None:
        self._scroll_to_pointer()

    def watch_chances(self) -> None:
        self._fit()

    def on_resize(self) -> None:
        self._fit()
        self.scroll_to_seat(self.first_seat if self._game.is_over else self._game.current)
        self.call_after_refresh(self._scroll_to_pointer)

    def on_mouse_scroll_up(self) -> None:
        if not self.max_scroll_y:
            self._scroll_sideways(-1)

    def on_mouse_scroll_down(self) -> None:
        if not self.max_scroll_y:
            self._scroll_sideways(1)

    def action_page_up(self) -> None:
        self.scroll_relative(y=-self._body_height(), animate=False)

    def action_page_down(self) -> None:
        self.scroll_relative(y=self._body_height(), animate=False)

    def _scroll_sideways(self, by: int) -> None:
        """Go through any columns that are out of view, and then on to the next player."""
        before = self.first_column
        self.first_column += by
        if self.first_column == before:
            self.first_seat += by

    def _scroll_to_pointer(self) -> None:
        if not self.size:
            return
        if self.pointer is None:
            if self._puts_scores_first():
                self.scroll_to(y=0, animate=False)
            return
        self._scroll_to_cell(self.pointer)
        self.scroll_to_seat(self._game.current)

    def _scroll_to_cell(self, cell_id: str) -> None:
        cell, lanes = self._game.rules.cell(cell_id), self._layout().lanes
        line = self._body().index(cell.box)
        self.scroll_to(
            y=max(line - self._body_height() + 1, min(self.scroll_y, line)), animate=False
        )
        self.first_column = max(cell.column - lanes + 1, min(self.first_column, cell.column))

    def _fit(self) -> None:
        """Tell the scroll bar how many rows there are, and keep the view within the card."""
        if self.size:
            rows = self._layout().height
            self.virtual_size = Size(0, rows if rows > self.size.height else 0)
            self._keep_in_range()

    def _keep_in_range(self) -> None:
        self.first_seat = self.validate_first_seat(self.first_seat)
        self.first_column = self.validate_first_column(self.first_column)

    # Drawing

    def _room(self) -> Size:
        width, height = self.size
        return Size(max(width - 1, 1), height)  # the last column is the scroll bar's

    def _layout(self) -> CardLayout:
        shows_chances = self.chances is not None
        rules, players = self._game.rules, len(self._game.players)
        layout = lay_out(
            rules, players, self._room(), shows_chances, can_paint(self), self._has_head_start
        )
        if layout.is_tight and layout.height <= self.size.height:
            # With no scroll bar, its column can part the labels from the sheets.
            return layout._replace(label_width=layout.label_width + 1)
        return layout

    def _body_height(self) -> int:
        layout = self._layout()
        return max(1, self.size.height - len(layout.head + layout.foot))

    def _puts_scores_first(self) -> bool:
        """Return whether so little of the card shows that the boxes that score go to its top."""
        return bool(self._game.dice) and 2 * self._body_height() <= len(self._layout().body)

    def _body(self) -> Rows:
        body, rules = self._layout().body, self._game.rules
        if not self._puts_scores_first():
            return body

        def score(row: Box | Row) -> int:
            cells = rules.cells_of(row.id) if isinstance(row, Box) else ()
            return max(
                (self._offers[c.id] or 0 for c in cells if c.id in self._offers), default=-999
            )

        return tuple(sorted(body, key=score, reverse=True))

    def _rows_in_view(self) -> Rows:
        layout, top = self._layout(), round(self.scroll_y)
        return layout.head + self._body()[top : top + self._body_height()] + layout.foot

    def _row_at(self, y: int) -> Box | Row | None:
        rows = self._rows_in_view()
        return rows[y] if y < len(rows) else None

    def _seats(self) -> list[int]:
        """Return the seats in view. The player to move sticks to the edge as others scroll past."""
        sheets, current = self._layout().sheets, self._game.current
        seats = list(range(self.first_seat, self.first_seat + sheets))
        if self._game.is_over or sheets == 1 or current in seats:
            return seats
        return [current, *seats[1:]] if current < seats[0] else [*seats[:-1], current]

    def notify_style_update(self) -> None:
        self._strip.cache_clear()
        self._style.cache_clear()
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._strips = None  # they are made again only if Textual asks for a line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            card, rows = self._card_rows(), self._rows_in_view()
            width, height = self.size
            lines = [card.parts(rows, at) if at < len(rows) else [] for at in range(height)]
            self._strips = [self._strip((*parts,), width) for parts in lines]
        return self._strips[y]

    def _card_rows(self) -> CardRows:
        layout = self._layout()
        self._keep_in_range()  # a repaint at a new size may come before `on_resize`
        return CardRows(
            self._game,
            self._players,
            layout,
            self._seats(),
            range(self.first_column, self.first_column + layout.lanes),
            self._offers if self.keys or self._game.dice else {},
            self.keys,
            self.pointer,
            self.advised,
            self._corrected,
            self.chances or (),
            self.last_turn,
            self._effect.frames_left / _LANDING_FRAMES,
        )

    def _make_strip(self, parts: tuple[Part, ...], width: int) -> Strip:
        segments = [Segment(part.text, self._style(part.kind, part.colours)) for part in parts]
        return Strip(segments).adjust_cell_length(width, self.rich_style).simplify()

    def _make_style(self, kind: str, colours: str) -> RichStyle:
        return (self.get_visual_style(f"score-card--{kind}") + Style.parse(colours)).rich_style
