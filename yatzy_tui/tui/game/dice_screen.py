"""The table, with the dice on the screen."""

from contextlib import suppress
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, HorizontalGroup, Vertical
from textual.content import Content

from yatzy_tui.config import LESSON, SORTED_DICE
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import count_games
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.table.replay import Turn
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.game import advice
from yatzy_tui.tui.game.screen import TableScreen
from yatzy_tui.tui.game.widgets import LastTurns, TurnHeading
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Tone
from yatzy_tui.tui.widgets.score_card import ScoreCard

_MOST_LANES_BESIDE_LARGE_DICE = 4


class DiceScreen(TableScreen):
    """The animal, the dice and two buttons, beside the card or above it."""

    PLACE = Place.DICE
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "dice_screen.tcss"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.animal, self.heading = AnimalPicture(), TurnHeading()
        self.tray, self.last_turns = DiceTray(self.rules.dice), LastTurns()
        self.roll_button, self.write_button = KeyButton("roll", id="roll"), KeyButton("write")
        self._is_lesson = self._is_first_turn_ever()
        self._has_own_idea = False  # the player has gone their own way since the tip

    def compose(self) -> ComposeResult:
        with Container(id="table"):
            with Vertical(id="turn"):
                yield HorizontalGroup(self.animal, self.heading, id="player")
                yield self.tray
                yield HorizontalGroup(self.roll_button, self.write_button, id="buttons")
                yield self.notice
                yield self.last_turns
            yield self.card
        yield from super().compose()

    def show_turn(self) -> None:
        super().show_turn()
        table, game = self.table, self.table.game
        lanes = len(game.players) * len(self.rules.columns)
        self.set_class(lanes > _MOST_LANES_BESIDE_LARGE_DICE, "-crowded")
        self.animal.player, self.heading.turn = table.player, (table.player, game)
        latest = table.turns[: -LastTurns.MOST - 1 : -1]
        self.last_turns.turns = [(table.setup.players[turn.seat], turn) for turn in latest]
        self._show_dice()
        self._show_buttons()

    def _show_dice(self) -> None:
        """Show the roll. Until there is one, the last player's dice stay, as they were counted."""
        table, tray, tip, keys = self.table, self.tray, self.tip, self.keys
        game, player, counted = table.game, table.player, None
        can_hold = game.dice and game.rolls_left and not table.bot_to_move
        if not game.dice and table.turns:
            last = table.turns[-1]
            game, player = last.decisions()[-1][0], table.setup.players[last.seat]
            counted = frozenset(RatedMove(0, last.box).dice_used(game))
        tray.keys = [keys[f"die_{at + 1}"] for at in range(self.rules.dice)] if can_hold else ()
        tray.faces, tray.held, tray.counted = game.dice, table.held, counted
        tray.colour, tray.is_yatzy = player.colour, game.has_yatzy
        tray.advised = frozenset(tip.best.dice_used(game) if tip and not tip.best.box else ())
        tray.is_past = counted is not None
        tray.is_sorted = SORTED_DICE.get() == "on"

    def _show_buttons(self) -> None:
        """Light the one to press next."""
        table, keys, pointer = self.table, self.keys, self.card.pointer
        colour = None if table.bot_to_move or self._waits_for_tip() else table.player.colour
        rolls = _("Skip ahead") if table.bot_to_move else _("Roll")
        can_roll = table.game.rolls_left and not pointer
        self.roll_button.show(keys["roll"], rolls, colour if can_roll else None)
        points = table.game.options().get(pointer or "")
        writes = _("Write") if points is None else _("Write {points}").format(points=points)
        self.write_button.show(keys["write"], writes, colour if pointer else None)

    def advice(self) -> Content:
        said = super().advice()
        if not self._is_lesson or self.table.bot_to_move or self.tip:
            return said
        step = advice.next_step(self.table, self.card.pointer, self.keys)
        return Content("\n").join(filter(None, [said, step]))

    def without_cheers(self, turn: Turn) -> Content:
        return Content() if self.last_turns.display else super().without_cheers(turn)

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Wrote() if (
                self._is_lesson and not self.table.setup.players[event.turn.seat].bot
            ):
                self._is_lesson = False
                LESSON.set("given")
            case events.Held() | events.Rolled():
                self._has_own_idea = isinstance(event, events.Held)
            case events.Pointed(box):
                self._has_own_idea = not self.tip or box != self.tip.best.box
        super().hear(event)
        if isinstance(event, events.Rolled):
            self.tray.tumble()
            if event.is_yatzy:
                self.animal.jump()
        elif isinstance(event, events.Wrote | events.TookBack):
            self.tray.settle()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hold" or parameters[0] in range(self.rules.dice)

    def action_hold(self, place: int) -> None:
        self.host.send(commands.ToggleHold(self.tray.position_at(place)))

    @on(DiceTray.DieClicked)
    def _hold(self, message: DiceTray.DieClicked) -> None:
        self.host.send(commands.ToggleHold(message.position))

    @on(ScoreCard.WrittenCellClicked)
    def _point_from_another_sheet(self, message: ScoreCard.WrittenCellClicked) -> None:
        self.host.send(commands.PointAt(message.cell))

    def action_roll(self) -> None:
        if self.press.is_repeat or self._waits_for_tip():
            return
        if self.table.bot_to_move:
            self.host.send(commands.Hurry())
        elif self._is_led() and self.tip and self.tip.best.box:
            self.tell(_("{write} writes it.").format_map(self.keys), Tone.NEWS)
        else:
            self.host.send(commands.RollDice())

    def _is_led(self) -> bool:
        """Return whether a child has a choice to make, and so far follows the coach."""
        table = self.table
        has_choice = bool(table.game.dice and table.game.rolls_left)
        return has_choice and table.player.young and not (table.setup.strict or self._has_own_idea)

    def _waits_for_tip(self) -> bool:
        return self._is_led() and self.host.coaching.owes_a_tip

    def _is_first_turn_ever(self) -> bool:
        if LESSON.get() == "given" or self.table.turns:
            return False
        with suppress(RecordFault):
            return count_games(self.host.store.database) == 1
        return False
