"""The large charts that a wide terminal has in the statistics."""

import math
from collections.abc import Sequence

from yatzy_tui.drawing.charts import column_chart, columns
from yatzy_tui.drawing.columns import column_width, side_by_side
from yatzy_tui.drawing.dice import SMALL, dice_row
from yatzy_tui.drawing.lines import Line, Span, cut, cut_line, middle, wrapped
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.stats import Fairness, PlayerStats
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import decimal
from yatzy_tui.text.records import dice_verdict
from yatzy_tui.text.rules import rules_name

_NARROWEST, _LOWEST = 50, 7  # of a chart with its title
_THICKEST = 9


def totals_charts(
    players: Sequence[PlayerStats], palette: Palette, width: int, height: int
) -> list[Line]:
    """A chart for each of the first players, as many as fill the space."""
    most_rows = max(3, (height - 1) // _LOWEST)
    abreast = max(1, width // _NARROWEST) if len(players) > 3 else 1
    shown, each = players[: abreast * most_rows], column_width(width, abreast)
    high = max(_LOWEST, (height - 1) // math.ceil(len(shown) / abreast)) - 2
    charts = []
    for player in shown:
        style = pen(palette.player(player.colour), bold=True)
        title = [
            Span(cut(player.name, 24), style),
            Span(f"  {rules_name(player.rules)}", palette.quiet),
        ]
        chart = column_chart(player.totals, each, high, style, palette, _THICKEST)
        charts.append([cut_line(title, each), *chart, []])
    lines = [[Span(_("Totals over time"), palette.heading)]]
    for first in range(0, len(charts), abreast):
        lines += side_by_side(charts[first : first + abreast], each)
    return lines


def fairness_chart(dice: Fairness, palette: Palette, width: int, height: int) -> list[Line]:
    """A column over each face, for how often it was rolled."""
    counts = " ".join(middle(str(count), SMALL.width) for count in dice.rolled)
    title = [
        Span(_("Are the dice fair?"), palette.heading),
        Span("  " + _("Fair dice") + f" {decimal(dice.fair)}", palette.quiet),
    ]
    below = [
        *dice_row(FACES, palette),
        [Span(counts, palette.strong)],
        *wrapped(dice_verdict(dice), width),
    ]
    shares = [count / max(*dice.rolled, 1) for count in dice.rolled]
    rows = columns(shares, max(4, height - len(below) - 1), SMALL.width, " ")
    return [title, *([Span(row, pen(palette.gold))] for row in rows), *below]
