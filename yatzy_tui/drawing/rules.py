"""The rules as a sheet, with an example for each box."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from yatzy_tui.drawing.captions import captioned_dice
from yatzy_tui.drawing.lines import PLAIN, Line, wrapped
from yatzy_tui.render.palette import Palette
from yatzy_tui.drawing.tables import plain_table
from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import box_name, sum_of
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import box_rule, example, how_to_play, rules_name


def rules_in_words(rules: RuleSet, palette: Palette, width: int) -> list[list[Line]]:
    """The title and each paragraph."""
    paragraphs = (wrapped(paragraph, width) for paragraph in how_to_play(rules))
    return [wrapped(_title(rules), width, palette.heading), *paragraphs]


def illustrated_boxes(
    rules: RuleSet, palette: Palette, width: int, every_box: bool = False
) -> Iterator[list[Line]]:
    """Without `every_box`, one upper box explains them all."""
    upper = [box for box in rules.boxes if box.face]
    for box in rules.boxes:
        if every_box or box not in upper[:-1]:
            dice = example(box, rules)
            words = [
                (box_name(box.id, rules), palette.strong),
                (box_rule(box), PLAIN),
                (sum_of(box, dice), palette.heading),
            ]
            yield captioned_dice(dice, range(len(box.counted(dice))), words, palette, width)


def printed_rules(rules: RuleSet, palette: Palette) -> RenderableType:
    table = plain_table(palette, _("Box"), _("Rule"), _("Example"), _("Points"), figures=[3])
    table.columns[0].style = palette.strong
    table.columns[0].no_wrap = table.columns[2].no_wrap = True
    for box in rules.boxes:
        dice = example(box, rules)
        name, shown = box_name(box.id, rules), " ".join(map(str, dice))
        table.add_row(*map(Text, [name, box_rule(box), shown, str(box.score(dice))]))
    paragraphs = map(Text, how_to_play(rules))
    return Group(Text(_title(rules), palette.heading), *paragraphs, "", table)


def _title(rules: RuleSet) -> str:
    return _("Rules: {name}").format(name=rules_name(rules))
