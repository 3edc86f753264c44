from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.playing import ONE_SHORT_OF_THE_BONUS, new_table, play_on, turns
from yatzy_tui.table.log import Change, NotAllowed, Refusal
from yatzy_tui.table.players import Player
from yatzy_tui.table.setup import new_seed


def refusal(action):
    with pytest.raises(NotAllowed) as refused:
        action()
    return refused.value.reason


def test_the_same_seed_and_moves_give_the_same_game():
    assert play_on(new_table(seed="7")).moves == play_on(new_table(seed="7")).moves
    assert play_on(new_table(seed="7")).moves != play_on(new_table(seed="8")).moves


def test_a_seed_gives_the_same_dice_in_every_release():
    table = new_table(seed=new_seed(1))
    table.roll()
    assert table.game.dice == (5, 3, 2, 1, 2)


def test_games_without_a_seed_differ():
    assert play_on(new_table(seed=new_seed())).moves != play_on(new_table(seed=new_seed())).moves


def test_the_dice_are_fair_and_independent():
    pairs = Counter()
    for seed in range(3600):
        table = new_table(seed=str(seed))
        table.roll()
        first = table.game.dice
        table.roll()
        pairs.update([first[:2], first[2:4], (first[4], table.game.dice[4])])
    chi_squared = sum((count - 300) ** 2 / 300 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 66.6  # passed by 999 fair cups in 1,000


def test_held_dice_stay_and_stay_held():
    table = new_table()
    table.roll()
    first = table.game.dice
    for die in 0, 2, 3, 3:
        table.toggle_hold(die)
    table.roll()
    assert table.held == {0, 2}
    assert (table.game.dice[0], table.game.dice[2]) == (first[0], first[2])


def test_rolling_with_every_die_held_spends_nothing():
    table = new_table()
    table.roll()
    for die in range(5):
        table.toggle_hold(die)
    assert refusal(table.roll) is Refusal.ALL_HELD
    assert table.game.rolls_left == 2


def test_take_back_is_never_a_free_reroll():
    table, untouched = new_table(), new_table()
    table.roll()
    before = table.game
    table.write("chance")
    table.take_back()
    assert table.game == before
    table.roll()
    untouched.roll()
    untouched.roll()
    assert table.game == untouched.game


def test_take_back_never_undoes_a_roll():
    table = play_on(new_table(), 2)
    table.take_back()
    assert refusal(table.take_back) is Refusal.ALREADY_ROLLED
    table.write("yatzy")
    table.roll()
    assert refusal(table.take_back) is Refusal.ALREADY_ROLLED


def test_take_back_returns_the_bonus_too():
    table = new_table("Ada", moves=turns(*ONE_SHORT_OF_THE_BONUS, "66612 sixes"))
    assert table.take_back().bonus == 50
    assert (table.game.card.bonus, table.game.card.total) == (0, 45)


def test_take_back_needs_a_box_and_a_table_that_allows_it():
    assert refusal(new_table().take_back) is Refusal.NOTHING_WRITTEN
    assert refusal(play_on(new_table(strict=True), 1).take_back) is Refusal.STRICT


def test_a_rematch_has_new_dice_and_the_next_seat_starting():
    setup = new_table("Ada", "Bo", "Cléo").setup
    assert [player.name for player in setup.rematch().players] == ["Bo", "Cléo", "Ada"]
    assert setup.rematch().seed != setup.seed


def test_real_dice_go_back_through_a_whole_game():
    moves = play_on(new_table("Ada", "Bo", "Cléo")).moves
    table = new_table("Ada", "Bo", "Cléo", moves=moves, real_dice=True)
    for turn in reversed(range(42)):
        table.take_back()
        replayed = new_table("Ada", "Bo", "Cléo", moves=moves[: 2 * turn + 1], real_dice=True)
        assert (table.game, table.moves, table.turns) == (
            replayed.game,
            replayed.moves,
            replayed.turns,
        )


def test_every_earlier_position_is_put_together_from_the_turns():
    table, seen = new_table("Ada", "Bo"), []
    while not table.game.is_over:
        if table.game.turn == 3:
            table.add_player(Player("Cy"))
        if table.game.turn in (8, 14):
            table.reseat(Change.BACK if table.game.away else Change.AWAY, 1)
        table.roll()
        seen.append(replace(table.game, seat=table.game.current))
        play_on(table, 1)
    for turn, game in zip(table.turns, seen, strict=True):
        ((alone, move),) = turn.decisions()
        assert table.position_during(turn, alone) == game
        assert table.position_after(turn.number + 1).cards == game.apply(move).cards


def test_a_correction_is_carried_through_the_later_turns():
    moves = turns(*ONE_SHORT_OF_THE_BONUS, "66612 sixes")
    table = new_table("Ada", moves=moves, real_dice=True)
    assert table.turns[-1].reaches_bonus
    table.correct(0, "ones", "ones", points=2)
    assert (table.turns[-1].reaches_bonus, table.game.card.total) == (False, 62)
    assert all(a.card_after == b.card_before for a, b in pairwise(table.turns))


def test_new_names_outlast_a_take_back():
    table = play_on(new_table("Ada", "Bo"), 2)
    ada, bo = table.setup.players
    table.rename_players((replace(ada, name="Ida"), bo))
    table.take_back()
    assert table.game.players == ("Ida", "Bo")
