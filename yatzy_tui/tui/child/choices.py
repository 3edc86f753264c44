"""Boxes as pictures: the dice that count, the points, and stars."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.coach.choices import MOST_CHOICES, MOST_STARS, BoxChoice
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.render.palette import WIN_MARK
from yatzy_tui.text.boxes import box_name, column_name
from yatzy_tui.tui.child.key_cap import KeyCap
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.die import TINY, die_picture, size_for
from yatzy_tui.tui.widgets.large_number import LargeNumber
from yatzy_tui.tui.widgets.paint import QUIET, can_paint, ink, wash
from yatzy_tui.tui.widgets.picture import Line, Picture, as_content, half_blocks

_STAR = ("..#...", "#####.", ".###..", ".#.#..")  # with the gap after it


class DiceRow(Picture):
    """Dice that are only looked at. The bright ones come first, and then any that are dimmed."""

    bright: reactive[Dice] = reactive((), layout=True)
    dimmed: reactive[Dice] = reactive((), layout=True)

    def __init__(self, among: int) -> None:
        """The dice have the size, and the places, that they would have `among` so many."""
        super().__init__()
        self._among = among

    def get_content_width(self, container: Size, viewport: Size) -> int:
        """Return the least width in which the dice have pips."""
        return max(0, len(self.bright + self.dimmed) * (TINY.width + 1) - 1)

    def draw(self) -> list[Line]:
        paints, room = can_paint(self), self.size
        dice = [(face, False) for face in self.bright] + [(face, True) for face in self.dimmed]
        size = size_for(room, self._among, paints, lines_beside=0)
        pictures = [die_picture(face, size, None, is_dim, paints) for face, is_dim in dice]
        rest = " " * (room.width - len(dice) * (size.width + 1)), ""  # keeps the dice to the left
        lines = [
            (*(piece for part in parts for piece in (*part, (" ", ""))), rest)
            for parts in zip(*pictures, strict=True)
        ]
        return self.halfway_up(lines)


class StarsAndName(Widget):
    """The points as stars, above the box's name and its column, or on one line before them."""

    DEFAULT_CSS = """
    StarsAndName { color: $text-muted; content-align-vertical: middle; text-wrap: nowrap; }
    """

    choice: reactive[BoxChoice | None] = reactive(None)

    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self._rules = rules

    def render(self) -> Content:
        if self.choice is None:
            return Content()
        rules, (width, height) = self._rules, self.size
        cell = rules.cell(self.choice.cell)
        words = [box_name(cell.box.id, rules)]
        if len(rules.columns) > 1:
            words.append(column_name(rules.columns[cell.column], rules))
        if height <= len(words):
            words = [" · ".join(words)]
        stars = self._stars(self.choice.stars)
        if height == 1:
            return stars + Content(cut(words[0], width - stars.cell_length))
        air = [Content()] if height > len(words) + 1 else []
        return Content("\n").join([stars, *air, *(Content(cut(each, width)) for each in words)])

    def _stars(self, count: int) -> Content:
        """Return stars of pixels where there is room, and otherwise the font's own."""
        width, height = self.size
        if height < 5 or width < MOST_STARS * len(_STAR[0]) or not can_paint(self):
            return Content.styled(f"{WIN_MARK} " * count, ink("gold"))
        return as_content(half_blocks([row * count for row in _STAR], {"#": "$patch-gold"}))


class BoxPicture(Horizontal):
    """One box: its dice, its points as a large number and as stars, and its name in small."""

    def __init__(self, rules: RuleSet) -> None:
        self.dice, self.points, self.words = DiceRow(rules.dice), LargeNumber(), StarsAndName(rules)
        super().__init__(self.dice, self.points, self.words)

    def show(self, choice: BoxChoice, colour: int | None, with_all_dice: bool = False) -> None:
        """Show a box, with its points in a player's colour if one is given."""
        self.dice.bright = choice.counted
        self.dice.dimmed = choice.left_out if with_all_dice or not choice.counted else ()
        self.points.number, self.words.choice = choice.points, choice
        self.points.paint = QUIET if colour is None else f"$ink-{colour}"
        self.words.refresh()  # the language may have changed


class PicturedChoice(Horizontal):
    """A box that can be chosen. While it is, it is lit, and shows the key that writes it."""

    class Clicked(Message):
        """The row of this cell was clicked."""

        def __init__(self, cell: str) -> None:
            super().__init__()
            self.cell = cell

    def __init__(self, rules: RuleSet) -> None:
        self.box, self.key_cap = BoxPicture(rules), KeyCap()
        super().__init__(self.box, self.key_cap)
        self._cell: str | None = None

    def show(self, choice: BoxChoice | None, key: str, colour: int | None) -> None:
        """Show a choice, lit in a colour if one is given. With no choice the row is left empty."""
        self._cell = choice.cell if choice else None
        self.set_class(choice is None, "-empty")
        if choice:
            self.box.show(choice, colour)
        self.key_cap.key, self.key_cap.colour = key, colour
        self.key_cap.visible = colour is not None
        wash(self, colour)

    def on_click(self, event: events.Click) -> None:
        if self._cell and event.button == 1:
            self.post_message(self.Clicked(self._cell))


class Choices(Vertical):
    """A child's few boxes, the best at the top. The rows keep their places when there are fewer."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self._rows = [PicturedChoice(rules) for _row in range(MOST_CHOICES)]

    def compose(self) -> ComposeResult:
        yield from self._rows

    def keep_rows(self, count: int) -> None:
        """Take away all rows but the first so many."""
        for at, row in enumerate(self._rows):
            row.display = at < count

    def show(self, choices: Sequence[BoxChoice], lit: str | None, key: str, colour: int) -> None:
        """Show these choices. The one whose cell is `lit` gets the colour, and shows the key."""
        for at, row in enumerate(self._rows):
            choice = choices[at] if at < len(choices) else None
            row.show(choice, key, colour if choice and choice.cell == lit else None)
