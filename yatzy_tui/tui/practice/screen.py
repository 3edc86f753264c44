"""Practice: it deals the positions, has them tried, and ends with the score."""

from functools import partial
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.host.host import Host
from yatzy_tui.host.practice import Learner, Practice, deal
from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.text import coach, lessons
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.practice.puzzle import PuzzleScreen
from yatzy_tui.tui.practice.verdict import marked_tiles, marks
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.paint import QUIET, ink
from yatzy_tui.tui.widgets.progress import Progress


class PracticeScreen(BaseScreen):
    """Waits for the coach, and stays below the positions until it has a score to show."""

    PLACE = Place.PRACTICE
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, learner: Learner) -> None:
        super().__init__(host)
        self._learner = learner
        self._runner = host.coaching.workshop.new_runner()

    def compose(self) -> ComposeResult:
        yield Progress()
        yield from super().compose()

    def on_mount(self) -> None:
        self._practise()

    @on(events.Unmount)
    async def _close_runner(self) -> None:
        self.workers.cancel_node(self)
        await self._runner.close()

    @work
    async def _practise(self) -> None:
        job = partial(deal, self.host.store.database.path, self._learner)
        puzzles = await self.query_one(Progress).run(self._runner, job, lessons.dealing())
        await self._runner.close()
        if not puzzles:
            return
        practice = Practice(puzzles)
        await self.app.push_screen_wait(PuzzleScreen(self.host, practice))
        if practice.answers:
            await self.mount(score := PracticeScore(practice))
            score.focus()
        else:
            self.call_later(self.action_leave)

    def action_leave(self) -> None:
        """Go back, or quit if there is no game to go back to, as with `yatzy-tui practice`."""
        if self.app.screen_stack[1] is self:
            self.app.exit()
        else:
            self.dismiss()


class PracticeScore(VerticalScroll):
    """The learner's animal and score, and the better move for each mistake."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice

    def compose(self) -> ComposeResult:
        practice = self._practice
        is_exact = all(puzzle.is_exact for puzzle in practice.puzzles)
        said = Content.assemble(
            (lessons.score(practice), ink("gold")),
            "\n",
            marks(practice),
            "\n\n",
            (f"{lessons.summing_up(practice)} {'' if is_exact else coach.estimates()}", QUIET),
        )
        yield HorizontalGroup(AnimalPicture(practice.table.player), Label(said), id="score")
        yield from (_mistake(choice) for choice in practice.answers if choice.is_mistake)

    def on_mount(self) -> None:
        if 2 * self._practice.score > len(self._practice.answers):
            self.query_one(AnimalPicture).jump()


def _mistake(choice: Choice) -> HorizontalGroup:
    """Return a position's dice with those of the better move marked, and both moves in words."""
    marked = choice.answer.dice_used(choice.game)
    chosen, better = (said for said, _move in lessons.moves_compared(choice))
    return HorizontalGroup(
        Label(marked_tiles(choice.game.dice, marked), classes="dice"),
        Label(Content.assemble((f"{TIP_MARK} {better}\n", "bold"), (chosen, QUIET))),
        classes="mistake",
    )
