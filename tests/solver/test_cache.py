import os
from dataclasses import replace

import pytest

from tests.solver.small_rules import SMALL_MAXI
from yatzy_tui.config import cache_folder
from yatzy_tui.engine import Card, Game, rule_set
from yatzy_tui.solver import cache
from yatzy_tui.solver.cache import needs_a_long_build, solution_for
from yatzy_tui.solver.table_files import Part, TableFiles

pytestmark = pytest.mark.own_cache

RULES = rule_set("forced")  # the quickest to build
OTHER = replace(RULES, bonus=49)


def path_of(rules, part=Part.TABLE):
    return TableFiles(rules, cache_folder() / "tables").path(part)


def is_built(rules, **options):
    """In a new run of the game."""
    cache._loaded.clear()
    steps = []
    solution_for(rules, steps.append, **options)
    assert steps == sorted(steps)
    return bool(steps)


def average(rules=RULES):
    return solution_for(rules).expected(Card.blank(rules))


def test_the_table_is_built_once_and_found_by_the_rules_content():
    assert is_built(RULES)
    assert not is_built(replace(RULES, id="house", name="Ours"))
    assert list(path_of(RULES).parent.iterdir()) == [path_of(RULES)]
    assert path_of(OTHER) != path_of(RULES)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:1000], lambda data: data[:2] + b"\x01" + data[3:]],
    ids=["empty", "cut short", "one byte changed"],
)
def test_a_damaged_cache_is_rebuilt(damage):
    solution_for(RULES)
    whole = path_of(RULES).read_bytes()
    path_of(RULES).write_bytes(damage(whole))
    assert is_built(RULES)
    assert path_of(RULES).read_bytes() == whole


def test_a_table_for_other_rules_is_not_believed():
    solution_for(OTHER)
    path_of(OTHER).rename(path_of(RULES))
    assert is_built(RULES)
    assert average() == pytest.approx(150.2168, abs=0.001)


def test_the_coach_needs_no_cache(home):
    home.touch()
    assert is_built(RULES)
    assert average() == pytest.approx(150.2168, abs=0.001)


def test_the_tables_for_chances_are_built_when_first_needed_and_only_once():
    def steps_to_a_chance():
        cache._loaded.clear()
        steps = []
        solution_for(RULES).chances(Game.new(RULES, ["Ada", "Bo"]), steps.append)
        return steps

    solution_for(RULES)
    assert not path_of(RULES, Part.SPREAD).exists()
    assert steps_to_a_chance()[-1] == 1
    assert steps_to_a_chance() == []


def test_a_full_cache_drops_what_was_used_least_lately(monkeypatch):
    oldest, unused, new = (replace(RULES, bonus=bonus) for bonus in (1, 2, 3))
    for time, rules in enumerate([oldest, unused]):
        solution_for(rules)
        os.utime(path_of(rules), (time, time))
    stranger = path_of(RULES).with_name("notes.txt")
    stranger.write_bytes(bytes(100_000))
    room = 2.5 * path_of(oldest).stat().st_size
    monkeypatch.setattr("yatzy_tui.solver.table_files.MOST_BYTES", room)
    assert not is_built(oldest)
    assert is_built(new)
    assert set(stranger.parent.iterdir()) == {path_of(oldest), path_of(new), stranger}


def test_a_rough_table_does_not_count_as_the_long_build():
    assert not needs_a_long_build(RULES)
    assert is_built(SMALL_MAXI, rough=True)
    assert needs_a_long_build(SMALL_MAXI)
    assert is_built(SMALL_MAXI)
    cache._loaded.clear()
    assert not needs_a_long_build(SMALL_MAXI)
