"""The coach's verdict on a move: in short for a screen, and in full behind Details."""

from collections.abc import Container, Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.coach.analysis import Choice, Grade
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host.practice import Practice
from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove
from yatzy_tui.text import coach, lessons
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import cost, one_percent
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Tone
from yatzy_tui.tui.widgets.paint import QUIET, ink, tiles

_MOVES_RANKED = 5


def tone(choice: Choice) -> Tone:
    """Return the tone in which a move's grade is said."""
    if choice.is_mistake:
        return Tone.WARNING
    return Tone.NEWS if choice.grade is Grade.CLOSE else Tone.CHEER


def moves(choice: Choice) -> Iterator[Content]:
    """Yield any better move, marked as a tip is, and then the move made."""
    compared = list(lessons.moves_compared(choice))
    for said, move in compared[1:]:
        if move is choice.answer:
            yield Content.styled(f"{TIP_MARK} {said}", "bold")
    yield Content(compared[0][0])


def marked_tiles(dice: Dice, marked: Container[int]) -> Content:
    """Return dice as tiles, of which those in the marked positions stand out."""
    return Content(" ").join(
        tiles([face], "bold $pip on $die" if position in marked else "$foreground on $panel")
        for position, face in enumerate(dice)
    )


def marks(practice: Practice) -> Content:
    """Return a mark for each position of a practice: right, wrong or still to come."""
    done = [("× ", QUIET) if each.is_mistake else ("● ", ink("gold")) for each in practice.answers]
    return Content.assemble(*done, ("○ " * (len(practice.puzzles) - len(done)), QUIET))


class VerdictDialog(Dialog[None]):
    """All that the coach has to say about a move, with the figures."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.VERDICT)
    AUTO_FOCUS = "DialogBox"
    DEFAULT_CSS = """
    VerdictDialog > DialogBox {
        width: 72;
        & > .reasons, & > .ranking, & > KeyButton { margin-top: 1; }
        & > .ranking { text-style: bold; }
        & > KeyButton { width: 100%; }
        & .move { width: 1fr; }
        & .figure { width: 7; text-align: right; }
        & .chosen { text-style: bold; }
    }
    """

    def __init__(
        self, choice: Choice, remarks: Sequence[str], ranking: Sequence[RatedMove] = ()
    ) -> None:
        """`ranking` has all the moves, the best first, where they are known."""
        super().__init__()
        self._choice, self._remarks, self._ranking = choice, remarks, ranking

    def compose(self) -> ComposeResult:
        choice = self._choice
        compared = (said for said, _move in lessons.moves_compared(choice))
        reasons = filter(
            None, [*lessons.given_up(choice), *lessons.reasons(choice), *self._remarks]
        )
        with DialogBox(lessons.grade(choice)) as box:
            box.can_focus = True
            yield Label(Content("\n".join(compared)))
            yield Label(Content("\n".join(reasons)), classes="reasons")
            if self._ranking:
                yield Label(_("The moves, best first"), classes="ranking")
                shown = dict.fromkeys([*self._ranking[:_MOVES_RANKED], choice.chosen])
                yield from map(self._row, shown)
            yield KeyButton("dismiss", keys_of(Place.VERDICT)["back"], _("Back"))

    def _row(self, move: RatedMove) -> HorizontalGroup:
        """Return a move with its place, the points that it gives up, and any chance of winning."""
        choice = self._choice
        name = f"{self._ranking.index(move) + 1}. {coach.move_with_points(move, choice.game)}"
        lost = choice.better.expected - move.expected
        figures = [f"−{cost(lost)}" if lost > NEGLIGIBLE else ""]
        if move.chance is not None:
            figures.append(one_percent(move.chance))
        return HorizontalGroup(
            Label(Content(name), classes="move"),
            *(Label(Content(figure), classes="figure") for figure in figures),
            classes="chosen" if move == choice.chosen else "",
        )
