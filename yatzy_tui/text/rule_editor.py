"""The rule editor's rows and messages."""

from collections.abc import Callable
from functools import partial

from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.rules.editing import NUMBERS, RuleEdit
from yatzy_tui.rules.values import COLUMNS, POINTS, TIMES, Counts, Scale, Worth
from yatzy_tui.rules.writing import Saved
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.preferences import Setting


def counts_names() -> dict[Counts, str]:
    """Return the editor's words for each choice of which dice a box counts."""
    return {
        Counts.NONE: _("No dice"),
        Counts.ALL: _("All the dice"),
        Counts.MATCHED: _("The dice that fit"),
        Counts.MINUS: _("Minus all the dice"),
    }


def worth_in_short(worth: Worth) -> str:
    """Return a box's points as its row shows them, such as `50 + dice`."""
    # Translators: a box's points in the editor, after "50 + ", with room for 7 characters.
    dice = (
        pgettext("points", "matched")
        if worth.counts is Counts.MATCHED
        else pgettext("points", "dice")
    )
    if worth.counts is Counts.MINUS:
        return f"-{dice}"
    if not worth.counts:
        return str(worth.number)
    return f"{worth.number} + {dice}" if worth.number else dice


def box_settings(edit: RuleEdit) -> list[Setting]:
    """Return the rows of the editor's Boxes page: a tick, a name and a lower box's points."""
    rules, ticked, rows = edit.last_playable(), edit.house.card(), []
    for box in edit.boxes.values():
        label = f"[{'✓' if box.id in ticked else ' '}] {box.name or box_name(box.id, rules)}"
        if box.face:
            rows.append(Setting(label, {None: ""}, None, lambda _none: None))
            continue
        worth = Worth.of(box)
        near = (worth._replace(number=number) for number in POINTS.around(worth.number))
        names = {each: worth_in_short(each) for each in near}
        rows.append(Setting(label, names, worth, partial(edit.set_worth, box.id), wraps=False))
    return rows


def turn_settings(edit: RuleEdit) -> list[Setting]:
    """Return the rows of the editor's Play page. Those of `NUMBERS` come first, in its order."""
    options = edit.house.options()
    # Translators: the labels of the editor's rows have room for 16 characters, their values for 13.
    words = {
        "rolls": (_("Rolls"), _("How many times a player may roll in a turn.")),
        "bonus": (_("Bonus"), _("What the upper boxes earn when they reach the target.")),
        "bonus_at": (_("Bonus target"), _("The sum of the upper boxes that earns the bonus.")),
        "bonus_per_point": (_("Per point over"), _("What each point over the target adds.")),
    }
    return [
        *(
            _number(*words[key], scale, options[key], partial(edit.set, key))
            for key, scale in NUMBERS.items()
        ),
        Setting(
            _("Saved rolls"),
            _yes_or_no(),
            options["saves_rolls"],
            partial(edit.set, "saves_rolls"),
            _("Rolls that you don't use are saved, and you may spend them on any later turn."),
        ),
        Setting(
            _("Jokers"),
            {
                "none": _("No"),
                "forced": pgettext("jokers", "Upper first"),
                "free": pgettext("jokers", "Any box"),
            },
            options["jokers"],
            partial(edit.set, "jokers"),
            _("Whether a second Yatzy is a joker, and where it may be written."),
        ),
    ]


def column_settings(edit: RuleEdit) -> list[Setting]:
    """Return the rows of the editor's Columns page: how many there are, then three for each."""
    columns = edit.house.card_columns()
    rows = [
        _number(
            _("Columns"),
            _("Each column is a whole card, with its own bonus."),
            COLUMNS,
            len(columns),
            edit.set_column_count,
        )
    ]
    for at, column in enumerate(columns):
        rows += _one_column(edit, at, column)
    return rows


def saved_as(saved: Saved) -> str:
    """Say which file the rules were saved in, and where an earlier one is kept."""
    said = _("The rules are saved as {file}.").format(file=saved.path.name)
    if saved.original:
        said += " " + _("The earlier file is kept as {file}.").format(file=saved.original.name)
    return printable(said)


def not_written(error: OSError) -> str:
    """Say why the rules couldn't be saved."""
    said = _("The rules couldn't be saved ({detail}), but you can play them now.")
    return printable(said.format(detail=error.strerror or error))


def _one_column(edit: RuleEdit, at: int, column: Column) -> list[Setting]:
    number = f"{at + 1} " if len(edit.house.card_columns()) > 1 else ""
    indent = " " * len(number)
    about = f"{column.name} · " if column.name else ""
    orders = {
        Order.ANY: pgettext("editor order", "Any"),
        Order.DOWN: pgettext("editor order", "Downwards"),
        Order.UP: pgettext("editor order", "Upwards"),
        Order.UPPER_FIRST: pgettext("editor order", "Upper first"),
    }
    return [
        Setting(
            number + _("Order"),
            orders,
            column.order,
            lambda order: edit.change_column(at, order=order),
            about + _("The order that the boxes must be written in."),
        ),
        _number(
            indent + _("Times"),
            about + _("The column's points count this many times."),
            TIMES,
            column.times,
            lambda times: edit.change_column(at, times=times),
        ),
        Setting(
            indent + _("First roll"),
            _yes_or_no(),
            column.first_roll,
            lambda chosen: edit.change_column(at, first_roll=chosen),
            about + _("Whether only a turn's first roll scores here."),
        ),
    ]


def _number(
    label: str, blurb: str, scale: Scale, number: int, choose: Callable[[int], object]
) -> Setting:
    names = {each: str(each) for each in scale.around(number)}
    return Setting(label, names, number, choose, blurb, wraps=False)


def _yes_or_no() -> dict[bool, str]:
    return {False: _("No"), True: _("Yes")}
