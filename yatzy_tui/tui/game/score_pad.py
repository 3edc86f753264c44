"""The table as a score pad, for people who roll real dice."""

from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.content import Content

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.table.points import extra_in_doubt, options_after
from yatzy_tui.table.replay import Turn
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_name, spelled_out
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Action, Place, bindings
from yatzy_tui.tui.game.screen import TableScreen
from yatzy_tui.tui.terminal.repeats import Press
from yatzy_tui.tui.widgets.entry_line import (
    EntryLine,
    JokerQuestion,
    Links,
    Prompt,
    Rolls,
    how_to_answer,
    short_name,
)
from yatzy_tui.tui.widgets.notice import Tone, stacked, toned
from yatzy_tui.tui.widgets.score_card import ScoreCard


class ScorePadScreen(TableScreen):
    """The pad is the card, and a line that takes points or dice. Digits alone write nothing."""

    PLACE = Place.PAD
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "score_pad.tcss"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.entry = EntryLine(self.rules.dice)
        self._chosen: str | None = None  # the player's own box, which dice typed later are for
        self._rolls: int | None = None  # counted in this turn
        self._turn_in_play = self.table.game.turn, self.table.game.current
        self._before_click: tuple[Prompt, JokerQuestion | None] | None = None

    def compose(self) -> ComposeResult:
        yield self.card
        has_long_scores = any(column.times > 1 for column in self.rules.columns)
        classes = "-long-scores" if has_long_scores else ""
        yield VerticalGroup(self.entry, self.notice, id="entry", classes=classes)
        yield from super().compose()

    def show_turn(self) -> None:
        super().show_turn()
        table, game, box = self.table, self.table.game, self.card.pointer
        counted = Rolls(self._rolls or self.rules.rolls, table.most_rolls, self.keys["roll"])
        self.entry.prompt = Prompt(
            table.player,
            box=Content(box_name(box, self.rules) if box else ""),
            short_box=short_name(box, self.rules) if box else Content(),
            scores=self._scores_in(box) if box else (),
            standing=options_after(game, self._rolls).get(box or ""),
            dice=game.dice,
            held=table.held,
            rolls=counted if self.rules.saves_rolls else None,
            round=play.round_of(game),
            extra_for_zero=extra_in_doubt(game, box, 0) if box and not game.dice else 0,
        )
        self.notice.display = bool(self.notice.content)  # scores that wrap can have its line
        if self.entry.question:
            self.card.keys = {}  # so that the box stays the one that was asked about

    def _scores_in(self, box: str) -> list[int]:
        """Return what a box can take: with dice, only if their first roll would score more."""
        game = self.table.game
        if not game.dice:
            return list(game.points_on_offer(box))
        if self.rules.saves_rolls:
            return []  # the rolls are counted, which settles it
        usual, first = game.options().get(box, 0), options_after(game, 1).get(box, 0)
        return [usual, first] if usual != first else []

    def about_this_turn(self) -> Content:
        if self.entry.question:
            keys = self.keys["players_left"], self.keys["players_right"], self.keys["write"]
            return toned(how_to_answer(*keys), Tone.HINT)
        game, box, tip = self.table.game, self.card.pointer, self.tip
        is_advised = tip and tip.best.box == box
        if box and box in game.options() and not is_advised:  # the line above has the dice
            moment = (play.limit(game) or play.on_the_dice(game)) if game.has_yatzy else ""
            worth = spelled_out(game, box)
            if scores := self._scores_in(box):
                worth = _("{usual}, or {points} on the first roll").format(
                    usual=worth, points=scores[-1]
                )
            return stacked(Content(worth), toned(moment, Tone.CHEER))
        is_blank = self.table.wants_typed_dice and not (
            box or game.dice or self.has_class("-short")
        )
        how = _("Type the points or the dice, and a box.") if is_blank else ""
        said = super().about_this_turn() or toned(how, Tone.HINT)
        return stacked(self.last_round_reminder(), said) if self.has_class("-narrow") else said

    # The host's events

    def hear(self, event: events.Event) -> None:
        game = self.table.game
        if self._turn_in_play != (game.turn, game.current):
            self._turn_in_play = game.turn, game.current
            self.entry.typed, self._chosen, self._rolls = "", None, None
        match event:
            case events.Pointed(box):
                self._chosen = box
                if game.dice or self.entry.has_zero_with_extra:
                    self.entry.typed = ""  # that score was for another box
            case events.TookBack(turn):
                self._chosen = turn.box
                is_counted = self.rules.saves_rolls and turn.rolls_used != self.rules.rolls
                self._rolls = turn.rolls_used if is_counted else None
            case events.Corrected() | events.Reseated() | events.LastRoundCalled():
                self.entry.question = None  # the pointer has left its box
        super().hear(event)
        if self._chosen and isinstance(event, events.Laid | events.Tipped | events.Corrected):
            # Enter must never write another box than the one that the player chose.
            on_offer = game.options() or game.open_cells()
            self.card.pointer = self._chosen if self._chosen in on_offer else None
            self.show_turn()

    def note_press(self, press: Press) -> None:
        """Keep the second half of a double click off whatever the first half has put there."""
        super().note_press(press)
        prompt = self.entry.prompt
        now = (prompt._replace(rolls=None), self.entry.question) if prompt else None
        if not press.is_double_click:
            self._before_click = now
        for links in self.entry.query(Links):
            links.takes_clicks = now == self._before_click or links.id == "mend"

    # The player's moves

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step_score":  # otherwise the same keys go to the card
            is_choosing = self.entry.typed or len(self.rules.columns) == 1
            return bool(self.entry.question or (self.entry.scores and is_choosing))
        if action == "roll":
            return self.rules.saves_rolls or any(each.bot for each in self.table.setup.players)
        return action != "correct" or self.table.can_correct

    def action_type(self, digit: int) -> None:
        """Add a digit. When the digits are a whole roll, the card shows what that would score."""
        if not self.table.wants_typed_dice:
            self.host.send(commands.LayDice(()))  # which the host refuses, saying why
        elif self.table.game.dice:
            said = _("All the dice are typed. Choose a box, or mend them with {mend}.")
            self.tell(said.format_map(self.keys))
        else:
            self.entry.add_digit(digit)
            self.tell("")
            if len(dice := self.entry.entered.dice) == self.rules.dice:
                self._lay(dice)

    def _lay(self, dice: Dice) -> None:
        if set(dice) <= set(FACES):
            self.entry.typed = ""
        self.host.send(commands.LayDice(dice))

    def action_mend(self) -> None:
        """Erase a digit or a die. With neither left, let go of the box."""
        if self.entry.typed:
            self.entry.erase_digit()
            self.tell("")
        elif self.table.wants_typed_dice and (dice := self.table.game.dice):
            self.host.send(commands.LayDice(()))
            self.entry.typed = "".join(map(str, dice[:-1]))
        else:
            self.action_unpoint()

    def action_unpoint(self) -> None:
        """Start the turn's entry over, without its digits, its dice or its box."""
        self.entry.typed, self._chosen = "", None
        if self.table.wants_typed_dice and self.table.game.dice:
            self.host.send(commands.LayDice(()))
        super().action_unpoint()
        self.show_turn()

    def action_step_score(self, by: int) -> None:
        self.entry.step_score(by)

    def action_pick(self, score: str) -> None:
        self.entry.typed = score
        self.action_write()

    def action_answer(self, all_alike: bool) -> None:
        self.entry.answer = all_alike
        self.action_write()

    def action_write(self) -> None:
        """Write what is typed. If that is refused, all of it goes, so that nothing is left over."""
        open_cells = self.table.game.open_cells()
        box = self.card.pointer or (open_cells[0] if len(open_cells) == 1 else None)
        if not (box and self.table.wants_typed_dice):
            super().action_write()
        elif not self.table.game.dice and self.entry.must_ask(self.table.game, box):
            self.tell("")
        else:
            (dice, points, all_alike), self.entry.typed = self.entry.entered, ""
            self.host.send(commands.WriteBox(box, dice, points, self._rolls, all_alike))

    def action_tip(self) -> None:
        self._chosen = None
        if self.tip and self.tip.best.box and self._rolls and not self.press.is_repeat:
            self.host.send(commands.WriteBox(self.tip.best.box, rolls=self._rolls), sure=True)
        else:
            super().action_tip()

    def action_roll(self) -> None:
        """Count a roll that was made at the table, or hurry a computer along."""
        if self.table.bot_to_move:
            self.host.send(commands.Hurry())
        elif self.rules.saves_rolls:
            self._rolls = (self._rolls or 0) % self.table.most_rolls + 1
            self.show_turn()

    # Corrections

    def can(self, action: Action) -> bool:
        return bool(self.table.correctable_seats) if action.id == "correct" else super().can(action)

    @on(ScoreCard.WrittenCellClicked)
    def _correct_clicked(self, message: ScoreCard.WrittenCellClicked) -> None:
        message.prevent_default()  # `PlayScreen` would point at it
        if self.press.is_double_click:
            return  # the first half may have written this cell
        try:
            turn = self.table.correctable_turn(message.seat, message.cell)
        except NotAllowed as error:
            self.tell(play.why_not(error, self.table.game))
        else:
            self.action_correct(turn)

    @work
    async def action_correct(self, turn: Turn | None = None) -> None:
        from yatzy_tui.tui.dialogs.correction import correct

        await correct(self.host, self.card, turn)
