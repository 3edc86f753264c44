"""The players that `play` seats, from its names and its options."""

from collections.abc import Sequence
from dataclasses import replace

from yatzy_tui.cli.command import BadInput
from yatzy_tui.table.players import (
    MOST_HEAD_START,
    Chosen,
    Help,
    Level,
    Player,
    name_key,
    new_bot,
    seat_players,
)
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _


def line_up(
    names: Sequence[str], bots: Sequence[str], children: Sequence[str], head_starts: Sequence[str]
) -> tuple[Player, ...]:
    """Return the people and then the computers. Each of `head_starts` is NAME=POINTS."""
    players = list(seat_players(names))
    for level in bots:
        players.append(new_bot(Level(level), players, bot_name))
    for name in children:
        seat = _seat_of(name, players, "--child")
        player = players[seat]
        if player.bot:
            raise BadInput(_("“{name}” is a computer, and can't be a child.").format(name=name))
        players[seat] = replace(player, help=Help.CHILD, chosen=player.chosen | Chosen.HELP)
    for name, points in map(_name_and_points, head_starts):
        seat = _seat_of(name, players, "--head-start")
        player = players[seat]
        players[seat] = replace(player, head_start=points, chosen=player.chosen | Chosen.HEAD_START)
    return tuple(players)


def _seat_of(name: str, players: Sequence[Player], option: str) -> int:
    for seat, player in enumerate(players):
        if name_key(player.name) == name_key(name):
            return seat
    said = _("{option} is for the players named in this command, and “{name}” is not one of them.")
    raise BadInput(said.format(option=option, name=name))


def _name_and_points(given: str) -> tuple[str, int]:
    name, _equals, typed = given.rpartition("=")  # the last one, since a name may have its own
    try:
        points = int(typed)
    except ValueError:
        points = None
    if not name or points is None or not 0 <= points <= MOST_HEAD_START:
        said = _("--head-start takes NAME=POINTS, with points from 0 to {most}, and not “{given}”.")
        raise BadInput(said.format(most=MOST_HEAD_START, given=given))
    return name, points
