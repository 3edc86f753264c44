"""Any rule set as a file of house rules that reads back to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.rule_sets import HOUSE_ID, RULE_SETS
from yatzy_tui.rules.bad_rules import BadRules
from yatzy_tui.rules.house_rules import PLAIN_KEYS, boxes_with, rules_from
from yatzy_tui.rules.points import points_text
from yatzy_tui.rules.rule_keys import LOOSENED, Settings
from yatzy_tui.rules.rule_limits import USUAL_BOXES


def settings_for(rules: RuleSet) -> dict[str, object]:
    """The fewest changes to a built-in set. A built-in set itself is named by its id.

    Raises `ValueError` for rules that a program has built, and that no file can give.
    """
    wanted = replace(rules, id=HOUSE_ID, name=rules.name or rules.id)
    # Rules don't remember their base, and not every base leads to them.
    ways = (_changes(base, wanted) for base in RULE_SETS)
    for settings in sorted(ways, key=_size):
        with suppress(BadRules):
            if rules_from(settings, wanted.name) == wanted:
                return settings
    raise ValueError("no file of house rules gives these rules")


def as_toml(rules: RuleSet) -> str:
    return settings_as_toml(settings_for(rules))


def settings_as_toml(settings: Mapping[str, object]) -> str:
    import tomlkit

    return tomlkit.dumps(settings)


def _size(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + sum(map(_size, value)) if isinstance(value, list) else 1


def _changes(base: RuleSet, rules: RuleSet) -> Settings:
    usual = {box.id: box for box in rules.boxes if box.id in USUAL_BOXES}
    added = [box for box in usual if box not in base.box_ids]
    before = boxes_with(base, added)
    settings: Settings = {"name": rules.name, "base": base.id}
    settings |= _if_any({"with": added, "without": [box for box in before if box not in usual]})
    settings |= {k: getattr(rules, k) for k in PLAIN_KEYS if getattr(rules, k) != getattr(base, k)}
    settings |= {
        k: True for k, box in LOOSENED.items() if box in usual and usual[box].groups_may_match
    }
    if _jokers(rules) != _jokers(base):
        settings["jokers"] = _jokers(rules)

    columns = []
    if rules.columns != base.columns:
        order = rules.columns[0].order
        if rules.columns == (Column(order=order),) and len(base.columns) == 1:
            settings["order"] = order.value
        else:
            settings |= {"order": Order.ANY.value} if base.forced_order else {}
            columns = [_column(column) for column in rules.columns]
    points = {
        box: points_text(usual[box])
        for box in usual
        if points_text(usual[box]) != points_text(before[box])
    }
    own = {box.id: _own_box(box) for box in rules.boxes if box.id not in usual}
    return settings | _if_any({"points": points, "boxes": own, "columns": columns})


def _jokers(rules: RuleSet) -> str:
    return "none" if rules.joker_extra is None else "free" if rules.free_jokers else "forced"


def _own_box(box: Box) -> Settings:
    asked = {
        "groups": list(box.groups),
        "runs": ["".join(map(str, run)) for run in box.runs],
        "faces": list(box.faces),
        "sum_at_least": box.sum_at_least,
        "sum_at_most": box.sum_at_most,
    }
    return {"name": box.name, **_if_any(asked), "points": points_text(box)}


def _column(column: Column) -> Settings:
    times = column.times if column.times > 1 else None
    order = column.order.value
    return _if_any(
        {"name": column.name, "order": order, "times": times, "first_roll": column.first_roll}
    )


def _if_any(settings: Settings) -> Settings:
    return {key: value for key, value in settings.items() if value}
