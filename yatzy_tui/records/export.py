"""The record as JSON and CSV. The field names are public: add to them, but change none."""

import csv
import json
import re
from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import Any, TextIO

from yatzy_tui.engine import Roll
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.evening import Evening
from yatzy_tui.records.results import Summary
from yatzy_tui.records.stats import PlayerStats, Statistics
from yatzy_tui.table.table import Table

Json = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_encode_name = cache(_encode)  # a long record repeats a few names

# The boxes that always have a column in the CSV. Add none: the columns after them would move.
_CSV_BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "pair", "two_pairs", "three_of_a_kind"),
    *("small_straight", "large_straight", "full_house", "chance", "yatzy", "four_of_a_kind"),
    *("three_pairs", "five_of_a_kind", "full_straight", "villa", "tower"),
)

_FIRST_HEADINGS = "game", "started", "rules", "finished", "seat", "name", "total", "won", "bonus"
_MIDDLE_HEADINGS = "extra", "bot", "used_tips"
# A family may call its box "total", and no two columns may share a heading.
CSV_HEADINGS = frozenset([*_FIRST_HEADINGS, *_MIDDLE_HEADINGS, "left"])

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""[=+\-@#＝＋－＠].* | true | false
    | (?=.*\d) (?: [\d\s.,:/%()$€£e+-]
        | [ap]m | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+ )*+""",
    re.IGNORECASE | re.VERBOSE,
)


def write_json(games: Iterable[tuple[Summary, Json]], file: TextIO) -> None:
    """Write the games, each with its further fields, one at a time: there may be a great many."""
    file.write("[")
    for at, (game, more) in enumerate(games):
        file.write((",\n" if at else "") + _game_json(game, more))
    file.write("]\n")


def _game_json(game: Summary, more: Json) -> str:
    # The boxes are stored as JSON. Parsing them only to print them would double the time.
    players = ",".join(
        f'{{"name":{_encode_name(name)},"total":{total},"bonus":{bonus},"boxes":{boxes},'
        f'"bot":{_encode(bot) if bot else "null"},"used_tips":{"true" if tips else "false"},'
        f'"left":{"true" if away and game.finished else "false"},"head_start":{head_start}}}'
        for _id, name, _, _, bot, total, bonus, _, tips, away, _, boxes, head_start in game.players
    )
    fields = {
        "id": game.id,
        "rules": game.rules.id,
        "rules_name": game.rules.name or game.rules.id,
        "real_dice": game.real_dice,
        "started": game.started.isoformat(timespec="seconds"),
        "finished": game.finished,
        "ended_early": game.ended_early,
        "winners": game.winners,
        **more,
    }
    return f'{_encode(fields)[:-1]},"players":[{players}]}}'


def moves_json(table: Table) -> list[Json]:
    """Return the turns as they stand after corrections, and the rolls of the turn in play."""

    def rolled(seat: int, rolls: Iterable[Roll]) -> list[Json]:
        name = table.game.players[seat]
        return [{"player": name, "dice": roll.dice, "held": sorted(roll.held)} for roll in rolls]

    moves: list[Json] = []
    for turn in table.turns:
        box = {"player": table.game.players[turn.seat], "box": turn.box, "points": turn.points}
        if turn.extra:
            box["extra"] = turn.extra
        if turn.corrected:
            box["corrected"] = True
        moves += [*rolled(turn.seat, turn.rolls), box]
    return moves + rolled(table.game.current, table.rolls)


def evening_json(evening: Evening) -> Json:
    players = [
        {
            "name": player.name,
            "games": player.games,
            "wins": player.wins,
            "total": player.total,
            "place": player.place,
            "head_start": player.head_start,
        }
        for player in evening.players
    ]
    return {"games": evening.games, "players": players}


def write_statistics_json(statistics: Statistics, file: TextIO) -> None:
    """Write a player at a time, since a game of 1,000 players makes a million rivalries."""
    file.write('{"players": [')
    for at, player in enumerate(statistics.players):
        file.write((", " if at else "") + json.dumps(_player_json(player), ensure_ascii=False))
    dice = statistics.dice
    fairness = {
        "rolled": dict(zip(map(str, FACES), dice.rolled, strict=True)),
        "fair": dice.fair,
        "chance": dice.chance,
        "ordinary": dice.ordinary,
    }
    file.write(f'], "dice": {json.dumps(fairness)}}}\n')


def _player_json(player: PlayerStats) -> Json:
    return {
        "name": player.name,
        "rules": player.rules.id,
        "rules_name": player.rules.name or player.rules.id,
        "games": player.games,
        "wins": player.wins,
        "best": player.best,
        "average": player.average,
        "bonus_rate": player.bonus_rate,
        "yatzys": player.yatzys,
        "head_to_head": [rivalry._asdict() for rivalry in player.rivalries()],
        "totals": player.totals,
        "games_with_tips": player.with_tips,
        "head_start": player.head_start,
        "given_up": player.given_up,
    }


def write_csv(
    games: Sequence[Summary], file: TextIO, separator: str = ",", undated: Set[int] = frozenset()
) -> None:
    """Write a row for each player of each game. The `undated` came from paper without a date."""
    others = _other_cells(games)
    file.write("\ufeff")  # Excel reads UTF-8 only after this mark
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    # A column comes only when a game needs it, so other records keep those that they always had.
    anyone_left = any(game.left(player) for game in games for player in game.players)
    any_head_start = any(player.head_start for game in games for player in game.players)
    any_ended_early = any(game.ended_early for game in games)
    last = ["head_start"] if any_head_start else []
    last += ["ended_early"] if any_ended_early else []
    last += ["undated"] if undated else []
    heading = [*_FIRST_HEADINGS, *_CSV_BOXES, *_MIDDLE_HEADINGS]
    taken = {*CSV_HEADINGS, *last}
    more = [f"box:{cell}" if cell in taken else _as_text(cell) for cell in others]
    writer.writerow([*heading, *(["left"] if anyone_left else []), *more, *last])
    for game in games:
        started = f"{game.started.astimezone():%Y-%m-%d %H:%M}"
        about = [game.id, started, _as_text(game.rules.name or game.rules.id), int(game.finished)]
        for seat, player in enumerate(game.players, 1):
            won = int(game.won(player))
            result = [seat, _as_text(player.name), player.total, won, player.bonus]
            written = player.boxes
            in_boxes = sum(points for points in written.values() if isinstance(points, int))
            extra = player.scored - player.bonus - in_boxes
            writer.writerow(
                [
                    *about,
                    *result,
                    *map(written.get, _CSV_BOXES),
                    extra,
                    player.bot,
                    int(player.used_tips),
                    *([int(game.left(player))] if anyone_left else []),
                    *map(written.get, others),
                    *([player.head_start] if any_head_start else []),
                    *([int(game.ended_early)] if any_ended_early else []),
                    *([int(game.id in undated)] if undated else []),
                ]
            )


def _other_cells(games: Sequence[Summary]) -> list[str]:
    """Return the cells that have no fixed column, oldest first, so that a new game moves none."""
    cards = dict.fromkeys(game.rules.cell_ids for game in sorted(games, key=lambda game: game.id))
    cells = dict.fromkeys(cell for card in cards for cell in card)
    return [cell for cell in cells if cell not in _CSV_BOXES]


def _as_text(cell: str) -> str:
    # A name's own apostrophes get one more, so that an import can tell them from this one.
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell.lstrip("'")) else cell


def from_text(cell: str) -> str:
    """Return a cell without the apostrophe that an export puts before a formula or a number."""
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell.lstrip("'")) else cell
