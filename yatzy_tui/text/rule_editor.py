"""The rule editor's words: its choices, its rows in short, and its messages."""

from collections.abc import Iterable
from dataclasses import replace

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import Dice
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.templates import Template, all_groups, in_a_row
from yatzy_tui.rules.values import BadRules, Counts, Flaw
from yatzy_tui.rules.writing import Saved
from yatzy_tui.text.boxes import box_name, yatzy_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import N_, _, pgettext

# A file's faults are told by its keys, which the editor doesn't show.
_FAULTS = {
    Flaw.NO_BOXES: N_("The sheet needs at least one box."),
    Flaw.TOO_MANY_BOXES: N_("A sheet has room for {most} boxes."),
    Flaw.NO_DICE_FIT: N_("No roll of {dice} dice fits this box."),
    Flaw.BOX_NAME_TAKEN: N_(
        "“{given}” is the name of another box, in one of the game's languages."
    ),
    Flaw.NEEDS_BOX: N_("Jokers and extra points need the {yatzy} box."),
    Flaw.BONUS_OUT_OF_REACH: N_("The bonus needs {target}, but the upper boxes only reach {most}."),
}
_JOKERS = {
    "none": N_("Another {yatzy} is written like any other roll."),
    "forced": N_("Another {yatzy} goes in its upper box, or else scores in full in a lower one."),
    "free": N_("Another {yatzy} goes in any box, in full once its upper box is written."),
    "highest": N_("Another {yatzy} goes in any box, and scores the most that it can hold."),
}

# Translators: the labels of the editor's fields have room for 14 characters, its choices for 16.


def template_names() -> dict[Template, str]:
    return {
        Template.ALIKE: _("So many alike…"),
        Template.RUN: _("A run…"),
        Template.FACES: _("Only these faces…"),
        Template.SUM: _("A sum from or up to…"),
    }


def counts_names() -> dict[Counts, str]:
    return {
        Counts.NONE: _("Fixed points"),
        Counts.ALL: _("All the dice"),
        Counts.MATCHED: _("The dice that fit"),
    }


def groups_names(dice: int, present: tuple[int, ...]) -> dict[tuple[int, ...], str]:
    """Return the groups to choose among, with a file's `present` ones even if no dice fit them."""
    ways = (), *all_groups(dice), present
    return {sizes: " + ".join(map(str, sizes)) or _("No") for sizes in ways}


def runs_names(dice: int) -> dict[tuple[Dice, ...] | None, str]:
    """Return the runs to choose among. None stands for those that are typed."""
    return {
        (): _("No"),
        **{in_a_row(n): _("{n} in a row").format(n=n) for n in range(3, dice + 1)},
        None: _("These runs:"),
    }


def jokers_names() -> dict[str, str]:
    return {
        "none": _("No jokers"),
        "forced": pgettext("jokers", "Upper first"),
        "free": pgettext("jokers", "Any box"),
        "highest": pgettext("jokers", "Top score"),
    }


def order_names() -> dict[Order, str]:
    return {
        Order.ANY: _("Any order"),
        Order.DOWN: pgettext("editor order", "Downwards"),
        Order.UP: pgettext("editor order", "Upwards"),
        Order.UPPER_FIRST: pgettext("editor order", "Upper first"),
    }


def name_on(edit: RuleEdit, box: str) -> str:
    """Return what a box is called on the sheet that is being made."""
    return edit.house.box(box).name or usual_name(edit, box)


def usual_name(edit: RuleEdit, box: str) -> str:
    """Return what a built-in box is called unless the family names it."""
    house = edit.house._replace(names={box: ""})
    return box_name(box, _with_boxes(edit, map(house.box, house.card())))


def jokers_title(edit: RuleEdit) -> str:
    return _naming_the_yatzy(_("Another {yatzy}"), edit)


def column_title(edit: RuleEdit, at: int) -> str:
    """Return what a column's row is called. A lone column is mostly about the order."""
    first, *others = edit.house.card_columns()
    is_just_an_order = not others and first == Column(order=first.order)
    return _("Order") if is_just_an_order else _("Column {n}").format(n=at + 1)


def rolls_in_short(edit: RuleEdit) -> list[str]:
    options = edit.house.options()
    return _listed(str(options["rolls"]), options["saves_rolls"] and _("Saved rolls"))


def column_in_short(column: Column) -> list[str]:
    is_plain = column == Column()
    return _listed(
        column.name,
        (is_plain or column.order is not Order.ANY) and order_names()[column.order],
        column.first_roll and _("First roll"),
        column.times > 1 and f"×{column.times}",
    )


def bonus_in_short(edit: RuleEdit) -> list[str]:
    options = edit.house.options()
    bonus, per_point = options["bonus"], options["bonus_per_point"]
    if not bonus and not per_point:
        return [_("No bonus")]
    return _listed(
        _("{target} or more → {bonus}").format(target=options["bonus_at"], bonus=bonus),
        per_point and _("+{n} a point").format(n=per_point),
    )


def jokers_in_short(edit: RuleEdit) -> list[str]:
    options = edit.house.options()
    extra = options["extra_yatzy"]
    return _listed(extra and f"+{extra}", jokers_names()[options["jokers"]])


def about_rolls() -> str:
    return _("How many times a player may roll in a turn.")


def about_bonus() -> str:
    return _("What the upper boxes earn when they reach the target.")


def about_jokers(edit: RuleEdit) -> str:
    return _naming_the_yatzy(_(_JOKERS[edit.house.options()["jokers"]]), edit)


def about_extra(edit: RuleEdit) -> str:
    said = _("What another {yatzy} earns while the {yatzy} box holds points.")
    return _naming_the_yatzy(said, edit)


def about_columns() -> str:
    return _("Each column is a whole card, with its own bonus.")


def why_unplayable(fault: BadRules, edit: RuleEdit) -> str:
    if fault.flaw not in _FAULTS:
        return bad_rules(fault)
    return _naming_the_yatzy(_(_FAULTS[fault.flaw]), edit, **fault.facts)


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


def _naming_the_yatzy(said: str, edit: RuleEdit, **facts: object) -> str:
    """Fill in a sentence, with `{yatzy}` as the sheet has that box, even if it is taken off."""
    return said.format(yatzy=yatzy_name(_with_boxes(edit, edit.listed)), **facts)


def _with_boxes(edit: RuleEdit, boxes: Iterable[Box]) -> RuleSet:
    """Return rules to look names up in. Unlike `edit.rules()`, they needn't be playable."""
    return replace(edit.house.base_rules, boxes=tuple(boxes))


def _listed(*parts: str | int) -> list[str]:
    """Return the parts that apply. One that doesn't is empty, 0 or False."""
    return [str(part) for part in parts if part]
