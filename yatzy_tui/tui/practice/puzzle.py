"""Positions to try with the table's keys, for Try again and for practice."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from yatzy_tui.engine import IllegalMove
from yatzy_tui.host.commands import PointAt, RollDice
from yatzy_tui.host.host import Host
from yatzy_tui.host.practice import Practice
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.text import lessons, play
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.game.advice import sum_of
from yatzy_tui.tui.game.play_screen import Move
from yatzy_tui.tui.game.widgets import WriteButton
from yatzy_tui.tui.practice.lesson import LessonScreen
from yatzy_tui.tui.practice.verdict import VerdictDialog, marks
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Tone, beside_or_below
from yatzy_tui.tui.widgets.paint import QUIET


class PuzzleScreen(LessonScreen):
    """Asks for the best move and judges the answer. It closes after the last position."""

    PLACE = Place.PUZZLE
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    AUTO_FOCUS = "ScoreCard"

    def __init__(self, host: Host, practice: Practice) -> None:
        super().__init__(host, practice.table)
        self._practice = practice
        self._is_practice = len(practice.puzzles) > 1  # and not Try again
        self._roll_button, self._again_button = KeyButton("roll"), KeyButton("start_over")
        self._write_button = WriteButton()

    def compose_buttons(self) -> ComposeResult:
        yield from (self._roll_button, self._again_button, self._write_button)

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        practice = self._practice
        choice, game = practice.verdict, practice.table.game
        self.set_class(choice is None, "-asking")
        self.card.keys = {} if choice else self.keys
        self.show_position(practice.table, choice)
        can_hold = game.rolls_left and not (choice or game.real_dice)
        self.tray.keys = self.die_keys if can_hold else ()
        if choice:
            self.show_verdict(choice, lessons.in_the_game(practice))
        else:
            self._ask()
        self._show_buttons()
        self.refresh_bindings()

    def _ask(self) -> None:
        practice, game, pointer = self._practice, self.table.game, self.card.pointer
        self.heading.headline = lessons.question(practice), Tone.NEWS
        said = [sum_of(game, pointer) if pointer else Content(), Content(play.limit(game))]
        if self._is_practice:
            so_far = beside_or_below(
                marks(practice), Content.styled(lessons.position_of(practice), QUIET)
            )
            said += [so_far, Content.styled(lessons.origin(practice), QUIET)]
        self.explanation.say(*said)

    def _show_buttons(self) -> None:
        """Light the one to press next."""
        game, keys, pointer = self.table.game, self.keys, self.card.pointer
        colour, is_judged = self.table.player.colour, self._practice.verdict is not None
        self._roll_button.display = bool(game.rolls_left) and not (is_judged or game.real_dice)
        self._again_button.display = is_judged
        if is_judged:
            self._again_button.show(keys["undo"], _("Try again"))
            onward = _("Next") if self._is_practice else _("Back")
            self._write_button.show(keys["write"], onward, colour)
            return
        self._roll_button.show(keys["roll"], _("Roll"), None if pointer else colour)
        self._write_button.offer(keys["write"], game, pointer, colour)

    # The answer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._practice.verdict:
            return action != "hold"
        return action not in ("start_over", "details") and super().check_action(action, parameters)

    def make(self, move: Move) -> bool:
        """Make the move in the practice, where the host never hears of it."""
        if self._practice.verdict:
            return False
        try:
            self._practice.send(move)
        except (IllegalMove, NotAllowed) as error:
            self.tell(play.why_not(error, self.table.game))
            return False
        self.card.pointer = move.box if isinstance(move, PointAt) else None
        self._show()
        if (choice := self._practice.verdict) and not choice.is_mistake:
            self.animal.jump()
        return True

    def action_roll(self) -> None:
        if self._practice.verdict:
            self._go_on()
        elif not self.press.is_repeat:
            self.make(RollDice())

    def action_write(self) -> None:
        if self._practice.verdict:
            self._go_on()
        else:
            super().action_write()

    # After the verdict

    def action_details(self) -> None:
        if choice := self._practice.verdict:
            puzzle = self._practice.puzzle
            remarks = [lessons.in_the_game(self._practice), "" if puzzle.is_exact else estimates()]
            self.app.push_screen(VerdictDialog(choice, remarks, puzzle.moves))

    def action_start_over(self) -> None:
        if not self.press.is_double_click:  # its button has just taken the place of Roll
            self._practice.start_over()
            self.card.pointer = None
            self._show()

    def action_leave(self) -> None:
        """Take the pointer away, as at the table. With none, go back."""
        if self.card.pointer and not self._practice.verdict:
            self.make(PointAt(None))
        else:
            self.dismiss()

    def _go_on(self) -> None:
        if self.press.is_repeat:  # a double tap must not skip the verdict
            return
        if self._practice.is_last:
            self.dismiss()
            return
        self.card.pointer = None
        self._practice.go_on()
        if self._practice.table.game.rules.dice == self.rules.dice:
            self._show()
        else:
            self.call_next(self._change_dice)

    async def _change_dice(self) -> None:
        """Show the next position in a new tray, since its rules have another number of dice."""
        old, self.tray = self.tray, DiceTray(self._practice.table.game.rules.dice)
        with self.app.batch_update():
            await self.query_one("#turn").mount(self.tray, after=old)
            await old.remove()
            self._show()
