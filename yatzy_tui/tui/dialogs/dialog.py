"""The frame that all dialogs share, and the simplest ones: questions, and a list to pick from."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Label, OptionList
from textual.widgets.option_list import Option

from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.keymap import key_name, keys_of
from yatzy_tui.tui.sizes import add_size_classes
from yatzy_tui.tui.widgets.paint import light

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer]):
    """A box over the screen. A subclass composes a `DialogBox`. A click beside it closes it."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 70%;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        add_size_classes(self)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.is_active:
            self.dismiss()


class DialogBox(VerticalGroup):
    """A dialog's frame. Its `title` is never read as markup."""

    DEFAULT_CSS = """
    DialogBox {
        width: 56;
        max-width: 100%;
        max-height: 100%;
        padding: 1 2;
        border: round $rule;
        background: $surface;
        overflow-y: auto;
        scrollbar-size-vertical: 1;
        & > Label { width: 100%; }
        & > .title { margin-bottom: 1; text-style: bold; }
        & > .complaint { color: $error; }
        & > .buttons { margin-top: 1; }
        & > .buttons > Button { width: 1fr; }
        & > .buttons > #agree { margin-right: 1; }
        & > OptionList { max-height: 100%; }
    }
    """

    def __init__(self, title: str, *children: Widget) -> None:
        self.heading = Label(Content(title), classes="title")
        super().__init__(self.heading, *children)


def dialog_buttons(agree: str, key: str = "") -> HorizontalGroup:
    """Return a dialog's two buttons, which have the ids `agree` and `cancel`.

    The first shows Enter, unless it has another `key`.
    """
    cancel = _("Cancel")
    yes, no = f"{key or key_name('enter')}  {agree}", f"{key_name('escape')}  {cancel}"
    return HorizontalGroup(
        Button(Content(yes), id="agree", classes="-lit-gold", compact=True),
        Button(Content(no), id="cancel", compact=True),
        classes="buttons",
    )


class Question(Dialog[bool]):
    """Asks before something is lost."""

    AUTO_FOCUS = "#agree"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.QUESTION)

    def __init__(self, question: str, agree: str) -> None:
        super().__init__()
        self._question, self._agree = question, agree

    def compose(self) -> ComposeResult:
        yield DialogBox(self._question, dialog_buttons(self._agree))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "agree")


class ChildproofQuestion(Question):
    """A question that takes a letter for a yes. Space and Enter say no, and lead back."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.CHILDPROOF_QUESTION)

    def compose(self) -> ComposeResult:
        buttons = dialog_buttons(self._agree, keys_of(Place.CHILDPROOF_QUESTION)["yes"])
        yield DialogBox(self._question, buttons)

    def on_mount(self) -> None:
        for button in self.query(Button):
            button.can_focus = False
            light(button, "gold" if button.id == "cancel" else None)  # she presses what is lit


class Pick(Dialog[Answer]):
    """Offers a list, and answers with the value of the row that is picked."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [*bindings(Place.MENU), ("space", "pick")]
    DEFAULT_CSS = """
    Pick > DialogBox { width: 44; }
    Pick OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self, title: str, rows: Sequence[tuple[Content | Option, Answer]]) -> None:
        super().__init__()
        self._title, self._rows = title, rows

    def compose(self) -> ComposeResult:
        yield DialogBox(self._title, OptionList(*(row for row, _value in self._rows), compact=True))

    def action_pick(self) -> None:
        self.query_one(OptionList).action_select()

    @on(OptionList.OptionSelected)
    def _answer(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._rows[event.option_index][1])
