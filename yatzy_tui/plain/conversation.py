"""A game played by reading lines and answering them."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from yatzy_tui.coach.coach import can_solve
from yatzy_tui.engine import IllegalMove, Reason, Write
from yatzy_tui.plain import speech
from yatzy_tui.plain.coaching import Coaching
from yatzy_tui.plain.parsing import Request, Verb, Vocabulary, short_answer, verb_words
from yatzy_tui.records.bests import beaten_bests
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.saved_table import OtherWindow, SavedTable
from yatzy_tui.table.table import Refused
from yatzy_tui.text import play, records
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.coach import cannot_solve
from yatzy_tui.text.language import _


class BadLine(Exception):
    """Carries the sentence that says why."""


class Conversation:
    def __init__(
        self,
        table: SavedTable,
        say: Callable[[str], None],
        at_terminal: bool,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        """`pause` comes before each move of a computer player."""
        self._table, self._say, self._at_terminal = table, say, at_terminal
        self._coaching = Coaching(table, say, pause)
        self._vocabulary = Vocabulary(table.game.rules)
        self._asked: Request | None = None  # waits for a yes
        self._warned = False
        self._leaving = False

    def follow(self, lines: Iterable[str]) -> None:
        """From a pipe, a bad line raises `BadLine`: later turns would go to the wrong player."""
        self._tell(speech.welcome(self._table))
        try:
            self._report_saving()
            self._new_turn()
            numbered = enumerate(lines, 1)
            while not self._leaving and (line := next(numbered, None)):
                self._take(*line)
        finally:
            self._say_goodbye()

    def keep_saving(self) -> None:
        """While nobody types: try again to save what was missed."""
        if not self._table.fault:
            return
        try:
            self._table.sync()
        except OtherWindow as news:
            self._say(records.other_window(news))
            self._new_turn()
        self._report_saving()

    def _take(self, number: int, line: str) -> None:
        line = " ".join(line.replace("\u200b", "").split())
        if not line:
            return
        try:
            self._answer(line)
        except BadLine as why:
            if not self._at_terminal:
                raise BadLine(_("Line {number}: {why}").format(number=number, why=why)) from None
            self._say(str(why))
        self._report_saving()

    def _answer(self, line: str) -> None:
        asked = self._asked
        # After a question, "n" is an answer and not the letter of a box.
        order = (short_answer(line) if asked else None) or self._vocabulary.parse(line)
        if order is None:
            said = _("“{line}” is not a command or a box. Type {help} for the list.")
            raise BadLine(said.format(line=printable(line[:60]), help=verb_words()["help"]))
        self._asked = None
        try:
            if order.verb is not Verb.QUIT:
                self._table.sync()
            if asked and order in (asked, Request(Verb.YES)):
                self._obey(asked, sure=True)
            else:
                self._obey(order, sure=not self._at_terminal)
        except (IllegalMove, Refused) as error:
            raise BadLine(play.why_not(error, self._table.game)) from None
        except OtherWindow as news:
            if not self._at_terminal:
                raise BadLine(records.other_window(news)) from None
            self._say(records.other_window(news))
            self._new_turn()

    def _obey(self, order: Request, sure: bool) -> None:
        table = self._table
        match order.verb:
            case None:
                self._write(order, sure)
            case Verb.ROLL | Verb.HOLD:
                self._roll(order)
            case Verb.CARD:
                self._tell(speech.card(table))
                self._tell(speech.situation(table))
            case Verb.UNDO:
                entry = table.take_back()
                self._say(play.took_back(entry, table.game.players[entry.seat]))
                self._new_turn()
            case Verb.TIP if not can_solve(table.game.rules):
                raise BadLine(cannot_solve())
            case Verb.TIP:
                self._coaching.give_tip()
            case Verb.HELP:
                self._tell(speech.help_text(table))
            case Verb.QUIT if table.fault and table.moves and not sure:
                self._ask(order, _("Quit, and lose the moves that are not saved?"))
            case Verb.QUIT:
                self._leaving = True
            case Verb.YES | Verb.NO:
                self._say(_("Nothing has changed."))

    def _roll(self, order: Request) -> None:
        table = self._table
        if not table.game.rolls_left and not table.setup.real_dice:
            raise IllegalMove(Reason.GAME_OVER if table.game.is_over else Reason.NO_ROLL_LEFT)
        if not table.wants_typed_dice:
            if order.verb is Verb.HOLD and not order.dice:
                raise BadLine(
                    _("Type {hold} 6 6 to hold two sixes and roll the rest.").format(**verb_words())
                )
            table.hold_faces(order.dice)
        table.roll()
        self._tell(speech.dice_and_boxes(table))
        self._coaching.offer_tip()

    def _write(self, order: Request, sure: bool) -> None:
        table = self._table
        if order.dice:
            if order.box and table.wants_typed_dice:
                self._check_whole_line(order)
            table.lay(order.dice)
        if order.box is None:
            self._tell(speech.dice_and_boxes(table))
            self._coaching.offer_tip()
            return
        table.check(order.box)
        if table.zero_needs_asking(order.box) and not sure:
            self._ask(order, _("Write a 0 in {box}?").format(box=box_name(order.box)))
            return
        entry = table.write(order.box)
        self._tell(speech.written(table.game, entry))
        self._new_turn()

    def _check_whole_line(self, order: Request) -> None:
        """A line with a bad box must not leave its dice behind."""
        game = self._table.with_dice(order.dice)
        try:
            game.apply(Write(str(order.box)))
        except IllegalMove as error:
            raise BadLine(play.why_not(error, game)) from None

    def _ask(self, order: Request, question: str) -> None:
        self._asked = order
        self._say(question + " " + _("Type {yes} or {no}.").format(**verb_words()))

    def _new_turn(self) -> None:
        table = self._table
        self._asked = None  # a question about the turn before
        self._tell(speech.situation(table))
        while table.bot_to_move:
            try:
                self._coaching.play_bots_turn()
            except OtherWindow as news:
                self._say(records.other_window(news))
            self._tell(speech.situation(table))
        if not table.game.is_over:
            return
        with suppress(RecordFault):
            self._tell(map(records.new_best, beaten_bests(table)))
        # A pipe is read to its end, where a move too many shows that its lines were out of step.
        has_people = not all(player.bot for player in table.setup.players)
        self._leaving = not (table.can_take_back if self._at_terminal else has_people)
        if self._at_terminal and not self._leaving:
            self._say(
                _("Type {quit} to leave, or {undo} to take back the last box.").format(
                    **verb_words()
                )
            )

    def _report_saving(self) -> None:
        fault = self._table.fault
        if bool(fault) != self._warned:
            self._say(records.not_saved(fault) if fault else records.saved_again())
        self._warned = bool(fault)

    def _say_goodbye(self) -> None:
        table = self._table
        with suppress(OtherWindow):
            table.sync()
        if table.fault:
            self._say(records.not_saved(table.fault))
        elif not table.game.is_over:
            said = _("The game is saved. To go on with it, run: {command}")
            self._say(said.format(command=f"yatzy-tui resume {table.game_id} --plain"))

    def _tell(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            self._say(sentence)
