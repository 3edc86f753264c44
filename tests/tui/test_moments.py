"""What is there for a child, and the big moments."""

from dataclasses import replace

import pytest

from tests.playing import (
    ONE_SHORT_OF_THE_BONUS,
    dice,
    new_table,
    play_on,
    same_dice_throughout,
    solution,
    turns,
)
from tests.tui.seat import sit
from tests.tui.test_table import rolled
from yatzy_tui.coach.review import review_players
from yatzy_tui.config import EFFECTS, SORTED_DICE
from yatzy_tui.drawing.box_pictures import box_picture
from yatzy_tui.drawing.effects import CHEER_FRAMES, FRAME_TIME, Effect
from yatzy_tui.drawing.palette import DARK
from yatzy_tui.engine import Roll
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.table.players import Help
from yatzy_tui.table.table import Table


def young(**options):
    setup = new_table("Mia", **options).setup
    return Table(replace(setup, players=(replace(setup.players[0], help=Help.CHILD),)))


@pytest.fixture
def frozen(monkeypatch):
    """An effect stays on its first frame, however slow the machine."""
    monkeypatch.setattr("yatzy_tui.tui.effects.FRAME_TIME", 600)


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_every_box_has_a_picture_of_its_own(rules):
    pictures = {"".join(s.text for s in box_picture(box, rules, DARK)) for box in rules.boxes}
    assert len(pictures) == len(rules.boxes)


async def test_space_and_enter_alone_play_a_young_players_game_without_a_mistake():
    table = young()
    async with sit(table) as seat:
        while not table.game.is_over:
            for key in "space", "space", "enter":
                await seat.press(key)
                await seat.until(lambda: not table.game.dice or seat.view.tip)
                assert "%" not in seat.text
    assert review_players(solution(), table)[0].mistakes == pytest.approx(0, abs=0.01)


async def test_a_young_player_sees_pictures_and_may_go_against_the_tip():
    table = Table(young().setup, [Roll(dice("23456"))])
    async with sit(table) as seat:
        await seat.until(lambda: seat.view.tip)
        assert ("Large straight " in seat.lines[16], "▂▂▂▃▃▃" in seat.text) == (False, True)
        await seat.press("space")
        assert table.game.rolls_left == 2
        await seat.press("5", "space")
        assert table.game.rolls_left == 1


async def test_the_pointer_follows_the_tip_and_one_key_takes_it():
    async with sit(rolled("41122", times=3, tips=["Ada"])) as seat:
        await seat.until(lambda: seat.view.tip)
        await seat.press("enter")
        assert seat.game.cards[0].boxes == {"ones": 2}
    async with sit(rolled("44235")) as seat:
        await seat.press("m", "t")
        await seat.until(lambda: seat.view.tip)
        assert seat.view.pointer is None
        await seat.press("t")
        assert (seat.table.held, seat.game.rolls_left) == ({0, 2, 3, 4}, 1)


async def test_a_yatzy_is_celebrated_when_it_lands_and_rolling_it_away_asks(frozen):
    async with sit(new_table(seed="1815")) as seat:
        seat.app.animation_level = "full"
        await seat.press("space")
        assert (seat.app.screen.effects.now.word, seat.view.pointer) == ("YATZY!", "yatzy")
        await seat.press("space")
        assert seat.says("Roll your Yatzy away?")
        assert (seat.app.screen.effects.now, seat.game.rolls_left) == (None, 2)
        await seat.press("space")
        assert seat.game.rolls_left == 1


async def test_the_total_counts_up_and_a_key_skips_that_and_does_its_job(frozen):
    async with sit(rolled("66612", "Ada", before=ONE_SHORT_OF_THE_BONUS)) as seat:
        seat.app.animation_level = "full"
        await seat.press("f", "enter")
        assert 45 < int(seat.row("Total")[0]) < 113
        await seat.press("space")
        assert (seat.row("Total"), seat.game.rolls_left) == (["113"], 2)


async def test_the_menu_turns_effects_off_and_sorts_the_dice():
    EFFECTS.set("off")
    SORTED_DICE.set("on")
    async with sit(new_table()) as seat:
        seat.app.animation_level = "full"
        await seat.press("space")
        assert seat.app.screen.effects.now is None
        await seat.press("1", "5")
        assert sorted(seat.game.dice[die] for die in seat.table.held) == [1, 5]


def test_no_effect_lasts_more_than_two_seconds():
    assert CHEER_FRAMES * FRAME_TIME <= 2


async def test_a_finished_straight_is_pointed_out_only_if_its_box_is_free():
    for before, said in ((), True), (["11123 large_straight"], False):
        async with sit(rolled("65432", "Ada", before=before)) as seat:
            assert seat.says("You have Large straight!") == said


async def test_the_last_turn_says_what_is_needed_and_the_leader_is_marked():
    moves = same_dice_throughout("11235", "11234")[:-2]
    async with sit(new_table(moves=moves)) as seat:
        ada, bo = (card.total for card in seat.game.cards)
        assert seat.says(f"Last round! {ada - bo + 1} to win.")
        assert seat.row("Total") == [f"{ada}♛", str(bo)]


async def test_the_results_come_in_from_the_last_place():
    moves = same_dice_throughout("66655", "22345", "11234")
    async with sit(new_table("Ann", "Bob", "Cyd", moves=moves)) as seat:
        screen, seen = seat.app.screen, []
        for frame in range(CHEER_FRAMES):
            screen.effects.now = Effect(CHEER_FRAMES, frame=frame)
            screen.redraw()
            shown = "".join(span.text for line in screen.panel.lines for span in line)
            seen += [name for name in seat.game.players if name in shown and name not in seen]
        assert seen == ["Cyd", "Bob", "Ann"]


@pytest.mark.first_game
async def test_the_very_first_turn_is_a_lesson_that_never_returns():
    async with sit(new_table()) as seat:
        for key, step in ("down", "1/3"), ("space", "2/3"), ("m", "3/3"):
            await seat.press(key)
            assert step in seat.text
        await seat.press("enter")
        assert "/3" not in seat.text
    async with sit(new_table()) as seat:
        assert "1/3" not in seat.text


@pytest.mark.parametrize(
    "size", [(40, 16), (46, 19), (60, 45), (90, 16), (120, 35), (200, 55)], ids=str
)
@pytest.mark.parametrize(
    ("rules", "real_dice"), [("basic", False), ("maxi", False), ("american", True)]
)
async def test_a_game_is_played_to_its_end_at_any_size(size, rules, real_dice):
    table = new_table("Ada", "Bo", "Cléo", "Dan", rules=rules)
    moves = play_on(table, 4 * len(table.game.rules.boxes) - 1).moves
    async with sit(Table(replace(table.setup, real_dice=real_dice), moves), size) as seat:
        for key in ["down", "enter", "0"] if real_dice else ["space", "1", "down", "enter"]:
            assert not [fault for fault in seat.cut_off() if "…" not in str(fault)], seat.text
            assert "Total" in seat.text
            await seat.press(key)
        assert seat.says("wins with")
        assert not [fault for fault in seat.cut_off() if "…" not in str(fault)], seat.text


async def test_a_small_card_scrolls_to_the_pointer_and_by_page():
    async with sit(new_table(moves=turns("11123 ones")), (40, 16)) as seat:
        await seat.press("space", "n")
        assert ("▶N Yatzy" in seat.text, "Ones" in seat.text) == (True, False)
        await seat.press(*["pageup"] * 4)
        assert "Ones" in seat.text


async def test_maxi_shows_four_totals_at_80x24():
    async with sit(new_table(*"ABCD", rules="maxi")) as seat:
        assert seat.row("Total") == ["0"] * 4
