"""Correcting a score that was written with real dice."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any, ClassVar

from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.content import Content

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.table.points import extra_in_doubt, options_after
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.events import refusal
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, Pick
from yatzy_tui.tui.dialogs.players import pick_seat
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.entry_line import (
    EntryLine,
    Prompt,
    Rolls,
    how_to_answer,
    link,
    short_name,
)
from yatzy_tui.tui.widgets.key_bar import KeyBar
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.score_card import ScoreCard


async def correct(host: Host, card: ScoreCard, turn: Turn | None = None) -> None:
    """Let a turn on the card be corrected, first asking which. Await it in a worker."""
    if turn := turn or await _pick_turn(card.app, host.table):
        card.mark(turn)
        await card.app.push_screen_wait(CorrectionDialog(host, turn))


async def _pick_turn(app: App[Any], table: Table) -> Turn | None:
    if not (seats := table.correctable_seats):
        return None
    if (seat := await pick_seat(app, _("Correct whose score?"), table, seats)) is None:
        return None
    rules = table.game.rules
    turns = sorted(table.turns_of(seat), key=lambda turn: rules.index(turn.box))
    rows = [(Content(f"{turn.points:>4}  {box_name(turn.box, rules)}"), turn) for turn in turns]
    return await app.push_screen_wait(Pick(_("Which box?"), rows))


class CorrectionDialog(Dialog[None]):
    """This dialog is an entry line at the foot of the screen, where the score pad has its own.

    It offers only the boxes, scores and numbers of rolls that the turn could have had.
    """

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.CORRECTION)
    DEFAULT_CSS = """
    CorrectionDialog {
        background: $background 30%;
        & > #entry { dock: bottom; align-horizontal: center; background: $background; }
        & > #entry > * { max-width: 110; padding-right: 1; }
        & > #entry > Notice { padding: 0 1; }
        &.-tall > #entry { padding-top: 1; }
        &.-tall #scores, &.-tall EntryLine, &.-tall KeyBar { margin-top: 1; }
    }
    """

    def __init__(self, host: Host, turn: Turn) -> None:
        super().__init__()
        self._host, self._turn = host, turn
        self._cell, self._rolls = turn.box, turn.rolls_used
        self._scores_in = cache(partial(host.table.scores_instead, turn))
        self.entry, self.notice = EntryLine(turn.rules.dice), Notice()

    def compose(self) -> ComposeResult:
        yield VerticalGroup(self.notice, self.entry, KeyBar(), id="entry")

    def on_mount(self) -> None:
        self._show()
        if self._turn.all_alike and not self._turn.points:
            self.entry.choose_zero_with_extra()

    def _show(self) -> None:
        table, turn = self._host.table, self._turn
        player = table.setup.players[turn.seat]
        names = [Content(box_name(self._cell, turn.rules)), short_name(self._cell, turn.rules)]
        if self._can_move():
            names = [link("‹ ", "move(-1)") + link(name + " ›", "move(1)") for name in names]
        (box, short_box), rolls = names, None
        if turn.rules.saves_rolls:
            key = keys_of(Place.CORRECTION)["roll"]
            rolls = Rolls(self._rolls, table.most_rolls_instead(turn), key)
        scores = self._scores_in(self._cell)
        self.entry.prompt = Prompt(
            player,
            box,
            scores,
            self._standing(),
            rolls=rolls,
            short_box=short_box,
            extra_for_zero=extra_in_doubt(turn.start, self._cell, 0) if 0 in scores else 0,
        )
        title = _("Correct {name}'s {points} in {box}, from round {round}.").format(
            name=player.name,
            points=turn.points,
            box=box_name(turn.box, turn.rules),
            round=turn.round,
        )
        self.notice.say(Content.styled(title, "bold"))
        if self.entry.question:
            keys = keys_of(Place.CORRECTION)
            how = how_to_answer(keys["score_left"], keys["score_right"], keys["write"])
            self.notice.say(how, Tone.HINT)

    def _standing(self) -> int | None:
        """Return what the turn's own dice or points come to in the cell, if they can go there."""
        turn = self._turn
        points: int | None = turn.points
        if turn.rolls:
            points = options_after(turn.with_its_dice, self._rolls).get(self._cell)
        return points if points in self._scores_in(self._cell) else None

    # The box

    def _can_move(self) -> bool:
        others = (cell for cell in self._turn.rules.cell_ids if cell != self._turn.box)
        return any(map(self._scores_in, others))

    def _cells_from_here(self, by: int) -> list[str]:
        """Return the other cells in the card's order, or against it, going round."""
        cells = self._turn.rules.cell_ids
        at = cells.index(self._cell)
        return [cells[(at + by * step) % len(cells)] for step in range(1, len(cells))]

    def _move_to_first(self, cells: Iterable[str]) -> None:
        self._cell = next(filter(self._scores_in, cells), self._cell)
        self.entry.question = None
        if self.entry.has_zero_with_extra:
            self.entry.typed = ""  # that score was for another box
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "roll":
            return self._turn.rules.saves_rolls
        return action != "move" or self._can_move()

    def action_move(self, by: int) -> None:
        self._move_to_first(self._cells_from_here(by))

    def action_move_to_row(self, row: int) -> None:
        """Move to a row's first possible cell, or along it. If it has none, say so."""
        rules = self._turn.rules
        self._move_to_first(c for c in self._cells_from_here(1) if rules.cell(c).row == row)
        if rules.cell(self._cell).row != row and row < len(rules.boxes):
            name = box_name(rules.box_ids[row], rules)
            self.notice.say(_("{box} is not on offer.").format(box=name), Tone.WARNING)

    # The score

    def action_type(self, digit: int) -> None:
        self.entry.add_digit(digit)
        self._show()

    def action_mend(self) -> None:
        self.entry.erase_digit()
        self._show()

    def action_step_score(self, by: int) -> None:
        self.entry.step_score(by)

    def action_roll(self) -> None:
        self._rolls = self._rolls % self._host.table.most_rolls_instead(self._turn) + 1
        self._show()

    def action_pick(self, score: str) -> None:
        self.entry.typed = score
        self.action_write()

    def action_answer(self, all_alike: bool) -> None:
        self.entry.answer = all_alike
        self.action_write()

    def action_write(self) -> None:
        """Send the correction and close, unless it is refused or needs an answer first."""
        turn, entry, standing = self._turn, self.entry, self._standing()
        if not (entry.typed or turn.rolls or standing is None):
            entry.typed = str(standing)  # the same points again can put a joker in or take it out
        dice, points, all_alike = entry.entered
        keeps_dice = bool(turn.rolls) and points in (None, standing) and not all_alike
        if not keeps_dice and entry.must_ask(turn.start, self._cell):
            self._show()
            return
        entry.typed = ""
        is_same = (self._cell, points) == (turn.box, turn.points)
        if keeps_dice or (is_same and all_alike in (None, turn.all_alike)):
            points = all_alike = None
        rolls = None if self._rolls == turn.rolls_used else self._rolls
        command = commands.Correct(turn.seat, turn.box, self._cell, dice, points, rolls, all_alike)
        is_change = command != commands.Correct(turn.seat, turn.box, turn.box)
        heard = self._host.send(command) if is_change else []
        if heard and isinstance(heard[0], events.Refused):
            self.notice.say(refusal(heard[0]), Tone.WARNING)
        else:
            self.dismiss()
