"""Turns the host's events into sounds, the same under both front ends."""

from collections.abc import Iterator
from functools import partial

from yatzy_tui.config import SORTED_DICE
from yatzy_tui.host import events
from yatzy_tui.host.host import Host
from yatzy_tui.sound import sounds
from yatzy_tui.sound.speaker import Cue, Speaker
from yatzy_tui.table.replay import Turn

_GREETING = 20  # the points whose note shows that sound is on, when it is nobody's turn


class Listener:
    """Follows a host's game, and tells a speaker what to play. It makes no sound itself."""

    def __init__(self, host: Host, speaker: Speaker) -> None:
        self._host, self._speaker = host, speaker
        self._has_cheered = False  # for the Yatzy that lies on the table
        self._called: int | None = None  # the seat whose call was the last
        self._stop_listening = host.subscribe(self._hear)
        speaker.play([*self._call()] or [partial(sounds.points, _GREETING)])

    def close(self) -> None:
        """Stop listening, and close the speaker."""
        self._stop_listening()
        self._speaker.close()

    def _hear(self, event: events.Event) -> None:
        if cues := list(self._cues(event)):
            self._speaker.play(cues)

    def _cues(self, event: events.Event) -> Iterator[Cue]:
        match event:
            case events.Rolled():
                yield partial(sounds.roll, _places_rolled(event))
                yield from self._cheer(event.is_yatzy)
            case events.Laid():
                yield from self._cheer(event.is_yatzy)
            case events.Held():
                yield partial(sounds.click, event.is_held)
            case events.Wrote():
                yield from self._score(event.turn)
                yield from self._what_follows()
            case events.Redone():
                yield from self._what_follows()
            case events.LastRoundCalled(ends_game=True):
                yield from self._what_follows()
            case events.TableChanged() | events.TookBack():
                self._has_cheered = False
                yield from self._call()
            case events.Reseated() if self._seat_to_move() != self._called:
                yield from self._what_follows()

    def _cheer(self, is_yatzy: bool) -> Iterator[Cue]:
        self._has_cheered = is_yatzy
        if is_yatzy:
            yield sounds.yatzy

    def _score(self, turn: Turn) -> Iterator[Cue]:
        yield partial(sounds.points, turn.points)
        # On the score pad a Yatzy can be written without its dice having been seen.
        if turn.yatzy and not self._has_cheered:
            yield sounds.yatzy
        self._has_cheered = False
        if turn.reaches_bonus:
            yield sounds.bonus

    def _what_follows(self) -> Iterator[Cue]:
        """Yield the next player's call, or the fanfare and the call of one who has won alone."""
        table = self._host.table
        if not table.game.is_over:
            yield from self._call()
            return
        self._called = None
        yield sounds.winner
        if len(winners := table.game.winners) == 1:
            yield partial(sounds.call, table.setup.players[winners[0]].animal)

    def _call(self) -> Iterator[Cue]:
        self._called = self._seat_to_move()
        if self._called is not None:
            yield partial(sounds.call, self._host.table.player.animal)

    def _seat_to_move(self) -> int | None:
        if not self._host.has_game or self._host.table.game.is_over:
            return None
        return self._host.table.game.current


def _places_rolled(roll: events.Rolled) -> tuple[int, ...]:
    """Return where the dice that were rolled are shown, from the left."""
    positions = list(range(len(roll.dice)))
    if SORTED_DICE.get() == "on":
        positions.sort(key=roll.dice.__getitem__)
    return tuple(place for place, position in enumerate(positions) if position not in roll.held)
