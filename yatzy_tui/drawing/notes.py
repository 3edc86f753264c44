"""The words under the dice: the sum pointed at, a notice, a tip, or what to do next."""

from yatzy_tui.coach.tips import Tip
from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, Span, left, wrapped
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.turn_view import Tone, TurnView
from yatzy_tui.table.table import Table
from yatzy_tui.text import coach, numbers, play
from yatzy_tui.text.boxes import spelled_out
from yatzy_tui.text.language import _

_RUNNERS_UP = 2
_WIDEST_RUNNER_UP = 40


def notes(table: Table, view: TurnView, palette: Palette, width: int, room: int) -> list[Line]:
    game, options = table.game, table.game.options()
    lines: list[Line] = []
    if view.pointer is not None and view.pointer in options:
        the_sum = spelled_out(game.rules.box(view.pointer), game.dice, options[view.pointer])
        lines += wrapped(the_sum, width, pen(palette.player(table.player.colour), bold=True))
    styles = {
        Tone.NEWS: pen(palette.ink),
        Tone.CHEER: palette.heading,
        Tone.WARNING: palette.warning,
    }
    notice = wrapped(view.notice, width, styles[view.tone])
    lines += notice or wrapped(play.limit(game), width, palette.heading)
    if not game.dice:
        lines += wrapped(play.catching_up(game), width, palette.heading)

    if view.building is not None:
        waiting = wrapped(coach.getting_ready(), width, palette.quiet)
        return [*lines, *waiting, progress_bar(view.building, width, palette)]
    if view.tip and view.tip.best.box in (None, *options):
        return lines + _tip(view.tip, options, palette, width, room - len(lines))
    if notice or table.bot_to_move:
        return lines
    return lines + wrapped(_next_step(table, view).format_map(view.keys), width, palette.quiet)


def _tip(tip: Tip, options: dict[str, int], palette: Palette, width: int, room: int) -> list[Line]:
    """As much of it as there is room for. The marks on the dice and the card always show."""
    advice = f"{TIP_MARK} {coach.advice(tip, options)}"
    parts = [wrapped(advice, width, palette.heading), wrapped(coach.aim(tip), width)]
    for other, cost in tip.runners_up(_RUNNERS_UP):
        figure = f" −{numbers.cost(cost)}"
        move = left("  " + coach.move(other), min(width, _WIDEST_RUNNER_UP) - len(figure))
        parts.append([[Span(move + figure, palette.quiet)]])
    lines: list[Line] = []
    for part in parts:
        if len(lines) + len(part) > room:
            break
        lines += part
    return lines


def _next_step(table: Table, view: TurnView) -> str:
    game, may_roll = table.game, bool(table.known_rolls_left)
    if not game.dice and table.wants_typed_dice:
        return _("Roll your dice. Then choose a box and its score, or type the dice.")
    if not game.dice:
        return _("Press {roll} to roll the dice.")
    if view.pointer is None and may_roll:
        return _("Hold dice by their numbers and roll again, or choose a box by its letter.")
    if view.pointer is None:
        return _("Choose a box first, with its letter or ↑ ↓.")
    if may_roll:
        return _("{write} writes it, or {roll} rolls again.")
    if len(game.options()) == 1:
        return _("{write} writes it.")
    return _("{write} writes it, or choose another box.")
