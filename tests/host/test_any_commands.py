"""Any commands in any order: after each, the game in the file is the game on the table."""

import asyncio
import itertools
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.playing import listen, new_table
from tests.solver.small_rules import only
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.table.log import Change
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.table.replay import BadCorrection, SpoilsLaterTurn
from yatzy_tui.table.table import Table

JOKERS = only("american", "fives", "sixes", "large_straight", "yatzy", bonus_at=30)
COLUMNS = only("american", "sixes", "yatzy", "chance", bonus_at=18).with_columns(
    [Column("", Order.DOWN), Column("", times=2, first_roll=True)]
)
SAVED_ROLLS = only("maxi", "sixes", "pair", "chance", bonus_at=24)

# Each picks from whatever there is to choose among, so that most commands are obeyed.
picks = st.integers(0, 359)
# Five alike and its near misses come far more often than by chance, for the jokers' sake.
faces = st.sampled_from(
    [(6,) * 6, (5,) * 6, (6, 6, 6, 5, 5, 1), (1, 2, 3, 4, 5, 6), (2, 2, 1, 6, 4, 4)]
)


def pick(options, number):
    options = list(options)
    return options[number % len(options)]


def all_that_is_stored(table):
    return table.setup, table.moves, table.game, table.turns, table.tipped, table.undone


class AnyCommands(RuleBasedStateMachine):
    @initialize(
        rules=st.sampled_from([JOKERS, COLUMNS, SAVED_ROLLS]),
        people=st.integers(1, 3),
        bots=st.sampled_from([[], ["easy"], ["perfect", "easy"]]),
        real_dice=st.booleans(),
        seed=picks,
    )
    def start(self, rules, people, bots, real_dice, seed):
        self.folder, self.loop = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.path = Path(self.folder.name) / "games.db"
        self.newcomers = (f"Latecomer {number}" for number in itertools.count(1))
        self.host = Host(Store(Database(self.path)))
        self.heard = listen(self.host)
        options = {"rules": rules, "bots": bots, "real_dice": real_dice, "seed": str(seed)}
        table = new_table(*"ABC"[:people], head_starts=[seed, 0, 500], **options)
        self.send(do.Start(table.setup))

    def teardown(self):
        if hasattr(self, "host"):
            self.host.store.database.close()
            self.loop.close()
            self.folder.cleanup()

    @property
    def table(self):
        return self.host.table

    @property
    def game(self):
        return self.table.game

    def send(self, command):
        before = self.host.has_game and (list(self.table.moves), self.game)
        heard = self.host.send(command, sure=True)
        if any(isinstance(event, did.Refused) for event in heard):
            assert (self.table.moves, self.game) == before
        self.check_the_file()

    def standing(self):
        return replace(self.game), list(self.table.turns)

    def score(self, box, dice, points, as_dice):
        """What a score pad is told: dice, or points that the box can hold."""
        rules = self.game.rules
        if as_dice:
            return {"dice": dice[: rules.dice]}
        all_alike = pick([None, False, None, True], points // 5)
        return {"points": pick(rules.possible_points(box), points), "all_alike": all_alike}

    @rule(held=st.sets(st.integers(0, 4)), dice=faces)
    def roll(self, held, dice):
        if self.table.wants_typed_dice:
            self.send(do.LayDice(dice[: self.game.rules.dice]))
            return
        for die in held:
            self.send(do.ToggleHold(die))
        self.send(do.RollDice())

    @rule(box=picks)
    def write_any_box(self, box):
        self.send(do.WriteBox(pick(self.game.rules.cell_ids, box)))

    @precondition(lambda self: not self.game.is_over)
    @rule(boxes=st.lists(picks, min_size=1, max_size=4), dice=faces, as_dice=st.booleans())
    def play_turns(self, boxes, dice, as_dice):
        for number in boxes:
            self.let_the_computers_play()
            if self.game.is_over:
                return
            if self.table.wants_typed_dice:
                box = pick(self.game.open_cells(), number)
                rolls = pick([None, 1, 2], number // 7)
                self.send(do.WriteBox(box, rolls=rolls, **self.score(box, dice, number, as_dice)))
            else:
                self.send(do.RollDice())
                self.send(do.WriteBox(pick(self.game.options(), number)))

    @precondition(lambda self: self.table.turns and self.table.can_correct)
    @rule(
        turn=picks,
        box=st.none() | picks,
        dice=faces,
        points=picks,
        as_dice=st.booleans(),
        rolls=st.sampled_from([2, 1, None, 4]),
        regrets=st.booleans(),
    )
    def correct(self, turn, box, dice, points, as_dice, rolls, regrets):
        turn = pick(self.table.turns, turn)
        box = turn.box if box is None else pick(self.game.rules.cell_ids, box)
        score, before = self.score(box, dice, points, as_dice), self.standing()
        self.send(do.Correct(turn.seat, turn.box, box, rolls=rolls, **score))
        if regrets and (corrected := self.standing()) != before:
            self.send(do.TakeBack())
            assert self.standing() == before
            self.send(do.Redo())
            assert self.standing() == corrected
            self.send(do.TakeBack())

    @precondition(lambda self: self.table.correctable_seats)
    @rule(seat=picks, turn=picks)
    def exactly_the_corrections_on_offer_are_taken(self, seat, turn):
        table, rules = self.table, self.game.rules
        turn = pick(table.turns_of(pick(table.correctable_seats, seat)), turn)

        def is_taken(box, **score):
            try:
                Table(table.setup, table.moves).correct(turn.seat, turn.box, box, **score)
            except MayEarnExtra:
                return is_taken(box, all_alike=False, **score)
            except (BadCorrection, SpoilsLaterTurn):
                return False
            return True

        for box in rules.cell_ids:
            offered, scores = table.scores_instead(turn, box), rules.possible_points(box)
            for points in scores[0], scores[-1]:
                assert is_taken(box, points=points) == (points in offered)
        if rules.saves_rolls:
            most = table.most_rolls_instead(turn)
            assert [is_taken(turn.box, rolls=n) for n in (most, most + 1)] == [True, False]

    @rule(command=st.sampled_from([do.TakeBack(), do.TakeBackBox()]))
    def take_back(self, command):
        self.send(command)

    @precondition(lambda self: self.table.undone)
    @rule()
    def redo(self):
        self.send(do.Redo())

    @precondition(lambda self: self.table.can_take_back)
    @rule()
    def redo_brings_back_what_was_taken_back(self):
        before = self.standing()
        self.send(do.TakeBack())
        self.send(do.Redo())
        assert self.standing() == before

    @precondition(lambda self: len(self.game.players) < 6)
    @rule()
    def join(self):
        self.send(do.AddPlayer(next(self.newcomers)))

    @rule(seat=picks)
    def go_away_or_come_back(self, seat):
        seat = pick(range(len(self.game.players)), seat)
        self.send(do.Reseat(Change.BACK if seat in self.game.away else Change.AWAY, seat))

    @rule(regrets=st.booleans())
    def call_the_last_round(self, regrets):
        before, is_shorter = self.standing(), self.table.can_call_last_round
        self.send(do.CallLastRound())
        assert (self.standing() != before) == is_shorter
        if regrets and is_shorter:
            self.send(do.TakeBack())
            assert self.standing() == before

    @precondition(lambda self: self.game.dice)
    @rule()
    def take_a_tip(self):
        self.send(do.AskForTip())
        self.let_the_computers_play()
        self.send(do.TakeTip())

    @precondition(lambda self: self.table.bot_to_move)
    @rule()
    def computers_play(self):
        self.let_the_computers_play()

    def let_the_computers_play(self):
        stop_checking = self.host.subscribe(lambda event: self.check_the_file())
        self.loop.run(self.host.play_on())
        stop_checking()
        assert not self.table.bot_to_move

    def check_the_file(self):
        with Database(self.path) as database:
            reloaded = SavedGame.load(database, self.host.store.current.id).table
        assert all_that_is_stored(reloaded) == all_that_is_stored(self.table)

    @invariant()
    def every_total_keeps_its_head_start(self):
        for player, card in zip(self.table.setup.players, self.game.cards, strict=True):
            scored = sum(card.boxes.values()) + card.bonus + card.extra
            assert card.total == scored + player.head_start

    @invariant()
    def a_game_ends_level_and_between_turns(self):
        game = self.game
        if game.is_over:
            present = (card for seat, card in enumerate(game.cards) if seat not in game.away)
            assert ({card.written for card in present}, game.dice) == ({game.rounds}, ())
        (summary,) = summaries(self.host.store.database)
        assert (summary.finished, summary.ended_early) == (game.is_over, game.ended_early)

    @invariant()
    def saving_never_failed(self):
        assert not any(isinstance(event, did.NotSaved | did.OtherWindow) for event in self.heard)


class AnyCommandsAtAScorePad(AnyCommands):
    """Starts with scores to correct, which few of the games above get as far as."""

    @initialize(
        rules=st.sampled_from([SAVED_ROLLS, JOKERS, COLUMNS]),
        people=st.integers(1, 2),
        boxes=st.lists(picks, min_size=2, max_size=4),
        dice=faces,
    )
    def start(self, rules, people, boxes, dice):
        super().start(rules, people, bots=[], real_dice=True, seed=0)
        self.play_turns(boxes, dice, as_dice=people == 1)


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(max_examples=40, stateful_step_count=25)
TestAnyCommandsAtAScorePad = AnyCommandsAtAScorePad.TestCase
TestAnyCommandsAtAScorePad.settings = settings(max_examples=25, stateful_step_count=20)
