"""The table, with the dice on the screen."""

from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from yatzy_tui.config import LESSON, SORTED_DICE
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import count_games
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.game import advice
from yatzy_tui.tui.game.screen import TableScreen
from yatzy_tui.tui.game.tabletop import Tabletop
from yatzy_tui.tui.game.widgets import LastTurns, TurnHeading, WriteButton
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.dice_tray import DiceTray, counted_in, held_by
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import stacked


class DiceScreen(TableScreen):
    """The animal, the dice and two buttons, beside the card or above it."""

    PLACE = Place.DICE
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH: ClassVar = [Tabletop.STYLESHEET, "dice_screen.tcss"]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.animal, self.heading = AnimalPicture(), TurnHeading()
        self.tray, self.last_turns = DiceTray(self.rules.dice), LastTurns()
        self.roll_button, self.write_button = KeyButton("roll"), WriteButton()
        self._names_each_key = self._is_first_turn_ever()

    @property
    def shows_last_turn(self) -> bool:
        return self.last_turns.display

    def compose(self) -> ComposeResult:
        yield Tabletop(
            animal=self.animal,
            heading=self.heading,
            tray=self.tray,
            buttons=[self.roll_button, self.write_button],
            words=[self.notice, self.last_turns],
            card=self.card,
        )
        yield from super().compose()

    def show_turn(self) -> None:
        super().show_turn()
        table, game = self.table, self.table.game
        self.query_one(Tabletop).make_room_for(game)
        self.animal.player, self.heading.turn = table.player, (table.player, game)
        latest = reversed(table.turns[-LastTurns.MOST :])
        self.last_turns.turns = [(table.setup.players[turn.seat], turn) for turn in latest]
        self._show_dice()
        self._show_buttons()

    def _show_dice(self) -> None:
        """Show the roll. Until there is one, the last player's dice stay, as they were counted."""
        table, tray = self.table, self.tray
        game, player, counted = table.game, table.player, None
        can_hold = game.dice and game.rolls_left and not table.bot_to_move
        if not game.dice and table.turns:
            last = table.turns[-1]
            game, player = last.decisions()[-1][0], table.setup.players[last.seat]
            counted = counted_in(last.box, game)
        tray.keys = self.die_keys if can_hold else ()
        tray.faces, tray.held, tray.counted = game.dice, table.held, counted
        tray.colour, tray.is_yatzy = player.colour, game.has_yatzy
        tray.advised = held_by(self.tip.best if self.tip else None, game)
        tray.is_past = counted is not None
        tray.is_sorted = SORTED_DICE.get() == "on"

    def _show_buttons(self) -> None:
        """Light the one to press next."""
        table, keys, pointer = self.table, self.keys, self.card.pointer
        colour = None if table.bot_to_move else table.player.colour
        rolls = _("Skip ahead") if table.bot_to_move else _("Roll")
        can_roll = table.game.rolls_left and not pointer
        self.roll_button.show(keys["roll"], rolls, colour if can_roll else None)
        self.write_button.offer(keys["write"], table.game, pointer, colour)

    def about_this_turn(self) -> Content:
        said = super().about_this_turn()
        if not self._names_each_key or self.table.bot_to_move or self.tip:
            return said
        return stacked(said, advice.next_step(self.table, self.card.pointer, self.keys))

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Wrote) and self._names_each_key:
            self._names_each_key = bool(self.table.setup.players[event.turn.seat].bot)
            if not self._names_each_key:
                LESSON.set("given")
        super().hear(event)
        if isinstance(event, events.Rolled):
            self.tray.tumble()
            if event.is_yatzy:
                self.animal.jump()
        elif isinstance(event, events.Wrote | events.TookBack):
            self.tray.settle()

    def action_roll(self) -> None:
        if self.press.is_repeat:
            return
        if self.table.bot_to_move:
            self.host.send(commands.Hurry())
        else:
            self.make(commands.RollDice())

    def _is_first_turn_ever(self) -> bool:
        if LESSON.get() == "given" or self.table.turns:
            return False
        with suppress(RecordFault):
            return count_games(self.host.store.database) == 1
        return False
