"""The table, where the game is played."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from yatzy_tui.config import LESSON, SORTED_DICE
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import Row
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.so_far import so_far
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.drawing.turn_view import Tone
from yatzy_tui.host import commands, events
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import count_games
from yatzy_tui.table.log import Change
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings, pointing
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.screens.coached import CoachedPage
from yatzy_tui.tui.screens.page import Session
from yatzy_tui.tui.screens.pointing_page import PointingPage
from yatzy_tui.tui.turn_teller import TurnTeller


class TableScreen(CoachedPage, PointingPage):
    """A turn's boxes and tips. Subclasses have the keys for the dice."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._so_far: tuple[object, list[Line]] = (None, [])
        self.view.is_lesson = self._is_first_turn_ever()
        self._teller = TurnTeller(self.table, self.view, self.effects)

    def on_mount(self) -> None:
        self._teller.tell_the_draw()

    def lay_out(self) -> None:
        super().lay_out()
        self.view.keys, self.view.sorts_dice = self.keys, SORTED_DICE.get() == "on"
        self._so_far = None, []

    def note_input(self, press: Press | None) -> None:
        super().note_input(press)
        if self.view.is_lesson and LESSON.get() != "given":
            LESSON.set("given")

    def follow_turn(self) -> None:
        """The pointer's row comes into view too, or else that of the best score."""
        super().follow_turn()
        rules, card = self.table.game.rules, self.plan.card
        if shown := self.view.pointer or pointing.best(rules, self.table.game.options()):
            cell = rules.cell(shown)
            self.first_row = card.showing(self.first_row, cell.box, self.plan.card_height)
            self.first_column = card.showing_column(self.first_column, cell.column)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bindings.applies(action, parameters, self.table.game.rules)

    def tell(self, notice: str) -> None:
        self.view.say(notice, Tone.WARNING)
        self.redraw()

    def paint_panel(self, width: int, height: int) -> list[Line]:
        return self.turn_panel(TurnPanel).lines(height, self.save_warning())

    def turn_panel(self, kind: type[TurnPanel]) -> TurnPanel:
        game, card = self.table.game, self.plan.card
        counted = game.rules.saves_rolls and Row.SAVED_ROLLS not in card.rows
        seats = card.seats_in_view(self.scrolled, game.current) if counted else ()
        return kind(
            self.table,
            self.view,
            self.plan,
            self.palette,
            self.effects.now,
            self._draw_so_far,
            seats,
        )

    def picture(self) -> CardPicture:
        advised = self.view.tip.best.box if self.view.tip else None
        effect = self.effects.now if self.effects.now and self.effects.now.written else None
        options = self.table.game.options()
        return replace(
            super().picture(),
            pointer=self.view.pointer,
            advised=advised,
            options=options,
            effect=effect,
            open_cells=self._cells_to_mark(),
        )

    def _cells_to_mark(self) -> frozenset[str]:
        game = self.table.game
        is_ordered = not game.dice and any(earlier is not None for earlier in game.rules.waits_for)
        return frozenset(game.open_cells() if is_ordered else ())

    def write_box(self, box: str) -> None:
        self.send(commands.WriteBox(box))

    def menu_entries(self) -> dict[str, str]:
        game = self.table.game
        entries = {
            "redo": (_("Redo"), self.table.undone),
            "add_player": (_("Add a player"), True),
            "reseat('away')": (_("A player goes away"), len(game.away) < len(game.players) - 1),
            "reseat('back')": (_("A player is back"), game.away),
        }
        return {
            action: label for action, (label, applies) in entries.items() if applies
        } | super().menu_entries()

    def action_add_player(self) -> None:
        self.dialogs.add_player(self.host)

    def action_reseat(self, change: str) -> None:
        self.dialogs.reseat(Change(change))

    def action_redo(self) -> None:
        self.send(commands.Redo())

    def action_roll(self) -> None:
        if self.press.is_repeat:
            return
        if not self._would_roll_against_advice():
            self.send(commands.Hurry() if self.table.bot_to_move else commands.RollDice())
        elif self.view.tip:
            self.view.say(_("{write} writes it.").format_map(self.keys), Tone.CHEER)
            self.redraw()

    def move_pointer(self, cell: str | None) -> None:
        self.send(commands.PointAt(cell))

    def action_unpoint(self) -> None:
        if self.view.pointer and not self.table.bot_to_move:
            self.send(commands.PointAt(None))

    def action_write(self) -> None:
        if self.view.pointer:
            self.write_box(self.view.pointer)
            return
        self.send(commands.PointAt(None))
        if not self.view.notice:
            self.tell(_("Choose a box first, with its letter or ↑ ↓."))

    def action_take_back(self) -> None:
        if not self.press.is_kept_down:
            self.send(commands.TakeBack())

    def action_tip(self) -> None:
        self.view.say("")
        if not self.view.tip:
            self.send(commands.AskForTip())
        elif not self.press.is_repeat:
            self.send(commands.TakeTip())

    def is_outdated_by(self, event: events.Event) -> bool:
        return self.table.game.is_over or super().is_outdated_by(event)

    def show_event(self, event: events.Event) -> None:
        self._teller.tell(event)
        if isinstance(event, events.Reseated | events.Corrected):
            self.lay_out()
        elif not isinstance(event, events.Held | events.Refused):
            self.follow_turn()

    def _would_roll_against_advice(self) -> bool:
        """A young player's roll key waits for the tip, and rests when that says to write."""
        table, view = self.table, self.view
        is_led = table.player.young and self._teller.coach_decides and not view.is_own_choice
        has_choice = table.game.dice and table.known_rolls_left
        return bool(is_led and has_choice and (view.tip is None or view.tip.best.box))

    def _is_first_turn_ever(self) -> bool:
        if LESSON.get() == "given" or self.table.turns:
            return False
        with suppress(RecordFault):
            return count_games(self.host.store.database) == 1
        return False

    def _draw_so_far(self, width: int, height: int) -> list[Line]:
        """Kept between turns, so that a key within one doesn't pay for it."""
        key = id(self.table.game.cards), self.table.game.turn, self.palette, width, height
        if self._so_far[0] != key:
            self._so_far = key, so_far(self.table, self.palette, width, height)
        return self._so_far[1]


class DiceScreen(TableScreen):
    """The table with the dice on the screen."""

    BINDINGS: ClassVar = [*bindings.TABLE]

    def action_hold(self, place: int) -> None:
        order = self.view.order(self.table.game.dice)
        self.send(commands.ToggleHold(order[place] if order else place))
