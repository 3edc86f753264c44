import random
import tomllib
from dataclasses import replace

import pytest

from yatzy_tui.engine import rule_set
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.encoding import decode_rules, encode_rules
from yatzy_tui.rules.model import BUILT_IN_BOXES, as_written
from yatzy_tui.rules.reading import read_keys
from yatzy_tui.rules.values import BadRules
from yatzy_tui.rules.writing import as_toml, describe

NAMES = ["På hytta", 'The "best" \\ #1', "[/b]", "=1+1", "{a}", "骰子 🎲", "l’été", "7"]
POINTS = [0, 25, 1000, "dice", "matched", "50 + dice", "5 + matched", "-dice"]
ORDERS = ["any", "down", "up", "upper_first"]


def random_rules(seed):
    rng = random.Random(seed)

    def some(**choices):
        return {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.4}

    def own_box():
        return {"points": rng.choice(POINTS)} | some(
            name=NAMES,
            groups=[[2], [2, 3], [2, 2], [5]],
            runs=[["123"], ["1234", "3456"], ["16"]],
            faces=[[1, 3, 5], [6, 1], [1, 2, 3, 4]],
            sum_at_least=range(5, 20),
            sum_at_most=range(15, 31),
        )

    def column():
        return some(name=NAMES, order=ORDERS, times=range(1, 11), first_roll=[True])

    while True:
        base = rng.choice(RULE_SETS)
        lower = [box.id for box in base.boxes if not box.face]
        settings = {"base": base.id, "with": rng.sample(list(BUILT_IN_BOXES), 3)} | some(
            without=[rng.sample(base.box_ids, 2)],
            rolls=range(1, 11),
            bonus=[0, 35, 500],
            bonus_at=range(1, 80),
            bonus_per_point=range(11),
            saves_rolls=[True, False],
            jokers=["none", "forced", "free"],
            order=ORDERS,
            four_alike_is_two_pairs=[True],
            five_alike_is_full_house=[True],
            points=[{box: rng.choice(POINTS) for box in rng.sample(lower, 2)}],
            boxes=[{box: own_box() for box in rng.sample(["låg", "all_odd", "x1"], 2)}],
            columns=[[column() for _ in range(rng.randint(1, 6))], [column()]],
        )
        try:
            return read_keys(settings | {"name": rng.choice(NAMES)}).rules()
        except BadRules:
            continue


def test_random_rules_read_back_from_their_file_and_from_the_record(read):
    for rules in map(random_rules, range(300)):
        house = describe(rules)
        assert read(as_toml(house)) == rules
        assert tomllib.loads(as_toml(house)) == as_written(house)
        assert decode_rules(encode_rules(rules)) == rules


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_built_in_set_reads_back_named_by_its_id(read, run, rules):
    printed = run("rules", rules.id, "--toml").out
    assert read(printed) == replace(rules, id="house", name=rules.id)
    assert decode_rules(encode_rules(rules)) == rules


def test_rules_that_no_file_gives_are_not_written_wrongly():
    with pytest.raises(ValueError, match="no file"):
        describe(replace(rule_set("american"), dice=7))


def test_other_names_for_a_rule_set(run):
    assert 'base = "american"' in run("rules", "Yahtzee", "--toml").out
    assert "The nearest is “yacht”" in run("play", "--rules", "generala").err
