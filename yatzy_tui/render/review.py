"""What the `review` command prints, and the chart that it shares with the app.

Words are printed in the terminal's own colour, so that they can be read on any background.
"""

import math
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult, group
from rich.table import Table
from rich.text import Text

from yatzy_tui.coach.review import GameReview, PlayerReview
from yatzy_tui.host.reviews import is_spared, seats_by_total
from yatzy_tui.render.palette import PRINTED, TIP_MARK
from yatzy_tui.text import review as words
from yatzy_tui.text.language import _
from yatzy_tui.text.review import Moment, Story

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_PRINTED_HEIGHT = 8
_SIDE_BY_SIDE = 60  # the least width at which a player's two moments share their lines


class RoundChart:
    """A bar for each round, on a zero line, with a scale at the left and the rounds below."""

    def __init__(self, story: Story, width: int) -> None:
        self._story = story
        self._margin = max(map(cell_len, (*story.axis, _("Round")))) + 1
        count, room = len(story.shares), max(1, width - self._margin)
        # With more rounds than cells, some are left out, but never the key round.
        stride = math.ceil(count / room)
        self._rounds = range(((story.key_round or count) - 1) % stride + 1, count + 1, stride)
        self._slot = room // len(self._rounds)
        self._bar = self._slot - math.ceil(self._slot / 5) or 1

    def round_at(self, x: int) -> int | None:
        """Return the round whose bar is this far from the chart's left edge."""
        at = (x - self._margin) // self._slot
        return self._rounds[at] if 0 <= at < len(self._rounds) else None

    def lines(self, height: int, bar: str, key: str, axis: str) -> Iterator[list[tuple[str, str]]]:
        """Yield each line as pieces of text, in the styles of a bar, the key round and the axes."""
        story, rows = self._story, max(1, height - 2)
        top, middle, zero = story.axis
        labels = {rows: top} | ({rows // 2: middle} if rows >= 4 and rows % 2 == 0 else {})
        for row in range(rows, 0, -1):
            line = [(self._label(labels.get(row, "")), axis)]
            for number in self._rounds:
                eighths = round(8 * (story.shares[number - 1] * rows - row + 1))
                block = _EIGHTHS[max(0, min(8, eighths))] * self._bar
                line.append((block.ljust(self._slot), key if number == story.key_round else bar))
            yield line
        yield [(self._label(zero) + "▔" * (self._slot * len(self._rounds)), axis)]
        yield [(self._label(_("Round")) + self._numbers(), axis)]

    def _label(self, text: str) -> str:
        return f"{text} ".rjust(self._margin)

    def _numbers(self) -> str:
        """Return as many of the rounds' numbers as fit with a space between them."""
        every = math.ceil((len(str(self._rounds[-1])) + 1) / self._slot)
        numbers = (str(number).center(self._bar) for number in self._rounds[::every])
        line = "".join(number.ljust(every * self._slot) for number in numbers).rstrip()
        return line if len(line) <= self._slot * len(self._rounds) else line.rpartition(" ")[0]


class _PrintedChart:
    """The chart at whatever width it is printed."""

    def __init__(self, story: Story) -> None:
        self._story = story

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        chart = RoundChart(self._story, options.max_width)
        for line in chart.lines(_PRINTED_HEIGHT, bar="dim", key="", axis=""):
            yield Text.assemble(*line, no_wrap=True)


class _PrintedMoments:
    """A player's two moments: side by side, or one above the other in a narrow terminal."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        self._moments = [_moment(each) for each in moments]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if options.max_width < _SIDE_BY_SIDE:
            yield from self._moments
            return
        grid = Table.grid(padding=(0, 2), expand=True)
        for _each in self._moments:
            grid.add_column(ratio=1, overflow="fold")
        grid.add_row(*self._moments)
        yield grid


@group()
def printed_review(whole: GameReview, judges_children: bool = False) -> Iterator[RenderableType]:
    """Return the verdict, everyone's two moments, the winner's chart, and last the figures."""
    seats = seats_by_total(whole.table.game)
    reviews = [whole.players[seat] for seat in seats]
    yield Text(words.luck_and_play(reviews, judges_children) or words.thanks(), "bold")
    for review in reviews:
        dot = "● ", PRINTED.player(review.player.colour)
        yield Text.assemble("\n", dot, (f"{review.player.name}  {review.total}", "bold"))
        yield _PrintedMoments(words.moments(review, judges_children))

    story = words.story(reviews[0], seats[0], whole, judges_children)
    yield Text.assemble("\n", (f"{story.title} · {reviews[0].player.name}", "bold"))
    yield Text(story.point)
    yield _PrintedChart(story)

    if judged := [each for each in reviews if not is_spared(each.player, judges_children)]:
        yield Text.assemble("\n", (_("Details"), "bold"))
        yield _sums(judged)
        yield Text()
        yield from (Text(remark) for review in judged for remark in words.remarks(review))
        yield from map(Text, words.notes(whole))
    if hint := words.how_to_ask(reviews, judges_children):
        yield Text(f"\n{hint}")


def _moment(moment: Moment) -> Text:
    tiles = Text(" ").join(
        Text(f" {face} ", "reverse" if position in moment.marked else "")
        for position, face in enumerate(moment.dice)
    )
    title = Text(" · ".join(filter(None, [moment.title, moment.when])))
    better = Text(moment.better and f"{TIP_MARK} {moment.better}", "bold")
    return Text("\n").join(filter(None, [title, tiles, Text(moment.said), better]))


def _sums(reviews: Sequence[PlayerReview]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="")
    table.add_column(overflow="fold")
    for label in words.sum_of_the_total(reviews[0]):
        table.add_column(label, justify="right", overflow="fold")
    for review in reviews:
        table.add_row(Text(review.player.name), *words.sum_of_the_total(review).values())
    return table
