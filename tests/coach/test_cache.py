from dataclasses import replace

import pytest

from yatzy_tui.coach.coach import Coach
from yatzy_tui.engine import Card, rule_set

RULES = rule_set("forced")  # the quickest to build


def built_afresh(coach):
    steps = []
    assert coach.wait(steps.append).expected(Card.blank(RULES)) == pytest.approx(
        150.2168, abs=0.001
    )
    return bool(steps)


def test_the_table_is_built_once_and_found_by_the_rules_content(tmp_path):
    assert built_afresh(Coach(RULES, tmp_path))
    assert not built_afresh(Coach(replace(RULES, id="house", name="Ours"), tmp_path))
    assert list(tmp_path.iterdir()) == [Coach(RULES, tmp_path).path]
    assert Coach(replace(RULES, bonus=49), tmp_path).path != Coach(RULES, tmp_path).path


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:1000], lambda data: data[:2] + b"\x01" + data[3:]],
    ids=["empty", "cut short", "one byte changed"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    coach = Coach(RULES, tmp_path)
    coach.wait()
    whole = coach.path.read_bytes()
    coach.path.write_bytes(damage(whole))
    assert built_afresh(Coach(RULES, tmp_path))
    assert coach.path.read_bytes() == whole


def test_a_table_for_other_rules_is_not_believed(tmp_path):
    other = Coach(replace(RULES, bonus=49), tmp_path)
    other.wait()
    other.path.rename(Coach(RULES, tmp_path).path)
    assert built_afresh(Coach(RULES, tmp_path))


@pytest.mark.parametrize("can_start_a_process", [True, False])
def test_the_background_build_needs_no_cache(tmp_path, monkeypatch, can_start_a_process):
    if can_start_a_process:
        monkeypatch.delattr(Coach, "_build_here")
    else:
        monkeypatch.setattr("sys.executable", str(tmp_path / "no python"))
    (tmp_path / "file").touch()
    coach = Coach(RULES, tmp_path / "file" / "cache")
    assert coach.solution_if_ready() is None
    built_afresh(coach)
    assert (coach.progress, coach.solution_if_ready()) == (1, coach.wait())
