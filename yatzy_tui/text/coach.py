"""The coach's words for tips, chances of winning and computer players.

A function that has nothing to say about a tip returns an empty string.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from yatzy_tui.table.players import Level, Player
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, N_, _, catalogue
from yatzy_tui.text.numbers import cost, fine_percent, one_percent, percent, percents
from yatzy_tui.text.play import needed_to_win

if TYPE_CHECKING:
    from yatzy_tui.coach.analysis import Aim, Tip
    from yatzy_tui.engine import Game, RuleSet
    from yatzy_tui.engine.moves import Dice
    from yatzy_tui.solver.answers import Chances, RatedMove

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
    """Return a computer player's name. The second of a level and later ones are numbered."""
    return _(_BOT_NAMES[level]) + (f" {number}" if number > 1 else "")


def has_usual_name(bot: Player) -> bool:
    """Return whether a computer player has the name that it is given, in any language."""
    stem, english = bot.name.removesuffix(f" {bot.number}"), _BOT_NAMES[bot.bot or Level.EASY]
    return any(stem == catalogue(code).gettext(english) for code in LANGUAGES)


def bot_style(level: Level) -> str:
    """Say how a computer player of this level plays."""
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
    """Name a move in a few words, such as “Hold 6 6”."""
    if choice.box:
        return _("Write {box}").format(box=box_name(choice.box, rules))
    return _("Hold {dice}").format(dice=_faces(choice)) if choice.hold else _("Roll all the dice")


def move_with_points(choice: RatedMove, game: Game) -> str:
    """Name a move, with the points if it writes a box."""
    return _write(choice.box, game).removesuffix(".") if choice.box else move(choice, game.rules)


def advice(tip: Tip, game: Game) -> str:
    """Say what the tip's best move is, as a whole sentence."""
    best = tip.best
    if best.box:
        return _write(best.box, game)
    if best.hold:
        return _("Hold {dice} and roll the rest.").format(dice=_faces(best))
    return _("Roll all the dice again.")


def aim(tip: Tip, rules: RuleSet) -> str:
    """Say what the tip's hold aims for."""
    return aim_of_hold(tip.best.hold, tip.aim, rules)


def aim_of_hold(hold: Dice, aim: Aim | None, rules: RuleSet) -> str:
    """Say which box a hold aims for, with the chance if that box takes a pattern."""
    if aim is None:
        return ""
    box, chance = aim
    name = box_name(box.id, rules)
    if box.face or not (box.groups or box.runs or box.faces or box.sum_at_least or box.sum_at_most):
        # Nearly any roll scores something here, so a chance would mean nothing.
        is_what_is_held = box.face is None or box.face in hold
        return _("It collects dice for {box}.").format(box=name) if is_what_is_held else ""
    # A long shot is still a chance, and a near thing is not a sure one.
    shown = chance if chance > 1 - 1e-9 else min(max(chance, 0.01), 0.99)
    said = _("It aims for {box}: {chance} chance.")
    return said.format(box=name, chance=percent(shown))


def _runner_up(choice: RatedMove, points: float, rules: RuleSet) -> str:
    said = _("{move}: that gives up {points}.")
    return said.format(move=move(choice, rules), points=cost(points))


def to_win(tip: Tip, game: Game) -> str:
    """Say the chance of winning, for a tip that plays to win."""
    if tip.best.chance is None:
        return ""
    said = (
        _("You need {points}: {chance} to win this way.")
        if (needed := needed_to_win(game))
        else _("Your best chance to win: {chance}.")
    )
    return said.format(points=needed, chance=chance_of(tip.best, tip))


def for_the_average(tip: Tip, rules: RuleSet) -> str:
    """Name the move with the best average, for a tip that gives it up."""
    if (other := tip.instead_of) is None:
        return ""
    said = _("Best on average: {move} ({chance} to win).")
    return said.format(move=move(other, rules), chance=chance_of(other, tip))


def chance_of(choice: RatedMove, tip: Tip) -> str:
    """Word a move's chance, with a decimal if the tip would look no better without one."""
    chance, best = choice.chance or 0, tip.best.chance or 0
    looks_level = tip.instead_of and one_percent(tip.instead_of.chance or 0) == one_percent(best)
    if looks_level and 0.001 <= chance <= 0.999:
        return fine_percent(chance)
    return one_percent(chance)


def caveat(tip: Tip) -> str:
    """Warn that the tip's figures are estimates, if they are."""
    return "" if tip.is_exact else estimates()


def runners_up(tip: Tip, rules: RuleSet, count: int) -> Iterator[str]:
    """Say what the next best moves give up, or their chances if the tip plays to win."""
    for other, points in tip.runners_up(count):
        if other.chance is None:
            yield _runner_up(other, points, rules)
        else:
            said = _("{move}: {chance} to win.")
            yield said.format(move=move(other, rules), chance=chance_of(other, tip))


def tip_sentences(tip: Tip, game: Game) -> list[str]:
    """Return all that a tip says, the advice first."""
    rules = game.rules
    reasons = to_win(tip, game), for_the_average(tip, rules), aim(tip, rules)
    return [*filter(None, [advice(tip, game), *reasons, *runners_up(tip, rules, 2), caveat(tip)])]


def chance_sentences(chances: Chances, game: Game) -> Iterator[str]:
    """Say each player's chance, the likeliest winner's first."""
    figures = percents(chances.by_seat)
    for seat in sorted(range(len(figures)), key=lambda seat: -chances.by_seat[seat]):
        said = _("{name} is away.") if seat in game.away else _("{name}: {chance} to win.")
        yield said.format(name=game.players[seat], chance=figures[seat])
    if not chances.is_exact:
        yield estimates()


def estimates() -> str:
    return _("The figures are estimates.")


def how_they_are_reckoned() -> str:
    """Say what the chances of winning assume about everyone's play."""
    return _("The player to move is taken to play to win, and the others for their best average.")


def bot_holds(name: str, choice: RatedMove) -> str:
    """Say which dice a computer player holds."""
    if choice.hold:
        return _("{name} holds {dice}.").format(name=name, dice=_faces(choice))
    return _("{name} rolls all the dice again.").format(name=name)


def _write(box: str, game: Game) -> str:
    said = _("Write {points} in {box}.")
    return said.format(points=game.options()[box], box=box_name(box, game.rules))


def _faces(choice: RatedMove) -> str:
    return " ".join(map(str, choice.hold))
