"""The editor of house rules: a score sheet whose rows can be changed."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Label
from textual.widgets.option_list import Option

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.templates import Template
from yatzy_tui.rules.values import BadRules
from yatzy_tui.text import rule_editor as words
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import box_rule, rounds_of
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Pick, Question
from yatzy_tui.tui.dialogs.rules_list import RulesList
from yatzy_tui.tui.rule_editor import rule_forms
from yatzy_tui.tui.rule_editor.box_form import BoxForm
from yatzy_tui.tui.rule_editor.form import Form
from yatzy_tui.tui.rule_editor.samples import Samples
from yatzy_tui.tui.rule_editor.sheet import Sheet, Topic
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Notice, Tone

_FORMS = {
    Topic.ROLLS: rule_forms.RollsForm,
    Topic.COLUMNS: rule_forms.ColumnCountForm,
    Topic.BONUS: rule_forms.BonusForm,
    Topic.JOKERS: rule_forms.JokersForm,
}


class Made(NamedTuple):
    """The editor hands these back to the set-up: the rules, their file, and what to say."""

    rules: RuleSet
    path: Path | None  # None if they couldn't be saved
    notice: str


class RuleEditor(BaseScreen[Made]):
    """On this screen house rules are changed, named and saved."""

    PLACE = Place.EDITOR
    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, draft: Draft) -> None:
        super().__init__(host)
        self._draft = draft
        # One for each starting point that was tried, so that a look at another loses nothing.
        self._edits: dict[RuleSet, RuleEdit] = {}
        self._edit = self._edit_of(draft.rules)
        self._fault: BadRules | None = None
        self._sheet = Sheet(self._edit)
        self._rounds = Label(id="rounds")
        self._advice = Notice()
        self._samples = Samples()

    def compose(self) -> ComposeResult:
        with Horizontal(id="editor"):
            with Vertical(id="side"):
                yield Label(_("House rules"), id="title")
                yield self._rounds
                yield self._advice
                yield self._samples
                with Container(id="buttons"):
                    yield KeyButton("add", self.keys["editor_add"], _("Add a box"), id="add")
                    yield KeyButton("save", self.keys["editor_save"], _("Save"), id="save")
            yield self._sheet
        yield from super().compose()

    def on_mount(self) -> None:
        self._show(self._edit)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tick" or isinstance(self._sheet.subject, str)

    def action_step(self, by: int) -> None:
        if by > 0:
            self._sheet.action_cursor_down()
        else:
            self._sheet.action_cursor_up()

    # Changing the rules

    @on(Sheet.OptionSelected)
    def action_open(self) -> None:
        match subject := self._sheet.subject:
            case Topic.BASE:
                rules_list = RulesList(self._draft.rule_sets, self._edit.start, offers_editor=False)
                self.app.push_screen(rules_list, self._start_from)
            case Topic():
                self._fill_in(_FORMS[subject](self._edit))
            case int():
                self._fill_in(rule_forms.ColumnForm(self._edit, subject))
            case _ if subject in self._edit.house.card():
                self._fill_in(BoxForm(self._edit, self._edit.house.box(subject)))
            case _:
                self.action_tick()

    def action_tick(self) -> None:
        """Take the box that is pointed at off the sheet, or put it back."""
        self._edit.toggle_box(str(self._sheet.subject))
        self._show(self._edit)

    def action_add(self) -> None:
        rows: list[tuple[Content | Option, Template | str]] = [
            (Content.styled(name, "bold"), each) for each, name in words.template_names().items()
        ]
        rows.append((Option(" ", disabled=True), ""))
        rows += [(Content(words.name_on(self._edit, box)), box) for box in self._edit.spare]
        self.app.push_screen(Pick(_("Add a box"), rows), self._add)

    def _add(self, picked: Template | str | None) -> None:
        if isinstance(picked, Template):
            self._fill_in(BoxForm(self._edit, picked))
        elif picked:
            self._edit.toggle_box(picked)
            self._show(self._edit, picked)

    def _fill_in(self, form: Form) -> None:
        """Open a form, and show the rules that it answers with, pointing at any new box."""

        def take(edit: RuleEdit | None) -> None:
            if edit:
                added = edit.house.boxes.keys() - self._edit.house.boxes.keys()
                self._show(edit, min(added, default=None))

        self.app.push_screen(form, take)

    def _start_from(self, picked: object) -> None:
        if isinstance(picked, RuleSet):
            self._show(self._edit_of(picked))

    def _edit_of(self, rules: RuleSet) -> RuleEdit:
        if rules in self._edits:
            return self._edits[rules]
        try:
            return RuleEdit(rules, self._draft.files.get(rules), translated_box_names)
        except BadRules as error:  # the file has changed since the set-up read it
            self.call_later(self.tell, bad_rules(error))
            return RuleEdit(rules, box_names=translated_box_names)

    # Leaving

    def action_save(self) -> None:
        if self._edit.fault():  # the advice says why
            self.app.bell()
            return
        taken = {rules.name for rules in self._draft.files} - {self._edit.start.name}
        self.app.push_screen(rule_forms.NameForm(self._edit, taken), self._save)

    def _save(self, edit: RuleEdit | None) -> None:
        if not edit:
            return
        try:
            saved = edit.save()
        except OSError as error:
            self.dismiss(Made(edit.rules(), None, words.not_written(error)))
        else:
            self.dismiss(Made(edit.rules(), saved.path, words.saved_as(saved)))

    @property
    def unsaved(self) -> str:
        is_changed = any(edit.is_changed for edit in self._edits.values())
        return _("These changes aren't saved. Leave without them?") if is_changed else ""

    @work
    async def action_leave(self) -> None:
        asking = self.unsaved
        if not asking or await self.app.push_screen_wait(Question(asking, _("Discard"))):
            self.dismiss()

    # Showing them

    def _show(self, edit: RuleEdit, box: str | None = None) -> None:
        self._edit = self._edits[edit.start] = edit
        self._fault = edit.fault()
        self._rounds.update("" if self._fault else rounds_of(edit.rules()))
        self.query_one("#save").disabled = bool(self._fault)
        self._sheet.show(edit, box)

    @on(Sheet.OptionHighlighted)
    def _advise(self) -> None:
        self.refresh_bindings()
        subject = self._sheet.subject
        box = self._edit.house.box(subject) if isinstance(subject, str) else None
        self._samples.show(box, self._edit.dice)
        if self._fault:
            self._advice.say(words.why_unplayable(self._fault, self._edit), Tone.WARNING)
        else:
            self._advice.say(self._about_the_row())

    def _about_the_row(self) -> str:
        match subject := self._sheet.subject:
            case str():
                return box_rule(self._edit.house.box(subject))
            case Topic.BASE:
                return _("Start from the sheet most like yours. Then choose a row, and change it.")
            case Topic.ROLLS:
                return words.about_rolls()
            case Topic.BONUS:
                return words.about_bonus()
            case Topic.JOKERS:
                return words.about_jokers(self._edit)
            case Topic.COLUMNS:
                return words.about_columns()
        return _("A column can have a name, an order and a multiplier.")
