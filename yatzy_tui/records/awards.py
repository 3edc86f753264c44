"""The awards of a finished game: one for each person, earned in its log or against the record.

A superlative is measured against computers too, and is given only to someone who holds it alone.
No award looks at how well a move was chosen, so none needs the coach or can show a mistake.
Paper doesn't say in which order the boxes were written, or which of them earned an extra.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.encoding import sound_head_start
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.games import read_stamp
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table

_LEAST_COMEBACK = 10  # points; less is the usual to and fro
_SPURT = 3  # turns, which make a start or a finish


class Feat(Enum):
    """What an award is for, the finest first."""

    FAMILY_BEST = auto()
    FIRST_YATZY = auto()
    PERSONAL_BEST = auto()
    BEST_COMEBACK = auto()
    BEST_TURN = auto()
    KINDEST_DICE = auto()
    YATZY = auto()
    NO_ZEROS = auto()
    BONUS = auto()
    BEST_FINISH = auto()
    BEST_START = auto()
    STRAIGHT = auto()
    FINE_TURN = auto()  # the player's own best


class Award(NamedTuple):
    """A feat of the player in a seat."""

    seat: int
    feat: Feat
    figure: int = 0  # the points, the number of Yatzys, or for a best the total that was beaten
    box: str | None = None  # where the points were written, if they all stand in one box


class _Past(NamedTuple):
    """What the record says of the time before a game. Totals are without head starts."""

    family_best: int | None
    own_bests: dict[int, int]  # by seat
    without_yatzy: set[int]  # the seats of those who had never had one


def awards(saved: SavedGame) -> list[Award]:
    """Return the awards in the order of the places. An unfinished game has none.

    If the record can't be read, they come from the log alone.
    """
    table = saved.table
    if not table.game.is_over:
        return []
    earned = [*_superlatives(table), *_own_feats(table), *_firsts_and_bests(table, _past(saved))]
    given = _shared_out(award for award in earned if not table.setup.players[award.seat].bot)
    places = table.game.places
    return sorted(given, key=lambda award: (places[award.seat], award.seat))


def _shared_out(earned: Iterable[Award]) -> list[Award]:
    """Give everyone one of their awards, with as many different feats as can be, and the finest.

    This is a maximum matching of feats to seats, found by augmenting paths.
    """
    ranked = sorted(earned, key=lambda award: (award.feat.value, -award.figure, award.seat))
    claims = {feat: list(its) for feat, its in groupby(ranked, attrgetter("feat"))}
    # Those who set a family best together all keep it.
    kept = {award.seat: award for award in claims.pop(Feat.FAMILY_BEST, [])}
    matched: dict[int, Award] = {}

    def give(feat: Feat, tried: set[int]) -> bool:
        """Give the feat to someone who has no award, or whose award can pass to someone else."""
        for claim in sorted(claims[feat], key=lambda claim: claim.seat in matched):
            if claim.seat not in kept and claim.seat not in tried:
                tried.add(claim.seat)
                if claim.seat not in matched or give(matched[claim.seat].feat, tried):
                    matched[claim.seat] = claim
                    return True
        return False

    for feat in claims:
        give(feat, set())
    finest = {award.seat: award for award in reversed(ranked)}  # for those who are left over
    return list((finest | matched).values())


# From the log


def _own_feats(table: Table) -> Iterator[Award]:
    """Yield what each player did, whatever the others did."""
    for seat, card in enumerate(table.game.cards):
        turns = table.turns_of(seat)
        known = [turn for turn in turns if not (table.setup.on_paper and turn.extra)]
        scoring = sorted((turn for turn in known if _worth(turn) > 0), key=_worth, reverse=True)
        if yatzys := sum(turn.yatzy for turn in turns):
            yield Award(seat, Feat.YATZY, yatzys)
        if all(card.points):
            yield Award(seat, Feat.NO_ZEROS)
        if card.bonus > 0:
            yield Award(seat, Feat.BONUS, card.bonus)
        if straight := next((turn for turn in scoring if _is_straight(turn)), None):
            yield Award(seat, Feat.STRAIGHT, straight.points)
        if scoring and len(known) == len(turns):
            yield _for_turn(Feat.FINE_TURN, scoring[0])


def _superlatives(table: Table) -> Iterator[Award]:
    """Yield what one player did better than all the others."""
    everyone = {seat: table.turns_of(seat) for seat in range(len(table.game.players))}
    played = {seat: turns for seat, turns in everyone.items() if turns}
    best_turns = {seat: max(turns, key=_worth) for seat, turns in played.items()}
    for seat in _alone_on_top({seat: _worth(turn) for seat, turn in best_turns.items()}):
        if not (table.setup.on_paper and any(card.extra for card in table.game.cards)):
            yield _for_turn(Feat.BEST_TURN, best_turns[seat])
    if table.setup.on_paper:
        return

    stayed = {seat: turns for seat, turns in played.items() if seat not in table.game.away}
    comebacks = _comebacks(stayed)
    for seat in _alone_on_top(comebacks):
        if comebacks[seat] >= _LEAST_COMEBACK:
            yield Award(seat, Feat.BEST_COMEBACK, comebacks[seat])

    if not table.setup.real_dice:  # whose first rolls are never typed
        for seat in _alone_on_top({seat: _first_rolls(turns) for seat, turns in stayed.items()}):
            yield Award(seat, Feat.KINDEST_DICE)

    if all(len(turns) >= 2 * _SPURT for turns in stayed.values()):
        starts = {seat: _gained(turns[:_SPURT]) for seat, turns in played.items()}
        finishes = {seat: _gained(turns[-_SPURT:]) for seat, turns in stayed.items()}
        for feat, points in (Feat.BEST_START, starts), (Feat.BEST_FINISH, finishes):
            yield from (Award(seat, feat, points[seat]) for seat in _alone_on_top(points))


def _alone_on_top(figures: Mapping[int, int | Fraction]) -> list[int]:
    """Return the seat whose figure is above zero and above all the others, if there is one."""
    top = max(figures.values(), default=0)
    seats = [seat for seat, figure in figures.items() if figure == top]
    return seats if top > 0 and len(seats) == 1 < len(figures) else []


def _comebacks(turns: Mapping[int, Sequence[Turn]]) -> dict[int, int]:
    """Return how far each seat came from behind, counted both with and without head starts.

    So catching up with a head start is no comeback, and neither is winning by one.
    """
    cards = {seat: [turn.card_after for turn in own] for seat, own in turns.items()}
    shown = _made_up({seat: [card.total for card in own] for seat, own in cards.items()})
    scored = _made_up({seat: [c.total - c.head_start for c in own] for seat, own in cards.items()})
    return {seat: min(shown[seat], scored[seat]) for seat in turns}


def _made_up(totals: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Return the most that each seat trailed, after a round, someone whom it beat in the end."""
    made_up: dict[int, int] = {}
    beaten: list[int] = []  # each round's highest total among those who finished lower

    def final(seat: int) -> int:
        return totals[seat][-1]

    for _total, group in groupby(sorted(totals, key=final), final):
        level = {seat: totals[seat] for seat in group}
        for seat, own in level.items():
            gaps = (theirs - mine for theirs, mine in zip(beaten, own, strict=False))
            made_up[seat] = max(gaps, default=0)
        rivals = [*level.values(), beaten] if beaten else level.values()
        beaten = [max(after_round) for after_round in zip(*rivals, strict=False)]
    return made_up


def _first_rolls(turns: Sequence[Turn]) -> Fraction:
    """Return what a first roll was worth in its best box, on average. No choice affects that."""
    best = (max(turn.rules.scores(turn.rolls[0].dice, is_first_roll=True)) for turn in turns)
    return Fraction(sum(best), len(turns))


def _gained(turns: Sequence[Turn]) -> int:
    return turns[-1].card_after.total - turns[0].card_before.total


def _worth(turn: Turn) -> int:
    """Return a turn's own points. The bonus is left out, since it took many turns."""
    return turn.points + turn.extra


def _is_straight(turn: Turn) -> bool:
    """Whether a turn scored in a box for a run, and not as a joker."""
    return bool(turn.rules.box(turn.box).runs) and not (
        turn.rolls and len(set(turn.rolls[-1].dice)) == 1
    )


def _for_turn(feat: Feat, turn: Turn) -> Award:
    return Award(turn.seat, feat, _worth(turn), None if turn.extra else turn.box)


# From the record


def _firsts_and_bests(table: Table, past: _Past) -> Iterator[Award]:
    """Yield the first Yatzys, and the bests that were beaten. A first game beats nothing."""
    game = table.game
    for seat in past.without_yatzy:
        if any(turn.yatzy for turn in table.turns_of(seat)):
            yield Award(seat, Feat.FIRST_YATZY)
    scored = {
        seat: card.total - card.head_start
        for seat, (card, player) in enumerate(zip(game.cards, table.setup.players, strict=True))
        if card.written == game.rules.rounds and seat not in game.away and not player.bot
    }
    top = max(scored.values(), default=0)
    for seat, points in scored.items():
        if past.family_best is not None and points == top > past.family_best:
            yield Award(seat, Feat.FAMILY_BEST, past.family_best)
        elif points > past.own_bests.get(seat, points):
            yield Award(seat, Feat.PERSONAL_BEST, past.own_bests[seat])


def _past(saved: SavedGame) -> _Past:
    with suppress(RecordFault), saved.database.reading() as connection:
        if saved.id and read_stamp(connection, saved.id, saved.table.setup.seed) is not None:
            return _read_past(connection, saved.id, len(saved.table.game.players))
    return _Past(None, {}, set())


def _read_past(connection: Connection, game_id: int, seats: int) -> _Past:
    """Read the games before this one. They go by the clock, since old ones can be imported."""
    this = "(SELECT julianday(coalesce(ended, played)), id FROM games WHERE id = :id)"
    values = {"id": game_id, "seats": seats}
    bests = dict(
        connection.execute(
            f"SELECT player, max(total - {sound_head_start('seats')})"
            " FROM games JOIN seats ON game = id"
            " WHERE rule_set = (SELECT rule_set FROM games WHERE id = :id)"
            " AND top_total IS NOT NULL AND NOT ended_early AND NOT away AND bot_name IS NULL"
            f" AND typeof(total) = 'integer' AND {sound_head_start('seats')} IS NOT NULL"
            f" AND (julianday(coalesce(ended, played)), id) < {this} GROUP BY player",
            values,
        )
    )
    seated = connection.execute(
        # Moves have no times, so a Yatzy in any game begun by then may have come first.
        "SELECT seat, player, EXISTS (SELECT 1 FROM seats AS other JOIN games ON other.game = id"
        " WHERE other.player = seats.player AND other.yatzys > 0 AND id != :id"
        f" AND (julianday(started), id) < {this}) FROM seats WHERE game = :id AND seat < :seats",
        values,
    ).fetchall()
    return _Past(
        family_best=max(bests.values(), default=None),
        own_bests={seat: bests[player] for seat, player, _had in seated if player in bests},
        without_yatzy={seat for seat, _player, had_one in seated if not had_one},
    )
