"""The table, where the game is played."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar

from textual import on, work
from textual.message import Message
from textual.timer import Timer

from yatzy_tui.config.preferences import PACE, PAUSES
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import Row
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.drawing.turn_view import Tone, TurnView
from yatzy_tui.host import commands, events
from yatzy_tui.host.background import Stopped
from yatzy_tui.host.coaching import Errand
from yatzy_tui.table.log import Change, Turn
from yatzy_tui.text import play
from yatzy_tui.text.coach import bot_holds
from yatzy_tui.text.events import news
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.screens.card_page import CardPage
from yatzy_tui.tui.screens.page import Session


class TableScreen(CardPage):
    """A turn's boxes, tips and computer players. Subclasses have the keys for the dice."""

    @dataclass
    class CoachProgressed(Message):
        share: float

    @dataclass
    class CoachAnswered(Message):
        answer: commands.CoachAnswer

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.host.table)
        self.view = TurnView({})
        self.effects = Effects(self, self.panel.redraw)
        self._next_step: Timer | None = None
        self._start_position()

    def on_mount(self) -> None:
        if not self.table.moves and (said := play.the_draw(self.table.setup)):
            self.view.say(said, Tone.CHEER)
            self.effects.celebrate(self.table.player.name.upper()[:5])

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._keep_going)

    def lay_out(self) -> None:
        super().lay_out()
        self.view.keys = self.keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bindings.applies(action, parameters, self.table.game.rules)

    def tell(self, notice: str) -> None:
        self.view.say(notice, Tone.WARNING)
        self.redraw()

    def paint_panel(self, width: int, height: int) -> list[Line]:
        return self.turn_panel(TurnPanel).lines(height, self.save_warning())

    def turn_panel(self, kind: type[TurnPanel]) -> TurnPanel:
        game, card, effects = self.table.game, self.plan.card, self.effects
        counted = game.rules.saves_rolls and Row.SAVED_ROLLS not in card.rows
        return kind(
            *(self.table, self.view, self.plan.die_size, self.palette, self.panel_width),
            *(effects.faces(game), effects.cheer, effects.frame),
            saved_rolls_of=card.seats_in_view(self.scrolled, game.current) if counted else (),
        )

    def picture(self) -> CardPicture:
        advised = self.view.tip.best.box if self.view.tip else None
        options = self.table.game.options()
        return replace(
            super().picture(), pointer=self.view.pointer, advised=advised, options=options
        )

    def boxes_on_offer(self) -> list[str]:
        return list(self.table.game.options())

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
        if not self.press.is_repeat:
            self.send(commands.Hurry() if self.table.bot_to_move else commands.RollDice())

    def action_point(self, at: int) -> None:
        self.send(commands.PointAt(self.table.game.rules.box_ids[at]))

    def action_step(self, by: int) -> None:
        boxes, pointer = self.boxes_on_offer(), self.view.pointer
        start = boxes.index(pointer) if pointer in boxes else min(0, -by)
        self.send(commands.PointAt(boxes[(start + by) % len(boxes)] if boxes else None))

    def action_unpoint(self) -> None:
        if self.view.pointer and not self.table.bot_to_move:
            self.send(commands.PointAt(None))

    def action_click_box(self, box: str) -> None:
        if box == self.view.pointer:
            self.write_box(box)
        else:
            self.action_point(self.table.game.rules.index(box))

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
        self.send(commands.AskForTip())

    def is_outdated_by(self, event: events.Event) -> bool:
        return self.table.game.is_over or super().is_outdated_by(event)

    def show_events(self, heard: Sequence[events.Event]) -> None:
        super().show_events(heard)
        self._keep_going()

    def show_event(self, event: events.Event) -> None:
        game, view = self.table.game, self.view
        if not isinstance(event, events.Tipped | events.NotSaved):
            self.effects.stop()
        match event:
            case events.Rolled():
                self._show_position()
                self.effects.tumble(frozenset(range(game.rules.dice)) - self.table.held)
                if (
                    len(set(game.dice)) == 1
                    and game.rules.yatzy is not None
                    and not play.limit(game)
                ):
                    view.say(_("All the dice alike: Yatzy!"), Tone.CHEER)
            case events.Laid():
                self._show_position()
            case events.Held():
                view.point(None)
            case events.Pointed(box):
                view.point(box)
            case events.NeedsConfirming():
                said = _("Write a 0 here? Press {write} or click again.")
                view.say(said.format_map(self.keys), Tone.WARNING)
            case events.Reseated() | events.Corrected():
                self.lay_out()
                self._show_position()
                view.say(news(event))
            case events.Wrote(turn) | events.Redone(turn):
                self._show_position()
                self._show_written(turn)
            case events.TookBack(turn):
                self._show_position()
                view.point(turn.box)
                redo = _("{redo} brings it back.").format_map(self.keys)
                view.say(f"{play.took_back(turn, game.players[turn.seat])} {redo}")
            case events.Tipped(tip):
                view.tip = tip
            case events.ComputerChose(move):
                view.point(move.box)
                view.say("" if move.box else bot_holds(self.table.player.name, move))
            case events.Renamed() | events.SavedAgain():
                view.say(news(event))
            case _:
                super().show_event(event)

    def _start_position(self) -> None:
        """With no roll left the pointer starts on the best score, and otherwise on nothing."""
        table, view = self.table, self.view
        options = {} if table.known_rolls_left or table.bot_to_move else table.game.options()
        view.point(max(options, key=options.__getitem__, default=None))
        view.tip, view.building, view.typed = None, None, ()

    def _show_position(self) -> None:
        self._start_position()
        self.follow_turn()

    def _show_written(self, turn: Turn) -> None:
        name, self.view.rolls = self.table.game.players[turn.seat], None
        if cheers := play.cheers(turn, name):
            self.view.say(" ".join(cheers), Tone.CHEER)
            self.effects.celebrate("YATZY" if turn.yatzy else f"+{turn.bonus}".center(5, "★"))
        else:
            self.view.say(play.wrote(turn, name))

    def _keep_going(self) -> None:
        """Start whatever the game waits for, other than a person."""
        if errand := self.host.errand():
            self._run_errand(errand)
        if self._next_step and not self.table.bot_to_move:
            self._next_step.stop()
            self._next_step = None
        elif self.table.bot_to_move and not self._next_step:
            pause = PAUSES[PACE.get()] * (2 if self.effects.cheer else 1)
            self._next_step = self.set_timer(pause, self._step)

    def _step(self) -> None:
        self._next_step = None
        if self.is_active and self.fits and not self._is_replaced():
            self.send(commands.Step())
        elif self.is_active:
            self._keep_going()

    def _is_replaced(self) -> bool:
        return not self.host.has_game or self.host.table is not self.table

    @work(thread=True)
    def _run_errand(self, errand: Errand) -> None:
        with suppress(Stopped):
            answer = errand(lambda share: self.post_message(self.CoachProgressed(share)))
            self.post_message(self.CoachAnswered(answer))

    @on(CoachProgressed)
    def _show_progress(self, message: CoachProgressed) -> None:
        self.view.building = message.share
        self.redraw()

    @on(CoachAnswered)
    def _hear_the_coach(self, message: CoachAnswered) -> None:
        self.view.building = None
        self.send(message.answer)


class DiceScreen(TableScreen):
    """The table with the dice on the screen."""

    BINDINGS: ClassVar = [*bindings.TABLE]

    def action_hold(self, die: int) -> None:
        self.send(commands.ToggleHold(die))
