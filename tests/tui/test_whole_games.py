"""Whole games by keys alone, under every rule set and at any size."""

import pytest

from tests.playing import new_table, play_on
from tests.tui.seat import sit
from yatzy_tui.engine.rule_sets import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
async def test_a_whole_card_is_filled_by_keys_and_then_there_is_a_rematch(rules):
    async with sit(new_table("Ada", rules=rules)) as seat:
        for _ in range(rules.rounds):
            await seat.play_a_turn()
        game = seat.game
        assert game.is_over
        await seat.press("enter", "space")
        assert seat.game is game
        await seat.press("r")
        assert (seat.says("Ada, your turn"), seat.game.turn, seat.game.rules) == (True, 0, rules)


@pytest.mark.parametrize("rules", ["basic", "maxi", "yams4"])
async def test_nothing_is_cut_off_at_any_size(rules):
    async with sit(play_on(new_table("Ada", "Bo", "Cléo", "Dan", rules=rules), 9)) as seat:
        await seat.press("space", "1", "down")
        for size in (
            (40, 16),
            (46, 19),
            (60, 45),
            (79, 22),
            (90, 16),
            (80, 22),
            (120, 35),
            (200, 55),
        ):
            await seat.resize(*size)
            assert not seat.cut_off(), seat.text
            assert seat.pointer, seat.text
            assert "Total" in seat.text
