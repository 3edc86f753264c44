"""A position given on the command line."""

import re
from collections.abc import Iterable
from itertools import combinations_with_replacement

from yatzy_tui.cli.errors import BadInput, not_one_of
from yatzy_tui.engine import Card, Game, IllegalMove, RuleSet
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.plain.parsing import Vocabulary
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.play import why_not


def given_dice(rules: RuleSet, typed: str) -> Dice:
    order = Vocabulary(rules).parse(typed.strip())
    if order is None or order.verb or order.box:
        raise BadInput(_("“{given}” is not dice. Write them like 14466.").format(given=typed))
    try:
        rules.check_dice(order.dice)
    except IllegalMove as error:
        raise BadInput(why_not(error, Game.new(rules, [""]))) from None
    return order.dice


def given_rolls_left(rules: RuleSet, given: int | None) -> int:
    most = rules.rolls - 1
    if given is not None and not 0 <= given <= most:
        raise BadInput(_("--rolls-left must be from 0 to {most}.").format(most=most))
    return most if given is None else given


def given_card(rules: RuleSet, typed: Iterable[str]) -> Card:
    """`ones=3,sixes=18`, if a game can reach it and has a turn left."""
    card, vocabulary = Card.blank(rules), Vocabulary(rules)
    for entry in filter(str.strip, re.split("[,;]", ",".join(typed))):
        match = re.fullmatch(r"(.+?)[=:]\s*(-?[0-9]{1,9})", entry.strip())
        if match is None:
            raise BadInput(
                _("“{given}” is not of the form box=points.").format(given=entry.strip())
            )
        order, points = vocabulary.parse(match[1].strip()), int(match[2])
        if order is None or order.dice or order.box is None or order.box not in rules.box_ids:
            said = _("There is no box “{given}”. The boxes are: {valid}.")
            raise not_one_of(said, match[1].strip(), list(rules.box_ids))
        _check_entry(card, order.box, points)
        card = card.with_box(order.box, points, extra=0, saved_rolls=0)

    if None not in card.points:
        raise BadInput(_("Every box is written, so there is no move left."))
    first_free = card.points.index(None)
    if rules.forced_order and first_free < len(card.boxes):
        said = _(
            "These rules go from top to bottom, so {box} must be written before any later box."
        )
        raise BadInput(said.format(box=box_name(rules.box_ids[first_free])))
    return card


def _check_entry(card: Card, box: str, points: int) -> None:
    rules = card.rules
    if box in card.boxes:
        raise BadInput(_("“{key}” is set twice. Keep one.").format(key=box))
    possible = {rules.score(box, dice) for dice in combinations_with_replacement(FACES, rules.dice)}
    if points not in possible:
        said = _("{box} ({id}) can't hold {points}. It can hold: {valid}.")
        valid = ", ".join(map(str, sorted(possible)))
        raise BadInput(said.format(box=box_name(box), id=box, points=points, valid=valid))
