"""The words under the dice: the sum pointed at, a notice, a tip, or what to do next."""

from yatzy_tui.coach.tips import Tip
from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, Span, left, wrapped
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.table.table import Table
from yatzy_tui.text import coach, numbers, play
from yatzy_tui.text.boxes import spelled_out
from yatzy_tui.text.language import _
from yatzy_tui.tui.turn import Tone, Turn

_RUNNERS_UP = 2
_WIDEST_RUNNER_UP = 40


def notes(table: Table, turn: Turn, palette: Palette, width: int, room: int) -> list[Line]:
    game, options = table.game, table.game.options()
    lines: list[Line] = []
    if turn.pointer is not None and turn.pointer in options:
        the_sum = spelled_out(game.rules.box(turn.pointer), game.dice, options[turn.pointer])
        lines += wrapped(the_sum, width, pen(palette.player(table.player.colour), bold=True))
    styles = {
        Tone.NEWS: pen(palette.ink),
        Tone.CHEER: palette.heading,
        Tone.WARNING: palette.warning,
    }
    notice = wrapped(turn.notice, width, styles[turn.tone])
    lines += notice or wrapped(play.limit(game), width, palette.heading)

    if turn.building is not None:
        waiting = wrapped(coach.getting_ready(), width, palette.quiet)
        return [*lines, *waiting, progress_bar(turn.building, width, palette)]
    if turn.tip and turn.tip.best.box in (None, *options):
        return lines + _tip(turn.tip, options, palette, width, room - len(lines))
    if notice or table.bot_to_move:
        return lines
    return lines + wrapped(_next_step(table, turn), width, palette.quiet)


def _tip(tip: Tip, options: dict[str, int], palette: Palette, width: int, room: int) -> list[Line]:
    """As much of it as there is room for. The marks on the dice and the card always show."""
    advice = f"{TIP_MARK} {coach.advice(tip, options)}"
    parts = [wrapped(advice, width, palette.heading), wrapped(coach.aim(tip), width)]
    for choice, cost in tip.runners_up(_RUNNERS_UP):
        figure = f" −{numbers.cost(cost)}"
        move = left("  " + coach.move(choice), min(width, _WIDEST_RUNNER_UP) - len(figure))
        parts.append([[Span(move + figure, palette.quiet)]])
    lines: list[Line] = []
    for part in parts:
        if len(lines) + len(part) > room:
            break
        lines += part
    return lines


def _next_step(table: Table, turn: Turn) -> str:
    game, may_roll = table.game, bool(table.known_rolls_left)
    if not game.dice and table.wants_typed_dice:
        return _("Roll your dice, then type them as they finally lie.")
    if not game.dice:
        return _("Press Space to roll the dice.")
    if turn.pointer is None and may_roll:
        said = _("Hold dice with 1-{dice} and roll again, or choose a box by its letter.")
        return said.format(dice=game.rules.dice)
    if turn.pointer is None:
        return _("Choose a box first, with its letter or ↑ ↓.")
    if may_roll:
        return _("Enter writes it, or Space rolls again.")
    if len(game.options()) == 1:
        return _("Enter writes it.")
    return _("Enter writes it, or choose another box.")
