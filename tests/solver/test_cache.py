import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.solver.small_rules import SMALL_MAXI, SMALL_YAMS4, only
from yatzy_tui.engine import Card, Game, Roll, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.solver import cache
from yatzy_tui.solver.cache import adopt, build, is_built, needs_a_long_build, solution_for
from yatzy_tui.solver.states import Part
from yatzy_tui.solver.value_table import Build

pytestmark = pytest.mark.own_cache

RULES = rule_set("forced")  # the quickest to build
OTHER = replace(RULES, bonus=49)
TWO_COLUMNS = only("triple", "sixes", "yatzy", bonus_at=18).with_columns([Column(), Column()])

# Builds the rules that it is sent. It says when it is half done, and then waits for a line.
BUILDER = """
import pickle, sys
from yatzy_tui.solver import cache

cache.CHECKPOINT_SECONDS = cache._POLL_SECONDS = 0
has_waited = False

def progress(share):
    global has_waited
    if share >= 0.5 and not has_waited:
        has_waited = True
        print(share, flush=True)
        sys.stdin.buffer.readline()

files = cache.build(pickle.load(sys.stdin.buffer), progress)
pickle.dump(files, sys.stdout.buffer)
"""


@pytest.fixture
def half_done():
    """Starts a builder process, and returns it with its share once it stands half done."""
    builders = []

    def start(rules):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        builders.append(builder := subprocess.Popen([sys.executable, "-c", BUILDER], **pipes))
        builder.stdin.write(pickle.dumps(rules))
        builder.stdin.flush()
        return builder, float(builder.stdout.readline())

    yield start
    for builder in builders:
        with builder:
            builder.kill()


@pytest.fixture
def steps_taken(monkeypatch):
    """Gets an entry for each step of a build that this process takes."""
    taken, take_a_step = [], Build.take_a_step
    monkeypatch.setattr(Build, "take_a_step", lambda *job: taken.append(take_a_step(*job)))
    return taken


def path_of(rules, part=Part.FULL):
    return cache._path(rules, part)


def has_to_build(rules, **options):
    """In a new run of the game."""
    cache._loaded.clear()
    shares = []
    solution_for(rules, shares.append, **options)
    assert shares == sorted(shares)
    return bool(shares)


def average(rules=RULES):
    return solution_for(rules).expected(Card.blank(rules))


def files_in(home):
    return {path.name: path.read_bytes() for path in home.rglob("tables/*")}


def test_the_table_is_built_once():
    assert not is_built(RULES)
    assert has_to_build(RULES)
    assert not has_to_build(RULES)
    assert list(path_of(RULES).parent.iterdir()) == [path_of(RULES)]


@pytest.mark.parametrize("rules", [only(RULES, "sixes", "pair"), SMALL_MAXI, TWO_COLUMNS])
def test_renaming_keeps_the_table(rules):
    boxes = tuple(replace(box, id=f"own_{box.id}", name="Ours") for box in rules.boxes)
    columns = [replace(column, name="Left") for column in rules.columns]
    renamed = replace(rules, id="other", name="Other", boxes=boxes).with_columns(columns)
    assert has_to_build(rules)
    assert not has_to_build(renamed)
    assert average(renamed) == average(rules)
    game = Game.new(renamed, ["Ada"]).apply(Roll([6] * rules.dice))
    assert {move.box for move in solution_for(renamed).rated_moves(game)} == {
        None,
        *game.options(),
    }


def test_a_single_columns_multiplier_keeps_the_table():
    tripled = RULES.with_columns([Column(order=Order.DOWN, times=3)])
    assert has_to_build(RULES)
    assert not has_to_build(tripled)
    assert average(tripled) == pytest.approx(3 * average())


def test_whatever_changes_the_values_changes_the_key():
    rules = rule_set("american")
    two_yatzys = replace(rules, boxes=(*rules.boxes, Box("big", groups=(5,), points=99)))
    swapped = {"yatzy": "big", "big": "yatzy"}
    changes = [
        *({key: 2} for key in ("rolls", "bonus", "bonus_at", "bonus_per_point", "joker_extra")),
        *({key: True} for key in ("forced_order", "saves_rolls", "free_jokers")),
        {"own_columns": (Column(first_roll=True),)},
        {"own_columns": (Column(times=2),)},
        {"boxes": two_yatzys.boxes},
        {"boxes": tuple(replace(b, id=swapped.get(b.id, b.id)) for b in two_yatzys.boxes)},
        {},
    ]
    assert len({path_of(replace(rules, **each), Part.ROUGH) for each in changes}) == len(changes)


@pytest.mark.parametrize("kept", [0, 1000, -1])
def test_a_file_that_is_cut_off_is_as_if_there_were_none(kept):
    build(RULES)
    whole = path_of(RULES).read_bytes()
    path_of(RULES).write_bytes(whole[:kept])
    assert not is_built(RULES)
    build(RULES)
    assert path_of(RULES).read_bytes() == whole


@pytest.mark.parametrize("at", [2, 130, 1000, -60])
def test_a_changed_byte_is_noticed(at):
    build(RULES)
    damaged = bytearray(whole := path_of(RULES).read_bytes())
    damaged[at] ^= 1
    path_of(RULES).write_bytes(damaged)
    assert has_to_build(RULES)
    assert path_of(RULES).read_bytes() == whole


def test_a_table_for_other_rules_is_not_believed():
    build(OTHER)
    path_of(OTHER).rename(path_of(RULES))
    assert not is_built(RULES)
    assert average() == pytest.approx(150.2168, abs=0.001)


def test_a_table_in_memory_is_built_without_its_file():
    solution_for(RULES)
    path_of(RULES).unlink()
    assert is_built(RULES)


def test_the_coach_needs_no_cache(home):
    home.touch()
    assert has_to_build(RULES)
    assert average() == pytest.approx(150.2168, abs=0.001)


def test_what_the_cache_cannot_take_is_adopted_from_the_builder(home, half_done, steps_taken):
    home.touch()
    builder, _share = half_done(RULES)
    files = pickle.loads(builder.communicate(b"\n")[0])
    assert not is_built(RULES)
    adopt(files)
    assert is_built(RULES)
    assert average() == pytest.approx(150.2168, abs=0.001)
    assert not steps_taken


def test_the_tables_for_chances_are_built_when_first_needed_and_only_once():
    def shares_before_a_chance():
        cache._loaded.clear()
        shares = []
        solution_for(RULES).chances(Game.new(RULES, ["Ada", "Bo"]), shares.append)
        return shares

    assert build(RULES) == {}
    assert not is_built(RULES, chances=True)
    assert shares_before_a_chance()[-1] == 1
    assert shares_before_a_chance() == []


@pytest.mark.parametrize("rough", [False, True])
def test_a_build_for_chances_leaves_nothing_to_build(rough, steps_taken):
    rules, shares = SMALL_YAMS4, []
    assert build(rules, shares.append, rough=rough, chances=True) == {}
    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert is_built(rules, rough=rough, chances=True)
    steps_taken.clear()
    assert not solution_for(rules, rough=rough).chances(Game.new(rules, ["Ada", "Bo"])).is_exact
    assert not steps_taken


def test_a_full_cache_drops_what_was_used_least_lately(monkeypatch):
    oldest, unused, new = (replace(RULES, bonus=bonus) for bonus in (1, 2, 3))
    for time, rules in enumerate([oldest, unused]):
        solution_for(rules)
        os.utime(path_of(rules), (time, time))
    stranger = path_of(RULES).with_name("notes.txt")
    stranger.write_bytes(bytes(100_000))
    monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * path_of(oldest).stat().st_size)
    assert not has_to_build(oldest)
    assert has_to_build(new)
    assert set(stranger.parent.iterdir()) == {path_of(oldest), path_of(new), stranger}


@pytest.mark.parametrize("rules", [RULES, SMALL_MAXI])
def test_a_rough_table_stands_in_for_a_long_build_of_any_kind(rules, monkeypatch):
    assert not needs_a_long_build(rules)
    monkeypatch.setattr(cache, "LONGEST_WAIT", 0)
    rough = solution_for(rules, rough=True)
    assert not rough.is_exact
    assert needs_a_long_build(rules)
    build(rules)
    assert not needs_a_long_build(rules)
    assert rough.expected(Card.blank(rules)) == pytest.approx(average(rules), rel=0.1)


def test_a_second_process_waits_for_the_builder_and_is_shown_its_progress(half_done, steps_taken):
    builder, share = half_done(RULES)
    shown = []

    def progress(now):
        shown.append(now)
        if now and not builder.stdin.closed:
            builder.stdin.close()

    solution_for(RULES, progress)
    assert next(filter(None, shown)) == pytest.approx(share, abs=1e-4)
    assert (shown, shown[-1]) == (sorted(shown), 1)
    assert not steps_taken
    assert average() == pytest.approx(150.2168, abs=0.001)


@pytest.mark.parametrize(
    "rules", [RULES, SMALL_MAXI, TWO_COLUMNS], ids=["full", "low-rank", "fitted"]
)
def test_a_waiter_goes_on_where_a_killed_builder_was(
    rules, home, half_done, steps_taken, monkeypatch
):
    builder, _share = half_done(rules)
    build(rules, lambda share: share and builder.kill())
    resumed = len(steps_taken)
    steps_taken.clear()
    monkeypatch.setenv("YATZY_TUI_HOME", str(elsewhere := home.with_name("elsewhere")))
    build(rules)
    assert 0 < resumed < len(steps_taken)
    assert len(files_in(home)) == 1
    assert files_in(home) == files_in(elsewhere)


@pytest.mark.parametrize("rules", [RULES, TWO_COLUMNS], ids=["full", "fitted"])
def test_an_interrupted_build_for_chances_goes_on_to_the_same_files(rules, home, monkeypatch):
    def interrupt(share):
        if share > 0.9:
            raise KeyboardInterrupt

    build(rules)
    with monkeypatch.context() as often, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        often.setattr(cache, "CHECKPOINT_SECONDS", 0)
        build(rules, interrupt, chances=True)
    shares = []
    build(rules, shares.append, chances=True)
    assert next(filter(None, shares)) > 0.6
    monkeypatch.setenv("YATZY_TUI_HOME", str(elsewhere := home.with_name("elsewhere")))
    build(rules, chances=True)
    assert files_in(home) == files_in(elsewhere)


def test_a_damaged_checkpoint_only_starts_the_build_again(half_done):
    builder, _share = half_done(RULES)
    builder.kill()
    checkpoint = path_of(RULES).with_suffix(".checkpoint")
    checkpoint.write_bytes(checkpoint.read_bytes()[:-100])
    assert average() == pytest.approx(150.2168, abs=0.001)


def test_asking_about_tables_loads_neither_numpy_nor_filelock():
    build(RULES)
    program = """
import sys
from yatzy_tui.engine import rule_set
from yatzy_tui.solver.cache import is_built, needs_a_long_build
print(needs_a_long_build(rule_set("maxi")), is_built(rule_set("forced")))
print("numpy" in sys.modules, "filelock" in sys.modules)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["True", "True", "False", "False"]
