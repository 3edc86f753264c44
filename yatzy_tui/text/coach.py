"""What the coach says."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from yatzy_tui.table.players import Level
from yatzy_tui.text import numbers
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.chances import estimates, one_percent
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.moments import needed_to_win

if TYPE_CHECKING:
    from yatzy_tui.coach.tips import Tip
    from yatzy_tui.engine import Game, RuleSet
    from yatzy_tui.solver.answers import RatedMove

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
    """Empty for a tip that goes by the average."""
    if tip.best.chance is None:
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


def runners_up(tip: Tip, rules: RuleSet, count: int) -> Iterator[str]:
    for other, cost in tip.runners_up(count):
        if other.chance is None:
            yield runner_up(other, cost, rules)
        else:
            said = _("{move}: {chance} to win.")
            yield said.format(move=move(other, rules), chance=chance_of(other, tip))


def tip_sentences(tip: Tip, game: Game) -> list[str]:
    """All that a tip says, the advice first."""
    rules = game.rules
    reasons = to_win(tip, game), for_the_average(tip, rules), aim(tip, rules)
    return [*filter(None, [advice(tip, game), *reasons, *runners_up(tip, rules, 2), caveat(tip)])]


def bot_holds(name: str, choice: RatedMove) -> str:
    if choice.hold:
        return _("{name} holds {dice}.").format(name=name, dice=_faces(choice))
    return _("{name} rolls all the dice again.").format(name=name)


def _write(box: str, game: Game) -> str:
    said = _("Write {points} in {box}.")
    return said.format(points=game.options()[box], box=box_name(box, game.rules))


def _faces(choice: RatedMove) -> str:
    return " ".join(map(str, choice.hold))
