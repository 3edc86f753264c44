"""The review of a game as a sheet."""

import math
from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group
from rich.text import Text

from yatzy_tui.coach.review import Mistake, PlayerReview
from yatzy_tui.drawing.captions import captioned_dice
from yatzy_tui.drawing.charts import line_chart
from yatzy_tui.drawing.columns import GUTTER, column_width, columns_in, side_by_side
from yatzy_tui.drawing.history import tips_legend
from yatzy_tui.drawing.lines import Line, Span, blank, cut_line, cut_name, left, rendered, wrapped
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.tables import split_tables
from yatzy_tui.text import coach
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import cost, decimal

_LINES_PER_CHART = 4  # more would hide each other
_MOST_CHARTS = 4
_CHART_HEIGHT = 11


def review_sheet(
    reviews: Sequence[PlayerReview], real_dice: bool, palette: Palette, width: int, height: int = 0
) -> list[Line]:
    """A wide sheet has the race beside the sums, as high as `height` allows."""
    ranked = sorted(reviews, key=lambda review: (review.left, -review.total))
    columns = columns_in(width)
    each = column_width(width, columns)
    split = [[Span(_("Was it luck?"), palette.heading)], *_split(ranked, palette, each), []]
    notes = [
        *(
            line
            for note in coach.review_notes(real_dice)
            for line in wrapped(note, each, palette.quiet)
        ),
        [],
        *wrapped(coach.review_verdict(reviews), each, palette.heading),
    ]
    abreast = min(columns, len(ranked))
    room = column_width(width, abreast)
    choices = [_costliest(r, real_dice and not r.player.bot, palette, room) for r in ranked]
    below = [
        line
        for first in range(0, len(choices), abreast)
        for line in side_by_side(choices[first : first + abreast], room)
    ]
    if columns == 1:
        return [*split, *_race(ranked, palette, width, _CHART_HEIGHT), [], *below, *notes]
    charts = min(_MOST_CHARTS, math.ceil(len(ranked) / _LINES_PER_CHART))
    spare = max(height - len(below), len(split + notes) + 1) // charts - 3
    race = _race(ranked, palette, width - each - GUTTER, max(_CHART_HEIGHT, spare))
    bars = [[], *_luck_and_play(ranked, palette, each)]
    words = split + notes + (bars if len(split + notes + bars) <= len(race) else [])
    return [[], *side_by_side([words, race], each), [], *below]


def _name(review: PlayerReview, palette: Palette) -> Span:
    return Span(review.player.name, pen(palette.player(review.player.colour), bold=True))


def _split(reviews: Sequence[PlayerReview], palette: Palette, width: int) -> list[Line]:
    headings = _("Total"), "= " + _("Perfect average"), "+ " + _("Luck"), "− " + _("Given up")
    rows = []
    for review in reviews:
        expected, mistakes = round(review.expected, 1), round(review.mistakes, 1)
        # Luck takes the rounding, so that the row adds up as printed.
        luck = review.total - expected + mistakes
        name = Text(*_name(review, palette)[:2]) + f" {TIP_MARK}" * review.used_tips
        figures = (
            str(review.total),
            decimal(expected),
            decimal(luck, signed=True),
            decimal(mistakes),
        )
        rows.append([name, *map(Text, figures)])
    table = Group(*split_tables(palette, [_("Player"), *headings], rows, width))
    legend = tips_legend() if any(review.used_tips for review in reviews) else ""
    return rendered(table, width) + wrapped(legend, width, palette.quiet)


def _luck_and_play(ranked: Sequence[PlayerReview], palette: Palette, width: int) -> list[Line]:
    """The table's last two columns as bars, on one scale."""
    figures = {
        _("Luck"): [review.total - review.expected + review.mistakes for review in ranked],
        _("Given up"): [review.mistakes for review in ranked],
    }
    most = max(1, *(abs(value) for values in figures.values() for value in values))
    names = [cut_name(review.player.name, 14) for review in ranked]
    indent = max(map(cell_len, names)) + 1
    lines: list[Line] = []
    for title, values in figures.items():
        lines += [[], [Span(title, palette.heading)]]
        for review, name, value in zip(ranked, names, values, strict=True):
            style, length = _name(review, palette).style, (width - indent - 6) * abs(value) / most
            bar = ("░" if value < 0 else "▆") * round(length)
            lines.append(
                [Span(left(name, indent), style), Span(f"{round(value):>4} "), Span(bar, style)]
            )
    return lines


def _race(ranked: Sequence[PlayerReview], palette: Palette, width: int, height: int) -> list[Line]:
    """Totals climb together, so drawing them against their average pulls the lines apart."""
    rounds = len(ranked[0].race)
    if len(ranked) > 1:
        title = _("The race: points above the table's average, round by round")
        par = [sum(review.race[at] for review in ranked) / len(ranked) for at in range(rounds)]
    else:
        title, par = _("The race: the total, round by round"), [0.0] * rounds
    label = min(14, max(cell_len(review.player.name) for review in ranked), width - 8 - rounds)
    series = [
        (
            _name(review, palette)._replace(text=cut_name(review.player.name, max(2, label))),
            [0, *(total - average for total, average in zip(review.race, par, strict=True))],
        )
        for review in ranked[: _LINES_PER_CHART * _MOST_CHARTS]
    ]
    lines, step = wrapped(title, width, palette.heading), max(1, (width - 8 - label) // rounds)
    for first in range(0, len(series), _LINES_PER_CHART):
        chart = line_chart(series[first : first + _LINES_PER_CHART], step, height, palette)
        lines += [*blank(bool(first)), *(cut_line(line, width) for line in chart)]
    return lines


def _costliest(review: PlayerReview, typed: bool, palette: Palette, width: int) -> list[Line]:
    name = _name(review, palette)
    notes = [coach.unjudged(review)] * bool(review.unjudged) + [
        coach.left_early(review)
    ] * review.left
    lines = [line for note in notes for line in wrapped(note, width, name.style)]
    if not review.costliest:
        praise = _("{name} gave up nothing.").format(name=name.text)
        return [*(lines or wrapped(praise, width, name.style)), []]
    lines += wrapped(_("{name}: the costliest choices").format(name=name.text), width, name.style)
    for mistake in review.costliest:
        lines += _mistake(mistake, typed, palette, width)
    return [*lines, []]


def _mistake(mistake: Mistake, typed: bool, palette: Palette, width: int) -> list[Line]:
    """The dice of the better move are marked."""
    game = mistake.game
    chosen, better = (
        coach.move_with_points(each, game) for each in (mistake.chosen, mistake.better)
    )
    when = (
        _("Round {round}: cost {points}")
        if typed
        else _("Round {round}, roll {roll}: cost {points}")
    )
    words = [
        (
            when.format(round=game.round, roll=game.rolls_used, points=cost(mistake.cost)),
            palette.strong,
        ),
        (_("Chose: {move}").format(move=chosen), palette.quiet),
        (_("Better: {move}").format(move=better), palette.heading),
    ]
    return captioned_dice(game.dice, mistake.better.dice_used(game), words, palette, width)
