"""The dialogs for what isn't a box: the rolls, the bonus, jokers, the columns and the name."""

from collections.abc import Collection, Iterable

from textual.widget import Widget

from yatzy_tui.engine.columns import Column
from yatzy_tui.rules.editing import NUMBERS, RuleEdit
from yatzy_tui.rules.values import COLUMNS, TIMES, Flaw
from yatzy_tui.table.players import name_key
from yatzy_tui.text import rule_editor as words
from yatzy_tui.text.language import _
from yatzy_tui.tui.rule_editor.fields import (
    BadAnswer,
    ChoiceField,
    NamingField,
    NumberField,
    yes_or_no,
)
from yatzy_tui.tui.rule_editor.form import Form


class KeysForm(Form):
    """Such a form has one field for each of some keys of the rule file."""

    def __init__(self, title: str, edit: RuleEdit) -> None:
        super().__init__(title, edit)
        self.by_key: dict[str, NumberField | ChoiceField[bool] | ChoiceField[str]] = {}

    def ask_for_number(self, key: str, label: str, blurb: str) -> None:
        self.by_key[key] = NumberField(label, self.edit.house.options()[key], NUMBERS[key], blurb)

    def fields(self) -> Iterable[Widget]:
        return self.by_key.values()

    def apply(self, trial: RuleEdit) -> None:
        for key, field in self.by_key.items():
            trial.set(key, field.value)


class RollsForm(KeysForm):
    """This form asks how many rolls a turn has, and whether they can be saved."""

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__(_("Rolls"), edit)
        self.ask_for_number("rolls", _("In a turn"), words.about_rolls())
        self.by_key["saves_rolls"] = yes_or_no(
            _("Saved rolls"),
            edit.house.options()["saves_rolls"],
            _("Rolls that you don't use are saved, and you may spend them on any later turn."),
        )


class BonusForm(KeysForm):
    """This form asks what the upper boxes earn, and when."""

    FLAWS = (Flaw.BONUS_OUT_OF_REACH,)

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__(_("Bonus"), edit)
        ask = self.ask_for_number
        ask("bonus", _("Points"), words.about_bonus())
        ask("bonus_at", _("Bonus target"), _("The sum of the upper boxes that earns the bonus."))
        ask("bonus_per_point", _("Per point over"), _("What each point over the target adds."))


class JokersForm(KeysForm):
    """This form asks where a further Yatzy may go, and what it earns."""

    FLAWS = (Flaw.NEEDS_BOX,)

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__(words.jokers_title(edit), edit)
        self.by_key["jokers"] = ChoiceField(
            _("Jokers"), words.jokers_names(), edit.house.options()["jokers"]
        )
        self.ask_for_number("extra_yatzy", _("Extra points"), words.about_extra(edit))

    def describe(self, trial: RuleEdit) -> str:
        return super().describe(trial) or words.about_jokers(trial)


class ColumnCountForm(Form):
    """This form asks how many columns the sheet has."""

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__(_("Columns"), edit)
        count = len(edit.house.card_columns())
        self._count = NumberField(_("How many"), count, COLUMNS, words.about_columns())

    def fields(self) -> Iterable[Widget]:
        return [self._count]

    def apply(self, trial: RuleEdit) -> None:
        trial.set_column_count(self._count.value)


class ColumnForm(Form):
    """This form asks for one column's name and rules."""

    def __init__(self, edit: RuleEdit, at: int) -> None:
        super().__init__(words.column_title(edit, at), edit)
        column, self._at = edit.house.card_columns()[at], at
        self._naming = NamingField(_("Name"), column.name, _("Type a name"))
        self._order = ChoiceField(
            _("Order"),
            words.order_names(),
            column.order,
            _("The order that the boxes must be written in."),
        )
        self._times = NumberField(
            _("Times"), column.times, TIMES, _("The column's points count this many times.")
        )
        self._first_roll = yes_or_no(
            _("First roll"), column.first_roll, _("Whether only a turn's first roll scores here.")
        )

    def fields(self) -> Iterable[Widget]:
        return self._naming, self._order, self._times, self._first_roll

    def apply(self, trial: RuleEdit) -> None:
        answers = self._naming.value, self._order.value, self._times.value, self._first_roll.value
        trial.set_column(self._at, Column(*answers))


class NameForm(Form):
    """This form asks what the rules are called, as the last step before they are saved."""

    def __init__(self, edit: RuleEdit, taken: Collection[str]) -> None:
        """`taken` has the names of the other house rules."""
        super().__init__(_("Name these rules"), edit, _("Save"))
        blurb = _("Under a new name, the rules get a new file and the old one stays.")
        self._naming = NamingField(
            _("Name"), edit.house.name, _("Type a name"), blurb if edit.file else ""
        )
        self._taken = set(map(name_key, taken))

    def fields(self) -> Iterable[Widget]:
        return [self._naming]

    def apply(self, trial: RuleEdit) -> None:
        trial.set("name", self._naming.value)

    def check(self, trial: RuleEdit) -> None:
        if name_key(name := self._naming.required()) in self._taken:
            said = _("Other rules are called “{name}”. Choose another name.")
            raise BadAnswer(self._naming, said.format(name=name))
