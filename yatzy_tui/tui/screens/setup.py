"""The set-up: who plays, and by which rules."""

from enum import Enum, auto
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from yatzy_tui.coach.coach import can_solve
from yatzy_tui.drawing.lines import Line, blank, centred, wrapped
from yatzy_tui.table.players import BadName
from yatzy_tui.text.coach import cannot_solve
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.play import name_fault
from yatzy_tui.tui.draft import Draft
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.setup_choices import choices_for, cycled
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, button, enter_key, escape_key
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.setup_panels import (
    Choice,
    choice_list,
    player_list,
    players_heading,
    suggestion_line,
)
from yatzy_tui.tui.widgets.tray import word_in_dice


class Part(Enum):
    NAME = auto()
    PLAYERS = auto()
    CHOICES = auto()


_PART_KEYS = {
    Part.NAME: {"enter": "submit", "escape": "clear_name", "tab": "complete"},
    Part.PLAYERS: {
        "enter": "rename_player",
        " ": "adjust_player",
        "t": "adjust_player",
        "delete": "remove_player",
        "backspace": "remove_player",
        "left": "move_player(-1)",
        "right": "move_player(1)",
        "shift+up": "move_player(-1)",
        "shift+down": "move_player(1)",
    },
    Part.CHOICES: {"enter": "start", "left": "change(-1)", "right": "change(1)", " ": "change(1)"},
}


class SetupScreen(Page):
    AUTO_FOCUS = "NameField"
    KEYS: ClassVar = {
        "up": "step(-1)",
        "down": "step(1)",
        "tab": "next_part(1)",
        "shift+tab": "next_part(-1)",
        "escape": "clear_name",
        "f3": "app.history",
        "f1": "help",
        "?": "help",
        "q": "app.quit",
    }

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.field = NameField()
        self.part, self.row = Part.NAME, 0
        self._renaming: int | None = None
        self._first_seat = 0
        self._complaint = ""
        self._suggested = Canvas(self._paint_suggestions, "suggested")
        self._list = Canvas(self._paint_players, "players", wheel="scroll_players")

    def content(self) -> ComposeResult:
        self._label_field()
        heading = Canvas(
            lambda *_size: players_heading(len(self.draft.players), self.palette), "who"
        )
        with Vertical(id="form"):
            yield Canvas(self._paint_logo, "logo")
            with Horizontal():
                yield Vertical(heading, self.field, self._suggested, self._list, id="line-up")
                yield Canvas(self._paint_choices, "choices")
            yield Canvas(self._paint_start, "start")

    def action_for(self, key: str) -> str | None:
        return _PART_KEYS[self.part].get(key) or super().action_for(key)

    async def perform(self, action: str, time: float) -> None:
        self._complaint = ""
        try:
            await super().perform(action, time)
        except BadName as error:
            self.tell(name_fault(error))
            self._go(Part.NAME)
        self._label_field()

    def tell(self, notice: str) -> None:
        self._complaint = notice

    def renamed(self, old: str, new: str) -> None:
        self.draft.renamed(old, new)

    def on_input_changed(self) -> None:
        self._suggested.repaint()

    def on_descendant_focus(self) -> None:
        if self.focused is self.field:
            self.part, self.row = Part.NAME, 0
            self.repaint()

    def hints(self) -> list[Hint]:
        if self._renaming is not None:
            return [
                Hint(enter_key(), _("rename"), "submit"),
                Hint(escape_key(), _("back"), "clear_name"),
            ]
        own = {
            Part.NAME: [Hint(enter_key(), _("add"), "submit")],
            Part.PLAYERS: [
                Hint(enter_key(), _("rename"), "rename_player"),
                Hint(pgettext("key", "Del"), _("remove"), "remove_player"),
                Hint("←→", _("change seat")),
            ],
            Part.CHOICES: [Hint("←→", _("change"), "change(1)")],
        }[self.part]
        moving = Hint("↑↓ Tab", _("move"), "next_part(1)")
        if self.part is Part.PLAYERS:
            return [*own, moving]
        return [
            *own,
            moving,
            Hint("F3", _("record"), "app.history"),
            Hint("F1", _("help"), "help"),
            Hint("Ctrl+Q", _("quit"), "app.quit"),
        ]

    def choices(self) -> list[Choice]:
        return choices_for(self.draft, self.yatzy)

    def action_submit(self) -> None:
        """Enter on an empty field starts the game, so names and Enter are all that it takes."""
        if self._renaming is None and not self.field.value and self.draft.players:
            self.action_start()
        else:
            self._take_name()

    def action_start(self) -> None:
        if self.field.value or not self.draft.players:
            self._take_name()
        if self.draft.bot_seats and not can_solve(self.draft.rules):
            self.tell(cannot_solve())
        else:
            self.yatzy.start(self.draft.setup())

    def action_complete(self) -> None:
        suggested = next(self.draft.suggestions(self.field.value), "") if self.field.value else ""
        if suggested and suggested != self.field.value:
            self.field.fill(suggested)
        else:
            self.action_next_part(1)

    def action_pick(self, name: str) -> None:
        self.field.fill(name)
        self._take_name()

    def action_clear_name(self) -> None:
        self._renaming = None
        self.field.fill("")
        self._go(Part.NAME)

    def action_rename_player(self, seat: int | None = None) -> None:
        self._renaming = self.row if seat is None else seat
        self.field.fill(self.draft.players[self._renaming].name)
        self.field.select_all()
        self._go(Part.NAME)

    def action_adjust_player(self, seat: int | None = None) -> None:
        self._go(Part.PLAYERS, self.row if seat is None else seat)
        self.draft.adjust(self.row)

    def action_remove_player(self, seat: int | None = None) -> None:
        seat = self.row if seat is None else seat
        self._stop_renaming()
        del self.draft.players[seat]
        if not self.draft.players:
            self._go(Part.NAME)
        elif self.part is Part.PLAYERS:
            self._go(Part.PLAYERS, min(seat, len(self.draft.players) - 1))

    def action_move_player(self, by: int, seat: int | None = None) -> None:
        self._go(Part.PLAYERS, self.draft.move(self.row if seat is None else seat, by))

    def action_scroll_players(self, by: int) -> None:
        self._first_seat += by

    def action_change(self, by: int, row: int | None = None) -> None:
        self._go(Part.CHOICES, self.row if row is None else row)
        self.choices()[self.row].change(by)

    def action_step(self, by: int) -> None:
        stops = self._stops()
        self._go(*stops[(stops.index((self.part, self.row)) + by) % len(stops)])

    def action_next_part(self, by: int) -> None:
        self._go(cycled([part for part, row in self._stops() if row == 0], self.part, by))

    def action_help(self) -> None:
        self.yatzy.show_help(self.draft.rules, self.draft.real_dice)

    def _stops(self) -> list[tuple[Part, int]]:
        rows = {
            Part.NAME: 1,
            Part.PLAYERS: len(self.draft.players),
            Part.CHOICES: len(self.choices()),
        }
        return [(part, row) for part, count in rows.items() for row in range(count)]

    def _go(self, part: Part, row: int = 0) -> None:
        self.part, self.row = part, row
        self.set_focus(self.field if part is Part.NAME else None)
        if part is not Part.NAME:
            self._stop_renaming()
        if part is Part.PLAYERS:
            self._bring_into_view(row)

    def _stop_renaming(self) -> None:
        if self._renaming is not None:
            self._renaming = None
            self.field.fill("")

    def _take_name(self) -> None:
        if self._renaming is None:
            self._bring_into_view(self.draft.add(self.field.typed))
        else:
            self.draft.rename(self._renaming, self.field.typed)
        self.action_clear_name()

    def _bring_into_view(self, seat: int) -> None:
        self._first_seat = max(seat - self._list.size.height + 1, min(self._first_seat, seat))

    def _label_field(self) -> None:
        self.field.placeholder = _("Type a name, then Enter")

    def _paint_logo(self, width: int, height: int) -> list[Line]:
        return [centred(line, width) for line in word_in_dice("YATZY", self.palette)]

    def _paint_suggestions(self, width: int, height: int) -> list[Line]:
        names = self.draft.suggestions(self.field.value)
        return suggestion_line(names, bool(self.field.value), self.palette, width)

    def _paint_players(self, width: int, height: int) -> list[Line]:
        players = self.draft.players
        self._first_seat = max(0, min(self._first_seat, len(players) - height))
        cursor = self.row if self.part is Part.PLAYERS else self._renaming
        return player_list(
            players, cursor, self._first_seat, self.draft.allows_tips, self.palette, width, height
        )

    def _paint_choices(self, width: int, height: int) -> list[Line]:
        cursor = self.row if self.part is Part.CHOICES else None
        return choice_list(self.choices(), cursor, self.palette, width)

    def _paint_start(self, width: int, height: int) -> list[Line]:
        palette, ready = self.palette, bool(self.draft.players)
        if self._complaint:
            said = wrapped(self._complaint, width, palette.warning)
        else:
            said = wrapped(self._advice(), width, palette.quiet)
        start = Hint(enter_key(), _("Start the game"), "start")
        lit = ready and self.part is not Part.PLAYERS
        lines = [
            *blank(height - len(said) - 2),
            *said,
            button(start, palette, palette.gold if lit else None, ready),
        ]
        return [centred(line, width) for line in lines]

    def _advice(self) -> str:
        if self.part is Part.CHOICES and self.row:
            return self.choices()[self.row].blurb
        if self.part is Part.PLAYERS and self.draft.players[self.row].bot:
            return _("Space changes how well this computer plays.")
        if self.part is Part.PLAYERS and self.draft.allows_tips:
            return _("Space turns tips on or off for every roll of this player.")
        if self.part is Part.NAME and self.draft.players and self._renaming is None:
            return _("Add another name, or press Enter to start.")
        return ""
