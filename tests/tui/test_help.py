import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from rich.console import Console

from tests.any_rules import ALL_ODD
from tests.playing import new_table, play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.render.rules import printed_rules
from yatzy_tui.text.language import use_language
from yatzy_tui.text.rules import rules_in_brief


async def test_the_help_leaves_the_turn_as_it_was():
    async with sit(new_table(moves=[Roll((1, 4, 4, 6, 6))])) as seat:
        await seat.press("4", "5", "f")
        before = seat.text
        await seat.press("?")
        assert seat.says("1-5 hold or release that die")
        assert seat.says("Rules: Basic")
        assert seat.find("Space, R")[1] < seat.find("1-5")[1] < seat.find("Enter")[1]
        assert not seat.says("Sixes")
        await seat.press("space")
        await seat.until("Sixes")
        await seat.press("1", "escape")
        assert seat.text == before


async def test_the_keys_are_those_of_the_screen_as_the_player_has_set_them(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"keys": {"rematch": "z"}}))
    async with sit(play_on(new_table())) as seat:
        await seat.press("?")
        assert seat.says("Z play again with the same players")
        assert seat.says("U, Backspace take back the last box")
        assert not seat.says("hold or release")
        assert not seat.says("correct a score")
        await seat.press("escape", "k", "?")
        assert "scroll" in next(line for line in seat.lines_of("#keys") if "↑↓" in line)


def test_only_what_is_special_about_these_rules_is_said():
    assert len(list(rules_in_brief(rule_set("yacht")))) == 2
    assert "Rolls that you don't use are saved" in " ".join(rules_in_brief(rule_set("maxi")))


async def test_each_box_has_an_example_and_rows_of_dice_never_touch():
    basic = rule_set("basic")
    own = replace(ALL_ODD, name="[/b] {x}")
    async with sit(new_table(rules=replace(basic, boxes=(*basic.boxes, own))), (160, 55)) as seat:
        await seat.press("?")
        assert seat.says("Full house 6 6 6 5 5 28")
        assert seat.says("[/b] {x} 1 3 5 5 5 19 Every die shows 1, 3 or 5.")
        rows = [y for y, line in enumerate(seat.lines) if re.search(r"(\d   ){4}\d", line)]
        assert len(rows) == 15
        assert all(below - above > 1 for above, below in pairwise(rows))


async def test_the_longest_help_fits_at_any_size():
    use_language("fi")
    async with sit(new_table(rules="maxi")) as seat:
        await seat.press("?")
        for size in (40, 16), (120, 34):
            await seat.resize(*size)
            assert seat.cut_off() == []


async def test_another_windows_move_waits_until_the_help_is_closed():
    other = saved_game(moves=[Roll((1, 2, 3, 4, 6))])
    async with sit(SavedGame.load(Database(), 1)) as seat:
        await seat.press("m", "?")
        play_on(other, 1)
        await seat.settle()
        assert seat.says("Keys")
        assert seat.app.host.coaching.is_paused
        await seat.press("escape")
        await seat.until("Bo, your turn")


def test_the_printed_rules_have_no_colour_so_they_read_on_any_background():
    styles = [each.style for each in Console().render(printed_rules(rule_set("basic")))]
    assert any(style and style.reverse for style in styles)
    assert not any(style and (style.color or style.bgcolor) for style in styles)


@pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 45)], ids=str)
def test_the_help_looks_right(looks_right, size):
    assert looks_right(new_table(), "?", size=size, until="Keys")
