"""The score sheet as the editor shows it: a row for each rule, and each box with an example."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from textual.content import Content
from textual.geometry import clamp
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.text import rule_editor as words
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import example, rules_name
from yatzy_tui.tui.rule_editor.samples import POINTS_WIDTH, in_digits
from yatzy_tui.tui.widgets.paint import QUIET

_NAME_WIDTHS = 16, 28  # cells, at the least and at the most
_FIRST_ROLL_WIDTH = 4


class Topic(Enum):
    """A topic is the subject of a row that is neither a box nor a column."""

    BASE = auto()
    ROLLS = auto()
    COLUMNS = auto()
    BONUS = auto()
    JOKERS = auto()


# What a row is about: a topic, a box by its id, or a column by its place.
Subject = Topic | str | int


class Row(NamedTuple):
    """A row has a label, and after it a few facts or a box to show an example of."""

    subject: Subject
    label: str
    value: list[str] | Box


class Sheet(OptionList):
    """The sheet lists the rules, with an empty line between the rows if there is room for that."""

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__(compact=True)
        self._edit = edit
        self._rows: dict[Option, Row] = {}

    @property
    def subject(self) -> Subject:
        """What the row that is pointed at is about."""
        option = self.highlighted_option
        return self._rows[option].subject if option else Topic.BASE

    def show(self, edit: RuleEdit, subject: Subject | None = None) -> None:
        """Show these rules. The pointer goes to `subject`, or else stays where it is."""
        if subject is None:
            subject = self.subject
        self._edit, self._rows = edit, {}
        parts = list(self._parts(edit))
        is_airy = self.size.height >= 2 * sum(map(len, parts)) - 1
        options: list[Option | None] = []
        for part in parts:
            for row in part:
                if row is part[0]:
                    options.append(None)  # which rules off the part above
                elif is_airy:
                    options.append(Option(" ", disabled=True))
                options.append(option := Option(self._line(row, row.subject == subject)))
                self._rows[option] = row
        scrolled = self.scroll_y
        self.clear_options().add_options(options)
        self.scroll_y = scrolled
        pointed_at = (option for option, row in self._rows.items() if row.subject == subject)
        self.highlighted = self.options.index(next(pointed_at, self.options[0]))
        self.call_after_refresh(self.scroll_to_highlight)

    def on_resize(self) -> None:
        self.show(self._edit)

    def on_option_list_option_highlighted(self) -> None:
        """Draw the rows again, since quiet words couldn't be read on the lit one."""
        for option, row in self._rows.items():
            line = self._line(row, is_lit=option is self.highlighted_option)
            self.replace_option_prompt_at_index(self.options.index(option), line)

    def _line(self, row: Row, is_lit: bool) -> Content:
        quiet = "" if is_lit else QUIET
        room = self.size.width - 3  # less the padding and the scroll bar
        widest_roll = 2 * self._edit.dice - 1 + POINTS_WIDTH + _FIRST_ROLL_WIDTH
        width = clamp(room - widest_roll, *_NAME_WIDTHS)
        if isinstance(shown := row.value, Box):
            value = in_digits(shown, example(shown, self._edit.house.base_rules), quiet)
            if shown.first_roll_points:
                value += Content.styled(f" +{shown.first_roll_points}", quiet)
        else:
            value = Content.styled(" · ".join(shown), quiet)
            if value.cell_length > room - width:
                value = Content.styled(f"\n{'':{width}}".join(shown), quiet)
        is_off = isinstance(row.subject, str) and not isinstance(row.value, Box)
        label = Content.styled(row.label, f"strike {quiet}" if is_off else "")
        return label.truncate(width - 1, ellipsis=True, pad=True).pad_right(1) + value

    @staticmethod
    def _parts(edit: RuleEdit) -> Iterator[list[Row]]:
        """Yield the heading, the upper part and the lower part."""
        house, card = edit.house, edit.house.card()
        columns = house.card_columns()
        yield [
            Row(Topic.BASE, _("Start from"), [rules_name(edit.start)]),
            Row(Topic.ROLLS, _("Rolls"), words.rolls_in_short(edit)),
            Row(Topic.COLUMNS, _("Columns"), [str(len(columns))]),
            *(
                Row(at, words.column_title(edit, at), words.column_in_short(column))
                for at, column in enumerate(columns)
            ),
        ]
        upper, lower = list[Row](), list[Row]()
        for box in edit.listed:
            value = box if box.id in card else [_("Taken off")]
            (upper if box.face else lower).append(Row(box.id, words.name_on(edit, box.id), value))
        yield [*upper, Row(Topic.BONUS, _("Bonus"), words.bonus_in_short(edit))]
        yield [*lower, Row(Topic.JOKERS, words.jokers_title(edit), words.jokers_in_short(edit))]
