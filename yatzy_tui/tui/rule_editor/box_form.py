"""The dialog in which a box is made or changed, with rolls that show what it means."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace

from textual import on
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Button

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.model import BUILT_IN_BOXES, SAME_FACE
from yatzy_tui.rules.templates import Template
from yatzy_tui.rules.values import POINTS, Counts, Flaw, Scale, Worth
from yatzy_tui.table.players import name_key
from yatzy_tui.text import rule_editor as words
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.rules import box_rule
from yatzy_tui.tui.rule_editor.fields import (
    BadAnswer,
    ChoiceField,
    FacesField,
    Field,
    NamingField,
    NumberField,
    RunsField,
    yes_or_no,
)
from yatzy_tui.tui.rule_editor.form import Form
from yatzy_tui.tui.rule_editor.samples import Samples

_MOST_AIRY = 5  # fields, that have room for a line between them
_SAME_FACE_LABELS = {"two_pairs": N_("Four alike too"), "full_house": N_("Five alike too")}


class BoxForm(Form):
    """This form asks for a box's name and points, and for the dice that fit a family's own box.

    Fields that the box makes no use of wait behind More.
    """

    FLAWS = (Flaw.NO_DICE_FIT, Flaw.TOO_MANY_BOXES, Flaw.BOX_NAME_TAKEN)

    def __init__(self, edit: RuleEdit, start: Box | Template) -> None:
        box = start.value if isinstance(start, Template) else start  # a template's has no id
        super().__init__(words.name_on(edit, box.id) if box.id else _("A new box"), edit)
        self._box = box  # as it was when the form opened
        self._tried = box  # as the answers so far make it
        self._shows_more = False

        is_own = box.id not in BUILT_IN_BOXES
        # An empty name gives a built-in box its usual one, which the title may show already.
        is_renamed = box.name and not is_own
        usual = words.usual_name(edit, box.id) if is_renamed else _("Type a name")
        self._naming = NamingField(_("Name"), box.name, usual)
        self._needs = _Needs(box, edit.dice, start is Template.FACES) if is_own else None
        self._worth = None if box.face else _Points(box)
        self._same_face = None
        if box.id in SAME_FACE:
            self._same_face = yes_or_no(_(_SAME_FACE_LABELS[box.id]), box.groups_may_match)
        self._first_roll = NumberField(
            _("First roll") + " +",
            box.first_roll_points,
            POINTS,
            _("Points added when the box scores on the turn's first roll."),
        )
        self._fields: list[Field] = [
            self._naming,
            *(self._needs.fields if self._needs else ()),
            *(self._worth.fields if self._worth else ()),
            *([self._same_face] if self._same_face else ()),
            self._first_roll,
        ]
        self._samples = Samples()
        self._show_fields()

    def fields(self) -> Iterator[Widget]:
        yield from self._fields
        buttons = []
        if self._worth:  # an upper box has nothing more to show
            buttons.append(Button(_("More…"), id="more", compact=True))
        if self._box.id:
            buttons.append(Button(_("Take off"), id="take-off", compact=True))
        yield HorizontalGroup(*buttons, id="extras")

    def below_the_fields(self) -> Iterable[Widget]:
        return [self._samples]

    def on_mount(self) -> None:
        # The points are what most families change, and a number typed at once is no name.
        if self._box.id and self._worth:
            self.set_focus(self._worth.foremost.control)

    @on(Field.Changed)
    def _show_fields(self) -> None:
        more = self._shows_more
        if self._needs:
            self._needs.show(more)
        if self._worth:
            self._worth.show(more)
        self._first_roll.show(more or bool(self._box.first_roll_points or self._box.face))
        self.set_class(sum(field.display for field in self._fields) > _MOST_AIRY, "-crowded")

    @on(Button.Pressed, "#more")
    def _show_more(self, event: Button.Pressed) -> None:
        hidden = [field for field in self._fields if not field.display]
        self._shows_more = True
        self._show_fields()
        event.button.display = False
        first = next((field for field in hidden if field.display), self._naming)
        self.call_after_refresh(first.control.focus)

    @on(Button.Pressed, "#take-off")
    def _take_off(self) -> None:
        trial = copy(self.edit)
        trial.toggle_box(self._box.id)
        self.dismiss(trial)

    def apply(self, trial: RuleEdit) -> None:
        box = self._needs.given_to(self._box) if self._needs else self._box
        box = self._worth.value.given_to(box) if self._worth else box
        name = self._naming.value
        box_id = box.id or trial.free_id(name)
        trial.set_box(replace(box, id=box_id, name=name))
        trial.set_first_roll(box_id, self._first_roll.value)
        if self._same_face:
            trial.set(SAME_FACE[box_id], self._same_face.value)
        self._tried = trial.house.box(box_id)

    def check(self, trial: RuleEdit) -> None:
        if self._needs:
            self._naming.required()
            self._needs.check(self._tried)
        name = words.name_on(trial, self._tried.id)
        others = (words.name_on(trial, box) for box in trial.house.card() if box != self._tried.id)
        is_renamed = self._naming.value != self._box.name
        if is_renamed and name_key(name) in map(name_key, others):
            raise BadAnswer(self._naming, _("Another box is called “{name}”.").format(name=name))

    def describe(self, trial: RuleEdit) -> str:
        self._samples.show(self._tried, trial.dice)
        if isinstance(self.focused_field, FacesField) and self._tried.faces:
            return box_rule(self._tried)  # whoever has chosen a face needn't be told how
        return super().describe(trial) or box_rule(self._tried)


class _Needs:
    """These fields say what a family's own box asks of the dice."""

    def __init__(self, box: Box, dice: int, asks_for_faces: bool) -> None:
        self._sizes = box.groups
        self._asks_for_faces = asks_for_faces
        sizes = tuple(sorted(box.groups, reverse=True))
        groups, runs = words.groups_names(dice, sizes), words.runs_names(dice)
        self._groups = ChoiceField(_("Alike"), groups, sizes)
        self._run = ChoiceField(_("Run"), runs, box.runs if box.runs in runs else None)
        self._runs = RunsField(
            "",
            ", ".join("".join(map(str, run)) for run in box.runs or [FACES[:dice]]),
            blurb=_("Type one run or several, such as 1234, 3456."),
        )
        self._faces = FacesField(
            _("Only faces"), box.faces, _("Press 1 to 6, or click, to choose the faces.")
        )
        sums, unlimited = Scale(0, 36), _("No limit")
        self._least = NumberField(_("Sum from"), box.sum_at_least or 0, sums, zero=unlimited)
        self._most = NumberField(_("Sum up to"), box.sum_at_most or 0, sums, zero=unlimited)
        self.fields = [self._groups, self._run, self._runs, self._faces, self._least, self._most]
        has_sum = bool(box.sum_at_least or box.sum_at_most)
        self._is_used: dict[Field, bool] = {
            self._groups: bool(box.groups),
            self._run: bool(box.runs),
            self._faces: bool(box.faces) or asks_for_faces,
            self._least: has_sum,
            self._most: has_sum,
        }

    def show(self, more: bool) -> None:
        """Show the fields that the box made use of when the form opened, or with `more` all."""
        for field, is_used in self._is_used.items():
            field.show(more or is_used)
        self._runs.show(self._run.value is None)

    def check(self, box: Box) -> None:
        """Ask for the faces of a box that was to have only some, and that any dice would fit."""
        needs = box.groups, box.runs, box.faces, box.sum_at_least, box.sum_at_most
        if self._asks_for_faces and not any(needs):
            raise BadAnswer(self._faces, self._faces.blurb)

    def given_to(self, box: Box) -> Box:
        """Return the box, asking for what the fields say."""
        # A file's own order of the sizes is kept, so that a look at the box changes nothing.
        is_same = sorted(self._groups.value) == sorted(self._sizes)
        return replace(
            box,
            groups=self._sizes if is_same else self._groups.value,
            runs=self._runs.value if self._run.value is None else self._run.value,
            faces=self._faces.value,
            sum_at_least=self._least.value or None,
            sum_at_most=self._most.value or None,
        )


class _Points:
    """These fields say what a lower box is worth."""

    def __init__(self, box: Box) -> None:
        number, counts = Worth.of(box)
        is_fixed, is_minus = counts is Counts.NONE, counts is Counts.MINUS
        self._was_minus = is_minus
        self._had_plus = bool(number) and not is_fixed
        self._counts = ChoiceField(
            _("Worth"), words.counts_names(), Counts.ALL if is_minus else counts
        )
        self._fixed = NumberField(_("Points"), number if is_fixed else 25, POINTS)
        self._plus = NumberField(_("Points on top"), 0 if is_fixed else number, POINTS)
        self._minus = yes_or_no(_("Subtracted"), is_minus)
        self.fields = [self._counts, self._fixed, self._minus, self._plus]
        self.foremost: Field = self._fixed if is_fixed else self._counts

    def show(self, more: bool) -> None:
        """Show the fields that go with the chosen worth. The rarer ones wait for `more`."""
        self._fixed.show(self._is_fixed)
        self._minus.show(self._counts.value is Counts.ALL and (more or self._was_minus))
        self._plus.show(not (self._is_fixed or self._subtracts) and (more or self._had_plus))

    @property
    def value(self) -> Worth:
        if self._subtracts:
            return Worth(0, Counts.MINUS)
        return Worth((self._fixed if self._is_fixed else self._plus).value, self._counts.value)

    @property
    def _is_fixed(self) -> bool:
        return self._counts.value is Counts.NONE

    @property
    def _subtracts(self) -> bool:
        return self._counts.value is Counts.ALL and self._minus.value
