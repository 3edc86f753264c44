"""Passing the keyboard to a child, and getting it back from her."""

from typing import NamedTuple

from yatzy_tui.table.players import Player
from yatzy_tui.table.table import Table


class HandOver(NamedTuple):
    """A stop before a turn, which lasts until its player takes the keyboard."""

    turn: int  # boxes written so far
    seat: int  # of the player who is called
    is_locked: bool  # a child still has the keyboard, and the turn is another person's


class Keyboard:
    """Knows who has the keyboard, and when it must be handed over.

    That follows from the table's turns, so it holds after a take-back and in a resumed game too.
    """

    def __init__(self) -> None:
        self.is_shared = False  # only a front end that can show a hand-over asks for them
        self._table: Table | None = None
        self._due: HandOver | None = None
        self._is_taken = False
        self._ended_last_game: Player | None = None

    @property
    def hand_over(self) -> HandOver | None:
        """The hand-over that the game waits for."""
        return self._due if self.is_shared and not self._is_taken else None

    @property
    def is_with_a_child(self) -> bool:
        """Whether it is a child's turn, or no other person has taken over since her last."""
        table = self._table
        if table is None or table.game.is_over:
            return False
        if table.player.is_child:
            return True
        last = self.last_person
        return bool(last and last.is_child and (table.player.bot or self.hand_over))

    @property
    def last_person(self) -> Player | None:
        """The last person to have written a box. A rematch begins with that of the game before."""
        if self._table is None:
            return None
        players = self._table.setup.players
        latest_first = (players[turn.seat] for turn in reversed(self._table.turns))
        return next((each for each in latest_first if not each.bot), self._ended_last_game)

    def follow(self, table: Table | None) -> None:
        """Take note of the table as it is now."""
        if table is not self._table:
            was_over = self._table is not None and self._table.game.is_over
            is_new = table is not None and not table.moves
            self._ended_last_game = self.last_person if was_over and is_new else None
            self._table, self._due = table, None
        due = self._due_at(table) if table else None
        if due != self._due:
            self._due, self._is_taken = due, False

    def take(self) -> None:
        """End the hand-over."""
        self._is_taken = True

    def _due_at(self, table: Table) -> HandOver | None:
        game, player, players = table.game, table.player, table.setup.players
        if game.dice or game.is_over or table.setup.real_dice:
            return None
        last = self.last_person
        is_locked = bool(last and last.is_child and not player.bot and player.key != last.key)
        follows_a_child = bool(table.turns) and players[table.turns[-1].seat].is_child
        is_due = is_locked or follows_a_child or player.is_child
        return HandOver(game.turn, game.current, is_locked) if is_due else None
