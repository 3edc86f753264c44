"""Positions to try in lines of text, for Try again and for practice."""

from collections.abc import Iterator

from yatzy_tui.coach.choices import Choice
from yatzy_tui.engine import IllegalMove
from yatzy_tui.host.practice import Practice
from yatzy_tui.plain import answers, speech
from yatzy_tui.plain.cells import WhichColumn, cell_to_write
from yatzy_tui.plain.dialogue import Dialogue
from yatzy_tui.plain.parsing import BadLine, Request, Vocabulary
from yatzy_tui.plain.verbs import Verb, verb_words
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.table import Table
from yatzy_tui.text import lessons, play
from yatzy_tui.text import practice as words
from yatzy_tui.text.chances import estimates
from yatzy_tui.text.language import _

_MOST_RIVALS = 3


def practise(practice: Practice, dialogue: Dialogue) -> None:
    """Every position in turn, and then the score."""
    dialogue.say(*_how_to_answer(practice.table))
    while True:
        dialogue.begin_answer()
        dialogue.say(words.position_of(practice), words.origin(practice))
        if not ask(practice, dialogue) or practice.is_last:
            break
        practice.go_on()
    if practice.answers:
        dialogue.say(words.score(practice), words.summing_up(practice))


def ask(practice: Practice, dialogue: Dialogue) -> bool:
    """The present position, up to its verdict. False if the player quits instead."""
    table, puzzle = practice.table, practice.puzzle
    dialogue.say(*speech.card(table, table.game.current))
    if puzzle.is_for_the_win:
        dialogue.say(*_rivals(table))
    dialogue.say(f"{play.round_of(table.game)}.", *speech.dice_and_boxes(table))
    dialogue.say(words.question(practice))
    answering = _Answering(practice, dialogue)
    while not practice.verdict:
        if not dialogue.hear(answering.obey):
            return False
    dialogue.say(*verdict(practice.verdict), words.in_the_game(practice))
    dialogue.say("" if puzzle.is_exact else estimates())
    return True


def verdict(choice: Choice) -> Iterator[str]:
    yield lessons.grade(choice)
    yield from (said for said, _move in lessons.moves_compared(choice))
    yield from lessons.given_up(choice)
    yield from lessons.reasons(choice)


def answer_about(table: Table, request: Request, dialogue: Dialogue) -> bool:
    """Whether the request was one that a game would answer without a move."""
    if request.verb is Verb.CARD and not request.text:
        request = request._replace(text=table.game.players[table.game.current])
    match request.verb:
        case _ if (said := answers.to(table, request)) is not None:
            dialogue.say(*said)
        case Verb.REPEAT:
            dialogue.repeat()
        case Verb.QUIT:
            dialogue.end()
        case _:
            return False
    return True


class _Answering:
    def __init__(self, practice: Practice, dialogue: Dialogue) -> None:
        self._practice, self._table, self._dialogue = practice, practice.table, dialogue
        self._vocabulary = Vocabulary(self._table.game.rules)
        self._column_question: WhichColumn | None = None

    def obey(self, line: str) -> None:
        try:
            self._obey(line)
        except (IllegalMove, NotAllowed) as error:
            raise BadLine(play.why_not(error, self._table.game)) from None
        except WhichColumn as asked:
            if not self._dialogue.at_terminal:
                raise
            self._column_question = asked
            self._dialogue.say(asked.question)

    def _obey(self, line: str) -> None:
        asked, vocabulary = self._column_question, self._vocabulary
        if asked and ((column := vocabulary.column_answered(line)) or line.isdigit()):
            if column not in asked.cells:
                raise asked
            self._practice.write(asked.cells[column])
        elif (request := vocabulary.parse(line)) is None:
            raise vocabulary.not_understood(line)
        elif request.verb is Verb.ROLL or (request.verb is Verb.HOLD and request.dice):
            self._practice.roll(request.dice)
        elif request.verb is None and request.box:
            self._write(request)
        elif request.verb is Verb.HELP:
            self._dialogue.say(*_how_to_answer(self._table))
        elif not answer_about(self._table, request, self._dialogue):
            said = _("Here, type {hold} and the dice to keep, {roll}, or a box's name.")
            raise BadLine(said.format(**verb_words()))

    def _write(self, request: Request) -> None:
        box, game = cell_to_write(request, self._table).box, self._table.game
        self._practice.check_box(box)
        is_other_dice = request.dice and sorted(request.dice) != sorted(game.dice)
        if is_other_dice or request.points not in (None, game.options()[box]):
            raise NotAllowed(Refusal.NO_SUCH_FACES)
        self._practice.write(box)


def _how_to_answer(table: Table) -> Iterator[str]:
    verbs = verb_words()
    yield _("Type {hold} 6 6 to hold two sixes and roll the rest.").format(**verbs)
    yield _("Type {roll} to roll all the dice.").format(**verbs)
    yield speech.box_help()
    yield _("Type {dice} to hear the dice, and {boxes} to hear the free boxes.").format(**verbs)
    yield _("Type {repeat} to hear the last answer again.").format(**verbs)
    yield _("Type {quit} to stop.").format(**verbs)


def _rivals(table: Table) -> Iterator[str]:
    """Those in front, with what they have left to write."""
    game = table.game
    others = set(range(len(game.players))) - game.away - {game.current}
    for seat in sorted(others, key=lambda seat: -game.cards[seat].total)[:_MOST_RIVALS]:
        yield f"{speech.total(game, seat)} {speech.free_boxes(game, seat)}".strip()
