"""The turn rule, corrections, take-back and reopening, against a simple model."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random

import pytest

from tests.playing import host_of, saved_game
from yatzy_tui.engine import rule_set
from yatzy_tui.host import commands as do
from yatzy_tui.host.events import Refused
from yatzy_tui.host.reviews import review_table
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Change

BASIC = rule_set("basic")
BOXES = ("twos", "sixes", "pair", "chance")
SHORT = replace(BASIC, id="house", name="Short", boxes=tuple(map(BASIC.box, BOXES)), bonus=0)


@dataclass
class Model:
    seats: int = 2
    away: set = field(default_factory=set)
    turns: list = field(default_factory=list)  # [seat, box, points, whether it had dice]
    begun: int | None = None  # the seat that has rolled
    has_dice: bool = False

    def card(self, seat):
        return {box: points for at, box, points, _dice in self.turns if at == seat}

    @property
    def present(self):
        return [seat for seat in range(self.seats) if seat not in self.away]

    @property
    def current(self):
        fewest = min(self.present, key=lambda seat: len(self.card(seat)))
        return fewest if self.begun is None else self.begun

    @property
    def is_over(self):
        return len(self.card(self.current)) == len(BOXES)


class Machine:
    def __init__(self, seed, real_dice):
        self.random, self.real_dice = Random(seed), real_dice
        self.host = host_of(saved_game(rules=SHORT, real_dice=real_dice), asks=False)
        self.model, self.undone, self.is_settled = Model(), [], False
        self.reseated_at = -1  # the number of turns when somebody last came, went or corrected

    def sent(self, command, allowed):
        events = self.host.send(command)
        assert isinstance(events[0], Refused) != bool(allowed), (command, events)
        if allowed and not isinstance(command, do.TakeBackBox | do.Redo):
            self.undone.clear()
        return allowed

    def roll(self):
        model, faces = self.model, tuple(self.random.choices(range(1, 7), k=5))
        may_roll = self.real_dice or self.host.table.game.rolls_used < 3
        command = do.LayDice(faces) if self.real_dice else do.RollDice()
        if self.sent(command, not model.is_over and may_roll):
            model.begun, model.has_dice = model.current, True

    def write(self):
        model, box, dice = self.model, self.random.choice(BOXES), self.host.table.game.dice
        said = None if model.has_dice or not self.real_dice else self.some_points(box)
        is_free = box not in model.card(model.current)
        if self.sent(do.WriteBox(box, points=said), is_free and (model.has_dice or self.real_dice)):
            points = SHORT.score(box, dice) if said is None else said
            model.turns.append([model.current, box, points, model.has_dice])
            model.begun, model.has_dice = None, False

    def arrive(self):
        if self.model.seats < 5 and self.sent(
            do.AddPlayer(f"P{self.model.seats}"), not self.model.is_over
        ):
            self.model.seats += 1

    def come_or_go(self):
        model, change = self.model, self.random.choice([Change.AWAY, Change.BACK])
        seat = self.random.randrange(model.seats)
        may_go = seat in model.present and len(model.present) > 1
        allowed = not model.is_over and (may_go if change is Change.AWAY else seat in model.away)
        if self.sent(do.Reseat(change, seat), allowed):
            model.away ^= {seat}

    def correct(self):
        if self.model.turns:
            turn, box = self.random.choice(self.model.turns), self.random.choice(BOXES)
            is_free = box == turn[1] or box not in self.model.card(turn[0])
            points = self.some_points(box)
            if self.sent(
                do.Correct(turn[0], turn[1], box, points=points), self.real_dice and is_free
            ):
                turn[1:3] = box, points

    def take_back(self):
        model = self.model
        allowed = model.turns and not self.is_settled and (self.real_dice or not model.has_dice)
        if self.sent(do.TakeBackBox(), allowed):
            self.undone.append(deepcopy(model))
            seat, _box, _points, model.has_dice = model.turns.pop()
            assert self.host.table.game.current == seat
            # Without dice, the turn is held for its player only if the seats have changed since.
            model.begun = seat if model.has_dice or self.host.table.game.rolls_used else None

    def redo(self):
        if self.sent(do.Redo(), self.undone):
            self.model = self.undone.pop()

    def reopen(self):
        self.host = host_of(SavedGame.load(Database(), 1), asks=False)
        self.is_settled = self.model.is_over

    def some_points(self, box):
        return self.random.choice(SHORT.possible_points(box))

    def check(self):
        game, model = self.host.table.game, self.model
        cards = [model.card(seat) for seat in range(model.seats)]
        assert ([card.boxes for card in game.cards], game.away) == (cards, model.away)
        assert (game.current, game.is_over) == (model.current, model.is_over)
        (summary,) = summaries(self.host.store.database)
        assert [player.boxes for player in summary.players] == cards
        best = max(sum(cards[seat].values()) for seat in model.present)
        won = [
            seat for seat in model.present if model.is_over and sum(cards[seat].values()) == best
        ]
        assert (list(game.winners), summary.winners) == (won, [game.players[seat] for seat in won])


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_the_turn_goes_to_the_first_seat_present_with_the_fewest_boxes(seed, real_dice):
    machine = Machine(seed, real_dice)
    steps = {"roll": 6, "write": 12, "arrive": 1, "come_or_go": 3, "correct": 2, "take_back": 3}
    steps |= {"redo": 2, "reopen": 1}
    for step in machine.random.choices(list(steps), list(steps.values()), k=150):
        getattr(machine, step)()
        machine.check()
    while not machine.model.is_over:
        machine.roll()
        machine.write()
    table = machine.host.table
    for each, card in zip(review_table(table), table.game.cards, strict=True):
        assert each.expected + each.luck - each.mistakes == pytest.approx(card.total, abs=1e-4)
