"""Ways to reach a position in few words."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from yatzy_tui.engine import Game, Roll, Write, rule_set
from yatzy_tui.host.commands import Resume
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.table.players import Chosen, Help, Level, new_bot, seat_players
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table
from yatzy_tui.text.coach import bot_name

PATIENCE = 30  # seconds that a test waits for a condition


def dice(digits):
    return tuple(map(int, digits))


def turns(*written):
    """`turns("66655 full_house")` is the moves of a turn with one roll."""
    pairs = (turn.split() for turn in written)
    return [move for faces, box in pairs for move in (Roll(dice(faces)), Write(box))]


def play(moves, rules="basic", players=("Ada",)):
    game = Game.new(rule_set(rules) if isinstance(rules, str) else rules, players)
    for move in moves:
        game = game.apply(move)
    return game


def new_table(
    *names,
    moves=(),
    rules="basic",
    seed="1",
    bots=(),
    tips=(),
    children=(),
    head_starts=(),
    **options,
):
    rules = rule_set(rules) if isinstance(rules, str) else rules
    players = seat_players(names or (() if bots else ("Ada", "Bo")))
    players = tuple(replace(p, help=Help.TIPS) if p.name in tips else p for p in players)
    players = tuple(replace(p, help=Help.CHILD) if p.name in children else p for p in players)
    for level in bots:
        players += (new_bot(Level(level), players, bot_name),)
    ahead = zip(players, head_starts, strict=False)
    given = tuple(replace(p, head_start=points, chosen=Chosen.HEAD_START) for p, points in ahead)
    return Table(Setup(rules, given + players[len(given) :], seed, **options), moves)


def position(card, faces, rolls_left, others=(), **more):
    """The player with this card is to move."""
    cards = (card, *others)
    used = card.rules.rolls + card.saved_rolls - rolls_left
    names = tuple("ABCDEFGH"[: len(cards)])
    return Game(card.rules, names, cards, dice=tuple(faces), rolls_used=used, seat=0, **more)


def solution(rules="basic"):
    return solution_for(rule_set(rules) if isinstance(rules, str) else rules)


def saved_game(*names, moves=(), database=None, **options):
    """A game in this test's own record."""
    store = Store(database or Database())
    store.begin(new_table(*names, **options).setup)
    store.current.table = Table(store.current.table.setup, moves)
    store.save()
    return store.current


def host_of(game, **options):
    """A host with this saved game, or this table, on its table."""
    saved = game if isinstance(game, SavedGame) else SavedGame(Database(), game)
    return Host(Store(saved.database), opening=Resume(saved), **options)


def listen(host):
    """A list that gets all that the host publishes from now on."""
    host.subscribe((heard := []).append)
    return heard


@asynccontextmanager
async def running(host):
    """The host at work, as it is in the app. Gives what it publishes."""
    work = asyncio.create_task(host.run())
    try:
        yield listen(host)
        assert not work.done()
    finally:
        work.cancel()
        await asyncio.wait([work])
        await host.close()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


def play_on(game, count=None):
    """Play `count` turns, or to the end: one roll, then the box that scores most."""
    table = game.table if isinstance(game, SavedGame) else game
    stop = None if count is None else table.game.turn + count
    while not table.game.is_over and table.game.turn != stop:
        if not table.game.dice:
            table.roll()
        options = table.game.options()
        table.write(max(options, key=options.get))
    if table is not game:
        game.save()
    return game


def same_dice_throughout(*faces, rules="basic"):
    """The moves of a whole game in which each seat always rolls its own `faces`."""
    return turns(*(f"{own} {box}" for box in rule_set(rules).box_ids for own in faces))


ONE_SHORT_OF_THE_BONUS = ("11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives")
