"""How well the coach plays the rules that are too large to solve exactly."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.report import Row
from benchmarks.solo_play import average_of
from yatzy_tui.engine import Card, RuleSet, rule_set
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.endgame import AverageEndgame

MAXI = rule_set("maxi")
# Maxi and two house rules on it, with the averages that exact solvers give.
SOLVED_ELSEWHERE = {
    "maxi": (MAXI, 496.64),
    "maxi, no saved rolls": (replace(MAXI, saves_rolls=False), 394.56),
    "the same, 50 at 75": (replace(MAXI, saves_rolls=False, bonus=50, bonus_at=75), 383.306),
}
MINIATURES = (
    ("triple", "sixes large_straight yatzy chance", 18),
    ("triple", "fives sixes full_house", 33),
    ("yams4", "sixes full_house yatzy", 18),
    ("yams4", "fours minus four_of_a_kind large_straight", 12),
)


def measure() -> list[Row]:
    return [*_maxi(), *_maxis_values(), *_columns(), *_miniatures()]


def _played(name: str, rules: RuleSet, games: int, rough: bool = False) -> Row:
    average, error = average_of(solution_for(rules, rough=rough).outlook, games)
    return Row(f"{'rough table' if rough else 'perfect'}, {name}", average, "points", error=error)


def _maxi() -> Iterator[Row]:
    for name, (rules, best) in SOLVED_ELSEWHERE.items():
        played = _played(f"{name} (possible: {best})", rules, 600 if rules is MAXI else 200)
        yield replace(played, at_least=496.3 if rules is MAXI else None)
    yield _played("maxi", MAXI, 100, rough=True)


def _maxis_values() -> Iterator[Row]:
    with Path(__file__).with_name("maxi_exact.csv").open(newline="") as file:
        _heading, *rows = csv.reader(file)
    off = [
        abs(
            solution_for(MAXI).expected(_maxi_card(free.split(), int(needs), int(saved)))
            - float(exact)
        )
        for free, needs, saved, exact in rows
    ]
    yield Row(f"{len(off)} values of maxi: off on average", mean(off), "points", 0.3)
    yield Row("off at most", max(off), "points")


def _maxi_card(free: list[str], needs: int, saved: int) -> Card:
    """Only the sum of the upper boxes matters, so it is made up in any way that gives it."""
    by_sum: dict[int, dict[str, int]] = {0: {}}
    for box in (box for box in MAXI.boxes if box.face and box.id not in free):
        by_sum = {
            so_far + points: boxes | {box.id: points}
            for so_far, boxes in by_sum.items()
            for points in MAXI.possible_points(box.id)
        }
    room = sum(MAXI.dice * (box.face or 0) for box in MAXI.boxes if box.id in free)
    settled = 0 if room < MAXI.bonus_at else max(by_sum)
    upper = by_sum[MAXI.bonus_at - needs if needs else settled]
    points = tuple(None if box in free else upper.get(box, 0) for box in MAXI.box_ids)
    return Card(MAXI, points, saved_rolls=saved)


def _columns() -> Iterator[Row]:
    for rules in map(rule_set, ["triple", "yams4"]):
        alone = [rules.with_columns([column]) for column in rules.columns]
        floor = sum(solution_for(each).expected(Card.blank(each)) for each in alone)
        yield (one_by_one := Row(f"columns one by one, {rules.id}", floor, "points"))
        yield replace(_played(rules.id, rules, 200), yardstick=one_by_one, at_least=1.05)
        yield replace(_played(rules.id, rules, 50, rough=True), yardstick=one_by_one)


def _miniatures() -> Iterator[Row]:
    for base, boxes, bonus_at in MINIATURES:
        rules = rule_set(base)
        rules = replace(rules, boxes=tuple(map(rules.box, boxes.split())), bonus_at=bonus_at)
        endings = solution_for(rules).outlook.endings
        blank, name = endings.cards([Card.blank(rules)]), f"{base} with {boxes.replace(' ', ', ')}"
        yield (
            best := Row(
                f"optimum, {name}", AverageEndgame(endings, blank).to_come(blank).item(), "points"
            )
        )
        yield replace(_played("the same", rules, 300), yardstick=best, at_least=0.99)
