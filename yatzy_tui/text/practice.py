"""What is said around the positions of a practice."""

from yatzy_tui.host.practice import Practice
from yatzy_tui.text import coach
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import decimal


def anyone() -> str:
    """The name on a simulated card, when practice is for nobody in particular."""
    return _("Player")


def dealing() -> str:
    return _("The coach is choosing positions.")


def position_of(practice: Practice) -> str:
    return _("Position {n} of {count}").format(n=practice.at + 1, count=len(practice.puzzles))


def origin(practice: Practice) -> str:
    if practice.puzzle.played is None:
        return ""
    return _("This is from a game that {name} played.").format(name=practice.table.player.name)


def question(practice: Practice) -> str:
    if not practice.puzzle.is_for_the_win:
        return _("What is the best move?")
    return _("Which move is likeliest to win?")


def in_the_game(practice: Practice) -> str:
    """The move that was really made."""
    puzzle = practice.puzzle
    if puzzle.played is None:
        return ""
    return _("In the game: {move}").format(move=coach.move_with_points(puzzle.played, puzzle.game))


def score(practice: Practice) -> str:
    return _("Score: {n} of {count}").format(n=practice.score, count=len(practice.answers))


def summing_up(practice: Practice) -> str:
    if practice.score == len(practice.answers):
        return _("Not one mistake. Well played!")
    said = _("In all, that gave up {points} points on average.")
    return said.format(points=decimal(practice.wasted))
