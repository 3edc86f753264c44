from collections import Counter

import pytest

from tests.playing import ONE_SHORT_OF_THE_BONUS, new_table, play_on, turns
from yatzy_tui.table.cup import new_seed
from yatzy_tui.table.refusals import NotAllowed, Refusal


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
