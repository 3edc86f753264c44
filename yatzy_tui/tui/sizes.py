"""The sizes of terminal at which the screens around the game change their layout."""

from textual.geometry import Size

NARROW_BELOW, SHORT_BELOW = 78, 22
WIDE_FROM, TALL_FROM = 118, 34
TAP_HEIGHT = 3  # of a row or a button that a finger can hit

WIDTHS = [(0, "-narrow"), (NARROW_BELOW, "-usual-width"), (WIDE_FROM, "-wide")]
HEIGHTS = [(0, "-short"), (SHORT_BELOW, "-usual-height"), (TALL_FROM, "-tall")]


def is_roomy(terminal: Size) -> bool:
    return terminal.width >= WIDE_FROM and terminal.height >= TALL_FROM
