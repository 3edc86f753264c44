import pytest

from tests.playing import new_table, play_on, same_dice_throughout
from tests.tui.seat import sit
from yatzy_tui.engine.rule_sets import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
async def test_a_whole_game_by_keys_then_a_rematch(rules):
    async with sit(new_table(rules=rules)) as seat:
        for _ in range(2 * rules.rounds):
            await seat.play_a_turn()
        game = seat.game
        assert game.is_over
        totals = [str(card.total) for card in game.cards]
        if len(rules.columns) == 1:
            assert [cell.rstrip("♛") for cell in seat.row("Total")] == totals
        else:
            assert all(map(seat.says, map(" ".join, zip(game.players, totals, strict=True))))
        assert seat.says(f"{game.players[game.winners[0]]} wins with")

        await seat.press("enter", "space")
        assert seat.game is game
        await seat.press("r")
        assert seat.says("Bo, your turn")
        assert (seat.game.players, seat.game.rules) == (("Bo", "Ada"), rules)


@pytest.mark.parametrize(
    ("faces", "verdict", "places"),
    [
        (("66655", "11234", "66655"), "A and C share the win", "★ 1. A 124 ★ 1. C 124 3. B"),
        (("66655", "66655", "66655"), "A, B and C share the win", "★ 1. B 124 ★ 1. C 124"),
    ],
)
async def test_everyone_on_the_top_total_wins(faces, verdict, places):
    table = new_table("A", "B", "C", moves=same_dice_throughout(*faces))
    async with sit(table) as seat:
        assert seat.says(verdict)
        assert seat.says(places.replace("124", str(table.game.cards[0].total)))


async def test_the_last_box_of_a_game_can_be_taken_back():
    async with sit(play_on(new_table(), 27)) as seat:
        await seat.play_a_turn()
        await seat.press("u")
        assert seat.says("Bo took back")
        await seat.press("enter")
        assert seat.game.is_over


async def test_every_place_of_a_crowd_can_be_scrolled_to():
    table = play_on(new_table(*(f"P{number}" for number in range(30))))
    last = table.game.places.index(max(table.game.places))
    async with sit(table) as seat:
        assert not seat.says(f". P{last} ")
        await seat.press(*["down"] * 30)
        assert seat.says(f". P{last} ")
        assert not seat.cut_off()


async def test_a_new_game_starts_from_the_same_line_up():
    async with sit(play_on(new_table())) as seat:
        await seat.press("n", *"Cléo", "enter", "enter")
        assert seat.game.players == ("Ada", "Bo", "Cléo")
