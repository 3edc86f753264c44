"""The game so far: the standings, the last turns with their dice, and the race."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate

from rich.cells import cell_len

from yatzy_tui.drawing.box_pictures import small_dice
from yatzy_tui.drawing.card_frame import LEADER_MARK
from yatzy_tui.drawing.charts import line_chart
from yatzy_tui.drawing.column_headings import column_heading
from yatzy_tui.drawing.lines import Line, Span, beside, blank, cut, cut_line, cut_name, left, padded
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _

_MOST_LINES = 4  # in the race; more would hide each other
_LOWEST_CHART = 5
_TURN_WIDTH = 52
_NAME = 10


def so_far(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    rows = min(len(table.game.players), max(2, min(8, (height - 4) // 2))) + 1
    if width >= _TURN_WIDTH + 32:
        rows = max(rows, min(7, height - _LOWEST_CHART - 3)) if height > 12 else height
        half = width - _TURN_WIDTH - 3
        top = beside(
            standings(table, palette, half, rows),
            half + 3,
            _last_turns(table, palette, _TURN_WIDTH, rows),
        )
        return [*top, *blank(rows + 1 - len(top)), *race(table, palette, width, height - rows - 1)][
            :height
        ]
    turns = max(3, min(6, height - _LOWEST_CHART - 4))
    upper, half = height - turns - 1, max(20, width // 3)
    top = beside(
        standings(table, palette, half, upper),
        half + 2,
        race(table, palette, width - half - 2, upper),
    )
    return [*top, *blank(upper + 1 - len(top)), *_last_turns(table, palette, width, turns)][:height]


def standings(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    game = table.game
    seats = _leaders(table, height - 1)
    top = max(1, game.cards[seats[0]].total) if seats else 1
    lines: list[Line] = [[Span(_("Standings"), palette.heading)]]
    for seat in seats:
        player, total = table.setup.players[seat], game.cards[seat].total
        style, room = pen(palette.player(player.colour), bold=True), width - _NAME - 7
        mark = LEADER_MARK if total == top and len(seats) > 1 else " "
        bar = "━" * (room * max(total, 0) // top)
        line = [
            Span(left(cut_name(player.name, _NAME), _NAME), style),
            Span(f"{total:>4}", palette.strong),
        ]
        lines.append(
            [
                *line,
                Span(f"{mark} ", palette.heading),
                Span(bar, style),
                Span("─" * (room - len(bar)), palette.ruled),
            ]
        )
    return lines


def race(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    """The leaders' totals, round by round, against their average: that pulls the lines apart."""
    rounds, seats = table.game.rules.rounds, _leaders(table, _MOST_LINES)
    name_width = _NAME if width > 60 else 5
    step = (width - 8 - name_width) // rounds
    if height < _LOWEST_CHART:
        return []
    played = min(table.game.cards[seat].written for seat in seats)
    if step < 2:  # only the latest rounds fit
        step, rounds = 2, (width - 8 - name_width) // 2
    totals = [_totals(table.turns_of(seat))[: played + 1][-rounds - 1 :] for seat in seats]
    par = [sum(each) / len(seats) * (len(seats) > 1) for each in zip(*totals, strict=True)]
    series = [
        (
            Span(cut_name(player.name, name_width), pen(palette.player(player.colour), bold=True)),
            [total - average for total, average in zip(own, par, strict=True)],
        )
        for own, player in zip(totals, (table.setup.players[seat] for seat in seats), strict=True)
    ]
    *chart, _axis = line_chart(series, step, height - 2, palette)
    first = max(0, played - rounds)
    every = -(-3 // step)  # a number takes up to two cells, and a gap
    numbers = (str(first + n) if n % every == 0 else "" for n in range(1, rounds + 1))
    axis = Span(
        " " * 7 + "".join(f"{number:>{step * every}}" for number in numbers if number),
        palette.quiet,
    )
    title = [Span(cut(_("The race"), width), palette.heading)]
    return [title, *(cut_line(line, width) for line in chart), [axis]]


def turn_line(table: Table, turn: Turn, palette: Palette, width: int) -> Line:
    """With its dice, if there is room for them."""
    player = table.setup.players[turn.seat]
    dice_width = 4 * table.game.rules.dice
    box_width = 20 if len(table.game.rules.columns) > 1 else 16
    dice_width *= width >= dice_width + box_width + 12
    name_width = min(width - dice_width - box_width - 7, 20)
    dice = (
        small_dice(sorted(turn.rolls[-1].dice), palette, body=palette.player(player.colour))
        if turn.rolls and dice_width
        else []
    )
    return [
        Span(
            left(cut_name(player.name, name_width), name_width + 1),
            pen(palette.player(player.colour)),
        ),
        *padded(dice, dice_width),
        Span(f"{left(_short_name(turn, box_width), box_width)}{turn.points:>4}", palette.quiet),
        Span(" ★" if turn.yatzy or turn.reaches_bonus else "", palette.heading),
    ]


def _short_name(turn: Turn, width: int) -> str:
    cell = turn.rules.cell(turn.box)
    column = f" {column_heading(turn.rules, cell.column, 4)}" * (len(turn.rules.columns) > 1)
    return cut(box_name(cell.box.id, turn.rules), width - cell_len(column)) + column


def _last_turns(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    turns = [turn_line(table, turn, palette, min(width, 60)) for turn in table.turns[:-height:-1]]
    waiting = [[Span("·", palette.ruled)]] * (height - 1 - len(turns))
    return [[Span(_("The last turns"), palette.heading)], *turns, *waiting]


def _leaders(table: Table, count: int) -> list[int]:
    cards = table.game.cards
    present = (seat for seat in range(len(cards)) if seat not in table.game.away)
    return nlargest(count, present, key=lambda seat: cards[seat].total)


def _totals(turns: Sequence[Turn]) -> list[int]:
    return list(accumulate((turn.points + turn.bonus + turn.extra for turn in turns), initial=0))
