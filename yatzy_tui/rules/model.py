"""What a rule file says, and the rule set that it makes.

The fields of `HouseRules`, `OwnBox` and `OwnColumn` are the one table of a file's keys. Each is
annotated with the function that reads its value, and its default means that the key is left out.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import combinations_with_replacement
from typing import Annotated, Any, NamedTuple

from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, HOUSE_ID, RULE_SETS
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.rules import values
from yatzy_tui.rules.values import BadRules, BoxNames, Flaw, Scale, Worth, letters

MOST_BOXES = 24
TABLES = ("points", "first_roll", "names", "boxes", "columns")  # the keys that are headings
_USUAL_EXTRA = rule_set("american").extra_yatzy

# The keys that are also fields of a `RuleSet`, with the same meaning.
_FIELDS = ("rolls", "saves_rolls", "bonus", "bonus_at", "bonus_per_point")
# The boxes whose two groups may show the same face, each with the key that allows it.
SAME_FACE = {"two_pairs": "four_alike_is_two_pairs", "full_house": "five_alike_is_full_house"}


def _built_in_boxes() -> dict[str, Box]:
    boxes = {box.id: box for box in (*rule_set("maxi").boxes, *rule_set("scandinavian").boxes)}
    order = list(boxes)
    for rules in RULE_SETS:
        for at, box in enumerate(rules.boxes):
            if box.id not in boxes:
                boxes[box.id] = box
                order.insert(order.index(rules.box_ids[at - 1]) + 1, box.id)
    return {box_id: boxes[box_id] for box_id in order}


# Every built-in box in its usual place, with its Scandinavian points where it has them.
BUILT_IN_BOXES = _built_in_boxes()


class OwnBox(NamedTuple):
    """A family's own box: the keys under `[boxes.ID]`."""

    name: Annotated[str, values.read_name] = ""
    groups: Annotated[tuple[int, ...], values.read_groups] = ()
    runs: Annotated[tuple[str, ...], values.read_runs] = ()
    faces: Annotated[tuple[int, ...], values.read_faces] = ()
    sum_at_least: Annotated[int | None, Scale(1, 36)] = None
    sum_at_most: Annotated[int | None, Scale(1, 36)] = None
    points: Annotated[Worth | None, values.read_worth] = None

    @classmethod
    def of(cls, box: Box) -> "OwnBox":
        runs = tuple("".join(map(str, run)) for run in box.runs)
        sums = box.sum_at_least, box.sum_at_most
        return cls(box.name, box.groups, runs, box.faces, *sums, Worth.of(box))

    def box(self, box_id: str) -> Box:
        if self.points is None:
            raise BadRules(Flaw.NO_POINTS, key=f"boxes.{box_id}")
        runs = tuple(tuple(map(int, run)) for run in self.runs)
        fields: dict[str, Any] = self._asdict() | {"runs": runs, "points": None}
        return self.points.given_to(Box(box_id, **fields))


class OwnColumn(NamedTuple):
    """A family's own column: the keys under one `[[columns]]`."""

    name: Annotated[str, values.read_name] = ""
    order: Annotated[Order | None, values.read_order] = None
    times: Annotated[int, values.read_times] = 1
    first_roll: Annotated[bool, values.read_truth] = False

    @classmethod
    def of(cls, column: Column) -> "OwnColumn":
        return cls(column.name, column.order, column.times, column.first_roll)


class HouseRules(NamedTuple):
    """Changes to a built-in rule set. Only `rules` checks that they can be played together."""

    name: Annotated[str, values.read_name] = ""
    base: Annotated[str, values.read_base] = ""
    with_: Annotated[tuple[str, ...], values.read_list] = ()
    without: Annotated[tuple[str, ...], values.read_list] = ()
    rolls: Annotated[int | None, Scale(1, 10)] = None
    saves_rolls: Annotated[bool | None, values.read_truth] = None
    bonus: Annotated[int | None, Scale(0, 500, step=5)] = None
    bonus_at: Annotated[int | None, Scale(1, 126)] = None
    bonus_per_point: Annotated[int | None, Scale(0, 10)] = None
    four_alike_is_two_pairs: Annotated[bool | None, values.read_truth] = None
    five_alike_is_full_house: Annotated[bool | None, values.read_truth] = None
    jokers: Annotated[str | None, values.read_jokers] = None
    extra_yatzy: Annotated[int | None, values.POINTS] = None
    order: Annotated[Order | None, values.read_order] = None
    forced_order: Annotated[bool | None, values.read_truth] = None
    points: Mapping[str, Worth] = {}  # of built-in boxes, by id
    first_roll: Mapping[str, int] = {}  # what any box adds on a turn's first roll, by id
    names: Mapping[str, str] = {}  # of built-in boxes, by id; an empty one is the game's own
    boxes: Mapping[str, OwnBox] = {}
    columns: tuple[OwnColumn, ...] = ()

    @classmethod
    def describing(cls, rules: RuleSet, base: RuleSet) -> "HouseRules":
        """Return the changes that bring `base` as near to `rules` as a file can."""
        lower = [box for box in rules.boxes if not box.face]
        in_full = cls(
            name=rules.name,
            base=base.id,
            points={box.id: Worth.of(box) for box in lower if box.id in BUILT_IN_BOXES},
            first_roll={box.id: box.first_roll_points for box in rules.boxes},
            names={box.id: box.name for box in rules.boxes if box.id in BUILT_IN_BOXES},
            boxes={box.id: OwnBox.of(box) for box in lower if box.id not in BUILT_IN_BOXES},
            columns=tuple(map(OwnColumn.of, rules.columns)),
            **_options_of(rules),
        )
        return in_full.with_card(rules.box_ids).shortened(keeping=cls())

    @property
    def base_rules(self) -> RuleSet:
        return rule_set(self.base) if self.base else DEFAULT_RULES

    def options(self) -> dict[str, Any]:
        """Return the value of each key that holds one choice: the file's, or else the base's."""
        return {
            key: usual if getattr(self, key) is None else getattr(self, key)
            for key, usual in self._usual_options().items()
        }

    def box(self, box_id: str) -> Box:
        """Return a box as these rules have it, whether or not it is on the card."""
        first_roll_points = self.first_roll.get(box_id, 0)
        if box_id in self.boxes:
            return replace(self.boxes[box_id].box(box_id), first_roll_points=first_roll_points)
        box = self._unchanged_box(box_id)
        name = self.names.get(box_id, box.name)
        box = replace(box, name=name, first_roll_points=first_roll_points)
        if box_id in SAME_FACE and getattr(self, SAME_FACE[box_id]):
            box = replace(box, groups_may_match=True)
        return self.points[box_id].given_to(box) if box_id in self.points else box

    def card(self) -> list[str]:
        """Return the ids of the boxes on the card. An added box takes its usual place."""
        card, place = list(self.base_rules.box_ids), 0
        for box in BUILT_IN_BOXES:
            if box in self.with_ and box not in card:
                card.insert(place, box)
            if box in card:
                place = card.index(box) + 1
        return [box for box in (*card, *self.boxes) if box not in self.without]

    def with_card(self, card: Collection[str]) -> "HouseRules":
        """Return these rules with just these boxes on the card. Own boxes stay defined."""
        present = (*self.base_rules.box_ids, *self.boxes)
        return self._replace(
            with_=tuple(box for box in BUILT_IN_BOXES if box in card and box not in present),
            without=tuple(box for box in present if box not in card),
        )

    def card_columns(self) -> tuple[Column, ...]:
        """Return the card's columns. One that has no order of its own takes the file's."""
        base, order = self.base_rules, self.order
        if not order and (self.forced_order or base.forced_order):
            order = Order.ANY if self.forced_order is False else Order.DOWN
        if not self.columns:
            return tuple(replace(column, order=order or column.order) for column in base.columns)
        return tuple(
            Column(own.name, own.order or order or Order.ANY, own.times, own.first_roll)
            for own in self.columns
        )

    def shortened(self, keeping: "HouseRules") -> "HouseRules":
        """Leave out what the base says already, except for the keys that `keeping` states.

        Changes to boxes that are off the card are left out too.
        """
        base, card, columns = self.base_rules, self.card(), self.card_columns()
        options = self.options() | {SAME_FACE[box]: False for box in SAME_FACE if box not in card}
        changes: dict[str, Any] = {
            key: options[key]
            for key, usual in self._usual_options().items()
            if options[key] != usual or getattr(keeping, key) is not None
        }
        points = {box: Worth.of(self.box(box)) for box in card if box in self.points}
        changes["points"] = {
            box: worth
            for box, worth in points.items()
            if worth != Worth.of(self._unchanged_box(box)) or box in keeping.points
        }
        changes["first_roll"] = {
            box: points
            for box, points in self.first_roll.items()
            if box in card and (points or keeping.first_roll.get(box) == 0)
        }
        changes["names"] = {
            box: name
            for box, name in self.names.items()
            if box in card
            and (name != self._unchanged_box(box).name or name == keeping.names.get(box))
        }
        is_one_plain_column = columns == (Column(order=columns[0].order),)
        if is_one_plain_column and len(base.columns) == 1 and not keeping.columns:
            if columns != base.columns or keeping.order:
                changes["order"] = columns[0].order
        elif columns != base.columns or keeping.columns:
            changes["columns"] = tuple(map(OwnColumn.of, columns))
        return HouseRules(self.name, base.id, boxes=self.boxes, **changes).with_card(card)

    def rules(self, box_names: BoxNames = tuple) -> RuleSet:
        """Return the rule set to play by. Raises `BadRules` if it can't be played.

        `box_names` are the names in every language, which a box can't take from another.
        """
        self._check_boxes()
        self._check_names(box_names)
        is_down = self.order is Order.DOWN
        if self.order and self.forced_order is not None and self.forced_order != is_down:
            raise BadRules(Flaw.CONTRADICTION, key="order", given="forced_order")
        options = self.options()
        rules = replace(
            self.base_rules.with_jokers(Jokers(options["jokers"]), options["extra_yatzy"]),
            id=HOUSE_ID,
            name=self.name,
            boxes=tuple(map(self.box, self.card())),
            **{key: options[key] for key in _FIELDS},
        ).with_columns(self.card_columns())
        if self.jokers not in (None, "none") and rules.yatzy is None:
            raise BadRules(Flaw.NEEDS_BOX, key="jokers", box="yatzy")
        if self.extra_yatzy and rules.yatzy is None:
            raise BadRules(Flaw.NEEDS_BOX, key="extra_yatzy", box="yatzy")
        most = rules.most_upper_points(rules.boxes)
        if (rules.bonus or self.bonus_per_point) and rules.bonus_at > most:
            raise BadRules(Flaw.BONUS_OUT_OF_REACH, target=rules.bonus_at, most=most)
        return rules

    def _usual_options(self) -> dict[str, Any]:
        """Return what each key means when it is left out. Only jokers bring an extra unasked."""
        usual = _options_of(self.base_rules)
        has_jokers = (self.jokers or usual["jokers"]) != Jokers.NONE
        return usual | {"extra_yatzy": (usual["extra_yatzy"] or _USUAL_EXTRA) if has_jokers else 0}

    def _check_names(self, box_names: BoxNames) -> None:
        """Refuse a name that another box on the card goes by, in any language."""
        if not any(self.names.values()):
            return
        shown = {box: self.box(box).name for box in self.card()}
        taken = [(word, box) for box, name in shown.items() for word in (box, name) if word]
        taken += [(name, box) for name, box in box_names() if box in shown]
        for box, name in self.names.items():
            for word, other in taken:
                if other != box and (letters(name) or name) == (letters(word) or word):
                    raise BadRules(Flaw.BOX_NAME_TAKEN, key=f"names.{box}", given=name, box=other)

    def _unchanged_box(self, box_id: str) -> Box:
        base = self.base_rules
        return base.box(box_id) if box_id in base.box_ids else BUILT_IN_BOXES[box_id]

    def _check_boxes(self) -> None:
        base, card = self.base_rules, self.card()
        for box in self.boxes:
            self.box(box)  # it needs its points even off the card, since the editor offers it
        for box in self.without:
            if box in self.with_:
                raise BadRules(Flaw.CONTRADICTION, key=f"with: {box}", given=f"without: {box}")
            if box not in base.box_ids and box not in self.boxes:
                raise BadRules(Flaw.NOT_IN_BASE, given=box)
        if not card:
            raise BadRules(Flaw.NO_BOXES)
        if len(card) > MOST_BOXES:
            raise BadRules(Flaw.TOO_MANY_BOXES, key=f"boxes.{card[MOST_BOXES]}", most=MOST_BOXES)
        for box, key in SAME_FACE.items():
            if getattr(self, key) and box not in card:
                raise BadRules(Flaw.NEEDS_BOX, key=key, box=box)
        for key in "points", "first_roll", "names":
            for box in getattr(self, key):
                if box not in card:
                    raise BadRules(Flaw.NEEDS_BOX, key=key, box=box)
        for box in self.points:
            if BUILT_IN_BOXES[box].face:
                raise BadRules(Flaw.UPPER_POINTS, key=f"points.{box}")
        for box in card:
            if box not in base.box_ids and not can_be_rolled(self.box(box), base.dice):
                key = f"boxes.{box}" if box in self.boxes else f"with: {box}"
                raise BadRules(Flaw.NO_DICE_FIT, key=key, dice=base.dice)


def readers_of(table: type) -> dict[str, Callable[[str, object], Any]]:
    """Return the keys of one of the three tables above, each with the function that reads it."""
    return {
        field.removesuffix("_"): annotation.__metadata__[0]
        for field, annotation in table.__annotations__.items()
        if hasattr(annotation, "__metadata__")
    }


def as_written(value: object) -> Any:
    """Return house rules, or a part of them, as the plain tables, lists and values of TOML."""
    match value:
        case HouseRules() | OwnBox() | OwnColumn():
            return {
                field.removesuffix("_"): as_written(stated)
                for field, stated in value._asdict().items()
                if stated != value._field_defaults[field]
            }
        case Worth():
            return value.as_written()
        case Order():
            return value.value
        case Mapping():
            return {key: as_written(each) for key, each in value.items()}
        case tuple():
            return list(map(as_written, value))
    return value


def can_be_rolled(box: Box, dice: int) -> bool:
    rolls = combinations_with_replacement(FACES, dice)
    return sum(box.groups) <= dice and any(map(box.counted, rolls))


def _options_of(rules: RuleSet) -> dict[str, Any]:
    """Return what a file would say of these rules, for each key that holds one choice."""
    options = {key: getattr(rules, key) for key in _FIELDS}
    for box, key in SAME_FACE.items():
        options[key] = box in rules.box_ids and rules.box(box).groups_may_match
    extra = rules.joker_extra or rules.extra_without_jokers
    return options | {"jokers": rules.jokers.value, "extra_yatzy": extra}
