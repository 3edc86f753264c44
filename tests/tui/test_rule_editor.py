import errno

import pytest

from tests.rules.test_editing import BY_HAND, opened
from tests.tui.seat import sit
from yatzy_tui.config import house_rules_files
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.rules import writing
from yatzy_tui.rules.reading import read_house_rules
from yatzy_tui.text.language import LANGUAGES, use_language

OPEN = ("down", "down", "enter")  # from the name field, with nobody seated


async def test_rules_are_made_and_played_by_keys():
    async with sit(Draft()) as seat:
        await seat.press(*OPEN, *["down"] * 9, "space")
        assert seat.says("15 rounds")
        await seat.press("enter", "4", "0", "down", "left", "enter")
        await seat.press("tab")
        assert seat.says("How many times a player may roll")
        await seat.press("right", "down", "enter", "3", "3", "enter")
        await seat.press("tab", "down", "right", "tab", *"[/b]", "enter")
        assert seat.says("saved as b.toml")
        await seat.press(*"Ada", "enter", "enter")
        rules = seat.game.rules
        assert (rules.name, rules.rolls, rules.bonus, rules.forced_order) == ("[/b]", 4, 33, True)
        assert rules.score("four_of_a_kind", (2, 2, 2, 2, 1)) == 49
        assert list(map(read_house_rules, house_rules_files())) == [rules]


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
async def test_rules_are_made_by_mouse(size):
    async with sit(Draft(), size) as seat:
        for words in "House rules…", "Basic", "Junior", "] Pair", "Columns", "Times":
            await seat.click(words)
        await seat.click("Save", nth=-1)
        assert seat.says("can't be empty")
        await seat.press("x")
        await seat.click("Save", nth=-1)
        rules = seat.app.screen.draft.rules
        assert (rules.box_ids[6:], rules.columns[0].times) == (("pair", "chance", "yatzy"), 2)


async def test_refused_rules_say_why_and_are_not_saved():
    async with sit(Draft()) as seat:
        await seat.press(*OPEN, "tab", "down", "down", "enter", *"999", "enter")
        assert seat.says("from 1 to 126")
        await seat.press("ctrl+u", *"120", "enter", "tab", "tab", "x", "enter")
        assert seat.says("can only reach 105")
        assert not house_rules_files()
        await seat.press("escape")
        assert seat.says("aren't saved")
        await seat.press("enter")
        assert seat.app.screen.draft.rules.id == "basic"


async def test_rules_that_cannot_be_written_are_played_all_the_same(monkeypatch):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(writing, "drafted", full)
    async with sit(Draft()) as seat:
        await seat.press(*OPEN, "ctrl+s", "x", "enter")
        assert seat.says("couldn't be saved (No space left on device)")
        await seat.press("A", "enter", "enter")
        assert (seat.game.rules.name, house_rules_files()) == ("x", [])


async def test_a_file_is_opened_again_and_its_name_is_not_given_twice():
    _edit, path = opened(BY_HAND)
    async with sit(Draft.prepared(Database())) as seat:
        await seat.press(*OPEN, "ctrl+s", *"cabin #1", "enter")
        assert seat.says("Choose another name")
        await seat.press("tab", "left", "tab", "tab", "right", "ctrl+s")
        assert seat.app.screen.draft.rule_sets == (*RULE_SETS, read_house_rules(path))
        assert (house_rules_files(), read_house_rules(path).rolls) == ([path], 4)


async def test_the_list_gives_each_set_its_rounds():
    async with sit(Draft()) as seat:
        await seat.press("down", "space")
        assert seat.says("Yams, 4 columns 56 rounds")
        await seat.press("end", "enter")
        assert seat.app.screen.draft.rules.id == "triple"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
async def test_it_fits(language, size):
    use_language(language)
    async with sit(Draft(), size) as seat:
        await seat.press(*OPEN)
        for keys in (
            ["end"],
            ["enter"],
            ["escape", "tab", "end", "right"],
            ["tab", "right"],
            ["tab"],
        ):
            await seat.press(*keys)
            assert not seat.cut_off(), seat.text
