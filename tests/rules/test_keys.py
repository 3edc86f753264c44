import re
from pathlib import Path

import pytest

from tests.playing import dice
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.records.encoding import encode_rules
from yatzy_tui.rules.model import as_written
from yatzy_tui.rules.reading import read_file, read_keys
from yatzy_tui.rules.values import BadRules
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.file_faults import bad_rules

SHEET = """\
with = ["four_of_a_kind"]
bonus_per_point = 1
jokers = "free"

[points]
yatzy = "50 + dice"
small_straight = 30

[boxes.odd_run]
name = "Kort stege"
runs = ["1234", "3456"]
groups = [2]
points = "5 + matched"

[[columns]]
order = "down"

[[columns]]
times = 2

[[columns]]
first_roll = true
"""
AS_TYPED = """\
[Our rules]
With: Fyrtal
Bonus per point = 1
Jokers = Free
[ Points ]
“Yahtzee” = 50+Dice
Small straight: 30 points
[Boxes.Odd run]  # ours
Name = “Kort stege”
Runs = [1-2-3-4, 3–6]
Groups = 2
Points = matched + 5
[Columns]
Order = Down
[columns]
times = x2
[[COLUMNS]]
First roll = yes
"""
IN_BRACES = """\
with = [four of a kind]
bonus_per_point = 1
jokers = free
yatzy = "50 + pips"
points.small straight = 30
boxes = {odd_run = {name = “Kort stege”, runs = [[1,2,3,4], 3456], groups: 2, points = 5+matched}}
columns = [
  {order = down}
  {times = 2},  # double
  {first_roll = True}
]
"""


def test_every_key(read):
    rules = read(SHEET)
    assert rules.box_ids == (*rule_set("scandinavian").box_ids, "odd_run")
    assert rules.columns == (Column(order=Order.DOWN), Column(times=2), Column(first_roll=True))
    assert (rules.bonus_for(65), rules.joker_extra, rules.free_jokers) == (52, 100, True)
    assert rules.score("yatzy@2", dice("44444")) == 140
    assert rules.score("small_straight", dice("12345")) == 30
    assert rules.score("odd_run", dice("34566")) == 29
    assert rules.score("odd_run", dice("13456")) == 0


@pytest.mark.parametrize(
    "content",
    [
        AS_TYPED,
        IN_BRACES,
        SHEET.replace('"', ""),
        re.sub('"(.*?)"', r"“\1”", SHEET),
        SHEET.replace("[[columns]]\ntimes", "[[Columns]]\ntimes"),
        SHEET.replace('["1234", "3456"]', "1-2-3-4, 3-4-5-6"),
        SHEET.replace('["1234", "3456"]', "[\n[1, 2, 3, 4]\n[3, 4, 5, 6]\n]"),
    ],
)
def test_a_sheet_as_people_type_it_gives_the_same_rules(read, content):
    assert read(content) == read(SHEET)


def test_keys_and_values_have_their_proper_spelling(tmp_path):
    (tmp_path / "a.toml").write_text("Without = Two-Pairs\nYATZY = 50+pips\nColumns = 2")
    assert as_written(read_file(tmp_path / "a.toml")) == {
        "name": "a",
        "without": ["two_pairs"],
        "points": {"yatzy": "50 + dice"},
        "columns": [{}, {}],
    }


@pytest.mark.parametrize(
    ("typed", "proper"),
    [
        ("yatzy = 100", "[points]\nyatzy = 100"),
        ("yatzy = 60.00\nbonus = 40.0", "yatzy = 60\nbonus = 40"),
        ("yatzy = Dice.", "yatzy = dice"),
        ("columns = 3", "[[columns]]\n" * 3),
        ("columns = [down, up]", '[[columns]]\norder = "down"\n[[columns]]\norder = "up"'),
        ('without = ["kåk"]', 'without = ["full_house"]'),
        ("base = Yahtzee", 'base = "american"'),
        ("order = down", "forced_order = true"),
        ("[points]\nyatzy = 60\nbonus = 40", "bonus = 40\nyatzy = 60"),
        ("[points]\nbonus = 40", "bonus = 40"),
        ("[columns]\nname = 'A'", "name = 'A'"),
        ("name = {a = b}\nbonus: 1", "name = '{a = b}'\nbonus = 1"),
        ("[boxes.a]\nruns = [1,2,3]\npoints = 1", "[boxes.a]\nruns = ['123']\npoints = 1"),
    ],
)
def test_what_is_plainly_meant(read, typed, proper):
    assert read(typed) == read(proper)


def test_a_box_goes_by_its_name_in_every_language(read):
    for name, box in translated_box_names():
        base = "yams" if box == "minus" else "maxi"
        assert box not in read(f'base = "{base}"\nbonus = 0\nwithout = ["{name}"]').box_ids


def test_the_stored_definition_of_an_older_file_stays(read):
    kept = {"sixes", "two_pairs"}
    without = [box for box in rule_set("basic").box_ids if box not in kept]
    rules = read(f"{without = }\nbonus_at = 9\nforced_order = yes\nfour_alike_is_two_pairs = yes")
    assert encode_rules(rules) == (
        '{"bonus":50,"bonus_at":9,"boxes":[{"face":6,"id":"sixes"},{"groups":[2,2],'
        '"groups_may_match":true,"id":"two_pairs"}],"dice":5,"forced_order":true,"id":"house",'
        '"name":"ours","rolls":3}'
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("colour = red", "no key “colour”. The keys are: name, base, with, without"),
        ("bonus_at = nan", "“bonus_at” must be a whole number from 1 to 126, not nan"),
        ("base = generala", "The nearest is “yacht”"),
        ("without = [banana]", "no box “banana”. The boxes are: ones"),
        ("with = [villa]", "“with: villa”: no roll of 5 dice fits"),
        ("with = [minus]\nwithout = [minus]", "contradicts"),
        ("order = up\nforced_order = true", "“order” contradicts “forced_order”"),
        ("order = sideways", "one of: any, down, up, upper_first"),
        ("jokers = free\nwithout = [yatzy]", "“jokers” needs the box “yatzy”"),
        ("columns = 7", "“columns” must be a whole number from 1 to 6, not 7"),
        ("[[columns]]\n" * 7, "from 1 to 6, not 7"),
        ("[[columns]]\ntimes = 11", "“columns.1.times” must be a whole number from 1 to 10"),
        ("[[columns]]\nrolls = 1", "“rolls” can't be part of “columns.1”"),
        ("points = 5", "“points” must be a heading, [points]"),
        ("ones = 5", "“points.ones” can't be set"),
        ("villa = 5", "needs the box “villa”"),
        ("yatzy = 5\n[points]\nYatzy = 6", "“points.yatzy” is set twice"),
        *(
            (f'yatzy = "{points}"', "“points.yatzy” must be a whole number from 0 to 1000")
            for points in ("2 * dice", "9**9**9", "exit()", "1+1", "-5", "50 - dice", "1001", "")
        ),
        ("yatzy = 1.000", "“points.yatzy”: 1.000 could mean 1 or 1000"),
        ("name = Ours\nyatzy = 1.000", "1.000 could mean 1 or 1000"),
        ('bonus = "50.000"', "“bonus”: 50.000 could mean 50 or 50000"),
        ("columns = [{times = 2.000}]", "“columns.1.times”: 2.000 could mean 2 or 2000"),
        ("[boxes.a]\npoints = 1.000", "“boxes.a.points”: 1.000 could mean"),
        *(
            (f"[boxes.a]\npoints = 1\n{key} = {empty}", f"“boxes.a.{key}” is empty")
            for key in ("faces", "runs", "groups")
            for empty in ("[]", '""', '[""]')
        ),
        ("[boxes.a]\nfaces = [1]", "“boxes.a” needs its points"),
        ("[boxes.a]\nfaces = [7]", "“boxes.a.faces” must be like [1, 3, 5]"),
        ("[boxes.a]\nruns = [1123]", "“boxes.a.runs” must be like"),
        ("[boxes.a]\nfases = [1]", "no key “boxes.a.fases”. Did you mean “faces”?"),
        ("[boxes.a]\npoints = 1\nfaces = [6]\nsum_at_most = 29", "“boxes.a”: no roll"),
        ("[boxes.a]\npoints = 1\ngroups = " + "1" * 4000, "“boxes.a”: no roll"),
        ('[boxes.a]\nname = "\\u001b[2J"', "“boxes.a.name” must be text"),
        ("[boxes.a]\npoints = 1\n[boxes.A]\npoints = 2", "“boxes.a” is set twice"),
        ("[boxes.fullhouse]", "already uses that id"),
        ("[boxes.Total]", "already uses that id"),
        ('[boxes."a@2"]', "an id starts with a letter"),
        ("".join(f"[boxes.b{n}]\npoints = 1\n" for n in range(11)), "“boxes.b10” is one box too"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_rules_are_refused_with_their_key_and_cause(read, content, cause):
    with pytest.raises(BadRules) as bad:
        read(content)
    assert cause in bad_rules(bad.value)


def test_rules_without_a_file_are_refused_without_a_path():
    with pytest.raises(BadRules) as bad:
        read_keys({"rolls": 0})
    assert bad_rules(bad.value).startswith("“rolls” must be")


def test_the_examples_in_the_manual_read(read):
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [read(example).rounds for example in examples] == [15, 16, 10, 39]
