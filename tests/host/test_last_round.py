"""A game that is ended early: when it ends, what the coach makes of it, and how it counts."""

import asyncio
import csv
import io
import json

import pytest

from tests.playing import dice, host_of, listen, new_table, play_on, saved_game, solution, turns
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.coach.bots import decide
from yatzy_tui.coach.review import review_game
from yatzy_tui.engine import Reason, Roll, Write
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.records.awards import Feat, awards
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import latest_evening
from yatzy_tui.records.importing import import_games
from yatzy_tui.records.rescue import rebuild
from yatzy_tui.records.results import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Change, LastRound, Refusal
from yatzy_tui.table.players import Level

ONE_ROUND = turns("66666 yatzy", "11234 ones")


def after(count, *names, **options):
    """A host whose game has had this many turns."""
    return host_of(play_on(saved_game(*names, **options), count), asks=False)


def boxes_at_the_end(host):
    return [card.written for card in play_on(host.table).game.cards]


@pytest.mark.parametrize(
    ("played", "has_rolled", "doubt", "boxes"),
    [
        (6, False, did.Doubt.END_NOW, 2),
        (6, True, did.Doubt.LAST_ROUND, 3),
        (7, False, did.Doubt.LAST_ROUND, 3),
        (8, True, did.Doubt.LAST_ROUND, 3),
        (0, True, did.Doubt.LAST_ROUND, 1),
        (39, False, did.Doubt.END_NOW, 13),
    ],
)
def test_it_asks_and_then_ends_the_game_level(played, has_rolled, doubt, boxes):
    host = host_of(play_on(saved_game("Ada", "Bo", "Cy"), played))
    if has_rolled:
        host.send(do.RollDice())
    assert host.send(do.CallLastRound()) == [did.NeedsConfirming(doubt)]
    assert host.table.game.last_round is None
    assert host.send(do.Confirm()) == [did.LastRoundCalled(boxes, doubt is did.Doubt.END_NOW)]
    assert boxes_at_the_end(host) == [boxes] * 3
    assert host.table.game.ended_early


def test_a_call_that_would_change_nothing_leaves_the_log_alone():
    final, called = after(27), after(1)
    called.send(do.CallLastRound())
    for host in final, called:
        moves = list(host.table.moves)
        assert host.send(do.CallLastRound()) == [did.AlreadyLastRound()]
        assert host.table.moves == moves
    assert not play_on(final.table).game.ended_early


@pytest.mark.parametrize(("played", "reason"), [(0, Refusal.NOT_BEGUN), (28, Reason.GAME_OVER)])
def test_it_is_refused_before_and_after_the_game(played, reason):
    (refused,) = after(played).send(do.CallLastRound())
    assert refused.error.reason is reason


def test_a_latecomer_catches_up_and_nobody_waits_for_one_who_leaves():
    host = after(5)
    host.send(do.CallLastRound())
    host.send(do.AddPlayer("Cy"))
    play_on(host.table, 2)
    host.send(do.Reseat(Change.AWAY, 1))
    assert boxes_at_the_end(host) == [3, 2, 3]


def test_only_those_present_must_be_level_until_someone_is_back_with_more():
    host = after(1, "Ada", "Bo", "Cy")
    host.send(do.AddPlayer("Dan"))
    play_on(host.table, 4)
    host.send(do.AddPlayer("Eli"))
    host.send(do.Reseat(Change.AWAY, 0))
    assert host.send(do.CallLastRound()) == [did.LastRoundCalled(1, ends_game=False)]
    host.send(do.Reseat(Change.BACK, 0))
    assert boxes_at_the_end(host) == [2] * 5


def test_it_is_taken_back_and_redone_in_its_place_among_the_boxes():
    host = after(3)
    host.send(do.CallLastRound())
    play_on(host.table, 1)
    heard = [host.send(each)[0] for each in (do.TakeBack(), do.TakeBack(), do.Redo(), do.Redo())]
    assert list(map(type, heard)) == [
        did.TookBack,
        did.LastRoundTakenBack,
        did.LastRoundCalled,
        did.Redone,
    ]
    assert summaries(Database())[0].ended_early


def test_a_game_that_ended_at_once_goes_on_after_a_take_back():
    host = after(4)
    host.send(do.CallLastRound())
    assert host.send(do.TakeBackBox()) == [did.LastRoundTakenBack()]
    (game,) = summaries(Database())
    assert (game.finished, game.ended_early, host.table.game.turn) == (False, False, 4)


def test_a_correction_and_a_call_are_taken_back_the_latest_first():
    host = host_of(saved_game(moves=ONE_ROUND, real_dice=True), asks=False)
    host.send(do.Correct(1, "ones", "ones", points=3))
    host.send(do.CallLastRound())
    host.send(do.Correct(1, "ones", "ones", points=4))
    heard = [type(host.send(do.TakeBack())[0]) for _each in range(3)]
    assert heard == [did.Corrected, did.LastRoundTakenBack, did.Corrected]


def test_a_strict_game_can_end_early_but_not_go_on_again():
    host = after(2, strict=True)
    host.send(do.CallLastRound())
    assert host.send(do.TakeBack())[0].error.reason is Refusal.STRICT
    assert host.table.game.ended_early


def test_computers_play_the_round_out_and_chances_wait_for_the_end():
    host = after(1, "Ada", bots=["champion", "easy"])
    heard = listen(host)
    host.send(do.CallLastRound())
    assert host.send(do.AskForChances())[0].error.reason is Refusal.NO_CHANCES_IN_LAST_ROUND
    asyncio.run(host.play_on())
    assert [card.written for card in host.table.game.cards] == [1, 1, 1]
    host.send(do.AskForChances())
    asyncio.run(host.play_on())
    assert heard[-1].chances.by_seat[host.table.game.winners[0]] > 0


def test_the_coach_saves_no_box_in_a_last_turn():
    table = new_table(moves=[*turns("66666 yatzy"), *[Roll(dice("12446"))] * 3])
    assert tip_for(solution(), table.game).best.box != "chance"
    table.call_last_round()
    best = tip_for(solution(), table.game).best
    assert (best.box, best.expected, best.chance) == ("chance", 17, None)
    assert decide(solution(), Level.CHAMPION, table.game) == best


def test_the_review_judges_each_move_by_what_was_known_then():
    rolls = [Roll(dice("12446"))] * 3
    table = new_table(moves=[*rolls, Write("chance"), *rolls, LastRound(), Write("chance")])
    whole = review_game(solution(), table)
    ada, bo = whole.players
    assert [step.game.last_round for step in bo.steps] == [None, None, 1]
    assert ada.steps[-1].choice.cost > bo.steps[-1].choice.cost == 0
    assert bo.expected + bo.luck - bo.mistakes == pytest.approx(17)
    assert (bo.race, whole.is_contest, whole.turning_point) == ([17], False, None)


def beaten_bests(saved):
    bests = (Feat.FAMILY_BEST, Feat.PERSONAL_BEST)
    return [award.figure for award in awards(saved) if award.feat in bests]


def test_it_counts_for_wins_and_the_evening_but_for_no_best_or_average():
    boxes = saved_game().table.game.rules.box_ids
    saved_game("Ada", moves=turns(*(f"11234 {box}" for box in boxes)))
    early = saved_game(moves=[*ONE_ROUND, LastRound()])
    assert beaten_bests(early) == []
    ada, bo = statistics(Database()).players
    assert (ada.games, ada.wins, ada.totals, ada.best, ada.average) == (2, 1, [24], 24, 24)
    assert (bo.games, bo.best, bo.average, bo.bonus_rate) == (1, None, None, None)
    evening = latest_evening(Database()).players
    assert [(each.wins, each.total) for each in evening] == [(1, 74), (0, 2)]
    better = saved_game("Ada", moves=turns(*(f"22345 {box}" for box in boxes)))
    assert beaten_bests(better) == [24]


def test_exports_tell_it_from_other_games(run):
    saved_game(moves=ONE_ROUND)
    assert "ended_early" not in run("export").out
    saved_game(moves=[*ONE_ROUND, LastRound()])
    games = json.loads(run("history", "--json").out)
    assert [(each["finished"], each["ended_early"]) for each in games] == [
        (True, True),
        (False, False),
    ]
    rows = list(csv.DictReader(io.StringIO(run("export").out)))
    assert list(rows[0])[-1] == "ended_early"
    assert [(row["ended_early"], row["twos"]) for row in rows[::2]] == [("1", ""), ("0", "")]


def test_it_is_imported_and_rescued(tmp_path):
    with Database(tmp_path / "theirs.db") as theirs:
        saved_game(moves=[*ONE_ROUND, LastRound()], database=theirs)
        saved_game(moves=[*ONE_ROUND[:2], LastRound()], database=theirs, seed="2")
    rebuild(theirs.path, tmp_path / "rescued.db", lambda _share: None)
    assert import_games(Database(), tmp_path / "rescued.db").added == 2
    assert [game.ended_early for game in summaries(Database())] == [False, True]
    assert SavedGame.load(Database(), 2).table.game.last_round == 1
