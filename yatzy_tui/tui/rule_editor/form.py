"""What the editor's dialogs share: some fields, whose answers are tried out as they are given."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, OptionList

from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.values import Flaw
from yatzy_tui.text.language import _
from yatzy_tui.text.rule_editor import why_unplayable
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, dialog_buttons
from yatzy_tui.tui.rule_editor.fields import BadAnswer, Field
from yatzy_tui.tui.widgets.key_bar import KeyBar
from yatzy_tui.tui.widgets.notice import Notice, Tone


class Form(Dialog[RuleEdit]):
    """A form answers with a changed copy of the rules, so that Cancel has nothing to undo.

    A subclass gives its `fields`, and says in `apply` what their answers mean.
    """

    AUTO_FOCUS = "Field Input, Field Select"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.EDITOR_FORM | Place.DIALOG)
    CSS_PATH = "form.tcss"
    # The faults that can be mended here. Others are left for the sheet to tell.
    FLAWS: ClassVar[tuple[Flaw, ...]] = ()

    def __init__(self, title: str, edit: RuleEdit, agree: str = "") -> None:
        super().__init__()
        self.edit = edit
        self.notice = Notice()
        self._title = title
        self._agree = agree or _("Done")
        self._refusal = ""  # why the answers weren't taken, until one of them changes

    def fields(self) -> Iterable[Widget]:
        raise NotImplementedError

    def apply(self, trial: RuleEdit) -> None:
        """Change the rules as the answers say. Raises `BadAnswer`."""
        raise NotImplementedError

    def check(self, trial: RuleEdit) -> None:
        """Raise `BadAnswer` for what is wrong only once Done is pressed, such as no name."""

    def below_the_fields(self) -> Iterable[Widget]:
        return ()

    def describe(self, trial: RuleEdit) -> str:
        """Return what to say of the answers so far, and bring any picture of them up to date."""
        field = self.focused_field
        return field.blurb if field else ""

    def compose(self) -> ComposeResult:
        fields = VerticalScroll(*self.fields(), id="fields", can_focus=False)
        below = *self.below_the_fields(), self.notice, dialog_buttons(self._agree)
        yield DialogBox(self._title, fields, *below)
        yield KeyBar()

    def on_mount(self) -> None:
        # Done may be refused, and Textual would ignore a second click while its effect lasts.
        self.query_one("#agree", Button).active_effect_duration = 0
        self.try_out()

    def on_click(self, event: events.Click) -> None:
        """Stay open at a click beside the box, which would lose all the answers."""
        event.prevent_default()

    @property
    def focused_field(self) -> Field | None:
        around = self.focused.ancestors if self.focused else []
        return next((each for each in around if isinstance(each, Field)), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the keys to a `Select` while its list is open, and Enter to a button."""
        if action == "agree" and isinstance(self.focused, Button):
            return False
        return not isinstance(self.focused, OptionList)

    def action_step(self, by: int) -> None:
        if by > 0:
            self.focus_next()
        else:
            self.focus_previous()

    @on(Field.Changed)
    def _start_afresh(self) -> None:
        self._refusal = ""
        self.try_out()

    @on(events.DescendantFocus)
    def try_out(self) -> None:
        """Apply the answers to a copy of the rules, and say what they mean or what is wrong."""
        trial = copy(self.edit)
        with suppress(BadAnswer):  # it may be half typed
            self.apply(trial)
            said = self.describe(trial)
            if fault := self._refusal or self._fault_of(trial):
                self.notice.say(fault, Tone.WARNING)
            else:
                self.notice.say(said, Tone.HINT)

    @on(Button.Pressed, "#agree")
    def action_agree(self) -> None:
        trial = copy(self.edit)
        try:
            self.apply(trial)
            self.check(trial)
        except BadAnswer as error:
            self.set_focus(error.field.control)
            self._refusal = str(error)
            self.notice.say(self._refusal, Tone.WARNING)
            return
        if self._fault_of(trial):  # the notice says why
            self.app.bell()
        else:
            self.dismiss(trial)

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()

    def _fault_of(self, trial: RuleEdit) -> str:
        fault = trial.fault()
        return why_unplayable(fault, trial) if fault and fault.flaw in self.FLAWS else ""
