"""How far house rules may go. The reader, the editor and the record all keep to this."""

import re

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.rule_sets import RULE_SETS, rule_set
from yatzy_tui.rules.typed_values import letters

MOST_BOXES = 24
MOST_POINTS = 1000
LONGEST_ID = 40
RANGES = {
    "bonus": (0, 500),
    "bonus_at": (1, 126),
    "bonus_per_point": (0, 10),
    "rolls": (1, 10),
    "columns": (1, 6),
    "times": (1, 10),
    "sum_at_least": (1, 36),
    "sum_at_most": (1, 36),
}


def _usual_boxes() -> dict[str, Box]:
    boxes = {box.id: box for box in (*rule_set("maxi").boxes, *rule_set("scandinavian").boxes)}
    order = list(boxes.values())
    for rules in RULE_SETS:
        for at, box in enumerate(rules.boxes):
            if box.id not in boxes:
                boxes[box.id] = box
                order.insert(order.index(boxes[rules.box_ids[at - 1]]) + 1, box)
    return {box.id: box for box in order}


# Every built-in box in its usual place, with its Scandinavian points where it has them.
USUAL_BOXES = _usual_boxes()

# A box's id heads a column of the CSV, beside these. A spreadsheet would convert the last two.
_CSV_WORDS = (
    *("game", "started", "rules", "finished", "seat", "name", "total", "won", "bonus"),
    *("extra", "bot", "used_tips", "left", "true", "false"),
)
_TAKEN = {letters(word) for word in (*USUAL_BOXES, *_CSV_WORDS)}


def is_well_formed(box_id: str) -> bool:
    is_a_word = box_id[:1].isalpha() and re.fullmatch(r"\w+", box_id)
    return bool(is_a_word) and len(box_id) <= LONGEST_ID


def is_taken(box_id: str) -> bool:
    return letters(box_id) in _TAKEN
