"""Sheets in columns, for wide terminals."""

from collections.abc import Sequence
from itertools import count

from yatzy_tui.drawing.lines import Line, beside, blank

GUTTER = 4
_NARROWEST = 55
_MOST = 3
_MOST_SPACE = 2


def columns_in(width: int) -> int:
    return max(1, min(_MOST, (width + GUTTER) // (_NARROWEST + GUTTER)))


def column_width(width: int, columns: int) -> int:
    return (width + GUTTER) // columns - GUTTER


def side_by_side(columns: Sequence[list[Line]], width: int) -> list[Line]:
    """`width` is that of each column but the last."""
    lines = columns[-1] if columns else []
    for column in reversed(columns[:-1]):
        lines = beside(column, width + GUTTER, lines)
    return lines


def spread(blocks: Sequence[list[Line]], space: int) -> list[Line]:
    return [line for block in blocks for line in (*block, *blank(space))]


def balanced(blocks: Sequence[list[Line]], columns: int, width: int, height: int) -> list[Line]:
    """Whole blocks, read down each column in turn, and moved apart as far as `height` allows."""

    def poured(most: int) -> list[list[list[Line]]]:
        filled: list[list[list[Line]]] = [[]]
        for block in blocks:
            if filled[-1] and sum(map(len, [*filled[-1], block])) > most:
                filled.append([])
            filled[-1].append(block)
        return filled

    tries = map(poured, count(sum(map(len, blocks)) // columns))
    filled = next(each for each in tries if len(each) <= columns)
    space = min((height - sum(map(len, column))) // len(column) for column in filled)
    return side_by_side([spread(column, min(space, _MOST_SPACE)) for column in filled], width)
