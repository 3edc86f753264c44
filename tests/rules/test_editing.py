"""The editor's model, and what saving does to files."""

import random
from dataclasses import replace

import pytest

from yatzy_tui.config import config_folder
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.model import HouseRules
from yatzy_tui.rules.reading import read_house_rules
from yatzy_tui.rules.values import POINTS, Counts, Flaw, Worth
from yatzy_tui.rules.writing import file_stem

BY_HAND = """\
# Grandma's sheet
name = "Cabin #1"
Base = "scandinavian"
Bonus-At = 60  # since 1987

[points]
yatzy = 100  # her idea

[boxes.all_odd]
name = "Alla udda"
faces = [1, 3, 5]  # no sixes
points = "dice"

[[columns]]
name = "Ned"
order = "down"

[[columns]]
name = "Dubbel"  # the lucky one
times = 2
"""
SLOPPY = "# ours\nname: Cabin\nbonus = 40 # forty\nwithout = chance\n"


def opened(text):
    path = config_folder() / "ours.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return RuleEdit(read_house_rules(path), path), path


def set_worth(edit, box, worth):
    edit.set_box(worth.given_to(edit.house.box(box)))


def change_column(edit, at, **changes):
    edit.set_column(at, replace(edit.house.card_columns()[at], **changes))


def saved(edit):
    result = edit.save()
    assert read_house_rules(result.path) == edit.rules()
    return result


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_built_in_set_starts_with_no_changes(rules):
    edit = RuleEdit(rules)
    assert edit.shortened() == HouseRules(base=rules.id)
    assert edit.rules().cells == rules.cells
    assert ("villa" in edit.spare, "minus" in (*edit.spare, *rules.box_ids)) == (False, True)


def test_refused_rules_can_be_mended():
    edit = RuleEdit(rule_set("basic"))
    edit.toggle_box("sixes")
    assert edit.rules().rounds == 13
    edit.toggle_box("fives")
    assert (edit.fault().flaw, len(edit.listed)) == (Flaw.BONUS_OUT_OF_REACH, 14)
    edit.set("bonus_at", 30)
    assert (edit.fault(), edit.rules().rounds) == (None, 12)


def test_a_change_that_is_undone_is_no_change():
    edit = RuleEdit(rule_set("yams4"))
    edit.set_column_count(1)
    edit.toggle_box("chance")
    set_worth(edit, "yatzy", Worth(5, Counts.NONE))
    assert edit.is_changed
    edit.set_column_count(4)
    edit.toggle_box("chance")
    set_worth(edit, "yatzy", Worth(50, Counts.ALL))
    assert not edit.is_changed


def test_steps_land_on_round_numbers_within_the_scale():
    assert [POINTS.around(n) for n in (0, 21, 25)] == [[0, 5], [20, 21, 25], [20, 25, 30]]


def test_only_what_was_changed_is_rewritten():
    edit, path = opened(BY_HAND)
    edit.set("bonus_at", 55)
    set_worth(edit, "yatzy", Worth(50, Counts.ALL))
    change_column(edit, 1, times=3)
    assert saved(edit) == (path, None)
    expected = BY_HAND.replace("60", "55").replace("100", '"50 + dice"').replace("= 2", "= 3")
    assert path.read_text() == expected


def test_an_own_box_taken_off_the_card_can_come_back():
    edit, path = opened(BY_HAND)
    edit.toggle_box("all_odd")
    saved(edit)
    again = RuleEdit(read_house_rules(path), path)
    assert "all_odd" in again.spare
    again.toggle_box("all_odd")
    assert again.rules().box("all_odd") == edit.house.box("all_odd")


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("Små (1-3)", "små_1_3"),
        *((name, name.lower()) for name in ("Names", "Points", "Rolls", "Aces", "Yahtzee")),
        *((name, "box_1") for name in ("All odd", "Total", "Pair", "7 up", "🎲", "")),
    ],
)
def test_a_new_box_gets_an_id_that_a_file_can_have(name, box):
    edit, _path = opened(BY_HAND)
    assert edit.free_id(name) == box
    edit.set_box(Box(box, groups=(3,), points=5, name=name or "x"))
    edit.set_first_roll(box, 5)
    assert saved(edit).original is None


def test_a_new_box_that_is_taken_off_is_not_saved():
    edit = RuleEdit(rule_set("basic"))
    edit.set_box(Box("x", points=5, name="X"))
    edit.set_first_roll("x", 5)
    edit.toggle_box("x")
    assert (edit.is_changed, edit.spare[-1]) == (False, "x")


def test_a_file_never_gets_more_boxes_than_it_can_be_read_with():
    spare = [f"b{number}" for number in range(24)]
    edit, _path = opened(f"without = {spare}\n" + "".join(f"boxes.{b}.points = 1\n" for b in spare))
    edit.set_box(Box(edit.free_id("x"), points=5, name="X"))
    assert edit.fault().flaw is Flaw.TOO_MANY_BOXES


def test_a_dropped_column_leaves_its_comment_and_the_earlier_file():
    edit, path = opened(BY_HAND)
    edit.set_column_count(1)
    assert saved(edit).original.read_text() == BY_HAND
    assert "# the lucky one" in path.read_text()


def test_a_file_that_is_not_strict_toml_is_kept_beside_the_new_one():
    edit, path = opened(SLOPPY)
    edit.set("rolls", 4)
    assert saved(edit).original.read_text() == SLOPPY
    assert "# forty" in path.read_text()


def test_a_file_edited_meanwhile_is_kept():
    edit, path = opened(BY_HAND)
    path.write_text("rolls = 9")
    assert saved(edit).original.read_text() == "rolls = 9"


def test_a_new_name_makes_a_new_file_and_overwrites_none():
    edit, path = opened(BY_HAND)
    edit.set("name", "Ours!")
    result = saved(edit)
    assert (result.path.name, path.read_text()) == ("ours-2.toml", BY_HAND)
    assert "# her idea" in result.path.read_text()


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../x", "x"),
        ("🎲", "house-rules"),
        ("CON", "con-rules"),
        ("Yams", "yams-rules"),
        ("Chez Mémé", "chez-mémé"),
    ],
)
def test_any_name_gives_a_safe_file_name(name, stem):
    assert file_stem(name) == stem


@pytest.mark.parametrize(
    "text",
    [
        BY_HAND,
        SLOPPY,
        "# a\n[rules]\nforced_order = true # b\nfour_alike_is_two_pairs = true\n",
        'base = "yams4"\norder = "up" # a\njoker = "free"\nyahtzee = 70\n',
        'base = "forced"\ncolumns = 2 # a\n',
        'columns = [{order = "up"}, {times = 2}]\npoints = {chance = 5} # a\n',
    ],
)
def test_random_changes_read_back_and_keep_every_comment(text):
    chance = random.Random(1)
    for _attempt in range(15):
        edit, path = opened(text)
        lower = [box.id for box in edit.listed if not box.face]
        edit.toggle_box(chance.choice(lower[:-2]))
        set_worth(edit, chance.choice(lower), Worth(10, chance.choice(list(Counts))))
        edit.set("rolls", chance.randint(2, 4))
        edit.set_column_count(chance.randint(1, 3))
        change_column(edit, 0, order=chance.choice(list(Order)))
        saved(edit)
        assert read_house_rules(path).columns == edit.house.card_columns()
        comments = [line.rpartition("# ")[2] for line in text.splitlines() if "# " in line]
        assert all(f"# {comment}" in path.read_text() for comment in comments)
