"""The screen between two turns, where the keyboard goes to a child or comes back from her."""

from string import ascii_lowercase
from typing import ClassVar

from textual import events as input_events
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.coach.choices import BoxChoice
from yatzy_tui.host import commands, events
from yatzy_tui.host.hand_over import HandOver
from yatzy_tui.host.host import Host
from yatzy_tui.table.players import Player
from yatzy_tui.text import play
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, SettingsChanged, bindings
from yatzy_tui.tui.child.choices import BoxPicture
from yatzy_tui.tui.child.key_cap import KeyCap
from yatzy_tui.tui.game.game_screen import GameScreen
from yatzy_tui.tui.game.widgets import call_to
from yatzy_tui.tui.keymap import bound_keys, first_key, key_name
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.notice import Notice, Tone, toned
from yatzy_tui.tui.widgets.paint import ink, wash


def key_to_unlock(player: Player, child: Player) -> str:
    """Return a player's initial, or if that won't do, the next letter of their name that will.

    It mustn't have a job on the child's turn or at the hand-over, nor be her own initial.
    """
    bound = bound_keys(Place.HAND_OVER | Place.CHILD | Place.APP)
    taken = {key for key, binding in bound if not binding.action.startswith(("point", "open_card"))}
    taken.add(loose_letters(child.name)[:1])
    letters = (each for each in loose_letters(player.name) + ascii_lowercase if each not in taken)
    return next((each for each in letters if each in ascii_lowercase), "home")


class HandOverScreen(GameScreen):
    """The next player's animal and the key that begins their turn, under the box just written."""

    PLACE = Place.HAND_OVER
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH: ClassVar = ["choices.tcss", "hand_over.tcss"]

    def __init__(self, host: Host, hand_over: HandOver) -> None:
        super().__init__(host)
        self._hand_over = hand_over
        self.last_animal, self.last_box = AnimalPicture(), BoxPicture(self.rules)
        self.notice = Notice()
        self.animal, self.call = AnimalPicture(id="called"), Label(id="call")
        self.key_cap, self.how = KeyCap("take_keyboard"), Label(id="how")

    def compose(self) -> ComposeResult:
        if self.table.turns:
            yield Center(Horizontal(self.last_animal, self.last_box, id="last"))
        yield self.notice
        with Horizontal(id="next"):
            yield self.animal
            yield Vertical(self.call, self.key_cap, self.how, id="invitation")
        yield from super().compose()

    def on_mount(self) -> None:
        # The next screen asks for the chances again, and so gets to hear them.
        self.call_later(self.host.send, commands.FollowChances(False))
        self._show()
        self.animal.jump(times=2)
        if self.table.turns and self.table.turns[-1].points > 0:
            self.last_animal.jump()

    @on(SettingsChanged)
    def _show(self) -> None:
        table, child = self.table, self.host.keyboard.last_person
        player, cheers = table.setup.players[self._hand_over.seat], []
        if table.turns:
            turn = table.turns[-1]
            self.last_animal.player = last = table.setup.players[turn.seat]
            written = BoxChoice.of(turn.decisions()[-1][0], turn.box)
            self.last_box.show(written, last.colour, with_all_dice=True)
            cheers = play.cheers(turn, last.name)
        self.notice.say(self.saving_trouble() or toned(" ".join(cheers), Tone.CHEER))
        self.notice.display = bool(self.notice.content)

        self.animal.player, self.key_cap.colour = player, player.colour
        self.call.update(Content.styled(call_to(player), ink(player.colour)))
        wash(self.query_one("#next"), player.colour)
        self.set_class(self._hand_over.is_locked, "-locked")
        self.how.display = self._hand_over.is_locked
        if self._hand_over.is_locked and child:
            self.key_cap.key = key = key_to_unlock(player, child)
            self.how.update(_("Press {key}, or click the animal.").format(key=key_name(key)))
        else:
            self.key_cap.key = first_key(self.PLACE, "roll")

    def hear(self, event: events.Event) -> None:
        # Otherwise the app is about to put another screen in this one's place.
        if self.is_on_the_table and self.host.keyboard.hand_over == self._hand_over:
            super().hear(event)
            self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "begin" and self._hand_over.is_locked)

    def action_begin(self) -> None:
        self.action_take_keyboard()

    def action_take_keyboard(self) -> None:
        if not self.press.is_repeat:  # the key or the click that ended the last turn may go on
            self.host.send(commands.TakeKeyboard())

    def on_key(self, event: input_events.Key) -> None:
        if event.key == self.key_cap.key:
            self.action_take_keyboard()

    @on(input_events.Click, "#called")
    def _take_by_click(self, event: input_events.Click) -> None:
        if event.button == 1:
            self.action_take_keyboard()
