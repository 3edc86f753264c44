"""Rolls that show what a box means, each with its points: `5 5 2 3 1 → 10`."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import Dice
from yatzy_tui.rules.templates import FITTING_SAMPLES, samples
from yatzy_tui.tui.widgets.die import SMALL, die_picture
from yatzy_tui.tui.widgets.paint import QUIET, can_paint, tiles
from yatzy_tui.tui.widgets.picture import as_content

POINTS_WIDTH = 7  # cells, of the arrow and the most points that a box can hold
_TILE_WIDTH = 4  # with the gap after it

_cached_samples = lru_cache(samples)


def in_digits(box: Box, roll: Dice, quiet: str = QUIET) -> Content:
    """Return a roll as bare digits, with those that count first, and its points."""
    counted, others = _split(box, roll)
    return Content.styled(" ".join(map(str, counted + others)), quiet) + _points(box, roll, quiet)


class Samples(Grid):
    """This grid shows three rolls that fit a box, and one that doesn't."""

    def __init__(self) -> None:
        super().__init__()
        self._places = [Sample() for _place in range(FITTING_SAMPLES + 1)]

    def compose(self) -> ComposeResult:
        yield from self._places

    def show(self, box: Box | None, dice: int) -> None:
        # Without its name, a box is found in the cache while that name is being typed.
        rolls = _cached_samples(replace(box, id="", name=""), dice) if box else []
        for place, roll in zip_longest(self._places, rolls):
            place.shown = (box, roll) if box and roll else None


class Sample(Widget):
    """A sample draws one roll as large as there is room for: with pips, on tiles, or in digits."""

    DEFAULT_CSS = "Sample { height: 100%; text-wrap: nowrap; }"

    shown: reactive[tuple[Box, Dice] | None] = reactive(None)

    def render(self) -> Content:
        if not self.shown:
            return Content()
        box, roll = self.shown
        counted, others = _split(box, roll)
        if self.size.height >= SMALL.height:
            return self._with_pips(box, roll)
        # The grid's columns may differ by a cell, and all the rolls should look alike.
        width = min(each.size.width for each in (self, *self.siblings))
        if width < _TILE_WIDTH * len(roll) - 1 + POINTS_WIDTH:
            return in_digits(box, roll)
        parts = tiles(counted, "bold $pip on $die"), tiles(others, f"{QUIET} on $panel")
        return Content(" ").join(filter(None, parts)) + _points(box, roll)

    def _with_pips(self, box: Box, roll: Dice) -> Content:
        counted, others = _split(box, roll)
        dice = [
            die_picture(face, SMALL, is_dimmed=at >= len(counted), can_paint=can_paint(self))
            for at, face in enumerate(counted + others)
        ]
        across = zip(*dice, strict=True)
        lines = [Content(" ").join(as_content([part]) for part in parts) for parts in across]
        lines[SMALL.height // 2] += _points(box, roll)
        return Content("\n").join(lines)


def _split(box: Box, roll: Dice) -> tuple[Dice, Dice]:
    """Return the dice that count in a box, and the others."""
    counted = box.counted(roll)
    return counted, tuple((Counter(roll) - Counter(counted)).elements())


def _points(box: Box, roll: Dice, quiet: str = QUIET) -> Content:
    style = "bold" if box.counted(roll) else quiet
    return Content.assemble((" → ", quiet), (f"{box.score(roll):>2}", style))
