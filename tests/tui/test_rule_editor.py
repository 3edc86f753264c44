import errno
import tomllib
from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len

from tests.rules.test_editing import BY_HAND, opened
from tests.tui.seat import sit
from yatzy_tui.config import house_rules_files
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.rules import writing
from yatzy_tui.rules.model import HouseRules, OwnBox, OwnColumn
from yatzy_tui.rules.reading import read_house_rules, read_keys
from yatzy_tui.text import rule_editor as words
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.tui.rule_editor.sheet import Topic
from yatzy_tui.tui.screen import SMALLEST

TO_THE_EDITOR = ("up", "up", "up", "space", "home", "enter")  # from the set-up's name field
# Enter after the name leads on to the faces, since the box has none yet.
ALL_ODD = ("a", "down", "down", "enter", *"All odd", "enter", *"135")

EVERY_KEY = """
name = "x"
base = "basic"
with = ["four_of_a_kind"]
without = ["ones"]
rolls = 4
saves_rolls = true
bonus = 33
bonus_at = 60
bonus_per_point = 2
four_alike_is_two_pairs = true
five_alike_is_full_house = true
jokers = "highest"
extra_yatzy = 50
names = {yatzy = "Y"}
points = {yatzy = "7 + matched", chance = "-dice"}
first_roll = {yatzy = 5}
columns = [{name = "C", order = "up", times = 2, first_roll = true}, {order = "any"}]

[boxes.z]
name = "Z"
groups = [2]
runs = ["135", "246"]
faces = [1, 3, 5]
sum_at_least = 11
sum_at_most = 20
points = 9
"""


@asynccontextmanager
async def in_the_editor(draft):
    """Sit at the editor in the smallest terminal, which is also the quickest to draw."""
    async with sit(draft, SMALLEST) as seat:
        await seat.press(*TO_THE_EDITOR)
        yield seat


async def open_row(seat, subject):
    sheet = seat.app.screen.query_one("Sheet")
    sheet.show(sheet._edit, subject)
    await seat.press("enter")


async def answer(seat, answers):
    """Fill in fields by their labels, and agree. A choice takes a number of steps.

    All the answers go in at once, since each key would cost a drawing of the form.
    """
    fields = {field.label: field for field in seat.app.screen.query("Field")}
    if not all(fields[label].display for label in answers):
        seat.app.screen.query_one("#more").press()
        await seat.settle()
    for label, given in answers.items():
        field = fields[label]
        if not field.display:  # an earlier answer should bring it out
            await seat.until(lambda field=field: field.display)
        match given:
            case int():
                field.action_change(given)
            case tuple():
                field.control.chosen = given
            case str():
                field.control.value = given
    await seat.settle()
    seat.app.screen.query_one("#agree").press()
    await seat.until(lambda: not seat.app.screen.is_modal)


async def test_all_odd_is_made_and_played_by_keys():
    async with sit(Draft()) as seat:
        await seat.press(*TO_THE_EDITOR, *ALL_ODD)
        samples = [seat.lines_of(each)[0].split() for each in seat.app.screen.query("Sample")]
        fits = [set(dice) <= set("135") for *dice, _arrow, _points in samples]
        assert fits == [True, True, True, False]
        assert [int(each[-1]) for each in samples] == [
            *(sum(map(int, each[:5])) for each in samples[:3]),
            0,
        ]
        await seat.click("More…")
        one, two, *_others = seat.app.screen.query("FaceButtons > Button")
        assert one.rich_style.bgcolor != two.rich_style.bgcolor, "a chosen face stands out"
        await seat.press("enter")
        assert seat.says("15 rounds")
        assert seat.says("Every die shows 1, 3 or 5. Scores all the dice.")
        await seat.press("ctrl+s", *"[/b]", "enter")
        assert seat.says("saved as b.toml")
        await seat.press(*"Ada", "enter", "enter")
        rules = seat.game.rules
        assert (rules.name, rules.score("all_odd", (1, 3, 3, 5, 5))) == ("[/b]", 17)
        assert list(map(read_house_rules, house_rules_files())) == [rules]


async def test_the_editor_sets_every_key_that_a_file_can():
    wanted = read_keys(tomllib.loads(EVERY_KEY))
    # A column's order says all that `order` and `forced_order` can.
    for table, unsaid in (
        (wanted, {"order", "forced_order"}),
        (wanted.boxes["z"], set()),
        (wanted.columns[0], set()),
    ):
        assert type(table) in (HouseRules, OwnBox, OwnColumn)
        defaults = table._field_defaults.items()
        assert {key for key, usual in defaults if getattr(table, key) == usual} == unsaid

    yes, back = 1, -1
    async with in_the_editor(Draft()) as seat:
        await seat.press(*["down"] * 4, "space", "a", *["down"] * 5, "enter")
        for subject, answers in {
            Topic.ROLLS: {"In a turn": "4", "Saved rolls": yes},
            Topic.BONUS: {"Points": "33", "Bonus target": "60", "Per point over": "2"},
            Topic.JOKERS: {"Jokers": back, "Extra points": "50"},
            Topic.COLUMNS: {"How many": "2"},
            0: {"Name": "C", "Order": 2, "Times": "2", "First roll": yes},
            "two_pairs": {"Four alike too": yes},
            "full_house": {"Five alike too": yes},
            "chance": {"Subtracted": yes},
            "yatzy": {"Name": "Y", "Worth": back, "Points on top": "7", "First roll +": "5"},
        }.items():
            await open_row(seat, subject)
            await answer(seat, answers)
        await seat.press("a", "enter")
        needs = {"Alike": back, "Run": back, "": "135,246", "Only faces": (1, 3, 5)}
        sums = {"Sum from": "11", "Sum up to": "20"}
        await answer(seat, {"Name": "Z", **needs, **sums, "Worth": back, "Points": "9"})
        await seat.press("ctrl+s", "x", "enter")
    assert list(map(read_house_rules, house_rules_files())) == [wanted.rules()]


async def test_rules_are_made_by_mouse():
    async with sit(Draft()) as seat:
        for text in (
            *("Basic", "Make your own…", "Start from", "Junior", "Chance  ", "Take off"),
            *("Add a box", "Pair", "Rolls", " - ", "Done", "Order", "▼", "Upwards", "Done"),
            *("Add a box", "Only these faces…"),
        ):
            await seat.click(text)
        x, y = seat.find("Only faces")
        await seat.click_at(x + seat.lines[y][x:].index("2"), y)
        await seat.click("Done")
        assert seat.says("can't be empty")
        await seat.press("2")
        await seat.click("Done")
        await seat.click("Save")
        await seat.press("x")
        await seat.click("Enter  Save")
        rules = seat.app.screen.draft.rules
        assert rules.box_ids[6:] == ("pair", "yatzy", "box_1")
        assert (rules.rolls, rules.columns[0].order, rules.box("box_1").faces) == (2, "up", (2,))


async def test_kniffel_keeps_its_names_and_no_box_takes_the_name_of_another():
    async with in_the_editor(Draft(rules=rule_set("kniffel"))) as seat:
        await seat.press("end")
        assert seat.says("Another Kniffel +50")
        assert seat.says("Another Kniffel goes in any box")
        await seat.press("up", "up", "enter", "enter", "down", "enter", "up", *"Kniffel", "enter")
        assert seat.says("Another box is called “Kniffel”")
        await seat.press("ctrl+u", *"Fours", "enter")
        assert seat.says("“Fours” is the name of another box")
        await seat.press("escape", "ctrl+s", "x", "enter")
        assert seat.app.screen.draft.rules.boxes == rule_set("kniffel").boxes


async def test_a_box_that_no_dice_fit_is_put_back_and_mended_and_quitting_meanwhile_asks():
    _edit, path = opened('without = ["big"]\n[boxes.big]\ngroups = [4, 4]\npoints = 5\n')
    async with in_the_editor(Draft.prepared(Database(), read_house_rules(path))) as seat:
        await seat.press("a", "end", "enter")
        assert seat.says("No roll of 5 dice fits")
        # A number that is typed at once is the box's points.
        await seat.press("enter", "9", "up", "up", "right", "right", "enter", "ctrl+s", "enter")
        big = read_house_rules(path).box("big")
        assert (big.groups, big.points) == ((2,), 9)
        await seat.click("▼")
        await seat.press("home", "enter", "end", "up", "space", "a", "ctrl+q")
        assert seat.says("aren't saved")
        await seat.press("enter")
        assert seat.has_quit


async def test_refused_rules_say_why_and_are_not_saved():
    async with in_the_editor(Draft()) as seat:
        await open_row(seat, Topic.BONUS)
        await seat.press("down", *"999", "enter")
        assert seat.says("from 1 to 126")
        await seat.press("ctrl+u", *"120", "enter")
        assert seat.says("only reach 105")
        await seat.press("escape", "a", *["down"] * 3, "enter", *"pair", "enter")
        assert seat.says("Another box is called “pair”")
        await seat.press("x", "down", *"31", "enter")
        assert seat.says("No roll of 5 dice fits")
        await seat.press("escape", "up", "space", "up", "space", "ctrl+s")
        assert seat.says("The bonus needs 63, but the upper boxes only reach 50")
        assert not seat.app.screen.is_modal
        await seat.press("escape")
        assert seat.says("aren't saved")
        await seat.press("enter")
        assert (seat.app.screen.draft.rules.id, house_rules_files()) == ("basic", [])


async def test_a_bad_file_is_named_and_rules_that_cannot_be_written_are_played(monkeypatch):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    _edit, path = opened(BY_HAND)
    draft = Draft.prepared(Database(), read_house_rules(path))
    path.write_text("rols = 2")
    monkeypatch.setattr(writing, "drafted", full)
    async with sit(draft) as seat:
        await seat.press(*TO_THE_EDITOR)
        assert seat.says("Did you mean “rolls”?")
        await seat.press("ctrl+s", "x", "enter")
        assert seat.says("couldn't be saved (No space left on device)")
        await seat.press("A", "enter", "enter")
        assert (seat.game.rules.name, house_rules_files()) == ("x", [path])


async def test_a_file_is_opened_again_and_only_what_was_changed_is_rewritten():
    _edit, path = opened(BY_HAND)
    async with in_the_editor(Draft.prepared(Database())) as seat:
        await seat.press("ctrl+s", *"cabin #1", "enter")
        assert seat.says("Choose another name")
        await seat.press("escape", "enter", "end", "enter")
        for subject in "all_odd", "yatzy", 1:
            await open_row(seat, subject)
            await seat.press("enter")
        await open_row(seat, Topic.BONUS)
        await seat.press("down", "left", "enter", "ctrl+s", "enter")
        assert seat.app.screen.draft.rule_sets == (*RULE_SETS, read_house_rules(path))
        assert (house_rules_files(), path.read_text()) == ([path], BY_HAND.replace("60", "59"))


async def test_nothing_is_cut_off_in_the_smallest_terminal():
    use_language("de")
    async with in_the_editor(Draft(rules=rule_set("maxi"))) as seat:
        for keys in ["end", "enter"], ["escape", "up"], ["enter"]:
            await seat.press(*keys)
            assert not seat.cut_off(), seat.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_choices_fit_the_narrowest_terminal(language):
    use_language(language)
    choices = words.counts_names(), words.runs_names(6), words.jokers_names(), words.order_names()
    assert [name for each in choices for name in each.values() if cell_len(name) > 17] == []
    assert cell_len(f"A  {_('Add a box')}Ctrl+S  {_('Save')}") <= 33


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids="{0[0]}x{0[1]}".format)
def test_the_sheet_looks_right(looks_right, size):
    assert looks_right(Draft(), *TO_THE_EDITOR, *["down"] * 11, size=size)


@pytest.mark.parametrize("size", [(40, 16), (80, 24)], ids="{0[0]}x{0[1]}".format)
def test_a_new_box_looks_right(looks_right, size):
    assert looks_right(Draft(), *TO_THE_EDITOR, *ALL_ODD, size=size)
