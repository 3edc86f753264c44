import errno

import pytest
from rich.cells import cell_len

from tests.rules.test_editing import BY_HAND, opened
from tests.tui.seat import sit
from yatzy_tui.config import house_rules_files
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.rules import writing
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.reading import read_house_rules
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.text.rule_editor import box_settings, column_settings, turn_settings

TO_THE_EDITOR = ("up", "up", "up", "space", "home", "enter")  # from the set-up's name field


async def test_rules_are_made_and_played_by_keys():
    async with sit(Draft()) as seat:
        await seat.press(*TO_THE_EDITOR, *["down"] * 9, "space")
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


async def test_rules_are_made_by_mouse():
    async with sit(Draft()) as seat:
        for words in "Basic", "Make your own…", "Basic", "Junior", "] Pair", "Play", "‹ 3":
            await seat.click(words)
        for words in "Columns", "Times":
            await seat.click(words)
        await seat.click("Save", nth=-1)
        assert seat.says("can't be empty")
        await seat.press("x")
        await seat.click("Save", nth=-1)
        rules = seat.app.screen.draft.rules
        assert (rules.box_ids[6:], rules.columns[0].times) == (("pair", "chance", "yatzy"), 2)
        assert rules.rolls == 2


async def test_refused_rules_say_why_and_are_not_saved():
    async with sit(Draft()) as seat:
        await seat.press(*TO_THE_EDITOR, "tab", "down", "down", "enter", *"999", "enter")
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
        await seat.press(*TO_THE_EDITOR, "ctrl+s", "x", "enter")
        assert seat.says("couldn't be saved (No space left on device)")
        await seat.press("A", "enter", "enter")
        assert (seat.game.rules.name, house_rules_files()) == ("x", [])


async def test_a_file_is_opened_again_and_its_name_is_not_given_twice():
    _edit, path = opened(BY_HAND)
    async with sit(Draft.prepared(Database())) as seat:
        await seat.press(*TO_THE_EDITOR, "ctrl+s", *"cabin #1", "enter")
        assert seat.says("Choose another name")
        await seat.press("tab", "left", "tab", "tab", "right", "ctrl+s")
        assert seat.app.screen.draft.rule_sets == (*RULE_SETS, read_house_rules(path))
        assert (house_rules_files(), read_house_rules(path).rolls) == ([path], 4)


async def test_a_file_that_has_gone_bad_is_named():
    _edit, path = opened(BY_HAND)
    draft = Draft.prepared(Database(), read_house_rules(path))
    path.write_text("rols = 2")
    async with sit(draft) as seat:
        await seat.press(*TO_THE_EDITOR)
        assert seat.says("Did you mean “rolls”?")


async def test_the_card_is_a_page_of_its_own_while_the_terminal_is_narrow():
    async with sit(Draft(rules=RULE_SETS[-1]), (40, 16)) as seat:
        await seat.press(*TO_THE_EDITOR)
        for keys in ["end", "enter"], ["escape", "tab"], ["tab", "left", "left"], ["tab", "down"]:
            await seat.press(*keys)
            assert not seat.cut_off(), seat.text
        assert seat.says("13 rounds")
        assert not seat.says("[✓]")
        await seat.resize(80, 24)
        await seat.until("[✓]")
        assert seat.says("13 rounds")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rows_fit_the_narrowest_terminal(language):
    use_language(language)
    edit = RuleEdit(RULE_SETS[-1])
    for row in *box_settings(edit), *turn_settings(edit), *column_settings(edit):
        assert max(cell_len(f"{row.label} ‹ {name} ›") for name in row.names.values()) <= 37


@pytest.mark.parametrize("keys", [(), ("end", "enter")], ids=["boxes", "points"])
def test_the_look(looks_right, keys):
    assert looks_right(Draft(), *TO_THE_EDITOR, *keys)
