"""The review of a game as a sheet."""

import math
from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Group
from rich.text import Text

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.coach.review import GameReview, PlayerReview
from yatzy_tui.drawing.captions import captioned_dice
from yatzy_tui.drawing.chance_chart import TURNING_MARK, ChanceChart
from yatzy_tui.drawing.charts import line_chart
from yatzy_tui.drawing.columns import GUTTER, column_width, columns_in, side_by_side
from yatzy_tui.drawing.history import tips_legend
from yatzy_tui.drawing.lines import Line, Span, blank, cut_line, cut_name, left, rendered, wrapped
from yatzy_tui.render.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.tables import split_tables
from yatzy_tui.text import lessons
from yatzy_tui.text import review as words
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import decimal

_LINES_PER_CHART = 4  # more would hide each other
_MOST_CHARTS = 4
_CHART_HEIGHT = 11
_CHANCES_HEIGHT = 9


def review_sheet(whole: GameReview, palette: Palette, width: int, height: int = 0) -> list[Line]:
    """A wide sheet has the charts beside the sums, as high as `height` allows.

    A click on a choice, or on the chances, asks to `go_to` that step.
    """
    ranked = [review for _seat, review in words.ranked(whole)]
    columns = columns_in(width)
    each = column_width(width, columns)
    split = [[Span(_("Was it luck?"), palette.heading)], *_split(ranked, palette, each), []]
    notes = [
        *(line for note in words.notes(whole) for line in wrapped(note, each, palette.quiet)),
        [],
        *wrapped(words.verdict(whole.players), each, palette.heading),
    ]
    abreast = min(columns, len(ranked))
    room = column_width(width, abreast)
    places = {id(step.choice): at for at, step in enumerate(whole.steps)}
    choices = [_choices(whole, review, places, palette, room) for review in ranked]
    below = [
        line
        for first in range(0, len(choices), abreast)
        for line in side_by_side(choices[first : first + abreast], room)
    ]
    if columns == 1:
        race = _race(ranked, palette, width, _CHART_HEIGHT)
        return [*split, *_chances(whole, palette, width), *race, [], *below, *notes]
    chances = _chances(whole, palette, width - each - GUTTER)
    charts = min(_MOST_CHARTS, math.ceil(len(ranked) / _LINES_PER_CHART))
    spare = (max(height - len(below), len(split + notes) + 1) - len(chances)) // charts - 3
    race = chances + _race(ranked, palette, width - each - GUTTER, max(_CHART_HEIGHT, spare))
    bars = [[], *_luck_and_play(ranked, palette, each)]
    sums = split + notes + (bars if len(split + notes + bars) <= len(race) else [])
    return [*side_by_side([sums, race], each), [], *below]


def _chances(whole: GameReview, palette: Palette, width: int) -> list[Line]:
    if not whole.is_contest:
        return []
    chart, turning = ChanceChart(whole), words.turning_point(whole)
    return [
        [Span(chart.title, palette.heading)],
        *chart.lines(palette, width, _CHANCES_HEIGHT),
        *chart.legend(palette, width),
        *wrapped(turning and f"{TURNING_MARK} {turning}", width),
        [],
    ]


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


def _choices(
    whole: GameReview, review: PlayerReview, places: dict[int, int], palette: Palette, width: int
) -> list[Line]:
    """`places` has each choice's step, by its `id`."""
    name, is_typed = _name(review, palette), whole.table.setup.real_dice and not review.player.bot
    lines = [line for note in words.remarks(review) for line in wrapped(note, width, name.style)]
    parts = {
        _("{name}: the costliest choices").format(name=name.text): review.costliest,
        words.plays_heading(review): review.plays_to_win[: words.PLAYS_SHOWN],
    }
    for heading, choices in parts.items():
        lines += wrapped(heading, width, name.style) if choices else []
        for choice in choices:
            action = f"go_to({places[id(choice)]})"
            drawn = _choice(choice, is_typed, palette, width)
            lines += ([Span(span.text, span.style, action) for span in line] for line in drawn)
    praise = _("{name} gave up nothing.").format(name=name.text)
    return [*(lines or wrapped(praise, width, name.style)), []]


def _choice(choice: Choice, is_typed: bool, palette: Palette, width: int) -> list[Line]:
    """The dice of the better move are marked, which for a play to win is the move made."""
    chosen, other = words.compared(choice)
    said = [(words.when(choice, is_typed), palette.strong)]
    if choice.is_play_to_win:
        said += [(chosen, palette.heading), (other, palette.quiet)]
        said.append((lessons.chance_changed(choice), pen(palette.ink)))
    else:
        said += [(chosen, palette.quiet), (other, palette.heading)]
    marked = (choice.chosen if choice.is_play_to_win else choice.better).dice_used(choice.game)
    return captioned_dice(choice.game.dice, marked, said, palette, width)
