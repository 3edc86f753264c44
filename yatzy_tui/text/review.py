"""The review of a game, in sentences."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.coach.review import GameReview, PlayerReview, Step
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host.reviews import (
    best_moment,
    costliest_moment,
    is_spared,
    richest_moments,
    seats_by_total,
)
from yatzy_tui.solver.answers import CROWD
from yatzy_tui.text import coach, lessons
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.history import used_tips
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import cost, decimal, one_percent, percent, percents
from yatzy_tui.text.play import cheers, ended_early, listed, points_in, the_dice

_PLAYS_SHOWN = 3
# Figures this close look the same on the screen, so they share the praise.
_LEVEL_WITH = 0.05
_NOTABLE_SWING = 0.02  # in the chance of winning
_AXIS_STEP = 100  # points


def review_sentences(whole: GameReview, judges_children: bool = False) -> Iterator[str]:
    """Yield the whole review as sentences for plain mode. Some may be empty."""
    yield f"{luck_and_play(whole.players, judges_children)} {thanks()}".strip()
    yield turning_point(whole)
    by_round = list(map(percents, whole.by_round)) if whole.is_contest else []
    for seat in seats_by_total(whole.table.game):
        review = whole.players[seat]
        if is_spared(review.player, judges_children):
            yield from _child(review)
            continue
        is_typed = whole.table.setup.real_dice and not review.player.bot
        yield from _player(review, [figures[seat] for figures in by_round])
        yield from (_choice(each, is_typed) for each in review.costliest)
        if review.plays_to_win:
            yield _plays_heading(review) + "."
        yield from (_choice(each, is_typed) for each in review.plays_to_win[:_PLAYS_SHOWN])
    yield from notes(whole)
    yield how_to_ask(whole.players, judges_children)


def thanks() -> str:
    return _("Thanks for the game!")


def how_to_ask(reviews: Sequence[PlayerReview], judges_children: bool) -> str:
    """Name the flag that has a child judged, if one is being spared."""
    if not any(is_spared(each.player, judges_children) for each in reviews):
        return ""
    return _("With {flag}, children are reviewed like everyone else.").format(
        flag="--judge-children"
    )


def luck_and_play(reviews: Sequence[PlayerReview], judges_children: bool = False) -> str:
    """Say who had the most luck and who played best, if everyone's play could be judged.

    A child is left out of that. So is a lone rival, whose bad luck would explain her win away.
    """
    reviews = [each for each in reviews if not each.left]
    children = [each.player.name for each in reviews if is_spared(each.player, judges_children)]
    if not children:
        said = _("The dice were kindest to {lucky}, and the best play came from {best}.")
        return _luck_and_play(reviews, said)
    others = [each for each in reviews if not each.player.is_child]
    said = _("Of the others, {lucky} had the most luck and {best} played best.")
    of_the_others = _luck_and_play(others, said) if len(others) > 1 else ""
    return " ".join(
        [_("Well played, {names}!").format(names=listed(children)), of_the_others]
    ).strip()


def _luck_and_play(reviews: Sequence[PlayerReview], comparison: str) -> str:
    if not all(each.is_judged for each in reviews):
        return ""
    if len(reviews) == 1:
        said = (
            _("The dice were kind to {name}.")
            if reviews[0].luck >= 0
            else _("The dice were hard on {name}.")
        )
        return said.format(name=reviews[0].player.name)
    most_luck, least_waste = max(each.luck for each in reviews), min(e.wasted for e in reviews)
    lucky = [each.player.name for each in reviews if each.luck > most_luck - _LEVEL_WITH]
    best = [each.player.name for each in reviews if each.wasted < least_waste + _LEVEL_WITH]
    return comparison.format(lucky=listed(lucky), best=listed(best))


class Moment(NamedTuple):
    """A player's best or costliest moment, in words. Without a `step` there was none."""

    title: str
    step: Step | None
    said: str
    better: str = ""  # the move that should have been made
    marked: frozenset[int] = frozenset()  # the dice that the box counts, or the better move uses

    @property
    def dice(self) -> Dice:
        return self.step.game.dice if self.step else ()

    @property
    def when(self) -> str:
        return _("Round {round}").format(round=self.step.turn.round) if self.step else ""


def moments(review: PlayerReview, judges_children: bool = False) -> list[Moment]:
    """Return a player's best moment and their costliest one, or a child's two best."""
    title = _("Best moment")
    if is_spared(review.player, judges_children):
        titled = zip((title, _("Good moment")), richest_moments(review), strict=False)
        return [_scored(review, *each) for each in titled] or [Moment(title, None, thanks())]
    step = best_moment(review)
    best = _scored(review, title, step) if step else Moment(title, None, _left_early(review))
    return [best, _costliest(review)]


def _scored(review: PlayerReview, title: str, step: Step) -> Moment:
    turn = step.turn
    wrote = points_in(turn.points, turn.box, turn.rules)
    counted = step.choice.chosen.dice_used(step.game) if step.choice else ()
    said = "\n".join([wrote, *cheers(turn, review.player.name)[-1:]])
    return Moment(title, step, said, marked=frozenset(counted))


def _costliest(review: PlayerReview) -> Moment:
    title, step = _("Costliest move"), costliest_moment(review)
    if step and (choice := step.choice):
        chosen, better = (said for said, _move in lessons.moves_compared(choice))
        return Moment(title, step, chosen, better, frozenset(choice.answer.dice_used(step.game)))
    if review.steps and not review.unjudged:
        return Moment(title, None, _("Not one mistake. Well played!"))
    said = " ".join([*_faultless_where_judged(review), *remarks(review)])
    return Moment(_("Not fully judged"), None, said)


def _faultless_where_judged(review: PlayerReview) -> Iterator[str]:
    """Give the verdict for a player without a mistake, some of whose turns have only points."""
    if review.unjudged and any(step.choice for step in review.steps):
        yield _("No mistake in the turns that could be judged.")


class Story(NamedTuple):
    """What the chart of a player's game shows: a figure for each round, and the point it makes."""

    title: str
    point: str
    shares: Sequence[float]  # of the axis, from 0 to 1
    axis: tuple[str, str, str]  # its labels at the top, the middle and zero
    key_round: int | None  # the one that the point is about


def story(
    review: PlayerReview, seat: int, whole: GameReview | None, judges_children: bool = False
) -> Story:
    """Return a player's chance of winning by round, or their total if alone or in a crowd.

    A child sees her total grow, with no chance that falls and no average to fall short of.
    """
    if is_spared(review.player, judges_children):
        best = next((step.turn.round for step in richest_moments(review)), None)
        return _story_of_totals(review.race, "", best)
    if whole and whole.is_contest and len(whole.players) <= CROWD:
        return _story_of_chances([by_seat[seat] for by_seat in whole.by_round])
    if whole and whole.table.game.ended_early:
        return _story_of_totals(review.race, ended_early(whole.table.game), len(review.race))
    point = _("Perfect play averages {expected}.").format(expected=round(review.expected))
    return _story_of_totals(review.race, point, len(review.race), review.expected)


def _story_of_totals(
    race: Sequence[int], point: str, key_round: int | None, least_top: float = 0
) -> Story:
    top = _AXIS_STEP * max(1, math.ceil(max(least_top, *race) / _AXIS_STEP))
    shares = [max(0, total) / top for total in race]
    axis = str(top), str(top // 2), "0"
    return Story(_("The total after each round"), point, shares, axis, key_round)


def _story_of_chances(chances: Sequence[float]) -> Story:
    title, axis = _("Chance of winning"), (percent(1), percent(0.5), percent(0))
    swings = {round: abs(b - a) for round, (a, b) in enumerate(pairwise(chances), 2)}
    if max(swings.values(), default=0) < _NOTABLE_SWING:
        return Story(title, "", chances, axis, None)
    key_round = max(swings, key=swings.__getitem__)
    before, after = map(one_percent, chances[key_round - 2 : key_round])
    said = _("Round {round} changed it most: from {before} to {after}.")
    point = said.format(round=key_round, before=before, after=after)
    return Story(title, point, chances, axis, key_round)


def sum_of_the_total(review: PlayerReview) -> dict[str, str]:
    """Return the figures that add up to a player's total, and then the total, by their labels.

    A game that ended early has no average. Its mistakes also count what they would have cost
    later, so the figure that made up the sum would be far above what those turns can give.
    """
    expected, luck, mistakes = _rounded_parts(review)
    return {
        **({} if review.ended_early else {_("Perfect average"): decimal(expected)}),
        _("Luck"): decimal(luck, signed=True),
        _("Given up"): decimal(-mistakes),
        _("Total"): str(review.total),
    }


def _rounded_parts(review: PlayerReview) -> tuple[float, float, float]:
    """Return the average, luck and the points given up. Luck takes the rounding, so they add up."""
    expected, mistakes = round(review.expected, 1), round(review.mistakes, 1)
    return expected, review.total - expected + mistakes, mistakes


def turning_point(whole: GameReview) -> str:
    """Say where the game turned, or nothing if it has no turning point."""
    if (point := whole.turning_point) is None:
        return ""
    # The other sentence would lay a rival's win at a child's door.
    if point.seat in (None, point.winner) or whole.players[point.seat or 0].player.is_child:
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
    if whole.table.game.ended_early:
        yield _("The game ended early. Luck and choices are judged as for a whole game.")
    if whole.table.setup.real_dice:
        yield _("With real dice only the choice of box is judged. What was held counts as luck.")
    if any(each.player.head_start and not each.ended_early for each in whole.players):
        yield _("A head start counts in the perfect average, and is no luck.")
    if any(each.plays_to_win for each in whole.players):
        yield _("A play to win counts among the points given up, but it is no mistake.")
    if not whole.is_exact:
        yield estimates()


def _plays_heading(review: PlayerReview) -> str:
    return _("{name}: plays to win").format(name=review.player.name)


def move_made(choice: Choice) -> str:
    """Name a move, with no word on how good it was."""
    return _compared(choice)[0]


def children_judged(are_judged: bool) -> str:
    """Say whether a child's mistakes are shown."""
    return (
        _("A child's mistakes are shown.") if are_judged else _("A child's mistakes are not shown.")
    )


def no_more_mistakes() -> str:
    return _("There are no more mistakes.")


def _when(choice: Choice, is_typed: bool) -> str:
    """Say when a choice was made and what it cost. Typed dice have no number for the roll."""
    said = (
        _("Round {round}: cost {points}")
        if is_typed
        else _("Round {round}, roll {roll}: cost {points}")
    )
    game = choice.game
    return said.format(round=game.round, roll=game.rolls_used, points=cost(choice.cost))


def _compared(choice: Choice) -> tuple[str, str]:
    """Name the move made, and the one with the best average."""
    chosen, better = (
        coach.move_with_points(m, choice.game) for m in (choice.chosen, choice.better)
    )
    other = _("Best average: {move}") if choice.is_play_to_win else _("Better: {move}")
    return _("Chose: {move}").format(move=chosen), other.format(move=better)


def _total(review: PlayerReview) -> str:
    said = ngettext("{names} scored {n} point.", "{names} scored {n} points.", review.total)
    return said.format(names=review.player.name, n=review.total)


def _race(review: PlayerReview) -> str:
    totals = ", ".join(map(str, review.race))
    return _("Round by round, the total was {totals}.").format(totals=totals)


def _child(review: PlayerReview) -> Iterator[str]:
    yield from (_total(review), _race(review))
    for moment in moments(review):
        if moment.step:
            parts = moment.title, moment.when, *moment.said.splitlines()
            yield " ".join(part if part[-1] in ".!" else f"{part}." for part in parts)


def _player(review: PlayerReview, chances: Sequence[str]) -> Iterator[str]:
    name = review.player.name
    yield _total(review)
    expected, luck, mistakes = _rounded_parts(review)
    if review.ended_early and luck >= 0:
        said = _("Luck added {luck}, and choices cost {cost}.")
    elif review.ended_early:
        said = _("Luck took {luck}, and choices cost {cost}.")
    elif luck >= 0:
        said = _("Perfect play averages {expected}. Luck added {luck}, and choices cost {cost}.")
    else:
        said = _("Perfect play averages {expected}. Luck took {luck}, and choices cost {cost}.")
    yield said.format(expected=decimal(expected), luck=decimal(abs(luck)), cost=decimal(mistakes))
    yield _race(review)
    if chances:
        said = _("Round by round, the chance of winning was {chances}.")
        yield said.format(chances=", ".join(chances))
    yield from remarks(review)
    if review.costliest:
        yield _("{name}: the costliest choices").format(name=name) + "."
    elif review.is_judged and not review.plays_to_win:
        yield _("{name} gave up nothing.").format(name=name)
    else:
        yield from _faultless_where_judged(review)


def _choice(choice: Choice, is_typed: bool) -> str:
    dice = the_dice(choice.game)
    parts = [_when(choice, is_typed), dice, *_compared(choice)]
    parts += [lessons.chance_changed(choice)] if choice.is_play_to_win else []
    return " ".join(part.removesuffix(".") + "." for part in parts)


def remarks(review: PlayerReview) -> Iterator[str]:
    """Say what to bear in mind about one player's figures."""
    if review.used_tips:
        yield used_tips(review.player.name)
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
