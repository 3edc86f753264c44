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
from yatzy_tui.rules.model import BUILT_IN_BOXES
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
# The boxes whose two groups may show the same face, each with its key and its field's label.
_SAME_FACE = {
    "two_pairs": ("four_alike_is_two_pairs", N_("Four alike too")),
    "full_house": ("five_alike_is_full_house", N_("Five alike too")),
}


class BoxForm(Form):
    """A box's name and points, and for a family's own box what it asks for.

    Fields that the box makes no use of wait behind More.
    """

    FLAWS = (Flaw.NO_DICE_FIT, Flaw.TOO_MANY_BOXES, Flaw.BOX_NAME_TAKEN)

    def __init__(self, edit: RuleEdit, start: Box | Template) -> None:
        box = self._box = start.value if isinstance(start, Template) else start
        super().__init__(words.name_on(edit, box.id) if box.id else _("A new box"), edit)
        self._is_own, self._shows_more = box.id not in BUILT_IN_BOXES, False
        self._tried = box
        # An empty name gives a built-in box its usual one, which the title may show already.
        usual = (
            words.usual_name(edit, box.id) if box.name and not self._is_own else _("Type a name")
        )
        self._naming = NamingField(_("Name"), box.name, usual)
        self._needs = _Needs(box, edit.dice, start is Template.FACES) if self._is_own else None
        self._worth = None if box.face else _Points(box)
        self._parts: list[_Needs | _Points] = [part for part in (self._needs, self._worth) if part]
        self._same_key, label = _SAME_FACE.get(box.id, ("", ""))
        self._same_face = yes_or_no(label and _(label), box.groups_may_match)
        self._first_roll = NumberField(
            _("First roll") + " +",
            box.first_roll_points,
            POINTS,
            _("Points added when the box scores on the turn's first roll."),
        )
        self._samples = Samples()

    def fields(self) -> Iterator[Widget]:
        yield self._naming
        for part in self._parts:
            yield from part.fields
        if self._same_key:
            yield self._same_face
        yield self._first_roll
        extras = [Button(_("More…"), id="more", compact=True)]
        if self._box.id:
            extras.append(Button(_("Take off"), id="take-off", compact=True))
        yield HorizontalGroup(*extras, id="extras")

    def below_the_fields(self) -> Iterable[Widget]:
        return [self._samples]

    def on_mount(self) -> None:
        self._first_roll.display = bool(self._box.first_roll_points or not self._parts)
        self.query_one("#more").display = bool(self._parts)
        self._show_fields()
        # The points are what most families change, and a number typed at once is no name.
        if self._box.id and self._worth:
            self.set_focus(self._worth.foremost.control)

    @on(Field.Changed)
    def _show_fields(self) -> None:
        for part in self._parts:
            part.show(self._shows_more)
        self.set_class(sum(field.display for field in self.query(Field)) > _MOST_AIRY, "-crowded")

    @on(Button.Pressed, "#more")
    def _show_more(self, event: Button.Pressed) -> None:
        hidden = [field for field in self.query(Field) if not field.display]
        self._shows_more = self._first_roll.display = True
        self._show_fields()
        event.button.display = False
        first = next((field for field in hidden if field.display), self._naming)
        self.call_after_refresh(first.control.focus)

    @on(Button.Pressed, "#take-off")
    def _take_off(self) -> None:
        trial = copy(self.edit)
        trial.tick(self._box.id)
        self.dismiss(trial)

    def apply(self, trial: RuleEdit) -> None:
        box = self._needs.given_to(self._box) if self._needs else self._box
        box = self._worth.value.given_to(box) if self._worth else box
        name = self._naming.value
        box_id = box.id or trial.free_id(name)
        trial.set_box(replace(box, id=box_id, name=name))
        trial.set_first_roll(box_id, self._first_roll.value)
        if self._same_key:
            trial.set(self._same_key, self._same_face.value)
        self._tried = trial.house.box(box_id)

    def check(self, trial: RuleEdit) -> None:
        if self._is_own:
            self._naming.required()
        name = words.name_on(trial, self._tried.id)
        others = (words.name_on(trial, box) for box in trial.house.card() if box != self._tried.id)
        is_renamed = self._naming.value != self._box.name
        if is_renamed and name_key(name) in map(name_key, others):
            raise BadAnswer(self._naming, _("Another box is called “{name}”.").format(name=name))

    def describe(self, trial: RuleEdit) -> str:
        self._samples.show(self._tried, trial.dice)
        knows_how = isinstance(self.focused_field, FacesField) and self._tried.faces
        return ("" if knows_how else super().describe(trial)) or box_rule(self._tried)


class _Needs:
    """The fields for what a family's own box asks of the dice."""

    def __init__(self, box: Box, dice: int, asks_for_faces: bool) -> None:
        self._sizes, sizes = box.groups, tuple(sorted(box.groups, reverse=True))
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
        has_sum = box.sum_at_least or box.sum_at_most
        self._is_used: dict[Field, object] = {
            self._groups: box.groups,
            self._run: box.runs,
            self._runs: True,
            self._faces: box.faces or asks_for_faces,
            self._least: has_sum,
            self._most: has_sum,
        }
        self.fields = list(self._is_used)

    def show(self, more: bool) -> None:
        for field, is_used in self._is_used.items():
            field.display = (
                self._run.value is None if field is self._runs else more or bool(is_used)
            )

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
    """The fields for what a lower box is worth."""

    def __init__(self, box: Box) -> None:
        number, counts = self._first = Worth.of(box)
        is_fixed, is_minus = counts is Counts.NONE, counts is Counts.MINUS
        self._counts = ChoiceField(
            _("Worth"), words.counts_names(), Counts.ALL if is_minus else counts
        )
        self._fixed = NumberField(_("Points"), number if is_fixed else 25, POINTS)
        self._plus = NumberField(_("Points on top"), 0 if is_fixed else number, POINTS)
        self._minus = yes_or_no(_("Subtracted"), is_minus)
        self.fields = [self._counts, self._fixed, self._minus, self._plus]
        self.foremost: Field = self._fixed if is_fixed else self._counts

    def show(self, more: bool) -> None:
        number, counts = self._first
        had_plus = bool(number and counts)
        self._fixed.display = not self._counts.value
        self._minus.display = self._counts.value is Counts.ALL and (more or counts is Counts.MINUS)
        self._plus.display = bool(self._counts.value) and not self._subtracts and (more or had_plus)

    @property
    def value(self) -> Worth:
        if self._subtracts:
            return Worth(0, Counts.MINUS)
        return Worth((self._plus if self._counts.value else self._fixed).value, self._counts.value)

    @property
    def _subtracts(self) -> bool:
        return self._counts.value is Counts.ALL and self._minus.value
