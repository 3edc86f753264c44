"""How a practice went, position by position."""

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.drawing import verdict
from yatzy_tui.drawing.big_text import largest_text
from yatzy_tui.drawing.captions import captioned_dice
from yatzy_tui.drawing.columns import balanced, column_width, columns_in
from yatzy_tui.drawing.lines import Line, centred, wrapped
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.host.practice import Practice
from yatzy_tui.text import lessons
from yatzy_tui.text import lessons as words
from yatzy_tui.text.coach import estimates

_ROOMY = 40  # lines


def score_sheet(practice: Practice, palette: Palette, width: int, height: int) -> list[Line]:
    figure = str(practice.score)
    colours = [palette.gold] * len(figure)
    large = largest_text(figure, colours, palette, width, 8 if height >= _ROOMY else height // 4)
    said = [
        *([[], *large] if large else []),
        *wrapped(words.score(practice), width, palette.heading),
        *wrapped(words.summing_up(practice), width),
    ]
    if not all(puzzle.is_exact for puzzle in practice.puzzles):
        said += wrapped(estimates(), width, palette.quiet)
    top = [*(centred(line, width) for line in said), []]
    columns = min(2, columns_in(width))
    each = column_width(width, columns)
    answers = [_answer(at, own, palette, each) for at, own in enumerate(practice.answers, 1)]
    return top + balanced(answers, columns, each, height - len(top))


def _answer(number: int, choice: Choice, palette: Palette, width: int) -> list[Line]:
    """The dice of the answer are marked."""
    headline = f"{number}. {verdict.headline(choice)}  {verdict.points_lost(choice.cost)}"
    said = [(headline.strip(), pen(verdict.tone(choice, palette), bold=True))]
    for line, move in lessons.moves_compared(choice):
        said.append((line, palette.strong if move is choice.answer else palette.quiet))
    game = choice.game
    return captioned_dice(game.dice, choice.answer.dice_used(game), said, palette, width)
