"""Cards from paper become a log that the table accepts."""

from dataclasses import replace
from random import Random

import pytest

from tests.playing import new_table
from yatzy_tui.engine import Game, Roll, Write, rule_set
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.table.paper import Flaw, ImpossibleCard, PaperCard, log_of_cards

AMERICAN = rule_set("american")
NOTHING = dict.fromkeys(AMERICAN.cell_ids, 0) | {"chance": 21}
ORDERED = AMERICAN.with_columns([Column(order=Order.UP), Column(order=Order.DOWN, times=2)])


def table_of(rules, *cards):
    names = "ABCD"[: len(cards)]
    return new_table(*names, rules=rules, real_dice=True, moves=log_of_cards(rules, cards).entries)


def lucky_card(rules, random):
    """A card from random play, in which about every fourth roll is a Yatzy."""
    game = Game.new(rules, ["Ada"])
    while not game.is_over:
        faces = [random.randint(1, 6) for _die in range(rules.dice)]
        game = game.apply(Roll(faces[:1] * rules.dice if random.random() < 0.25 else faces))
        options = game.options()
        is_greedy = game.has_yatzy and random.random() < 0.8
        box = max(options, key=options.get) if is_greedy else random.choice(list(options))
        game = game.apply(Write(box))
    return game.card


@pytest.mark.parametrize(
    "rules", [*RULE_SETS, replace(AMERICAN, free_jokers=True), ORDERED], ids=lambda rules: rules.id
)
def test_a_card_that_was_played_is_found_again(rules):
    random = Random(1)
    for _game in range(60 // rules.rounds + 2):
        card = lucky_card(rules, random)
        game = table_of(rules, PaperCard(card.boxes, card.extra)).game
        assert (game.is_over, game.card.points, game.card.total) == (True, card.points, card.total)


def test_an_extra_is_counted_as_a_yatzy_and_can_decide_the_game():
    ada = PaperCard(NOTHING | {"yatzy": 50, "large_straight": 40}, extra=100)
    bo = PaperCard(NOTHING | {"yatzy": 50, "large_straight": 40, "fives": 25})
    table = table_of(AMERICAN, ada, bo)
    assert [card.total for card in table.game.cards] == [211, 136]
    assert [turn.box for turn in table.turns_of(0) if turn.yatzy] == ["yatzy", "large_straight"]


@pytest.mark.parametrize(
    ("card", "flaw", "cell"),
    [
        (PaperCard(NOTHING | {"twos": 7}), Flaw.POINTS, "twos"),
        (PaperCard(NOTHING, extra=100), Flaw.EXTRA, None),
        (PaperCard(NOTHING | {"yatzy": 50}, extra=150), Flaw.EXTRA, None),
        (PaperCard(NOTHING | {"yatzy": 50}, extra=-100), Flaw.EXTRA, None),
        (PaperCard({"ones": 3}), Flaw.MISSING, "twos"),
    ],
)
def test_an_impossible_card_is_refused_with_its_cause(card, flaw, cell):
    with pytest.raises(ImpossibleCard) as refusal:
        log_of_cards(AMERICAN, [PaperCard(NOTHING), card])
    assert (refusal.value.seat, refusal.value.flaw, refusal.value.cell) == (1, flaw, cell)


def test_a_game_may_have_ended_early_and_been_left():
    one, two = {"ones": 3}, {"ones": 3, "twos": 6}
    cards = PaperCard(two, left=True), PaperCard(one), PaperCard({}, left=True), PaperCard(one)
    game = table_of(AMERICAN, *cards).game
    assert (game.ended_early, game.away, game.winners) == (True, {0, 2}, (1, 3))
    assert [card.boxes for card in game.cards] == [card.points for card in cards]


def test_someone_may_have_left_with_more_boxes_than_those_who_stayed():
    cards = PaperCard({"ones": 3}), PaperCard(NOTHING, left=True), PaperCard({"twos": 4})
    game = table_of(AMERICAN, *cards).game
    assert (game.ended_early, game.away, game.winners) == (True, {1}, (2,))
    assert [card.boxes for card in game.cards] == [card.points for card in cards]
