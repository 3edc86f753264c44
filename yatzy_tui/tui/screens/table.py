"""The table, where the game is played."""

from typing import ClassVar

from yatzy_tui.coach.coach import can_solve, gives_tips
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import Row
from yatzy_tui.drawing.dice import DieSize
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.engine import IllegalMove, Reason
from yatzy_tui.table.table import Entry, Refusal, Refused, Table
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_letters, letter_range
from yatzy_tui.text.coach import cannot_solve
from yatzy_tui.text.language import _
from yatzy_tui.tui.coaching import Coaching
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.repeats import RepeatGuard
from yatzy_tui.tui.screens.card_page import CARD_KEYS, CardPage
from yatzy_tui.tui.turn import Tone, Turn
from yatzy_tui.tui.widgets.controls import Hint
from yatzy_tui.tui.widgets.turn_panel import TurnPanel

# A French keyboard has these where others have 1 to 6.
NUMBER_ROWS = ("123456", "&é\"'(-")
_PEOPLES_ACTIONS = ("hold(", "point(", "click_box(", "step(", "unpoint", "write", "tip")


class TableScreen(CardPage):
    KEYS: ClassVar = {
        **CARD_KEYS,
        " ": "roll",
        "r": "roll",
        "up": "step(-1)",
        "down": "step(1)",
        "enter": "write",
        "escape": "unpoint",
        "u": "take_back",
        "backspace": "take_back",
        "t": "tip",
    }

    def __init__(self, table: Table, taken_back: Entry | None = None) -> None:
        super().__init__(table)
        self.turn = Turn()
        self.effects = Effects(self, self.panel.repaint)
        self._guard = RepeatGuard()
        self._coaching = Coaching(self)
        rules = table.game.rules
        self._keys = {
            **self.KEYS,
            **{
                key: f"hold({at})"
                for row in NUMBER_ROWS
                for at, key in enumerate(row[: rules.dice])
            },
            **{letter.lower(): f"point({box!r})" for box, letter in box_letters(rules).items()},
        }
        self.turn.start(table.game, final=table.wants_typed_dice)
        if taken_back:
            self._show_taken_back(taken_back)

    def on_screen_resume(self) -> None:
        self._coaching.resume()

    def action_for(self, key: str) -> str | None:
        return self._keys.get(key)

    async def perform(self, action: str, time: float) -> None:
        repeat = self._guard.is_repeat(action, time)
        if (repeat and action == "roll") or (self._guard.kept_down and action == "take_back"):
            return
        if self.table.bot_to_move and action.startswith(_PEOPLES_ACTIONS):
            return
        self.effects.stop()
        moves = len(self.table.moves)
        try:
            await super().perform(action, time)
        except (IllegalMove, Refused) as error:
            self.turn.say(play.why_not(error, self.table.game), Tone.WARNING)
        self._coaching.after_action(moved=len(self.table.moves) != moves)

    def hints(self) -> list[Hint]:
        rules, strict = self.table.game.rules, self.table.setup.strict
        return [
            Hint(f"1-{rules.dice}", _("hold")),
            Hint(f"{letter_range(rules)} ↑↓", _("box")),
            *([] if strict else [Hint("U", _("undo"), "take_back")]),
            *([Hint("T", _("tip"), "tip")] if gives_tips(rules, strict) else []),
            *super().hints(),
        ]

    def tell(self, notice: str) -> None:
        self.turn.say(notice, Tone.WARNING)

    def paint_panel(self, width: int, height: int) -> list[Line]:
        return self.turn_panel().lines(height, self.save_warning(self.panel_width))

    def turn_panel(self) -> TurnPanel:
        game, card = self.table.game, self.plan.card
        panel = TurnPanel(*self.panel_parts())
        if game.rules.saves_rolls and Row.SAVED_ROLLS not in card.rows:
            panel.saved_rolls_of = card.seats_in_view(self.scrolled, game.current)
        return panel

    def panel_parts(self) -> tuple[Table, Turn, Effects, DieSize, Palette, int]:
        return (
            self.table,
            self.turn,
            self.effects,
            self.plan.die_size,
            self.palette,
            self.panel_width,
        )

    def picture(self) -> CardPicture:
        picture = super().picture()
        picture.pointer, picture.options = self.turn.pointer, self.table.game.options()
        picture.advised = self.turn.tip.best.box if self.turn.tip else None
        return picture

    def show_position(self) -> None:
        """After any move: a new pointer, no tip, and the current player's column in view."""
        self.turn.start(self.table.game, final=self.table.wants_typed_dice)
        if self.table.bot_to_move:
            self.turn.point(None)
        self.follow_turn()

    def action_roll(self) -> None:
        if self.table.bot_to_move:
            self._coaching.skip_ahead()
        else:
            self.roll()

    def action_tip(self) -> None:
        if not can_solve(self.table.game.rules):
            self.tell(cannot_solve())
            return
        self.table.note_tip()
        self.turn.wants_tip = True
        self.turn.say("")

    def roll(self) -> None:
        self.table.roll()
        game = self.table.game
        self.show_position()
        self.effects.tumble(frozenset(range(game.rules.dice)) - self.table.held)
        if len(set(game.dice)) == 1 and game.rules.yatzy is not None and not play.limit(game):
            self.turn.say(_("All the dice alike: Yatzy!"), Tone.CHEER)

    def action_hold(self, die: int) -> None:
        self.table.toggle_hold(die)
        self.turn.point(None)

    def action_point(self, box: str) -> None:
        self.table.check(box)
        self.turn.point(box)

    def action_step(self, by: int) -> None:
        self.turn.step(list(self._options()), by)

    def action_unpoint(self) -> None:
        self.turn.point(None)

    def action_click_box(self, box: str) -> None:
        if box == self.turn.pointer:
            self.action_write()
        else:
            self.action_point(box)

    def action_write(self) -> None:
        self._options()
        box = self.turn.pointer
        if box is None:
            self.turn.say(_("Choose a box first, with its letter or ↑ ↓."), Tone.WARNING)
        elif self.table.zero_needs_asking(box) and not self.turn.zero_asked:
            self.turn.zero_asked = True
            self.turn.say(_("Write a 0 here? Press Enter or click again."), Tone.WARNING)
        else:
            self.write(box)

    def action_take_back(self) -> None:
        entry = self.table.take_back()
        self.show_position()
        self._show_taken_back(entry)

    def _options(self) -> dict[str, int]:
        if options := self.table.game.options():
            return options
        if self.table.wants_typed_dice:
            raise Refused(Refusal.TYPE_DICE_FIRST)
        raise IllegalMove(Reason.WRITE_BEFORE_ROLL)

    def write(self, box: str) -> None:
        entry = self.table.write(box)
        game = self.table.game
        self.show_position()
        if game.is_over:
            self.yatzy.play(self.table)
            return
        name = game.players[entry.seat]
        if cheers := play.cheers(entry, name):
            self.turn.say(" ".join(cheers), Tone.CHEER)
            self.effects.celebrate("YATZY" if entry.yatzy else f"+{entry.bonus}".center(5, "★"))
        else:
            self.turn.say(play.wrote(entry, name))

    def _show_taken_back(self, entry: Entry) -> None:
        self.turn.point(entry.box)
        self.turn.say(play.took_back(entry, self.table.game.players[entry.seat]))
