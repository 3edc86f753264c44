"""The evening's own podium."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, Horizontal
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.host.host import Host
from yatzy_tui.records.evening import Evening, Outcome, Standing
from yatzy_tui.table.players import Player
from yatzy_tui.text.evening import evening_title, left_early, wins
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.results.podium import Placing, Podium
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.paint import ink

_MOST_GAMES = 4  # whose points fit in two lines under the narrowest step


class EveningScreen(BaseScreen):
    """Each step has a player's sum. Under it are their wins, and their points game by game."""

    AUTO_FOCUS = "Podium"
    CSS_PATH = "standings.tcss"
    PLACE = Place.EVENING
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)

    def __init__(self, host: Host, evening: Evening) -> None:
        super().__init__(host)
        self._evening, self._games = evening, evening.games[-_MOST_GAMES:]

    def compose(self) -> ComposeResult:
        players = self._evening.players
        yield Center(Label(Content(evening_title(self._evening)), id="heading"))
        yield Horizontal(Podium(tuple(map(self._placing, players))), id="stage")
        outcomes = (player.scores.get(game) for player in players for game in self._games)
        if any(outcome and outcome.left for outcome in outcomes):
            yield Label(Content(left_early()), id="key")
        yield from super().compose()

    def _placing(self, standing: Standing) -> Placing:
        is_alone = len(self._evening.players) == 1
        return Placing(
            Player(standing.name, standing.colour, standing.animal, bot=standing.bot),
            standing.total,
            place=None if is_alone else standing.place,
            has_won=standing.place == 1,
            honour=wins(standing.wins) if standing.wins else "",
            detail=Content(" ").join(self._points(standing)),
        )

    def _points(self, standing: Standing) -> Iterator[Content]:
        if self._games != self._evening.games:
            yield Content("…")
        for game in self._games:
            yield _points_of(standing.scores.get(game))


def _points_of(outcome: Outcome | None) -> Content:
    """Return one game's points: in gold if they won it, and a dot if the player wasn't in it."""
    if outcome is None:
        return Content("·")
    if outcome.left:
        return Content(f"({outcome.points})")
    return Content.styled(str(outcome.points), ink("gold") if outcome.won else "")
