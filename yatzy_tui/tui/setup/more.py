"""The dialog behind the set-up's More… button."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Label

from yatzy_tui.host.draft import Draft
from yatzy_tui.text.language import _
from yatzy_tui.text.setup import more_settings
from yatzy_tui.tui.actions import Place, SettingsChanged, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.choice_list import ChoiceList
from yatzy_tui.tui.widgets.key_bar import KeyButton


class MoreDialog(Dialog[bool]):
    """The choices that the set-up has no room for. Each takes effect at once.

    It answers True if it was left in order to give somebody a head start.
    """

    AUTO_FOCUS = "ChoiceList"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.MENU)
    DEFAULT_CSS = """
    MoreDialog > DialogBox { width: 50; }
    MoreDialog #blurb { height: 2; margin: 1 0; color: $text-muted; }
    MoreDialog KeyButton { width: 100%; }
    MoreDialog #head-start { margin-bottom: 1; }
    """

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._choices = ChoiceList(partial(more_settings, draft))
        self._back = KeyButton("dismiss")
        self._head_start = KeyButton("dismiss(True)", id="head-start")
        self._head_start.display = bool(draft.players)

    def compose(self) -> ComposeResult:
        blurb = Label(id="blurb", markup=False)
        yield DialogBox("", self._choices, blurb, self._head_start, self._back)

    def on_mount(self) -> None:
        self._label()

    @on(ChoiceList.OptionHighlighted)
    def _label(self) -> None:
        self.query_one(DialogBox).heading.update(_("Settings"))
        self.query_one("#blurb", Label).update(self._choices.setting.blurb)
        self._head_start.show("", _("Head start") + "…")
        self._back.show(keys_of(Place.MENU)["back"], _("Back"))

    @on(ChoiceList.Changed)
    def _apply(self) -> None:
        self._label()
        self.app.post_message(SettingsChanged())
