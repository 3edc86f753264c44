"""A position given on the command line."""

import re
from collections.abc import Iterable

from yatzy_tui.cli.errors import BadInput, not_one_of
from yatzy_tui.engine import Card, Game, IllegalMove, RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.plain.parsing import Vocabulary
from yatzy_tui.text.language import _
from yatzy_tui.text.play import why_not


def regrouped(
    faces: tuple[str, ...], entries: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The shell splits `--card ones=3, sixes=18` in two, and the rest lands among the dice."""
    if not entries:
        return faces, entries
    dice, card = [], entries[-1]
    for word in faces:
        if re.search(r"[^\W\d]|[=:]", word) or card.endswith(("=", ":")):
            card += f" {word}"
        else:
            dice.append(word)
    return (tuple(dice), (*entries[:-1], card)) if dice else (faces, entries)


def given_dice(rules: RuleSet, typed: str) -> Dice:
    request = Vocabulary(rules).parse(typed.strip())
    if request is None or request.verb or request.box:
        raise BadInput(_("“{given}” is not dice. Write them like 14466.").format(given=typed))
    try:
        rules.check_dice(request.dice)
    except IllegalMove as error:
        raise BadInput(why_not(error, Game.new(rules, [""]))) from None
    return request.dice


def given_rolls_left(rules: RuleSet, given: int | None) -> int:
    most = rules.rolls - 1
    if given is not None and not 0 <= given <= most:
        raise BadInput(_("--rolls-left must be from 0 to {most}.").format(most=most))
    return most if given is None else given


def given_card(rules: RuleSet, typed: Iterable[str]) -> Card:
    """`ones=3,sixes=18`, if a game can reach it and has a turn left."""
    boxes: dict[str, int] = {}
    vocabulary = Vocabulary(rules)
    listed = re.sub(r"([=:]\s*-?[0-9]+)\s", r"\1,", ",".join(typed).replace("−", "-"))
    for entry in filter(str.strip, re.split("[,;]", listed)):
        match = re.fullmatch(r"(.+?)[=:]\s*(-?[0-9]{1,9})", entry.strip())
        if match is None:
            raise BadInput(
                _("“{given}” is not of the form box=points.").format(given=entry.strip())
            )
        request, points = vocabulary.parse(match[1].strip()), int(match[2])
        if (
            request is None
            or request.dice
            or request.box is None
            or request.box not in rules.cell_ids
        ):
            said = _("There is no box “{given}”. The boxes are: {valid}.")
            raise not_one_of(said, match[1].strip(), list(rules.cell_ids))
        if request.box in boxes:
            raise BadInput(_("“{key}” is set twice. Keep one.").format(key=request.box))
        boxes[request.box] = points

    try:
        card = Card.holding(rules, boxes)
    except IllegalMove as error:
        said = why_not(error, Game.new(rules, [""]))
        raise BadInput(
            f"{error.box}={boxes[error.box]}: {said}" if error.box in boxes else said
        ) from None
    if None not in card.points:
        raise BadInput(_("Every box is written, so there is no move left."))
    return card
