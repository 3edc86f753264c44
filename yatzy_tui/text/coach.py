"""What the coach says."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from yatzy_tui.table.players import Level
from yatzy_tui.text import numbers
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.chances import estimates, one_percent
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.moments import needed_to_win
from yatzy_tui.text.play import listed

if TYPE_CHECKING:
    from yatzy_tui.coach.rated_move import RatedMove
    from yatzy_tui.coach.review import PlayerReview
    from yatzy_tui.coach.tips import Tip
    from yatzy_tui.engine import Game, RuleSet

# Translators: the names of computer players, with room for 12 characters.
_BOT_NAMES = {
    Level.EASY: N_("Easy bot"),
    Level.MEDIUM: N_("Medium bot"),
    Level.PERFECT: N_("Perfect bot"),
    Level.CHAMPION: N_("Champion bot"),
}
_BOT_STYLES = {
    Level.EASY: N_("Plays like a beginner."),
    Level.MEDIUM: N_("Avoids big mistakes."),
    Level.PERFECT: N_("Plays for the best average."),
    Level.CHAMPION: N_("Plays to win."),
}
# Figures this close look the same on the screen, so they share the praise.
_LEVEL_WITH = 0.05


def bot_name(level: Level, number: int = 1) -> str:
    return _(_BOT_NAMES[level]) + (f" {number}" if number > 1 else "")


def bot_style(level: Level) -> str:
    return _(_BOT_STYLES[level])


def who_plays_to_win() -> str:
    said = _(
        "In the last rounds, tips and {champion} play for the best chance to win. "
        "{perfect} keeps to the best average."
    )
    return said.format(champion=bot_name(Level.CHAMPION), perfect=bot_name(Level.PERFECT))


def getting_ready() -> str:
    return _("The coach is working out these rules.")


def reviewing() -> str:
    return _("The coach is reviewing games.")


def move(choice: RatedMove, rules: RuleSet) -> str:
    if choice.box:
        return _("Write {box}").format(box=box_name(choice.box, rules))
    return _("Hold {dice}").format(dice=_faces(choice)) if choice.hold else _("Roll all the dice")


def move_with_points(choice: RatedMove, game: Game) -> str:
    return _write(choice.box, game).removesuffix(".") if choice.box else move(choice, game.rules)


def advice(tip: Tip, game: Game) -> str:
    best = tip.best
    if best.box:
        return _write(best.box, game)
    if best.hold:
        return _("Hold {dice} and roll the rest.").format(dice=_faces(best))
    return _("Roll all the dice again.")


def aim(tip: Tip, rules: RuleSet) -> str:
    if tip.aim is None:
        return ""
    box, chance = tip.aim
    name = box_name(box.id, rules)
    if box.face or not (box.groups or box.runs or box.faces or box.sum_at_least or box.sum_at_most):
        # Nearly any roll scores something here, so a chance would mean nothing.
        is_what_is_held = box.face is None or box.face in tip.best.hold
        return _("It collects dice for {box}.").format(box=name) * is_what_is_held
    # A long shot is still a chance, and a near thing is not a sure one.
    shown = chance if chance > 1 - 1e-9 else min(max(chance, 0.01), 0.99)
    said = _("It aims for {box}: {chance} chance.")
    return said.format(box=name, chance=numbers.percent(shown))


def runner_up(choice: RatedMove, cost: float, rules: RuleSet) -> str:
    said = _("{move}: that gives up {points}.")
    return said.format(move=move(choice, rules), points=numbers.cost(cost))


def to_win(tip: Tip, game: Game) -> str:
    """Why a tip gives up the best average, if it does."""
    if tip.instead_of is None:
        return ""
    said = (
        _("You need {points}: {chance} to win this way.")
        if (needed := needed_to_win(game))
        else _("Your best chance to win: {chance}.")
    )
    return said.format(points=needed, chance=chance_of(tip.best, tip))


def for_the_average(tip: Tip, rules: RuleSet) -> str:
    if (other := tip.instead_of) is None:
        return ""
    said = _("Best on average: {move} ({chance} to win).")
    return said.format(move=move(other, rules), chance=chance_of(other, tip))


def chance_of(choice: RatedMove, tip: Tip) -> str:
    """With a decimal, if the tip would otherwise look no better than the best average."""
    chance, best = choice.chance or 0, tip.best.chance or 0
    looks_level = tip.instead_of and one_percent(tip.instead_of.chance or 0) == one_percent(best)
    if looks_level and 0.001 <= chance <= 0.999:
        return _("{n}%").format(n=numbers.decimal(100 * chance))
    return one_percent(chance)


def caveat(tip: Tip) -> str:
    return "" if tip.is_exact else estimates()


def tip_sentences(tip: Tip, game: Game, runners_up: int = 2) -> list[str]:
    """All that a tip says, the advice first."""
    rules = game.rules
    others = (
        _("{move}: {chance} to win.").format(move=move(other, rules), chance=chance_of(other, tip))
        if tip.instead_of
        else runner_up(other, cost, rules)
        for other, cost in tip.runners_up(runners_up)
    )
    reasons = to_win(tip, game), for_the_average(tip, rules), aim(tip, rules)
    return [*filter(None, [advice(tip, game), *reasons, *others, caveat(tip)])]


def bot_holds(name: str, choice: RatedMove) -> str:
    if choice.hold:
        return _("{name} holds {dice}.").format(name=name, dice=_faces(choice))
    return _("{name} rolls all the dice again.").format(name=name)


def review_notes(real_dice: bool) -> Iterator[str]:
    yield _(
        "“Best” means the highest expected total. "
        "Near the end of a game, that isn't always the best chance to win."
    )
    if real_dice:
        yield _("With real dice only the choice of box is judged. What was held counts as luck.")


def unjudged(review: PlayerReview) -> str:
    said = ngettext(
        "{name}: {n} turn has only its points, so it is not judged and counts as luck.",
        "{name}: {n} turns have only their points, so they are not judged and count as luck.",
        review.unjudged,
    )
    return said.format(name=review.player.name, n=review.unjudged)


def left_early(review: PlayerReview) -> str:
    return _("{name} left early: the average is for the boxes written.").format(
        name=review.player.name
    )


def review_verdict(reviews: Sequence[PlayerReview]) -> str:
    reviews = [each for each in reviews if not each.left]
    if not all(each.is_judged for each in reviews):
        return _("Thanks for the game!")
    if len(reviews) == 1:
        said = (
            _("The dice were kind to {name}.")
            if reviews[0].luck >= 0
            else _("The dice were hard on {name}.")
        )
        return said.format(name=reviews[0].player.name) + " " + _("Thanks for the game!")
    most_luck = max(each.luck for each in reviews)
    fewest_mistakes = min(each.mistakes for each in reviews)
    lucky = [each.player.name for each in reviews if each.luck > most_luck - _LEVEL_WITH]
    best = [each.player.name for each in reviews if each.mistakes < fewest_mistakes + _LEVEL_WITH]
    said = _("The dice were kindest to {lucky}, and the best play came from {best}.")
    return said.format(lucky=listed(lucky), best=listed(best)) + " " + _("Thanks for the game!")


def _write(box: str, game: Game) -> str:
    said = _("Write {points} in {box}.")
    return said.format(points=game.options()[box], box=box_name(box, game.rules))


def _faces(choice: RatedMove) -> str:
    return " ".join(map(str, choice.hold))
