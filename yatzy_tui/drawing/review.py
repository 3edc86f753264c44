"""The review of a game as a sheet."""

from collections.abc import Sequence

from rich.text import Text

from yatzy_tui.coach.review import Mistake, PlayerReview
from yatzy_tui.drawing.charts import line_chart
from yatzy_tui.drawing.dice import SMALL, dice_row
from yatzy_tui.drawing.history import tips_legend
from yatzy_tui.drawing.lines import Line, Span, beside, blank, cut_line, cut_name, rendered, wrapped
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.tables import plain_table
from yatzy_tui.text import coach
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import cost, decimal

_LINES_PER_CHART = 4  # more would hide each other
_MOST_CHARTS = 4
_CHART_HEIGHT = 11


def review_sheet(
    reviews: Sequence[PlayerReview], real_dice: bool, palette: Palette, width: int
) -> list[Line]:
    ranked = sorted(reviews, key=lambda review: (review.left, -review.total))
    lines = [[Span(_("Was it luck?"), palette.heading)], *_split(ranked, palette, width), []]
    lines += [*_race(ranked, palette, width), []]
    for review in ranked:
        lines += _costliest(review, real_dice and not review.player.bot, palette, width)
    for note in coach.review_notes(real_dice):
        lines += wrapped(note, width, palette.quiet)
    return [*lines, [], *wrapped(coach.review_verdict(reviews), width, palette.heading)]


def _name(review: PlayerReview, palette: Palette) -> Span:
    return Span(review.player.name, pen(palette.player(review.player.colour), bold=True))


def _split(reviews: Sequence[PlayerReview], palette: Palette, width: int) -> list[Line]:
    headings = _("Total"), "= " + _("Perfect average"), "+ " + _("Luck"), "− " + _("Given up")
    table = plain_table(palette, _("Player"), *headings, figures=range(1, 5))
    for review in reviews:
        expected, mistakes = round(review.expected, 1), round(review.mistakes, 1)
        # Luck takes the rounding, so that the row adds up as printed.
        luck = review.total - expected + mistakes
        name = Text(*_name(review, palette)[:2]) + f" {TIP_MARK}" * review.used_tips
        table.add_row(
            name,
            str(review.total),
            decimal(expected),
            decimal(luck, signed=True),
            decimal(mistakes),
        )
    legend = tips_legend() if any(review.used_tips for review in reviews) else ""
    return rendered(table, width) + wrapped(legend, width, palette.quiet)


def _race(ranked: Sequence[PlayerReview], palette: Palette, width: int) -> list[Line]:
    """Totals climb together, so drawing them against their average pulls the lines apart."""
    rounds = len(ranked[0].race)
    if len(ranked) > 1:
        title = _("The race: points above the table's average, round by round")
        par = [sum(review.race[at] for review in ranked) / len(ranked) for at in range(rounds)]
    else:
        title, par = _("The race: the total, round by round"), [0.0] * rounds
    series = [
        (
            _name(review, palette)._replace(text=cut_name(review.player.name, 14)),
            [0, *(total - average for total, average in zip(review.race, par, strict=True))],
        )
        for review in ranked[: _LINES_PER_CHART * _MOST_CHARTS]
    ]
    lines, step = wrapped(title, width, palette.heading), max(3, min(6, (width - 22) // rounds))
    for first in range(0, len(series), _LINES_PER_CHART):
        chart = line_chart(series[first : first + _LINES_PER_CHART], step, _CHART_HEIGHT, palette)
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
    dice_width = SMALL.row_width(game.rules.dice) + 2
    chosen, better = (
        coach.move_with_points(each, game.options()) for each in (mistake.chosen, mistake.better)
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
    text = [line for said, style in words for line in wrapped(said, width - dice_width, style)]
    return beside(
        dice_row(game.dice, palette, mistake.better.dice_used(game)), dice_width, [[], *text]
    )
