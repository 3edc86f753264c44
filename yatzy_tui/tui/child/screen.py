"""A child's turn, which she can play by the pictures alone."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.coach.choices import MOST_CHOICES, BoxChoice, choices_for, cue_for
from yatzy_tui.config import SORTED_DICE
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.child.choices import Choices, PicturedChoice
from yatzy_tui.tui.child.key_cap import KeyCap
from yatzy_tui.tui.game.screen import TableScreen
from yatzy_tui.tui.game.widgets import TurnHeading, roll_dots
from yatzy_tui.tui.keymap import first_key
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.die import TUMBLE_FRAMES
from yatzy_tui.tui.widgets.notice import Tone, stacked, toned
from yatzy_tui.tui.widgets.paint import Effect

_LINES_FOR_ALL_CHOICES = 19  # with fewer, one is left out, so that the others keep their pips


class ChildScreen(TableScreen):
    """Her animal, her dice and a key to roll, above the card or, after a roll, her choices.

    One thing is lit at a time: the dice worth holding, the key that rolls, or a choice.
    """

    PLACE = Place.CHILD
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH: ClassVar = ["choices.tcss", "screen.tcss"]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.animal, self.heading = AnimalPicture(), TurnHeading()
        self.tray, self.choices = DiceTray(self.rules.dice), Choices(self.rules)
        self.dots, self.roll_key = Label(id="dots"), KeyCap("roll")
        # Nothing is lit or offered until the dice lie still, by when the coach has often answered.
        self._tumbling = Effect(self.dots, then=self.show_turn)
        self._begin_roll()

    def _begin_roll(self) -> None:
        self._has_begun = False  # to hold or to choose, with the dice as they lie
        self._tip_in_use: Tip | None = None
        self._chosen: str | None = None
        self._wants_card = False

    @property
    def on_offer(self) -> list[BoxChoice]:
        """The choices for the dice as they lie."""
        choices = choices_for(self.table.game, self._tip_in_use, self.table.setup.strict)
        return choices[: self._room_for_choices]

    @property
    def _room_for_choices(self) -> int:
        return MOST_CHOICES if self.app.size.height >= _LINES_FOR_ALL_CHOICES else MOST_CHOICES - 1

    @property
    def shows_card(self) -> bool:
        return self._wants_card or not self.table.game.dice

    def compose(self) -> ComposeResult:
        with Container(id="turn"):
            yield from (self.animal, self.heading, self.tray)
            yield Vertical(self.dots, self.roll_key, id="rolls")
        yield Container(self.choices, self.card, id="boxes")
        yield self.notice
        yield from super().compose()

    def on_resize(self) -> None:
        self.choices.keep_rows(self._room_for_choices)
        self.show_turn()

    def show_turn(self) -> None:
        if not self._has_begun:  # from then on, a late tip must change nothing under her hands
            self._tip_in_use = self.tip
        table, game, player = self.table, self.table.game, self.table.player
        choices, cue = self.on_offer, cue_for(table, self._tip_in_use)
        if not self.shows_card and all(choice.cell != self._chosen for choice in choices):
            self._chosen = None  # Enter must never write a box that isn't to be seen
        pointer = self._chosen or (choices[0].cell if cue.write and choices else None)
        is_still = not self._tumbling.frames_left

        self.card.pointer = pointer
        super().show_turn()
        self.notice.display = bool(self.notice.content)
        self.animal.player, self.heading.turn = player, (player, game)
        self._show_dice(glowing=cue.hold if is_still and not pointer else frozenset())
        self._show_rolls(is_lit=is_still and not (pointer or cue.hold))
        write_key = first_key(self.PLACE, "write")
        self.choices.show(choices if is_still else (), pointer, write_key, player.colour)
        self._show_card_or_choices()

    def _show_dice(self, glowing: frozenset[int]) -> None:
        table, game, tray = self.table, self.table.game, self.tray
        can_hold = bool(game.dice and game.rolls_left)
        is_over = not (can_hold or self._tumbling.frames_left)  # and holding means nothing
        tray.keys = self.die_keys if can_hold else ()
        tray.faces, tray.held = game.dice, frozenset() if is_over else table.held
        tray.colour, tray.is_yatzy, tray.glowing = table.player.colour, game.has_yatzy, glowing
        tray.is_sorted = SORTED_DICE.get() == "on"

    def _show_rolls(self, is_lit: bool) -> None:
        game, colour = self.table.game, self.table.player.colour
        dots = roll_dots(game, colour).rstrip() or Content(f"○ {game.rolls_left}")
        self.dots.update(dots, layout=False)
        self.roll_key.key = first_key(self.PLACE, "roll")
        self.roll_key.colour = colour if is_lit else None
        self.roll_key.visible = bool(game.rolls_left)

    def _show_card_or_choices(self) -> None:
        if not self._wants_card:
            self.card.keys = {}  # before the roll it only shows
        self.set_class(self.shows_card, "-card")
        self.set_focus(self.card if self.shows_card else None)
        self.refresh_bindings()

    def words(self) -> Content:
        """Return only what an adult beside her must know."""
        about_the_box = self.about_this_turn() if self._wants_card else Content()
        reminder = Content() if self.heading.display else self.last_round_reminder()
        return stacked(self.saving_trouble(), self.news or about_the_box or reminder)

    # The host's events

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Rolled):
            self._tumbling.play(TUMBLE_FRAMES + self.rules.dice)
        elif isinstance(event, events.Held | events.Pointed):
            self._tumbling.stop()
        super().hear(event)
        if isinstance(event, events.Rolled):
            self.tray.tumble()
            if event.is_yatzy:
                self.animal.jump()

    def move_pointer(self, event: events.Event) -> None:
        match event:
            case events.Held():
                self._has_begun, self._chosen = True, None
            case events.Pointed(box):
                self._has_begun, self._chosen = True, box
            case events.Rolled() | events.TookBack() | events.Redone():
                self._begin_roll()

    def news_of(self, event: events.Event) -> Content:
        """Return the news, in which a key that does nothing just now is no cause for alarm."""
        said = super().news_of(event)
        is_a_slip = isinstance(event, events.Refused | events.NeedsConfirming)
        return toned(said.plain, Tone.HINT) if is_a_slip else said

    # Her moves

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "choose" | "open_card":  # while the card shows, these keys are its own
                return not self.shows_card
            case "close_card":
                return self._wants_card
        return super().check_action(action, parameters)

    def action_roll(self) -> None:
        """Roll, unless a double tap would throw away dice that she hasn't looked at.

        The first roll costs nothing, so it may follow the hand-over's Space as fast as she likes.
        """
        is_too_soon = self.press.is_repeat or self._tumbling.frames_left
        if not (self.table.game.dice and is_too_soon):
            self.make(commands.RollDice())

    def action_choose(self, by: int) -> None:
        """Light the next choice, going round, or the first if none is lit."""
        cells, lit = [choice.cell for choice in self.on_offer], self.card.pointer
        at = (cells.index(lit) + by) % len(cells) if lit and lit in cells else 0
        self.make(commands.PointAt(cells[at]))

    def action_write(self) -> None:
        """Write the choice that is lit. If none is, light the first, so that she sees it."""
        if self.card.pointer or self.shows_card:
            super().action_write()
        else:
            self.action_choose(1)

    @on(PicturedChoice.Clicked)
    def _choose_or_write(self, message: PicturedChoice.Clicked) -> None:
        is_lit = message.cell == self.card.pointer
        self.make(commands.WriteBox(message.cell) if is_lit else commands.PointAt(message.cell))

    def action_open_card(self) -> None:
        self._wants_card = self._has_begun = True
        self.show_turn()

    def action_close_card(self) -> None:
        self._wants_card = False
        self.show_turn()
