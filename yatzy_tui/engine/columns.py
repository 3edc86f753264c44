"""The columns of one player's card, and the cells where they cross the boxes."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from yatzy_tui.engine.boxes import Box


class Order(StrEnum):
    """The order that a column's boxes are written in."""

    ANY = auto()
    DOWN = auto()
    UP = auto()
    UPPER_FIRST = auto()  # the upper boxes from top to bottom, then any


@dataclass(frozen=True)
class Column:
    """A column of the card, with its own order and bonus. Its points count `times`."""

    name: str = ""
    order: Order = Order.ANY
    times: int = 1
    first_roll: bool = False  # a cell scores only if it is written after the turn's first roll

    def waits_for(self, boxes: tuple[Box, ...]) -> list[int | None]:
        """Return for each box the place of the one that must be written before it, or None."""
        last, uppers = len(boxes) - 1, sum(box.face is not None for box in boxes)
        earlier = {
            Order.ANY: [-1] * len(boxes),
            Order.DOWN: [at - 1 for at in range(len(boxes))],
            Order.UP: [at + 1 for at in range(len(boxes))],
            Order.UPPER_FIRST: [min(at, uppers) - 1 for at in range(len(boxes))],
        }[self.order]
        return [at if 0 <= at <= last else None for at in earlier]


class Cell(NamedTuple):
    """The place where a box crosses a column, which is what a turn writes."""

    id: str  # its box's, with `@2` for the second column if there are several
    box: Box
    row: int
    column: int  # from 0
    times: int
