"""The page of games: a list that can be narrowed, and what can be done with each game."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.reactive import var
from textual.worker import get_current_worker

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.results import Period, Result, Summary, played_rules
from yatzy_tui.records.store import SavedGame
from yatzy_tui.render.history import id_of
from yatzy_tui.table.players import Player
from yatzy_tui.table.table import Table
from yatzy_tui.text.history import no_games
from yatzy_tui.text.language import _
from yatzy_tui.text.record_pages import distinct_names
from yatzy_tui.text.records import RECORD_TROUBLES, empty_record, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.record.game_list import GameList
from yatzy_tui.tui.record.page import Blank, Page, everyone
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.choice_row import Choice, ChoiceRow
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.paint import light
from yatzy_tui.tui.widgets.score_card import ScoreCard


class _Choices(NamedTuple):
    """What the list can be narrowed to, by the numbers that they have in the record."""

    players: dict[int, Player]
    rule_sets: dict[int, RuleSet]


class GamesPage(Page[_Choices]):
    """The list, and beside it the leader of the game that is pointed at, over its buttons."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.GAMES)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._player: ChoiceRow[int | None] = ChoiceRow("player")
        self._rules: ChoiceRow[int | None] = ChoiceRow("rules")
        self._games, self._no_match = GameList(host.store.database), Blank()
        self._preview, self._leader = GamePreview(host.store.database.path), AnimalPicture()

    def body(self) -> ComposeResult:
        keys = keys_of(Place.GAMES)
        yield VerticalGroup(self._player, self._rules, classes="choices")
        yield self._no_match
        with Horizontal(id="found"):
            yield self._games
            with Vertical(id="beside"):
                yield self._leader
                with VerticalGroup(id="buttons"):
                    labels = {
                        "open": _("Open"),
                        "share": _("Share"),
                        "delete": _("Delete"),
                        "resume": _("Resume"),
                    }
                    for deed, label in labels.items():
                        action = f"page(\"ask('{deed}')\")"
                        key = keys["share" if deed == "share" else f"game_{deed}"]
                        yield KeyButton(action, key, label, id=deed)
            yield self._preview

    def reload(self) -> None:
        """Read at once. It takes no time, and the very next key may be meant for a game."""
        self.present(self.try_to_read(self.host.store.database))

    def read(self, database: Database) -> _Choices | str:
        choices = _Choices(everyone(database), played_rules(database))
        return choices if any(choices) else empty_record()

    def show(self, found: _Choices) -> None:
        players = (Choice[int | None](id, p.name, p.colour) for id, p in found.players.items())
        self._player.offer([Choice(None, _("Everyone")), *players])
        names = distinct_names(list(found.rule_sets.values()))
        rule_sets = map(Choice[int | None], found.rule_sets, names)
        self._rules.offer([Choice(None, _("All rules")), *rule_sets])
        self._rules.display = len(found.rule_sets) > 1
        self._list_games()

    @on(ChoiceRow.Changed)
    def _list_games(self) -> None:
        rules = self._rules.value
        period = Period(player=self._player.value, rules=None if rules is None else (rules,))
        try:
            self._games.show(period)
        except RecordFault as fault:
            self.present(trouble(fault))
            return
        self._no_match.say(no_games(period))
        self.set_class(not self._games.option_count, "-no-match")
        self._follow_pointer()

    @on(GameList.OptionHighlighted)
    def _follow_pointer(self) -> None:
        game = self._games.game
        leader = _leader(game) if isinstance(game, Summary) else None
        self._leader.player = leader and Player(
            leader.name, leader.colour, leader.animal, bot=leader.bot
        )
        light(self.query_one("#open"), leader.colour if leader else None)
        self.query_one("#resume").set_class(isinstance(game, Summary) and not game.finished, "-due")
        self._preview.game_id = None if game is None else id_of(game)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if parameters == ("rules", 1) and not self._rules.display:
            return False
        return super().check_action(action, parameters)

    @on(GameList.OptionSelected)
    def _open_clicked_game(self) -> None:
        self.action_ask("open")

    def action_ask(self, deed: str) -> None:
        if (game := self._games.game) is not None:
            self.post_message(self.GameChosen(id_of(game), deed))


def _leader(game: Summary) -> Result:
    """Return the winner, or whoever has the most points so far."""
    return max(game.players, key=lambda player: (not player.away, player.total))


class GamePreview(Vertical):
    """A game's card, or why it can't be shown. While hidden, it reads nothing."""

    DEFAULT_CSS = """
    GamePreview {
        background: $surface;
        & > Notice { display: none; padding: 1; text-align: center; }
    }
    """

    game_id: var[int | None] = var(None, init=False, always_update=True)

    def __init__(self, record: Path) -> None:
        super().__init__()
        self._record, self._notice = record, Notice()

    def compose(self) -> ComposeResult:
        yield self._notice

    def on_show(self) -> None:
        self.watch_game_id()

    def watch_game_id(self) -> None:
        if self.display and self.game_id is not None:
            self._read(self._record, self.game_id)

    @work(thread=True, exclusive=True)
    def _read(self, record: Path, game_id: int) -> None:
        found: Table | str
        try:
            with Database(record) as database:  # a connection belongs to one thread
                found = SavedGame.load(database, game_id).table
        except RECORD_TROUBLES as error:
            found = trouble(error)
        if not get_current_worker().is_cancelled:
            self.call_later(self._show, found)

    async def _show(self, found: Table | str) -> None:
        self._notice.display = isinstance(found, str)
        if isinstance(found, str):
            self._notice.say(found, Tone.WARNING)
            await self.remove_children(ScoreCard)
        elif cards := self.query(ScoreCard):
            cards.first().show(found)
        else:
            await self.mount(ScoreCard(found))
