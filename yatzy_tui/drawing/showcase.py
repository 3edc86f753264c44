"""What a large terminal adds to the set-up: the boxes of the chosen rules."""

from rich.cells import cell_len

from yatzy_tui.drawing.box_pictures import box_picture
from yatzy_tui.drawing.columns import balanced, column_width
from yatzy_tui.drawing.dice import SMALL, dice_row
from yatzy_tui.drawing.lines import Line, Span, cut, gap, padded, width_of, wrapped
from yatzy_tui.render.palette import Palette
from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import ngettext
from yatzy_tui.text.rules import box_rule, example, rules_blurb, rules_name


def rules_showcase(rules: RuleSet, palette: Palette, width: int, height: int) -> list[Line]:
    """In the largest form that has room for every box."""
    top = [
        [Span(cut(rules_name(rules), width), palette.heading)],
        *wrapped(rules_blurb(rules), width, palette.quiet),
        [],
    ]
    room = height - len(top)
    for lines in _with_dice(rules, palette, width, room), _with_rules(rules, palette, width):
        if 0 < len(lines) <= room:
            return top + lines
    lines = _pictures(rules, palette, width)
    if 2 * len(lines) - 1 <= room:
        lines = [line for row in lines for line in (row, [])][:-1]
    elif len(lines) > room:
        more = len(lines) - room + 1
        said = ngettext("{n} more box", "{n} more boxes", more).format(n=more)
        lines[room - 1 :] = [[Span(said, palette.quiet)]]
    return top + lines


def _with_dice(rules: RuleSet, palette: Palette, width: int, height: int) -> list[Line]:
    each, row = column_width(width, 2), SMALL.row_width(rules.dice)
    if row > each:
        return []
    blocks = []
    for box in rules.boxes:
        dice = example(box, rules)
        points = str(box.score(dice))
        name = Span(cut(box_name(box.id, rules), row - len(points) - 1), palette.strong)
        title = [*padded([name], row - len(points)), Span(points, palette.heading)]
        blocks.append([title, *dice_row(dice, palette, range(len(box.counted(dice))))])
    return balanced(blocks, 2, each, height)


def _with_rules(rules: RuleSet, palette: Palette, width: int) -> list[Line]:
    lines: list[Line] = []
    indent = _picture_width(rules, palette, width)
    for box, row in zip(rules.boxes, _pictures(rules, palette, width), strict=True):
        said = wrapped(box_rule(box), width - indent, palette.quiet)
        lines += [row, *([gap(indent), *line] for line in said)]
    return lines


def _pictures(rules: RuleSet, palette: Palette, width: int) -> list[Line]:
    indent = _picture_width(rules, palette, width)
    return [
        [
            *padded(box_picture(box, rules, palette, indent - 2), indent),
            Span(cut(box_name(box.id, rules), width - indent), palette.strong),
        ]
        for box in rules.boxes
    ]


def _picture_width(rules: RuleSet, palette: Palette, width: int) -> int:
    room = width - 2 - max(min(20, cell_len(box_name(box, rules))) for box in rules.box_ids)
    return 2 + max(width_of(box_picture(box, rules, palette, room)) for box in rules.boxes)
