"""The first three places as a podium."""

from collections.abc import Sequence

from yatzy_tui.drawing.big_text import largest_text
from yatzy_tui.drawing.dice import in_a_row
from yatzy_tui.drawing.lines import Line, Span, centred, cut_name, gap, middle, padded, width_of
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.table.table import Table

STEPS = 3
_WIDEST_STEP = 30


def podium(
    table: Table,
    ranking: Sequence[tuple[int, int]],
    unknown: int,
    palette: Palette,
    width: int,
    height: int,
) -> list[Line]:
    """`ranking` has each step's place and seat. The first `unknown` haven't come in yet."""
    step_width = min(_WIDEST_STEP, (width + 1) // len(ranking) - 1)
    steps = [
        _step(table, *ranked, at >= unknown, palette, step_width, height)
        for at, ranked in enumerate(ranking)
    ]
    steps[:2] = reversed(steps[:2])  # the winner stands in the middle
    return [centred(line, width) for line in in_a_row(steps, 1)]


def _step(
    table: Table, place: int, seat: int, is_known: bool, palette: Palette, width: int, height: int
) -> list[Line]:
    player, total = table.setup.players[seat], table.game.cards[seat].total
    colour = palette.player(player.colour) if is_known else palette.faint
    high = max(1, (height - 1) * (STEPS + 2 - place) // (STEPS + 1) - (height < 6 and place == 3))
    crown = "★ " * (place == 1)
    name = crown + cut_name(player.name, width - len(crown)) if is_known else "?"
    style = palette.chip(colour)
    label = f"{place}.  {total}" if is_known else f"{place}."
    figure = largest_text(str(place), palette.paper, palette, width - 2, 3 * (height >= 11))
    face: list[Line] = [[Span(middle(label, width), style)]]
    if figure and palette.paints:
        side = gap((width - width_of(figure[0])) // 2, style)
        rows = ([side, *(Span(span.text, style + span.style) for span in row)] for row in figure)
        total_line = [Span(middle(str(total) * is_known, width), style)]
        face = [*(padded(row, width, style) for row in rows), [gap(width, style)], total_line]
    plain, over = [gap(width, style)], max(0, high - len(face))
    block = [*[plain] * (over // 2), *face, *[plain] * (over - over // 2)]
    above = [[gap(width)]] * (height - 1 - len(block))
    return [*above, [Span(middle(name, width), pen(colour, bold=True))], *block]
