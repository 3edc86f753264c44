from random import Random

import pytest

from tests.peer import VARIANTS, category, lucky_dice
from yatzy_tui.engine import Game, Roll, Write


@pytest.mark.parametrize("name", VARIANTS)
def test_scores_and_legal_boxes_agree_over_random_games(name):
    yatzy_solver = pytest.importorskip("yatzy_solver", exc_type=ImportError)
    variant, random = yatzy_solver.Variant(name), Random(1)
    for _ in range(300):
        ours, theirs = Game.new(VARIANTS[name], ["Ada"]), yatzy_solver.Game(variant)
        while not ours.is_over:
            dice = lucky_dice(random)
            ours = ours.apply(Roll(dice))
            actions = variant.legal_actions(variant.start_turn(theirs.state, dice))
            legal = {action.removeprefix("score ") for action in actions if "keep" not in action}
            assert {category(box, name) for box in ours.options()} == legal

            box = random.choice(list(ours.options()))
            ours = ours.apply(Write(box))
            theirs.score(dice, category(box, name))
            assert ours.cards[0].boxes[box] == theirs.points(category(box, name))
            assert ours.cards[0].total == theirs.total
        assert theirs.is_over
