"""The one set of breakpoints. Each screen and dialog has one class from each list."""

from textual.widget import Widget

WIDTHS = [(0, "-too-narrow"), (40, "-narrow"), (80, "-medium"), (120, "-wide")]
HEIGHTS = [(0, "-too-short"), (16, "-short"), (22, "-regular"), (34, "-tall")]
SMALLEST = WIDTHS[1][0], HEIGHTS[1][0]


def add_size_classes(screen: Widget) -> None:
    """Give a new screen its classes now. Textual would lay it out without them, and then again."""
    for length, breakpoints in zip(screen.app.size, (WIDTHS, HEIGHTS), strict=True):
        screen.add_class(max(each for each in breakpoints if each[0] <= length)[1])
