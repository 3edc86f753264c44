"""Extras, jokers, first-roll points and names: from the file to the words that players read."""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.playing import dice, new_table, play, play_on, saved_game, turns
from yatzy_tui.config import config_folder
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.plain.parsing import Vocabulary
from yatzy_tui.records.encoding import decode_rules, encode_rules
from yatzy_tui.render.pages import blank_sheet, game_page
from yatzy_tui.rules.values import BadRules
from yatzy_tui.rules.writing import as_toml, describe
from yatzy_tui.text.boxes import box_name, spelled_out
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.text.play import limit
from yatzy_tui.text.rules import rules_in_brief

SHEET = """\
extra_yatzy = 30

[first_roll]
full_house = 5
odd = 10

[names]
ones = "1er"
yatzy = "Yams"

[boxes.odd]
faces = [1, 3, 5]
points = "dice"
"""
PAD = ("play", "Ada", "--plain", "--real-dice", "--rules")


@pytest.mark.parametrize(
    ("content", "jokers", "extra"),
    [
        ("extra_yatzy = 50", Jokers.NONE, 50),
        ("jokers = highest", Jokers.HIGHEST, 100),
        ("jokers = free\nExtra Kniffel = 0", Jokers.FREE, 0),
        ("base = american\nextra_yatzy = 1000", Jokers.FORCED, 1000),
        ("base = american\njokers = none", Jokers.NONE, 0),
        ("base = kniffel\njokers = forced", Jokers.FORCED, 50),
    ],
)
def test_jokers_and_their_extra(read, content, jokers, extra):
    rules = read(content)
    assert (rules.jokers, rules.extra_yatzy) == (jokers, extra)
    assert read(as_toml(describe(rules))) == decode_rules(encode_rules(rules)) == rules


def test_a_sheet_is_stored_and_written_as_it_was_read(read):
    rules = read(SHEET)
    assert (rules.box("odd").first_roll_points, box_name("yatzy", rules)) == (10, "Yams")
    assert read(as_toml(describe(rules))) == decode_rules(encode_rules(rules)) == rules


def test_other_keys_may_use_the_familys_names(read):
    rules = read('[points]\nGrand = 70\n[first_roll]\ngrand = +5\n[names]\nyatzy = "Grand"')
    assert (rules.box("yatzy").points, rules.box("yatzy").first_roll_points) == (70, 5)


def test_an_own_box_may_still_be_called_like_a_newer_key(read):
    rules = read("[points]\nextra_yatzy = 100\n[boxes.extra_yatzy]\ngroups = [5]")
    assert (rules.box("extra_yatzy").points, rules.extra_yatzy) == (100, 0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("extra_yatzy = 1001", "“extra_yatzy” must be a whole number from 0 to 1000, not 1001"),
        ("extra_yatzy = 1.000", "could mean 1 or 1000"),
        ("extra_yatzy = 50\nwithout = [yatzy]", "“extra_yatzy” needs the box “yatzy”"),
        ("jokers = best", "It takes one of: none, forced, free, highest"),
        ("first_roll = 5", "“first_roll” must be a heading, [first_roll]"),
        ("[first_roll]\nfull_house = -5", "“first_roll.full_house” must be a whole number"),
        ("[first_roll]\nful_house = 5", "Did you mean “full_house”?"),
        ("[first_roll]\nvilla = 5", "“first_roll” needs the box “villa”"),
        ("[names]\nyatzy = true", "“names.yatzy” must be text of 1 to 40 characters"),
        ("[names]\nyatzy = Kåk", "“Kåk” already means the box “full_house”"),
        ("[names]\nyatzy = Stor\nchance = stor", "already means the box"),
        ("[names]\nyatzy = Yams\nrolls = 2", "“rolls” can't be part of “names”"),
    ],
)
def test_bad_values_are_refused_with_their_cause(read, content, cause):
    with pytest.raises(BadRules) as bad:
        read(content)
    assert cause in bad_rules(bad.value)


def test_generala_in_the_manual(read):
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    rules = read(re.search(r'```toml\n(name = "Generala".*?)```', manual, re.DOTALL)[1])
    assert (rules.has_bonus, rules.has_further_yatzys) == (False, False)
    for faces, name, first, later in [
        ("23456", "Escalera", 25, 20),
        ("22555", "Full", 35, 30),
        ("25555", "Póker", 45, 40),
        ("55555", "Generala", 50, 50),
    ]:
        box = Vocabulary(rules).box_named(name)
        games = (play([Roll(dice(faces))] * rolls, rules) for rolls in (1, 2))
        assert [game.options()[box] for game in games] == [first, later]


def test_kniffel_on_the_score_pad(run):
    out = run(*PAD, "kniffel", typed="33333 yatzy\n44444 fives\ncard\n").out
    assert "Ada wrote 25 in Fünfer." in out
    assert "A Kniffel for Ada!" in out
    assert "125" in out


def test_a_file_called_kniffel_takes_the_place_of_the_set(run):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "kniffel.toml").write_text("base = kniffel\nextra_yatzy = 75")
    assert "It earns 75 extra." in run("rules", "kniffel", "--plain").out


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_familys_names_can_be_typed_in_every_language(read, language):
    use_language(language)
    for rules in rule_set("kniffel"), read(SHEET):
        words = Vocabulary(rules)
        for box in rules.box_ids:
            request = words.parse(f"11122 {box_name(box, rules)}")
            assert (request.box, request.dice) == (box, dice("11122"))


def test_the_rules_say_it_all_wherever_they_are_shown(read, run, tmp_path):
    table = new_table(rules=(rules := read(SHEET)))
    shown = [
        run("rules", tmp_path / "ours.toml").out,
        run("rules", tmp_path / "ours.toml", "--plain").out,
        run(*PAD, tmp_path / "ours.toml", typed="rules\n").out,
        blank_sheet(rules),
        game_page(table, date(2026, 12, 24), []),
    ]
    for text in (" ".join(each.split()) for each in shown):
        assert "first roll gets 5 on top in: Full house." in text
        assert "While your Yams box holds points, another Yams earns 30 extra." in text
        assert "1er" in text
    assert all("Extra points" in page for page in shown[-2:])


def test_a_name_with_braces_stays_text(read):
    rules = read('jokers = forced\n[names]\nyatzy = "{extra}"')
    assert list(rules_in_brief(rules))[-1].startswith("Once your {extra} box is written")


def test_a_turn_says_where_its_points_come_from(read):
    rules = read(SHEET)
    first = play([Roll(dice("22555"))], rules)
    assert spelled_out(first, "full_house") == "Full house: 19 + 5 for the first roll = 24"
    assert spelled_out(replace(first, rolls_used=2), "full_house") == "Full house: 5+5+5+2+2 = 19"
    again = [*turns("33333 yatzy"), Roll(dice("44444"))]
    assert limit(play(again, rules)) == "Another Yams! It earns 30 extra."
    assert spelled_out(play(again, "kniffel"), "fives") == "Fünfer: 25 with a joker"


def test_the_record_still_finds_house_rules_that_were_called_kniffel(read, run):
    play_on(saved_game("Ada", rules=read('name = "Kniffel"')))
    assert "Ada" in run("history", "--rules", "kniffel").out
