"""The page of the latest evening: its podium, and its games."""

from datetime import datetime
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import Evening, Standing, latest_evening
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import Period, Summary, summary_of
from yatzy_tui.render.history import ListedGame, id_of
from yatzy_tui.table.players import Player
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.evening import no_evening, wins
from yatzy_tui.text.record_pages import count_of_games, day_of, time_of
from yatzy_tui.text.records import trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.record.game_list import GameList
from yatzy_tui.tui.record.page import Page
from yatzy_tui.tui.results.podium import Placing, Podium

_ROOM_FOR_A_REMARK = 56  # cells


class _Tonight(NamedTuple):
    """An evening, and when its last game began."""

    evening: Evening
    when: datetime


class EveningList(GameList):
    """An evening's games, each on one line."""

    ROW_HEIGHT = 1

    def lines(self, game: ListedGame, width: int) -> list[Text]:
        time = time_of(game.started) if isinstance(game, Summary) else ""
        began = Text.styled(f"{time:5}  ", self.palette.quiet)
        if isinstance(game, Summary) and width < _ROOM_FOR_A_REMARK:
            game = game._replace(ended_early=False)  # saying so would leave no room for the winner
        (totals,) = self.totals(game, width - began.cell_len, most_lines=1)
        return self.with_legend([began + totals], width)


class TonightPage(Page[_Tonight]):
    """Who leads the latest evening, whenever that was, over the games that it had."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.TONIGHT)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._heading, self._podium = Label(id="evening"), Podium()
        self._games = EveningList(host.store.database)

    def body(self) -> ComposeResult:
        yield from (self._heading, self._podium, Center(self._games))

    def read(self, database: Database) -> _Tonight | str:
        evening = latest_evening(database, bot_name)
        last = summary_of(database, evening.games[-1]) if evening.games else None
        return _Tonight(evening, last.started) if isinstance(last, Summary) else no_evening(evening)

    def show(self, found: _Tonight) -> None:
        evening, when = found
        self._heading.update(Content(f"{day_of(when)} · {count_of_games(len(evening.games))}"))
        self._podium.placings = [_placing(each, evening) for each in evening.players]
        try:
            self._games.show(Period(games=tuple(evening.games)))
        except RecordFault as fault:
            self.present(trouble(fault))

    def action_podium(self, by: int) -> None:
        self._podium.action_turn_page(by)

    @on(GameList.OptionSelected)
    def action_open(self) -> None:
        if (game := self._games.game) is not None:
            self.post_message(self.GameChosen(id_of(game)))


def _placing(standing: Standing, evening: Evening) -> Placing:
    """Return a player's step. The list under the podium has their points game by game."""
    return Placing(
        Player(standing.name, standing.colour, standing.animal, bot=standing.bot),
        standing.total,
        place=standing.place if len(evening.players) > 1 else None,
        honour=wins(standing.wins) if standing.wins else "",
    )
