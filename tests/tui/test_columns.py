from dataclasses import replace

import pytest

from tests.playing import dice, new_table, play_on, saved_game, turns
from tests.tui.seat import sit
from yatzy_tui.drawing.box_pictures import box_picture
from yatzy_tui.drawing.lines import width_of
from yatzy_tui.drawing.palette import DARK
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.host.draft import Draft

OWN_BOXES = (
    Box("odd", faces=(1, 3, 5), counts_all=True, name="[/b] {x} all of the dice are odd today"),
    Box("low", sum_at_most=10, points=25, name="李雷"),
    Box("mix", groups=(2,), runs=((1, 2, 3),), sum_at_least=9, plus=5, name="Mix"),
)
YAMS = rule_set("yams")
WIDE = replace(YAMS, id="house", name="Wide", boxes=YAMS.boxes + OWN_BOXES).with_columns(
    Column(name=f"Column {times}", times=times) for times in (1, 2, 3, 4, 5, 10)
)


def rolled(faces, *names, rolls=1, **options):
    return new_table(*names, moves=[Roll(dice(faces))] * rolls, **options)


async def test_the_current_players_columns_their_headings_and_every_total_are_in_view():
    async with sit(play_on(new_table("Ada", "Bo", "Cléo", rules="yams4"), 4)) as seat:
        await seat.press("space")
        assert seat.says("↓ ↕ ↑ 1st")
        assert all(
            seat.says(f"{name} {card.total}")
            for name, card in zip(seat.game.players, seat.game.cards, strict=True)
        )
        assert [cell[0] for cell in seat.row("Twos")] == ["·", "(", "·", "("]


async def test_a_letter_points_at_the_best_cell_and_again_or_an_arrow_moves_along_the_row():
    async with sit(rolled("66655", rules="triple")) as seat:
        for key, cell in [
            ("i", "full_house@3"),
            ("i", "full_house@1"),
            ("right", "full_house@2"),
            ("up", "four_of_a_kind@2"),
            ("left", "four_of_a_kind@1"),
        ]:
            await seat.press(key)
            assert seat.view.pointer == cell
        await seat.click("(50)")
        await seat.click("(50)")
        assert seat.game.cards[0].boxes == {"full_house@2": 50}
        await seat.press("u")
        assert seat.view.pointer == "full_house@2"


async def test_a_first_roll_cell_is_worth_its_least_after_a_second_roll():
    async with sit(rolled("11123", rules="yams4", rolls=2)) as seat:
        assert seat.row("Minus") == ["·", "(-8)", "·", "(-30)"]


async def test_the_pad_writes_and_corrects_cells():
    async with sit(saved_game("Ada", rules="yams4", real_dice=True)) as seat:
        await seat.press("h", "enter", "1", "2")
        assert seat.game.card.boxes == {"minus@2": -12}
        await seat.click("-12")
        await seat.press("h", "h", "enter")
        assert seat.game.card.boxes == {"minus@4": -12}


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (200, 55)], ids=str)
async def test_six_columns_and_a_familys_own_boxes_fit_and_stay_text(size):
    async with sit(
        saved_game(*"ABCDEFGHIJKL", rules=WIDE, moves=turns("13355 odd@6")), size
    ) as seat:
        for key in "space", "o", "left", "o", "o", "enter", "right", "?", "escape":
            await seat.press(key)
            assert not [fault for fault in seat.cut_off() if "…" not in str(fault)], seat.text
            if key in ("o", "left"):
                assert "▶O [/b] {x}" in seat.text


def test_boxes_that_nobody_foresaw_have_pictures_that_fit():
    pictures = [box_picture(box, WIDE, DARK, 19) for box in WIDE.boxes]
    assert len({"".join(span.text for span in line) for line in pictures}) == len(WIDE.boxes)
    assert max(map(width_of, pictures)) <= 19


async def test_the_history_shows_each_players_columns():
    play_on(saved_game(rules="triple"))
    async with sit(Draft()) as seat:
        await seat.press("f3", "enter", "left")
        ada = seat.row("Chance")
        await seat.press("right")
        assert len(ada) == 3
        assert ada != seat.row("Chance")
