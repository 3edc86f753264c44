"""The set-up screen. Names, Enter and Enter again are all that it takes to start a game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.config import SOUND
from yatzy_tui.engine import RuleSet
from yatzy_tui.host.commands import Start
from yatzy_tui.host.draft import JUNIOR, Draft
from yatzy_tui.host.events import Event, Renamed
from yatzy_tui.host.host import Host
from yatzy_tui.table.players import Animal, BadName, Help, Level, Player
from yatzy_tui.text.characters import loose
from yatzy_tui.text.coach import bot_name, has_usual_name
from yatzy_tui.text.language import _
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.rules import rules_name
from yatzy_tui.text.setup import (
    animal_name,
    dice_setting,
    draft_trouble,
    rules_setting,
    seat_advice,
)
from yatzy_tui.tui.actions import Place, SettingsChanged, bindings
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.setup.for_a_child import ForAChild, Suggestion
from yatzy_tui.tui.setup.line_up import LineUp
from yatzy_tui.tui.setup.widgets import Logo, Newcomers, NewNameField, Offer
from yatzy_tui.tui.terminal.repeats import Press
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.paint import QUIET, ink
from yatzy_tui.tui.widgets.setting_field import SettingField

_MOST_OFFERS = 8
_COUNTED_FROM = 6  # players; fewer can be counted at a glance


class MoreButton(KeyButton, can_focus=True):
    """Opens the rest of the choices. It has no key of its own, so the focus stops at it."""

    BINDINGS: ClassVar[list[BindingType]] = [("space", "press")]


class SetupScreen(BaseScreen):
    """Asks who is playing, and starts their game. All that is chosen is kept in the draft."""

    PLACE = Place.SETUP
    AUTO_FOCUS = "NewNameField"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, draft: Draft) -> None:
        super().__init__(host)
        self.draft = draft
        self._name_the_computers()  # the last game may have been played in another language
        self._heading = Label(id="who")
        self._field, self._newcomers, self._line_up = NewNameField(), Newcomers(), LineUp(draft)
        self._portrait, self._for_a_child = AnimalPicture(), ForAChild()
        self._rules_label, self._rules_field = Label(), SettingField(opens="screen.list_rules")
        self._rules_field.id = "rules"
        self._dice_label, self._dice_field = Label(), SettingField()
        self._more, self._start = MoreButton("more"), KeyButton("start", id="start")
        self._advice = Notice()
        self._renaming: int | None = None  # the seat whose name is in the field
        self._is_telling = False

    @property
    def rules(self) -> RuleSet:
        return self.draft.rules

    @property
    def keys(self) -> dict[str, str]:
        return keys_of(Place.SETUP) | keys_of(Place.LINE_UP)

    def compose(self) -> ComposeResult:
        self._show_choices()
        self._show_players()
        seating = self._heading, self._field, self._newcomers, self._line_up
        players = Vertical(*seating, self._for_a_child, id="players")
        rules, dice = (self._rules_label, self._rules_field), (self._dice_label, self._dice_field)
        choices = VerticalGroup(*rules, *dice, self._more, id="choices")
        game = Vertical(self._portrait, choices, self._start, id="game")
        yield Vertical(Logo(), Horizontal(players, game, id="form"), id="page")
        yield self._advice
        yield from super().compose()

    def on_mount(self) -> None:
        self.tell(draft_trouble(self.draft))

    def hear(self, event: Event) -> None:
        if isinstance(event, Renamed):
            self.draft.renamed(event.old, event.new)
            self._show_players()
        super().hear(event)

    def tell(self, text: str, tone: Tone = Tone.WARNING) -> None:
        """Show a notice in the place of the advice, so that nothing moves under the mouse."""
        self._is_telling = bool(text)
        self._advice.say(text or self._what_next(), tone if text else Tone.HINT)

    def note_press(self, press: Press) -> None:
        super().note_press(press)
        self.tell("")

    # Names

    def action_enter(self) -> None:
        """Do what the focus is on. On an empty name field, that is to start the game."""
        if self.focused is self._line_up:
            self.action_rename_seat()
        elif self.focused is self._newcomers:
            self.call_later(self._newcomers.action_pick)
        elif self.focused is self._more:
            self.action_more()
        elif self.focused is self._field and (self._field.value or self._renaming is not None):
            self._take_name()
        else:
            self.action_start()

    def action_start(self) -> None:
        needs_a_name = self._field.value or not self.draft.players
        if not needs_a_name or self._take_name():
            self.host.send(Start(self.draft.setup(), recall=False))

    def action_complete(self) -> None:
        """Fill in the first known name that begins as typed, or else move the focus on."""
        is_typing = self.focused is self._field and self._field.value
        name = next(self._known_names(), "") if is_typing else ""
        if name and name != self._field.value:
            self._field.fill(name)
        else:
            self.focus_next()

    def action_clear_name(self) -> None:
        self._empty_field()
        self.set_focus(self._field)

    def action_add_known(self, name: str) -> None:
        if not self.press.is_double_click:  # another name has moved under the mouse
            self._field.fill(name)
            self._take_name()

    def action_add_animal(self, animal: str) -> None:
        if not self.press.is_double_click:
            self._show_newcomer(self.draft.add_animal(Animal(animal), animal_name))

    def action_add_computer(self) -> None:
        if not self.press.is_kept_down:
            self._show_newcomer(self.draft.add_computer(bot_name))

    @on(NewNameField.ListPasted)
    def _take_names(self, pasted: NewNameField.ListPasted) -> None:
        """Seat each line, up to the first that is refused. The last one waits in the field."""
        self._renaming = None
        *names, waiting = pasted.lines
        seat = None
        for name in names:
            try:
                seat = self.draft.add(name)
            except BadName as error:
                self.tell(name_fault(error))
                waiting = name
                break
        self._field.fill(waiting)
        self._show_players(seat)

    def _take_name(self) -> bool:
        """Seat or rename a player as typed, and return whether the name would do."""
        self.set_focus(self._field)
        try:
            if (seat := self._renaming) is None:
                seat = self.draft.add(self._field.typed)
            else:
                self.draft.rename(seat, self._field.typed)
        except BadName as error:
            self.tell(name_fault(error))
            return False
        self._empty_field()
        self._show_players(seat)
        return True

    def _show_newcomer(self, seat: int) -> None:
        """Go back to the name field, where Enter starts the game."""
        self.set_focus(self._field)
        self._show_players(seat)

    def _empty_field(self) -> None:
        self._renaming = None
        self._field.fill("")

    def _known_names(self) -> Iterator[str]:
        start = loose(self._field.value)
        return (name for name in self.draft.unseated_names() if loose(name).startswith(start))

    # The player who is pointed at

    def action_rename_seat(self) -> None:
        self._renaming = self._line_up.seat
        self._field.fill(self.draft.players[self._renaming].name)
        self._field.select_all()
        self.set_focus(self._field)

    def action_adjust(self) -> None:
        self.draft.adjust(self._line_up.seat, bot_name)
        self._show_players()

    def action_set_help(self, kind: str) -> None:
        self.draft.set_help(self._line_up.seat, Help(kind))
        self._show_players()

    def action_set_level(self, level: str) -> None:
        self.draft.set_level(self._line_up.seat, Level(level), bot_name)
        self._show_players()

    def action_next_animal(self) -> None:
        self.draft.next_animal(self._line_up.seat, animal_name)
        self._show_players()

    def action_next_colour(self) -> None:
        self.draft.next_colour(self._line_up.seat)
        self._show_players()

    def action_head_start(self, seat: int | None = None) -> None:
        from yatzy_tui.tui.setup.head_start import HeadStartDialog

        seat = self._line_up.seat if seat is None else seat
        dialog = HeadStartDialog(self.draft.players[seat], partial(self.draft.set_head_start, seat))
        self.app.push_screen(dialog, lambda _none: self._show_players(seat))

    def action_move(self, by: int) -> None:
        self._show_players(self.draft.move(self._line_up.seat, by))

    def action_remove(self) -> None:
        if not (self.press.is_kept_down or self.press.is_double_click):
            self.draft.remove(self._line_up.seat)
            if not self.draft.players:
                self.set_focus(self._field)
            self._show_players()

    @on(events.Click, "AnimalPicture")
    def _change_the_portrait(self) -> None:
        if self.draft.players:
            self.action_next_animal()
        else:
            self.action_add_animal(self.draft.free_animal())

    # For a child

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "toggle_head_start":
            return bool(self.draft.suggested_head_start)
        return action not in ("toggle_junior", "toggle_sound") or self.draft.has_child

    def action_toggle_junior(self) -> None:
        self.draft.toggle_junior()
        self._show_changes()

    def action_toggle_head_start(self) -> None:
        self.draft.toggle_head_start()
        self._show_players()

    def action_toggle_sound(self) -> None:
        SOUND.set("off" if SOUND.get() == "on" else "on")
        self.app.post_message(SettingsChanged())

    def _suggestions(self) -> Iterator[Suggestion]:
        """Yield the rules first, since the head start that suits depends on them."""
        draft, keys = self.draft, self.keys
        is_junior = draft.rules == JUNIOR
        yield Suggestion(keys["child_rules"], "toggle_junior", is_junior, rules_name(JUNIOR))
        if points := draft.suggested_head_start:
            key, is_taken = keys["child_head_start"], draft.has_suggested_head_start
            label = _("Head start") + f" {points}"
            yield Suggestion(key, "toggle_head_start", is_taken, label, f"+{points}")
        yield Suggestion(keys["child_sound"], "toggle_sound", SOUND.get() == "on", _("Sound"))

    # The game

    @work
    async def action_list_rules(self) -> None:
        from yatzy_tui.tui.dialogs.rules_list import MAKE_YOUR_OWN, RulesList

        rules_list = RulesList(self.draft.rule_sets, self.draft.rules, offers_editor=True)
        picked = await self.app.push_screen_wait(rules_list)
        if isinstance(picked, RuleSet):
            self.draft.rules = picked
        elif picked == MAKE_YOUR_OWN:
            await self._edit_rules()
        self._show_changes()

    async def _edit_rules(self) -> None:
        from yatzy_tui.tui.rule_editor.screen import RuleEditor

        if made := await self.app.push_screen_wait(RuleEditor(self.host, self.draft)):
            self.draft.adopt(made.rules, made.path)
            self.set_focus(self._field)
            self.tell(made.notice, Tone.NEWS if made.path else Tone.WARNING)

    def action_more(self) -> None:
        from yatzy_tui.tui.setup.more import MoreDialog

        self.app.push_screen(MoreDialog(self.draft), self._after_more)

    def _after_more(self, wants_a_head_start: bool | None) -> None:
        from yatzy_tui.tui.dialogs.dialog import Pick

        self.set_focus(self._field)  # so that Enter starts the game, and doesn't open More… again
        if wants_a_head_start:
            rows = [
                (Content.assemble(("● ", ink(player.colour)), player.name), seat)
                for seat, player in enumerate(self.draft.players)
            ]
            self.app.push_screen(Pick(_("Head start"), rows), self._give_a_head_start)

    def _give_a_head_start(self, seat: int | None) -> None:
        if seat is not None:
            self.action_head_start(seat)

    # The focus

    def action_step(self, by: int) -> None:
        """Go through the players' rows, and on to the next widget."""
        line_up = self._line_up
        if self.focused is line_up and 0 <= line_up.seat + by < line_up.option_count:
            line_up.highlighted = line_up.seat + by
        elif (self.focus_next() if by > 0 else self.focus_previous()) is line_up:
            line_up.highlighted = 0 if by > 0 else line_up.option_count - 1

    def on_descendant_focus(self) -> None:
        if self.focused is not self._field and self._renaming is not None:
            self._empty_field()
        self._show_start()
        self._show_advice()

    # Showing the draft

    @on(SettingsChanged)
    def _follow_the_language(self) -> None:
        self._name_the_computers()
        self._show_changes()

    def _name_the_computers(self) -> None:
        """Put the computers' names in the language in use, unless the family has renamed them."""
        for seat, player in enumerate(self.draft.players):
            if player.bot and has_usual_name(player):
                with suppress(BadName):
                    self.draft.rename(seat, bot_name(player.bot, player.number))

    @on(SettingField.Changed)
    def _show_changes(self) -> None:
        self._show_choices()
        self._show_players()

    def _show_choices(self) -> None:
        rules, dice = rules_setting(self.draft), dice_setting(self.draft)
        self._rules_field.setting, self._dice_field.setting = rules, dice
        self._rules_label.update(rules.label)
        self._dice_label.update(dice.label)
        self._more.show("", _("More…"))
        self._field.placeholder = _("Type a name, then {setup_enter}").format_map(self.keys)

    def _show_players(self, seat: int | None = None) -> None:
        count = len(self.draft.players)
        counted = f"  {count}" if count >= _COUNTED_FROM else ""
        self._heading.update(Content.assemble((_("Who is playing?"), "bold"), (counted, QUIET)))
        self._line_up.reload(seat)
        self.set_class(self.draft.has_child, "-with-child")
        self._for_a_child.suggestions = list(self._suggestions())
        self._show_newcomers()
        self._show_start()

    def _show_start(self) -> None:
        is_key_taken = self.focused in (self._line_up, self._newcomers, self._more)
        key = "" if is_key_taken else self.keys["setup_enter"]
        colour = self.draft.players[0].colour if self.draft.players else None
        self._start.show(key, _("Start the game"), colour)

    def on_input_changed(self) -> None:
        self._show_newcomers()
        self.refresh_bindings()  # `?` is the help key only while the field is empty

    def _show_newcomers(self) -> None:
        names = list(islice(self._known_names(), _MOST_OFFERS))
        known = [Offer(f"+ {name}", f"screen.add_known({name!r})") for name in names]
        others = [Offer("+ " + _("Computer"), "screen.add_computer")]
        if self._field.value and known:
            known[0] = known[0]._replace(label=f"{self.keys['setup_next']} {names[0]}")
        elif (animal := self.draft.spare_animal(animal_name)) and animal_name(animal) not in names:
            others.insert(0, Offer(f"+ {animal_name(animal)}", f"screen.add_animal('{animal}')"))
        self._newcomers.known, self._newcomers.others = known, others

    @on(LineUp.Redrawn)
    @on(LineUp.OptionHighlighted)
    def _show_portrait(self) -> None:
        """Show the player who is pointed at, or the animal that waits for the first."""
        animal = self.draft.free_animal()
        waiting = Player(animal_name(animal), self.draft.free_colour(), animal)
        self._portrait.player = self._pointed_at() if self.draft.players else waiting
        self.query_one("#game").set_class(self._line_up.has_pictures, "-no-portrait")
        self._show_advice()

    def _pointed_at(self) -> Player:
        return self.draft.players[self._line_up.seat]

    def _show_advice(self) -> None:
        if not self._is_telling:
            self.tell("")

    def _what_next(self) -> str:
        if isinstance(self.focused, SettingField) and self.focused.setting:
            return self.focused.setting.blurb
        if self.focused is self._line_up and self.draft.players:
            return seat_advice(self._pointed_at()).format_map(self.keys)
        if self.draft.suggested_head_start and self.has_class("-short"):  # which has no heading
            return _("For a child: a shorter game, a head start and sound.")
        return ""
