"""The review of a game, in sentences."""

from collections.abc import Iterator, Sequence

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.coach.review import GameReview, PlayerReview
from yatzy_tui.text import coach, lessons
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.history import used_tips
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import cost, decimal, one_percent, percents
from yatzy_tui.text.play import listed, the_dice

PLAYS_SHOWN = 3
# Figures this close look the same on the screen, so they share the praise.
_LEVEL_WITH = 0.05


def review_sentences(whole: GameReview) -> Iterator[str]:
    """Yield the whole review as sentences for plain mode. Some may be empty."""
    yield verdict(whole.players)
    yield turning_point(whole)
    by_round = list(map(percents, whole.by_round)) if whole.is_contest else []
    for seat, review in ranked(whole):
        is_typed = whole.table.setup.real_dice and not review.player.bot
        yield from _player(review, [figures[seat] for figures in by_round])
        yield from (_choice(each, is_typed) for each in review.costliest)
        if review.plays_to_win:
            yield plays_heading(review) + "."
        yield from (_choice(each, is_typed) for each in review.plays_to_win[:PLAYS_SHOWN])
    yield from notes(whole)


def ranked(whole: GameReview) -> list[tuple[int, PlayerReview]]:
    """Return each seat with its review, the highest total first and those who left last."""
    return sorted(enumerate(whole.players), key=lambda each: (each[1].left, -each[1].total))


def verdict(reviews: Sequence[PlayerReview]) -> str:
    """Say who had the most luck and who played best, if everyone's play could be judged."""
    reviews, thanks = [each for each in reviews if not each.left], _("Thanks for the game!")
    if not all(each.is_judged for each in reviews):
        return thanks
    if len(reviews) == 1:
        said = (
            _("The dice were kind to {name}.")
            if reviews[0].luck >= 0
            else _("The dice were hard on {name}.")
        )
        return f"{said.format(name=reviews[0].player.name)} {thanks}"
    most_luck, least_waste = max(each.luck for each in reviews), min(e.wasted for e in reviews)
    lucky = [each.player.name for each in reviews if each.luck > most_luck - _LEVEL_WITH]
    best = [each.player.name for each in reviews if each.wasted < least_waste + _LEVEL_WITH]
    said = _("The dice were kindest to {lucky}, and the best play came from {best}.")
    return f"{said.format(lucky=listed(lucky), best=listed(best))} {thanks}"


def turning_point(whole: GameReview) -> str:
    """Say where the game turned, or nothing if it has no turning point."""
    if (point := whole.turning_point) is None:
        return ""
    if point.seat in (None, point.winner):
        said = _("The turning point: in round {round}, {winner} went from {before} to {after}.")
    else:
        said = _(
            "The turning point: {name}'s turn in round {round} "
            "took {winner} from {before} to {after}."
        )
    names = whole.table.game.players
    return said.format(
        round=point.round,
        name=names[point.seat or 0],
        winner=names[point.winner],
        before=one_percent(point.before),
        after=one_percent(point.after),
    )


def notes(whole: GameReview) -> Iterator[str]:
    """Yield the footnotes that apply to this review."""
    yield _(
        "“Best” means the highest expected total. "
        "Near the end of a game, that isn't always the best chance to win."
    )
    if whole.table.setup.real_dice:
        yield _("With real dice only the choice of box is judged. What was held counts as luck.")
    if any(each.plays_to_win for each in whole.players):
        yield _("A play to win counts among the points given up, but it is no mistake.")
    if not whole.is_exact:
        yield estimates()


def plays_heading(review: PlayerReview) -> str:
    return _("{name}: plays to win").format(name=review.player.name)


def no_more_mistakes() -> str:
    return _("There are no more mistakes.")


def when(choice: Choice, is_typed: bool) -> str:
    """Say when a choice was made and what it cost. Typed dice have no number for the roll."""
    said = (
        _("Round {round}: cost {points}")
        if is_typed
        else _("Round {round}, roll {roll}: cost {points}")
    )
    game = choice.game
    return said.format(round=game.round, roll=game.rolls_used, points=cost(choice.cost))


def compared(choice: Choice) -> tuple[str, str]:
    """Name the move made, and the one with the best average."""
    chosen, better = (
        coach.move_with_points(m, choice.game) for m in (choice.chosen, choice.better)
    )
    other = _("Best average: {move}") if choice.is_play_to_win else _("Better: {move}")
    return _("Chose: {move}").format(move=chosen), other.format(move=better)


def _player(review: PlayerReview, chances: Sequence[str]) -> Iterator[str]:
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
    if chances:
        said = _("Round by round, the chance of winning was {chances}.")
        yield said.format(chances=", ".join(chances))
    if review.used_tips:
        yield used_tips(name)
    yield from remarks(review)
    if review.costliest:
        yield _("{name}: the costliest choices").format(name=name) + "."
    elif review.is_judged and not review.plays_to_win:
        yield _("{name} gave up nothing.").format(name=name)


def _choice(choice: Choice, is_typed: bool) -> str:
    dice = the_dice(choice.game)
    parts = [when(choice, is_typed), dice, *compared(choice)]
    parts += [lessons.chance_changed(choice)] if choice.is_play_to_win else []
    return " ".join(part.removesuffix(".") + "." for part in parts)


def remarks(review: PlayerReview) -> Iterator[str]:
    """Say what to bear in mind about one player's figures."""
    if review.unjudged:
        yield _unjudged(review)
    if review.left:
        yield _left_early(review)
    if any(map(review.was_rough, review.costliest)):
        yield played_roughly(review)


def played_roughly(review: PlayerReview) -> str:
    said = _("{name} had to guess while the coach was still working out these rules.")
    return said.format(name=review.player.name)


def _unjudged(review: PlayerReview) -> str:
    said = ngettext(
        "{name}: {n} turn has only its points, so it is not judged and counts as luck.",
        "{name}: {n} turns have only their points, so they are not judged and count as luck.",
        review.unjudged,
    )
    return said.format(name=review.player.name, n=review.unjudged)


def _left_early(review: PlayerReview) -> str:
    return _("{name} left early: the average is for the boxes written.").format(
        name=review.player.name
    )
