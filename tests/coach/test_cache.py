from dataclasses import replace

import pytest

from yatzy_tui.coach.cache import load_or_build, table_path
from yatzy_tui.engine import Card, rule_set

RULES = rule_set("forced")  # the quickest to build
OTHER = replace(RULES, bonus=49)


def built_afresh(folder, rules=RULES):
    steps = []
    average = load_or_build(rules, folder, steps.append).expected(Card.blank(RULES))
    assert average == pytest.approx(150.2168, abs=0.001)
    return bool(steps)


def test_the_table_is_built_once_and_found_by_the_rules_content(tmp_path):
    assert built_afresh(tmp_path)
    assert not built_afresh(tmp_path, replace(RULES, id="house", name="Ours"))
    assert list(tmp_path.iterdir()) == [table_path(RULES, tmp_path)]
    assert table_path(OTHER, tmp_path) != table_path(RULES, tmp_path)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:1000], lambda data: data[:2] + b"\x01" + data[3:]],
    ids=["empty", "cut short", "one byte changed"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    load_or_build(RULES, tmp_path)
    path = table_path(RULES, tmp_path)
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert built_afresh(tmp_path)
    assert path.read_bytes() == whole


def test_a_table_for_other_rules_is_not_believed(tmp_path):
    load_or_build(OTHER, tmp_path)
    table_path(OTHER, tmp_path).rename(table_path(RULES, tmp_path))
    assert built_afresh(tmp_path)


def test_the_coach_needs_no_cache(tmp_path):
    (tmp_path / "file").touch()
    assert built_afresh(tmp_path / "file" / "cache")
