"""The review of a game, in sentences."""

from collections.abc import Iterator, Sequence

from yatzy_tui.coach.review import Mistake, PlayerReview
from yatzy_tui.text import coach
from yatzy_tui.text.history import used_tips
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import cost, decimal


def review_sentences(reviews: Sequence[PlayerReview], real_dice: bool) -> Iterator[str]:
    yield coach.review_verdict(reviews)
    for review in sorted(reviews, key=lambda review: (review.left, -review.total)):
        yield from _player(review)
        for mistake in review.costliest:
            yield _mistake(mistake, typed=real_dice and not review.player.bot)
    yield from coach.review_notes(real_dice)


def _player(review: PlayerReview) -> Iterator[str]:
    name = review.player.name
    said = ngettext("{names} scored {n} point.", "{names} scored {n} points.", review.total)
    yield said.format(names=name, n=review.total)
    expected, mistakes = round(review.expected, 1), round(review.mistakes, 1)
    # Luck takes the rounding, so that the figures add up as printed.
    luck = review.total - expected + mistakes
    said = (
        _("Perfect play averages {expected}. Luck added {luck}, and choices cost {cost}.")
        if luck >= 0
        else _("Perfect play averages {expected}. Luck took {luck}, and choices cost {cost}.")
    )
    yield said.format(expected=decimal(expected), luck=decimal(abs(luck)), cost=decimal(mistakes))
    totals = ", ".join(map(str, review.race))
    yield _("Round by round, the total was {totals}.").format(totals=totals)
    if review.used_tips:
        yield used_tips(name)
    if review.unjudged:
        yield coach.unjudged(review)
    if review.left:
        yield coach.left_early(review)
    if review.costliest:
        yield _("{name}: the costliest choices").format(name=name) + "."
    elif not review.unjudged and not review.left:
        yield _("{name} gave up nothing.").format(name=name)


def _mistake(mistake: Mistake, typed: bool) -> str:
    game = mistake.game
    chosen, better = (
        coach.move_with_points(move, game) for move in (mistake.chosen, mistake.better)
    )
    when = (
        _("Round {round}: cost {points}")
        if typed
        else _("Round {round}, roll {roll}: cost {points}")
    )
    parts = (
        when.format(round=game.round, roll=game.rolls_used, points=cost(mistake.cost)),
        _("The dice are {dice}.").format(dice=", ".join(map(str, sorted(game.dice)))),
        _("Chose: {move}").format(move=chosen),
        _("Better: {move}").format(move=better),
    )
    return " ".join(part.removesuffix(".") + "." for part in parts)
