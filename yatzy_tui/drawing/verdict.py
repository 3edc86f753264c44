"""A choice and what the coach makes of it."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.style import Style

from yatzy_tui.coach.analysis import Choice, Grade
from yatzy_tui.coach.puzzles import Puzzle
from yatzy_tui.drawing.lines import Line, Span, cut, left, wrapped
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.solver.answers import NEGLIGIBLE
from yatzy_tui.text import coach, lessons
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import cost, one_percent

# As in the notes to a game of chess.
MARKS = {
    Grade.BEST: "✓",
    Grade.TO_WIN: "!",
    Grade.CLOSE: "?!",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}
_WIDEST_FIGURES = 56


def tone(choice: Choice, palette: Palette) -> str:
    return palette.alert if choice.is_mistake else palette.gold


def headline(choice: Choice) -> str:
    return f"{MARKS[choice.grade]} {lessons.grade(choice)}"


def points_lost(points: float) -> str:
    return f"−{cost(points)}" if points > NEGLIGIBLE else ""


def with_figure(words: str, figure: str, style: Style, width: int) -> list[Line]:
    """The figure stands at the right, but not so far off that the eye loses it."""
    room = min(width, _WIDEST_FIGURES) - cell_len(figure)
    first, *others = wrapped(words, room - bool(figure), style)
    return [[Span(left(first[0].text, room), style), Span(figure, style)], *others]


def moves_compared(choice: Choice, palette: Palette, width: int) -> list[Line]:
    """In the last rounds, each with its chance of winning."""
    lines = []
    for words, move in lessons.moves_compared(choice):
        style = palette.heading if move is choice.answer else pen(palette.ink)
        chance = "" if move.chance is None else one_percent(move.chance)
        lines += with_figure(words, chance, style, width)
    return lines


def explanation(choice: Choice, palette: Palette, width: int) -> list[list[Line]]:
    """Sentence by sentence, the most needed first."""
    reasons = [wrapped(said, width, pen(palette.ink)) for said in lessons.reasons(choice)]
    given_up = [wrapped(said, width, palette.quiet) for said in lessons.given_up(choice)]
    return reasons + given_up[::-1]


def ranking(puzzle: Puzzle, choice: Choice, palette: Palette, width: int, most: int) -> list[Line]:
    """The best moves, and the one made wherever it stands."""
    shown = list(enumerate(puzzle.moves, 1))[:most]
    if choice.chosen not in puzzle.moves[:most]:
        shown[-1] = puzzle.moves.index(choice.chosen) + 1, choice.chosen
    lines = [[Span(_("The moves, best first"), palette.heading)]]
    for place, move in shown:
        chance = "" if move.chance is None else f" {one_percent(move.chance):>6}"
        figures = points_lost(choice.better.expected - move.expected) + chance
        mark, style = ("▶", palette.strong) if move is choice.chosen else (" ", palette.quiet)
        words = f"{mark}{place:>2} {coach.move_with_points(move, puzzle.game)}"
        room = min(width, _WIDEST_FIGURES) - cell_len(figures)
        lines.append([Span(left(cut(words, room - 1), room) + figures, style)])
    return lines


def as_many_as_fit(blocks: Sequence[list[Line]], room: int) -> list[Line]:
    lines: list[Line] = []
    for block in blocks:
        lines += block if len(lines) + len(block) <= room else []
    return lines
