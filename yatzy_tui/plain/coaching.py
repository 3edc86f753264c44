"""Tips and computer players' turns, in sentences."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from yatzy_tui.coach import bots
from yatzy_tui.coach.coach import gives_tips
from yatzy_tui.coach.tips import tip_for
from yatzy_tui.plain import speech
from yatzy_tui.records.reviews import coach_for
from yatzy_tui.table.table import Table
from yatzy_tui.text import coach
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import percent

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution


class Coaching:
    def __init__(self, table: Table, say: Callable[[str], None], pause: Callable[[], None]) -> None:
        self._table, self._say, self._pause = table, say, pause
        self._coach = coach_for(table.setup.rules)
        if any(player.bot for player in table.setup.players):
            self._coach.solution_if_ready()  # while the people take their first turns

    def offer_tip(self) -> None:
        setup = self._table.setup
        if self._table.player.always_tips and gives_tips(setup.rules, setup.strict):
            self.give_tip()

    def give_tip(self) -> None:
        table = self._table
        table.note_tip()
        tip = tip_for(self._solution(), table.game.card, table.game.dice, table.known_rolls_left)
        self._say(_("Tip: {advice}").format(advice=coach.advice(tip, table.game.options())))
        if aim := coach.aim(tip):
            self._say(aim)
        for choice, cost in tip.runners_up(2):
            self._say(coach.runner_up(choice, cost))

    def play_bots_turn(self) -> None:
        table, name = self._table, self._table.player.name
        for choice in bots.play_turn(self._solution(), table):
            if choice:
                self._say(speech.the_dice(table.game))
            self._pause()
            if choice and choice.box is None:
                self._say(coach.bot_holds(name, choice))
        for sentence in speech.written(table.game, table.entries[-1]):
            self._say(sentence)

    def _solution(self) -> "Solution":
        halves_said = -1

        def report(share: float) -> None:
            nonlocal halves_said
            if halves_said < int(2 * share) < 2:
                halves_said = int(2 * share)
                self._say(
                    f"{coach.getting_ready()} "
                    + _("It has done {share}.").format(share=percent(share))
                )

        return self._coach.wait(report)
