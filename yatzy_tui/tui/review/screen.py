"""The review of a finished game, one player at a time."""

from functools import partial
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.coach.review import GameReview, PlayerReview
from yatzy_tui.host.host import Host
from yatzy_tui.host.reviews import Stepper, is_spared, review_in_full, review_table, seats_by_total
from yatzy_tui.solver import cache
from yatzy_tui.solver.answers import CROWD
from yatzy_tui.table.table import Table
from yatzy_tui.text import review as words
from yatzy_tui.text.coach import getting_ready, reviewing
from yatzy_tui.text.language import _
from yatzy_tui.text.review import Moment
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.review.steps import StepsScreen
from yatzy_tui.tui.review.widgets import MomentCard, StoryChart, figures, small_print
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.choice_row import Choice, ChoiceRow
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Tone
from yatzy_tui.tui.widgets.paint import QUIET
from yatzy_tui.tui.widgets.progress import Progress

_AT_ONCE = 8  # players of a crowd who are reviewed ahead of the rest
_WIDEST_NAME = 14


class ReviewScreen(BaseScreen):
    """A sentence on luck and play, and for the chosen player two moments and a chart.

    A crowd's whole review is slow, so meanwhile a second runner reviews the players in view.
    """

    PLACE = Place.REVIEW
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "#page"

    table: Table

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.table = table
        new_runner = host.coaching.workshop.new_runner
        self._runner, self._quick_runner = new_runner(), new_runner()
        self._seats = seats_by_total(table.game)
        self._reviews: dict[int, PlayerReview] = {}  # by seat
        self._asked_for: set[int] = set()  # seats, of the quick runner
        self._stepper: Stepper | None = None
        self._players: ChoiceRow[int] = ChoiceRow(lights=True)
        self._players.offer(map(self._choice_of, self._seats))
        self._best = MomentCard(self.keys["best_moment"], self.rules.dice)
        self._second = MomentCard(self.keys["costliest_moment"], self.rules.dice)
        self._progress, self._quick_progress = Progress(), Progress()

    def _choice_of(self, seat: int) -> Choice[int]:
        player, card = self.table.setup.players[seat], self.table.game.cards[seat]
        return Choice(seat, f"{cut(player.name, _WIDEST_NAME)} {card.total}", player.colour)

    @property
    def _seat(self) -> int:
        assert self._players.value is not None
        return self._players.value

    @property
    def _whole(self) -> GameReview | None:
        return self._stepper.review if self._stepper else None

    @property
    def _judges_children(self) -> bool:
        return self._stepper is not None and self._stepper.judges_children

    def compose(self) -> ComposeResult:
        yield self._progress
        yield Label(id="verdict")
        yield self._players
        yield self._quick_progress
        with VerticalScroll(id="page"):
            with HorizontalGroup(id="player"):
                yield AnimalPicture()
                yield Container(self._best, self._second, id="moments")
            yield Vertical(Label(id="point"), StoryChart(), id="story")
            yield Container(Label(id="figures"), Label(id="small-print"), id="details")
            yield KeyButton("judge_children", id="judge")
        with HorizontalGroup(id="buttons"):
            yield KeyButton("step_through", id="onward")
            yield KeyButton("details", id="turn-over")
        yield from super().compose()

    def on_mount(self) -> None:
        self._show_details(False)
        self._show_player()
        self._review_everyone()

    def on_screen_resume(self) -> None:
        self._show_player()  # a child's mistakes may have been asked for in the steps

    @on(events.Unmount)
    async def _close_runners(self) -> None:
        self.workers.cancel_node(self)
        await self._runner.close()
        await self._quick_runner.close()

    @work
    async def _review_everyone(self) -> None:
        if cache.needs_a_long_build(self.rules):  # which takes far longer than the review itself
            build = partial(cache.build, self.rules)
            if await self._progress.run(self._runner, build, getting_ready()) is None:
                return
        job = partial(review_in_full, self.table)
        if whole := await self._progress.run(self._runner, job, reviewing()):
            self._stepper, self._reviews = Stepper(whole), dict(enumerate(whole.players))
            self._show_player()

    @work
    async def _review_ahead(self, seats: list[int]) -> None:
        job = partial(review_table, self.table, seats=seats)
        if reviews := await self._quick_progress.run(self._quick_runner, job, reviewing()):
            self._reviews = dict(zip(seats, reviews, strict=True)) | self._reviews
            self._show_player()

    @on(ChoiceRow.Changed)
    def _show_player(self) -> None:
        review, at = self._reviews.get(self._seat), self._seats.index(self._seat)
        colour = self.table.setup.players[self._seat].colour if self._stepper else None
        onward = self.query_one("#onward", KeyButton)
        onward.show(self.keys["step_through"], _("Every move"), colour)
        if self._whole:
            verdict = words.luck_and_play(self._whole.players, self._judges_children)
            self.query_one("#verdict", Label).update(Content(verdict or words.thanks()))
        self.set_class(review is None, "-waiting")
        if review:
            self._show_review(review)
        elif len(self._seats) > CROWD and self._seat not in self._asked_for:
            first = at - at % _AT_ONCE
            self._asked_for.update(seats := self._seats[first : first + _AT_ONCE])
            self._review_ahead(seats)

    def _show_review(self, review: PlayerReview) -> None:
        self.query_one(AnimalPicture).player = review.player
        is_asked = self._judges_children
        best, *others = words.moments(review, is_asked)
        self._best.show(best, review.player.colour)
        self._second.show(others[0] if others else None, review.player.colour)
        story = words.story(review, self._seat, self._whole, is_asked)
        chart = self.query_one(StoryChart)
        chart.story, chart.colour = story, review.player.colour
        point = Content.assemble((story.title, "bold"), "  ", (story.point, QUIET))
        self.query_one("#point", Label).update(point)
        self._show_figures(review)

    def _show_figures(self, review: PlayerReview) -> None:
        is_asked = self._judges_children
        if is_spared(review.player, is_asked):
            sums, notes = Content(), Content(words.children_judged(False))
        else:
            sums, notes = figures(review), small_print(review, self._whole)
        self.query_one("#figures", Label).update(sums)
        self.query_one("#figures").display = bool(sums)
        self.query_one("#small-print", Label).update(notes)
        self.set_class(review.player.is_child, "-child")
        label = _("Hide the mistakes") if is_asked else _("Show the mistakes")
        self.query_one("#judge", KeyButton).show(self.keys["judge_children"], label)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "judge_children":
            return any(player.is_child for player in self.table.setup.players)
        return action != "player" or len(self._seats) > 1

    def action_judge_children(self) -> None:
        if self._stepper:
            self._stepper.judges_children = not self._stepper.judges_children
            self._show_player()
        self.tell(
            words.children_judged(self._judges_children) if self._stepper else reviewing(),
            Tone.NEWS,
        )

    def action_player(self, by: int) -> None:
        self._players.step(by)

    def action_details(self) -> None:
        self._show_details(not self.has_class("-details"))

    def _show_details(self, are_open: bool) -> None:
        self.set_class(are_open, "-details")
        label = _("Overview") if are_open else _("Details")
        self.query_one("#turn-over", KeyButton).show(self.keys["details"], label)

    def action_leave(self) -> None:
        """Close the details, or with those closed, the review."""
        if self.has_class("-details"):
            self._show_details(False)
        else:
            self.dismiss()

    # The ways into the steps

    def action_step_through(self) -> None:
        """Open the steps wherever they were left."""
        if self._stepper:
            self.app.push_screen(StepsScreen(self.host, self._stepper, self._runner))
        else:
            self.tell(reviewing(), Tone.NEWS)

    def action_first_mistake(self) -> None:
        if self._stepper and not self._stepper.go_to_first_mistake():
            self.tell(words.no_more_mistakes(), Tone.NEWS)
        else:
            self.action_step_through()

    def action_best_moment(self) -> None:
        self._open(self._best.moment)

    def action_costliest_moment(self) -> None:
        self._open(self._second.moment)

    @on(MomentCard.Clicked)
    def _open_clicked(self, message: MomentCard.Clicked) -> None:
        self._open(message.moment)

    def _open(self, moment: Moment | None) -> None:
        if moment and moment.step:
            if self._stepper:
                self._stepper.go_to_step(moment.step)
            self.action_step_through()

    @on(StoryChart.RoundClicked)
    def _open_round(self, message: StoryChart.RoundClicked) -> None:
        if self._stepper:
            self._stepper.go_to_round(message.round, self._seat)
        self.action_step_through()
