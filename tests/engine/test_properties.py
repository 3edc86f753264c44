import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.any_rules import random_rules
from yatzy_tui.engine import Card, Game, IllegalMove, Roll, Write
from yatzy_tui.engine.rule_sets import RULE_SETS

randoms = st.randoms(use_true_random=True)
any_rules = st.sampled_from(RULE_SETS) | randoms.map(random_rules)


def legal_move(game, random):
    if game.dice and (not game.rolls_left or random.random() < 0.4):
        return Write(random.choice(list(game.options())))
    held = {die for die in range(len(game.dice)) if random.random() < 0.5}
    count = game.rules.dice
    if random.random() < 0.1:  # so that jokers come up
        return Roll([random.randint(1, 6)] * count)
    return Roll([game.dice[d] if d in held else random.randint(1, 6) for d in range(count)], held)


@given(any_rules, st.integers(1, 4), randoms)
def test_whole_games(rules, seats, random):
    game = Game.new(rules, [f"P{seat}" for seat in range(seats)])
    pads, extras = [{} for _ in range(seats)], [0] * seats
    for turn in range(seats * rules.rounds):
        assert (game.current, game.is_over, game.winners) == (turn % seats, False, ())
        while isinstance(move := legal_move(game, random), Roll):
            rolls_left = game.rolls_left
            game = game.apply(move)
            assert game.rolls_left == rolls_left - 1
        assert move.box not in pads[game.current]
        pads[game.current][move.box] = game.options()[move.box]
        assert pads[game.current][move.box] in rules.possible_points(move.box)
        yatzys = [game.card.boxes.get(cell.id) for cell in rules.cells_of("yatzy")]
        if rules.joker_extra and len(set(game.dice)) == 1 and all(yatzys):
            extras[game.current] += rules.joker_extra * rules.cell(move.box).times
        game = game.apply(move)
        assert [card.boxes for card in game.cards] == pads
        assert Card.holding(rules, pads[0]).points == game.cards[0].points

    totals = []
    for pad, extra in zip(pads, extras, strict=True):
        totals.append(sum(pad.values()) + extra)
        for at, column in enumerate(rules.columns):
            upper = sum(pad[c.id] for c in rules.cells if c.column == at and c.box.face)
            if (over := upper // column.times - rules.bonus_at) >= 0:
                totals[-1] += (rules.bonus + over * rules.bonus_per_point) * column.times
    assert game.is_over
    assert [card.total for card in game.cards] == totals
    assert game.winners == tuple(seat for seat in range(seats) if totals[seat] == max(totals))


@given(any_rules, randoms)
def test_exactly_the_legal_moves_are_taken(rules, random):
    game = Game.new(rules, ["Ada", "Bo"])
    while not game.is_over:
        box = random.choice([*rules.cell_ids, "ones", "ones@9", "bonus", ""])
        count = rules.dice + random.choice([-1, 0, 0, 0, 1])
        faces = [random.choice([0, 7, *range(1, 7), *range(1, 7)]) for _ in range(count)]
        held = set(random.sample(range(-1, rules.dice + 1), random.randint(0, 1)))
        roll_is_legal = (
            game.rolls_left > 0
            and count == rules.dice
            and set(faces) <= set(range(1, 7))
            and all(0 <= die < len(game.dice) and faces[die] == game.dice[die] for die in held)
        )
        for move, legal in (Write(box), box in game.options()), (Roll(faces, held), roll_is_legal):
            if legal:
                assert game.apply(move) != game
            else:
                with pytest.raises(IllegalMove):
                    game.apply(move)
        game = game.apply(legal_move(game, random))


@given(any_rules, st.data())
def test_the_order_of_the_dice_does_not_matter(rules, data):
    faces = data.draw(st.lists(st.integers(1, 6), min_size=rules.dice, max_size=rules.dice))
    shuffled = data.draw(st.permutations(faces))
    for box in rules.boxes:
        assert box.score(tuple(faces)) == box.score(tuple(shuffled))
