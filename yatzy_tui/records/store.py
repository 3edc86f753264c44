"""Keeps the game on the table saved, and any earlier ones whose saving failed."""

from contextlib import suppress
from dataclasses import replace

from yatzy_tui.records.colours import own_colours
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.players import known_spellings, young_players
from yatzy_tui.records.saved_game import Clash, SavedGame
from yatzy_tui.table.players import Player, clean_name, name_key
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

_QUIET_SYNCS = 3  # without a move, after which the table counts as idle


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.current: SavedGame | None = None
        self._unsaved: list[SavedGame] = []
        self._quiet = 0

    @property
    def fault(self) -> RecordFault | None:
        """Why the game on the table isn't saved."""
        return self.current.fault if self.current else None

    @property
    def moves_at_risk(self) -> RecordFault | None:
        """Why leaving now would lose moves, of any game."""
        return next((each.fault for each in self._open if each.fault and each.table.moves), None)

    def begin(self, setup: Setup, recall_young: bool = True) -> None:
        if recall_young:
            young = self._young()
            players = (
                replace(player, young=True) if name_key(player.name) in young else player
                for player in setup.players
            )
            setup = replace(setup, players=tuple(players))
        with suppress(RecordFault):
            setup = replace(setup, players=known_spellings(self.database, setup.players))
        setup = replace(setup, players=own_colours(self.database).given_to(setup.players))
        self.put_on_table(SavedGame(self.database, Table(setup)))

    def known_spelling(self, name: str) -> str:
        with suppress(RecordFault):
            return known_spellings(self.database, (Player(clean_name(name)),))[0].name
        return name

    def latecomers_colour(self, name: str, table: Table) -> int:
        return own_colours(self.database).for_latecomer(name, table.setup.players)

    def was_young(self, name: str) -> bool:
        return name_key(name) in self._young()

    def put_on_table(self, game: SavedGame | None) -> None:
        self._unsaved = [other for other in self._open if other.fault and other is not game]
        self.current = game

    def find(self, game_id: int) -> SavedGame:
        """The open game with this id, which may be ahead of the file; or else the file's."""
        found = next((game for game in self._open if game.id == game_id), None)
        return found or SavedGame.load(self.database, game_id)

    def is_open(self, game_id: int) -> bool:
        return any(game.id == game_id for game in self._open)

    def save(self) -> Clash | None:
        self._quiet = 0
        if self.current is None:
            return None
        clash = self.current.save()
        if self.current.table.game.is_over:
            self.database.checkpoint()
        return clash

    def sync(self, catch_up: bool = True) -> Clash | None:
        for game in self._unsaved:
            game.save()
        self._unsaved = [game for game in self._unsaved if game.fault]
        self._quiet += 1
        if self._quiet >= _QUIET_SYNCS:
            self.database.checkpoint()
        return self.current.sync() if self.current and (catch_up or self.fault) else None

    def refresh_names(self) -> None:
        for game in self._open:
            game.refresh_names()

    def _young(self) -> set[str]:
        with suppress(RecordFault):
            return young_players(self.database)
        return set()

    @property
    def _open(self) -> list[SavedGame]:
        return [self.current, *self._unsaved] if self.current else self._unsaved
