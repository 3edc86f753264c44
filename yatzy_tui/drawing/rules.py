"""The rules as a sheet, with an example for each box."""

from rich.console import Group, RenderableType
from rich.text import Text

from yatzy_tui.drawing.dice import SMALL, dice_row
from yatzy_tui.drawing.lines import Line, Span, beside, wrapped
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.tables import plain_table
from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import box_name, sum_of
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import box_rule, example, how_to_play, rules_name


def illustrated_rules(rules: RuleSet, palette: Palette, width: int) -> list[Line]:
    lines: list[Line] = [[Span(_title(rules), palette.heading)]]
    for paragraph in how_to_play(rules):
        lines += wrapped(paragraph, width)
    lines.append([])

    dice_width = SMALL.row_width(rules.dice) + 2
    upper = [box for box in rules.boxes if box.face]
    for box in rules.boxes:
        # One upper box explains them all.
        if box in upper[:-1]:
            continue
        dice = example(box, rules)
        words = [
            [Span(box_name(box.id), palette.strong)],
            *wrapped(box_rule(box), width - dice_width),
            [Span(sum_of(box, dice), palette.heading)],
        ]
        if len(words) < SMALL.height:
            words.insert(0, [])
        lines += beside(dice_row(dice, palette, range(len(box.counted(dice)))), dice_width, words)
    return lines


def printed_rules(rules: RuleSet, palette: Palette) -> RenderableType:
    table = plain_table(palette, _("Box"), _("Rule"), _("Example"), _("Points"), figures=[3])
    table.columns[0].style = palette.strong
    table.columns[0].no_wrap = table.columns[2].no_wrap = True
    for box in rules.boxes:
        dice = example(box, rules)
        table.add_row(
            box_name(box.id), box_rule(box), " ".join(map(str, dice)), str(box.score(dice))
        )
    paragraphs = map(Text, how_to_play(rules))
    return Group(Text(_title(rules), palette.heading), *paragraphs, "", table)


def _title(rules: RuleSet) -> str:
    return _("Rules: {name}").format(name=rules_name(rules))
