"""The lines of the editor's forms: a label, and a stock widget that takes the answer."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.rules.values import BadRules, Scale, read_runs
from yatzy_tui.table.players import BadName, clean_name
from yatzy_tui.text.language import _
from yatzy_tui.text.play import name_fault
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.widgets.name_field import NameField

Value = TypeVar("Value")


class BadAnswer(ValueError):
    """What stands in a field can't be taken. The message says why."""

    def __init__(self, field: "Field", message: str) -> None:
        super().__init__(message)
        self.field = field


class Field(HorizontalGroup):
    """A field is a label and a `control`. A subclass has a `value`, which may raise `BadAnswer`."""

    class Changed(Message):
        """The field's answer has changed."""

    def __init__(self, label: str, control: Widget, blurb: str = "") -> None:
        super().__init__()
        self.label, self.control, self.blurb = label, control, blurb
        self._caption = Label(Content(label))

    def parts(self) -> list[Widget]:
        return [self._caption, self.control]

    def compose(self) -> ComposeResult:
        # Most of a box's fields are never shown, and mounting them would hold up its form.
        return self.parts() if self.display else []

    def show(self, is_shown: bool) -> None:
        """Show or hide the field. A hidden one keeps its answer."""
        self.display = is_shown
        if is_shown and self.is_mounted and not self.children:
            self.mount_all(self.parts())

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _mark_if_in_use(self) -> None:
        self._caption.set_class(self.has_focus_within, "-in-use")

    @on(Input.Changed)
    @on(Select.Changed)
    def _pass_on(self, event: Message) -> None:
        event.stop()
        self.post_message(self.Changed())


class TypedField(Field):
    """This field's answer is typed. What stands there is replaced by the first key."""

    def __init__(self, label: str, text: str, placeholder: str = "", blurb: str = "") -> None:
        self.input = NameField(placeholder)
        self.input.set_reactive(Input.value, text)
        self.input.select_on_focus = True
        super().__init__(label, self.input, blurb)


class NamingField(TypedField):
    """This field takes a name, and may be left empty."""

    @property
    def value(self) -> str:
        return self.required() if self.input.value.strip() else ""

    def required(self) -> str:
        """Return the name, where an empty one won't do."""
        try:
            return clean_name(self.input.typed)
        except BadName as error:
            raise BadAnswer(self, name_fault(error)) from None


class RunsField(TypedField):
    """This field takes runs of faces, typed as in a rule file."""

    @property
    def value(self) -> tuple[Dice, ...]:
        try:
            return tuple(tuple(map(int, run)) for run in read_runs("runs", self.input.value))
        except BadRules:
            raise BadAnswer(self, self.blurb) from None


class NumberField(TypedField):
    """This field takes a number, typed or stepped to. A 0 stands as an empty field."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.CHOICES)

    def __init__(self, label: str, number: int, scale: Scale, blurb: str = "", zero: str = "0"):
        """`zero` is what an empty field shows."""
        super().__init__(label, str(number or ""), "" if scale.least else zero, blurb)
        self._scale = scale

    def parts(self) -> list[Widget]:
        return [*super().parts(), _MouseButton("-", "less"), _MouseButton("+", "more")]

    @property
    def value(self) -> int:
        try:
            return self._scale(self.label, self.input.value.strip() or 0)
        except BadRules:
            said = _("Type a whole number from {least} to {most}.")
            raise BadAnswer(self, said.format(**self._scale._asdict())) from None

    def action_change(self, by: int) -> None:
        try:
            near = self._scale.around(self.value)
        except BadAnswer:
            near = [self._scale.least]
        self.input.fill(str(near[0 if by < 0 else -1] or ""))
        self.input.select_all()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.input.focus()
        self.action_change(-1 if event.button.name == "less" else 1)


class ChoiceField(Field, Generic[Value]):
    """This field has a few values. ← and → step through them, and Space or a click lists them."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.CHOICES)

    def __init__(self, label: str, names: Mapping[Value, str], value: Value, blurb: str = ""):
        self._values = list(names)
        self._select = Select(
            [(Content(name), at) for at, name in enumerate(names.values())],
            value=self._values.index(value),
            allow_blank=False,
            compact=True,
            type_to_search=False,
        )
        self._chosen = self._values.index(value)  # a `Select` has no value until it is mounted
        super().__init__(label, self._select, blurb)

    @property
    def value(self) -> Value:
        return self._values[self._chosen]

    def action_change(self, by: int) -> None:
        self._select.value = (self._chosen + by) % len(self._values)

    @on(Select.Changed)
    def _take(self) -> None:
        self._chosen = self._select.selection or 0


def yes_or_no(label: str, value: bool, blurb: str = "") -> ChoiceField[bool]:
    return ChoiceField(label, {False: _("No"), True: _("Yes")}, value, blurb)


class FacesField(Field):
    """This field takes some of the six faces."""

    def __init__(self, label: str, faces: Iterable[int], blurb: str) -> None:
        self._buttons = FaceButtons(faces)
        super().__init__(label, self._buttons, blurb)

    @property
    def value(self) -> Dice:
        return self._buttons.chosen


class FaceButtons(HorizontalGroup, can_focus=True):
    """These six tiles are chosen as dice are held: by their digits, or with a click."""

    chosen: var[Dice] = var(())

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__()
        self.set_reactive(FaceButtons.chosen, tuple(faces))

    def compose(self) -> ComposeResult:
        for face in FACES:
            yield _MouseButton(str(face), str(face)).set_class(face in self.chosen, "-chosen")

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, FACES):
            self._toggle(int(event.key))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self._toggle(int(event.button.name or 0))

    def watch_chosen(self) -> None:
        for face, button in zip(FACES, self.query(Button), strict=False):
            button.set_class(face in self.chosen, "-chosen")
        self.post_message(Field.Changed())

    def _toggle(self, face: int) -> None:
        self.chosen = tuple(sorted({*self.chosen} ^ {face}))


class _MouseButton(Button, can_focus=False):
    """This small button never takes the focus, since the keys have their own way to do its job."""

    def __init__(self, label: str, name: str) -> None:
        super().__init__(label, name=name, compact=True)
        self.active_effect_duration = 0  # while that lasts, Textual ignores clicks
