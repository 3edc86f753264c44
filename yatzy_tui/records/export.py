"""The record as JSON and CSV. The field names are public: add to them, but change none."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, TextIO

from yatzy_tui.engine import Roll
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.history import Summary
from yatzy_tui.records.stats import PlayerStats, Statistics
from yatzy_tui.table.table import Table

Json = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_encode_name = cache(_encode)  # a long record repeats a few names

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""[=+\-@#＝＋－＠].* | true | false
    | (?=.*\d) (?: [\d\s.,:/%()$€£e+-]
        | [ap]m | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+ )*+""",
    re.IGNORECASE | re.VERBOSE,
)


def write_json(games: Iterable[tuple[Summary, Json]], file: TextIO) -> None:
    """Each game with its further fields, one at a time: a large record has millions of moves."""
    file.write("[")
    for at, (game, more) in enumerate(games):
        file.write(",\n" * bool(at) + _game_json(game, more))
    file.write("]\n")


def _game_json(game: Summary, more: Json) -> str:
    # The boxes are stored as JSON. Parsing them only to print them would double the time.
    players = ",".join(
        f'{{"name":{_encode_name(name)},"total":{total},"bonus":{bonus},"boxes":{boxes},'
        f'"bot":{_encode(bot) if bot else "null"},"used_tips":{"true" if tips else "false"}}}'
        for name, _colour, total, bonus, bot, tips, boxes in game.players
    )
    fields = {
        "id": game.id,
        "rules": game.rules.id,
        "rules_name": game.rules.name or game.rules.id,
        "real_dice": game.real_dice,
        "started": game.started.isoformat(timespec="seconds"),
        "finished": game.finished,
        "winners": game.winners,
        **more,
    }
    return f'{_encode(fields)[:-1]},"players":[{players}]}}'


def moves_json(table: Table) -> list[Json]:
    moves: list[Json] = []
    players, turn = table.game.players, 0
    for move in table.moves:
        player = players[turn % len(players)]
        if isinstance(move, Roll):
            moves.append({"player": player, "dice": move.dice, "held": sorted(move.held)})
        else:
            moves.append({"player": player, "box": move.box, "points": table.turns[turn].points})
            turn += 1
    return moves


def write_statistics_json(statistics: Statistics, file: TextIO) -> None:
    """A player at a time: a game of 1,000 players makes a million head-to-head entries."""
    file.write('{"players": [')
    for at, player in enumerate(statistics.players):
        file.write(", " * bool(at) + json.dumps(_player_json(player), ensure_ascii=False))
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
        "best": max(player.totals),
        "average": player.average,
        "bonus_rate": player.bonus_rate,
        "yatzys": player.yatzys,
        "head_to_head": [rivalry._asdict() for rivalry in player.rivalries()],
        "totals": player.totals,
        "games_with_tips": player.with_tips,
        "given_up": player.given_up,
    }


def write_csv(games: Sequence[Summary], file: TextIO, separator: str = ",") -> None:
    # Every box that any rule set has, so that a column never moves.
    boxes = list(dict.fromkeys(box for rules in RULE_SETS for box in rules.box_ids))
    file.write("\ufeff")  # Excel reads UTF-8 only after this mark
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    heading = ["game", "started", "rules", "finished", "seat", "name", "total", "won", "bonus"]
    writer.writerow([*heading, *boxes, "extra", "bot", "used_tips"])
    for game in games:
        started = f"{game.started.astimezone():%Y-%m-%d %H:%M}"
        about = [game.id, started, _as_text(game.rules.name or game.rules.id), int(game.finished)]
        for seat, player in enumerate(game.players, 1):
            won = int(player.total == game.top_total)
            result = [seat, _as_text(player.name), player.total, won, player.bonus]
            written = player.boxes
            extra = (
                player.total - player.bonus - sum(p for p in written.values() if isinstance(p, int))
            )
            writer.writerow(
                [
                    *about,
                    *result,
                    *map(written.get, boxes),
                    extra,
                    player.bot,
                    int(player.used_tips),
                ]
            )


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell
