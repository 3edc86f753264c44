"""The words under the dice: the sum pointed at, a notice, a tip, or what to do next."""

from rich.style import Style

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.drawing.box_pictures import box_picture, small_dice, sum_as_dice
from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, Span, cut_line, padded, width_of, wrapped
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.turn_view import Tone, TurnView
from yatzy_tui.engine.offer import Limit
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.table.table import Table
from yatzy_tui.text import coach, numbers, play
from yatzy_tui.text.boxes import box_name, spelled_out
from yatzy_tui.text.language import _

_RUNNERS_UP = 2
_WIDEST_RUNNER_UP = 40
_LESSON_STEPS = 3


class Notes:
    def __init__(self, table: Table, view: TurnView, palette: Palette, width: int) -> None:
        self._table, self._game, self._view = table, table.game, view
        self._palette, self._width, self._options = palette, width, table.game.options()
        self._is_young = table.player.young

    def lines(self, room: int) -> list[Line]:
        """A notice always shows. Of the rest, the least needed gives way first."""
        view, palette, width = self._view, self._palette, self._width
        styles = {
            Tone.NEWS: pen(palette.ink),
            Tone.CHEER: palette.heading,
            Tone.WARNING: palette.warning,
        }
        notice = wrapped(view.notice, width, styles[view.tone])
        as_dice, as_words = self._sum()
        advice, reason, *details = self._tip() or [[], []]
        moment = "" if reason else self._moment()
        hint = [] if view.tip or view.building is not None else self._hint(bool(notice))
        # In the order that they are shown, each with how much it is needed.
        parts = [
            (4 if self._is_young else 7, as_dice),
            (8 if self._is_young else 3, as_words),
            (0, notice),
            (2, [] if notice else wrapped(self._limit(), width, palette.heading)),
            (5, wrapped(moment, width, palette.heading)),
            (1, self._waiting() + advice),
            (2, reason),
            (1 if view.is_lesson else 6, hint),
            *enumerate(details, 10),
            (9, self._caveat() if details else []),
        ]
        kept, used = set(), 0
        for at, (need, part) in sorted(enumerate(parts), key=lambda each: each[1][0]):
            if not need or used + len(part) <= room:
                kept.add(at)
                used += len(part)
        return [line for at, (_need, part) in enumerate(parts) if at in kept for line in part]

    def _sum(self) -> tuple[list[Line], list[Line]]:
        pointer, game, palette = self._view.pointer, self._game, self._palette
        if pointer is None or pointer not in self._options:
            return [], []
        box, points = game.rules.box(pointer), self._options[pointer]
        as_dice = sum_as_dice(box, game.dice, points, palette)
        style = pen(palette.player(self._table.player.colour), bold=True)
        return [as_dice] if as_dice else [], wrapped(spelled_out(game, pointer), self._width, style)

    def _limit(self) -> str:
        """The columns' orders need no words: their headings show them."""
        return "" if self._game.offer().limit is Limit.ORDERS else play.limit(self._game)

    def _moment(self) -> str:
        game = self._game
        if game.dice and not game.has_yatzy and (said := play.on_the_dice(game)):
            return "" if self._table.bot_to_move else f"★ {said}"
        return play.before_the_turn(game) or ("" if game.dice else play.catching_up(game))

    def _waiting(self) -> list[Line]:
        if (share := self._view.building) is None:
            return []
        said = wrapped(coach.getting_ready(), self._width, self._palette.quiet)
        return [*said, progress_bar(share, min(self._width, 50), self._palette)]

    def _tip(self) -> list[list[Line]]:
        """The advice, why it plays to win, and details. A young player gets pictures alone."""
        tip, palette = self._view.tip, self._palette
        if tip is None or tip.best.box not in (None, *self._options):
            return []
        mark = Span(f"{TIP_MARK} ", palette.heading)
        if self._is_young:
            return [[] if tip.best.box else [self._as_pictures(tip, mark)], []]
        advice = [[mark, *self._move(tip.best, palette.heading)]]
        if tip.best.box:
            advice = wrapped(
                f"{TIP_MARK} {coach.advice(tip, self._game)}", self._width, palette.heading
            )
        key = Span(f" {self._view.keys['tip']} ", palette.chip(palette.gold), "tip")
        taking = [key, Span(" " + _("takes the tip"), palette.quiet, "tip")]
        if width_of(advice[-1] + taking) + 2 <= self._width:
            advice[-1] = [*advice[-1], Span("  "), *taking]
        else:
            advice.append(taking)
        reason = wrapped(coach.to_win(tip, self._game), self._width, palette.strong)
        purpose = coach.aim(tip, self._game.rules) or coach.for_the_average(tip, self._game.rules)
        runners_up = ([self._runner_up(tip, *each)] for each in tip.runners_up(_RUNNERS_UP))
        return [advice, reason, wrapped(purpose, self._width), *runners_up]

    def _caveat(self) -> list[Line]:
        tip = self._view.tip
        return wrapped(coach.caveat(tip), self._width, self._palette.quiet) if tip else []

    def _as_pictures(self, tip: Tip, mark: Span) -> Line:
        palette = self._palette
        line = [mark, *self._move(tip.best, palette.heading)]
        if tip.aim and tip.best.hold and (tip.aim[0].groups or tip.aim[0].runs):
            aim = [Span(" → ", palette.quiet), *box_picture(tip.aim[0], self._game.rules, palette)]
            line += aim if width_of(line + aim) <= self._width else []
        return line

    def _move(self, move: RatedMove, style: Style) -> Line:
        if move.box or not move.hold:
            return [Span(coach.move(move, self._game.rules), style)]
        body = self._palette.faint if style == self._palette.quiet else None
        before, _dice, after = _("Hold {dice}").partition("{dice}")
        return [
            Span(before, style),
            *small_dice(move.hold, self._palette, body=body),
            Span(after, style),
        ]

    def _runner_up(self, tip: Tip, move: RatedMove, cost: float) -> Line:
        figure = f" {coach.chance_of(move, tip)}" if tip.instead_of else f" −{numbers.cost(cost)}"
        quiet, room = self._palette.quiet, min(self._width, _WIDEST_RUNNER_UP) - len(figure)
        named = [Span("  "), *self._move(move, quiet)]
        if move.box and width_of(named) > room:  # the end of a cell's name has its column
            named = [Span("  " + box_name(move.box, self._game.rules), quiet)]
        return [*padded(cut_line(named, room), room), Span(figure, quiet)]

    def _hint(self, has_notice: bool) -> list[Line]:
        view, palette = self._view, self._palette
        if self._table.bot_to_move or (has_notice and not view.is_lesson):
            return []
        step, said = self._next_step()
        if not view.is_lesson:
            return wrapped(said.format_map(view.keys), self._width, palette.quiet)
        counter = Span(f" {step}/{_LESSON_STEPS} ", palette.chip(palette.gold))
        first, *others = wrapped(said.format_map(view.keys), self._width - 6, palette.strong)
        return [[counter, Span(" "), *first], *([Span(" " * 6), *line] for line in others)]

    def _next_step(self) -> tuple[int, str]:
        table, game, view = self._table, self._game, self._view
        may_roll = bool(table.known_rolls_left)
        if not game.dice and view.pointer:
            return 2, _("{write} offers its scores.")
        if not game.dice and table.wants_typed_dice:
            return 1 + bool(view.typed), _(
                "Roll your dice. Then choose a box and its score, or type the dice."
            )
        if not game.dice:
            return 1, _("Press {roll} to roll the dice.")
        if view.pointer is None and may_roll and view.is_lesson and not table.held:
            return 2, _("Press the number under a die, or click it, to keep that die.")
        if view.pointer is None and may_roll and view.is_lesson:
            return 2, _("{roll} rolls the others. Happy? Press the letter of a box.")
        if view.pointer is None and may_roll:
            return 2, _("Hold dice by their numbers and roll again, or choose a box by its letter.")
        if view.pointer is None:
            return 2, _("Choose a box first, with its letter or ↑ ↓.")
        if len(game.rules.columns) > 1 and not view.is_lesson:
            return 3, _("{write} writes it. ← → choose the column.")
        if may_roll and not game.has_yatzy:
            return 3, _("{write} writes it, or {roll} rolls again.")
        if len(self._options) == 1:
            return 3, _("{write} writes it.")
        return 3, _("{write} writes it, or choose another box.")
