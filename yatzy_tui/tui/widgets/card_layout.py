"""Which rows and sheets of the card fit in a space, and how wide they are.

A sheet is one player's part of the card. It has a lane for each of the rules' columns.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Size

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.card import Row, row_label, sections
from yatzy_tui.text.language import current_language
from yatzy_tui.tui.widgets import animal

KEY_WIDTH = 3  # before a box's name: a margin, its letter, and the mark of a tip
_USUAL_NAME, _SHORTEST_NAME = 15, 10
_USUAL_LANE, _NAMED_SHEET, _WIDEST_SHEET, _WIDEST_LANE = 5, 8, 18, 9
_SQUEEZED_PLAYERS = 4  # so many share a narrow card, however little of their names then shows


Rows = tuple[Box | Row, ...]
_Ranked = tuple[int | None, Box | Row]  # a row that has no rank never shows


class CardLayout(NamedTuple):
    """The card's measures, in cells. The body scrolls between the head and the foot."""

    head: Rows
    body: Rows
    foot: Rows
    margin: int
    label_width: int
    lane_width: int
    lanes: int  # of each sheet, which is all the columns unless even one sheet is too wide
    gap: int  # before each sheet
    sheets: int
    is_tight: bool  # the longest label touches the first sheet

    @property
    def sheet_width(self) -> int:
        return self.lanes * self.lane_width

    @property
    def width(self) -> int:
        """From the first label to the end of the last sheet."""
        return self.label_width + self.sheets * (self.gap + self.sheet_width)

    @property
    def height(self) -> int:
        return len(self.head) + len(self.body) + len(self.foot)

    def place_at(self, x: int) -> tuple[int, int] | None:
        """Return the sheet and the lane at this distance from the card's edge, if any."""
        sheet, within = divmod(x - self.margin - self.label_width, self.gap + self.sheet_width)
        lane = max(0, within - self.gap) // self.lane_width
        return (sheet, lane) if 0 <= sheet < self.sheets else None


def lay_out(
    rules: RuleSet,
    players: int,
    room: Size,
    chances: bool = False,
    animals: bool = True,
    head_start: bool = False,
) -> CardLayout:
    """Return the layout that shows the most of the card in this room."""
    return _lay_out(rules, players, room, chances, animals, head_start, current_language())


@lru_cache(maxsize=16)
def _lay_out(
    rules: RuleSet,
    players: int,
    room: Size,
    chances: bool,
    animals: bool,
    head_start: bool,
    language: str,
) -> CardLayout:
    columns, longest = len(rules.columns), max(map(cell_len, _labels(rules)))
    label = KEY_WIDTH + min(longest, _USUAL_NAME)
    least = _widest_figure(rules) + 1
    if columns == 1:
        squeezed = min(_SQUEEZED_PLAYERS, (room.width - label) // max(least, _USUAL_LANE))
        sheets, lanes = max(squeezed, (room.width - label) // _NAMED_SHEET), 1
    else:
        sheets, lanes = (room.width - label) // (columns * least + 1), columns
    if sheets < 1:  # the names of the boxes give way, and then some of the lanes
        label = max(min(label, room.width - columns * least), KEY_WIDTH + _SHORTEST_NAME)
        lanes = max(1, min(columns, (room.width - label) // least))
    sheets = max(1, min(sheets, players))

    gap = 1 if columns > 1 and sheets > 1 else 0
    widest = _WIDEST_SHEET if columns == 1 else _WIDEST_LANE
    lane = max(1, min(((room.width - label) // sheets - gap) // lanes, widest))
    spare = max(0, room.width - label - sheets * (lanes * lane + gap))
    wider = min(spare, KEY_WIDTH + longest + 4 - label)
    has_animals = animals and lanes * lane > animal.WIDTH
    head, body, foot = _rows(
        rules, room.height, chances, has_animals, head_start, hides=sheets < players
    )
    margin, label = (spare - wider) // 2, label + wider
    is_tight = label <= KEY_WIDTH + longest
    return CardLayout(head, body, foot, margin, label, lane, lanes, gap, sheets, is_tight)


def _labels(rules: RuleSet) -> list[str]:
    return [*(box_name(box, rules) for box in rules.box_ids), *map(row_label, Row)]


def _widest_figure(rules: RuleSet) -> int:
    """Return how many characters a lane must hold: a cell's offer, or a whole column's sum."""
    most = [box.points or box.plus + 6 * rules.dice for box in rules.boxes]
    times = max(column.times for column in rules.columns)
    return max(len(f"+{times * max(most)}"), len(str(times * (rules.bonus + sum(most)))))


def _rows(
    rules: RuleSet, height: int, chances: bool, animals: bool, head_start: bool, hides: bool
) -> tuple[Rows, Rows, Rows]:
    """Return the head, the body and the foot. Rank 0 always shows, and each next one if it fits."""
    has_columns = len(rules.columns) > 1
    upper, lower = sections(rules, head_start)

    def section(rows: Sequence[Box | Row]) -> list[_Ranked]:
        spaced: list[_Ranked] = [each for row in rows for each in ((7, Row.SPACE), (0, row))]
        return spaced[1:]

    head: list[_Ranked] = [
        *[(6 if animals else None, Row.ANIMALS)] * (animal.HEIGHT + 1),
        (0, Row.NAMES),
        (0 if has_columns else None, Row.COLUMNS),
        (4, Row.RULE),
    ]
    body = [*section(upper), (2 if upper and lower else None, Row.RULE), *section(lower)]
    foot: list[_Ranked] = [
        (3, Row.RULE),
        (5 if has_columns else None, Row.COLUMN_SUMS),
        (0, Row.TOTAL),
        (1 if rules.saves_rolls else None, Row.SAVED_ROLLS),
        (0 if chances else None, Row.CHANCES),
        (1 if hides else None, Row.OTHERS),
    ]
    lines = Counter(rank for rank, _row in head + body + foot if rank is not None)
    shown, used = {0}, lines.pop(0)
    for rank in sorted(lines):
        if used + lines[rank] <= height:
            shown.add(rank)
            used += lines[rank]
    kept = [tuple(row for rank, row in part if rank in shown) for part in (head, body, foot)]
    above = (Row.SPACE,) * max(0, (height - used + 1) // 2)
    return above + kept[0], kept[1], kept[2]


def cut(text: str, width: int) -> str:
    """Return the text, with its end cut off by `…` if it is too wide."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def cut_names(names: Sequence[str], width: int) -> list[str]:
    """Return names that fit a width and still differ, by keeping their ends where that helps."""
    shown = [_cut_inside(name, width, _number_at_end(name)) for name in names]
    for short, count in Counter(shown).items():
        if count > 1:
            twins = [at for at, each in enumerate(shown) if each == short]
            for at, name in zip(
                twins, _told_apart([names[at] for at in twins], width), strict=True
            ):
                shown[at] = name
    return shown


def _told_apart(names: Sequence[str], width: int) -> list[str]:
    """Try longer and longer ends, and then each letter in the middle, until all names differ."""
    ends = [[name[-length:] for name in names] for length in range(1, width - 1)]
    letters = [[name[at : at + 1] for name in names] for at in range(max(map(len, names)))]
    attempts = [
        [_cut_inside(name, width, end) for name, end in zip(names, each, strict=True)]
        for each in ends + letters
    ]
    return max(attempts, key=lambda attempt: len(set(attempt)))


def _cut_inside(name: str, width: int, end: str) -> str:
    if cell_len(name) <= width or cell_len(end) >= width:
        return cut(name, width)
    return set_cell_size(name, width - cell_len(end) - 1).rstrip() + "…" + end


def _number_at_end(name: str) -> str:
    return name[len(name.rstrip("0123456789")) :]
