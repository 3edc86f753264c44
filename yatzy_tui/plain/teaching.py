"""Teaching in lines of text: practice, Try again, and stepping through a review."""

import re
from collections.abc import Callable, Iterable, Iterator

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.engine import IllegalMove
from yatzy_tui.host.commands import RollDice, WriteBox
from yatzy_tui.host.practice import Practice
from yatzy_tui.host.reviews import Stepper
from yatzy_tui.plain import speech
from yatzy_tui.plain.lines import Voice, at_line, tidied
from yatzy_tui.plain.parsing import BadLine, Request, Vocabulary
from yatzy_tui.plain.requests import WhichColumn, cell_to_write
from yatzy_tui.plain.words import Verb, verb_words
from yatzy_tui.solver.progress import unwatched
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.table.table import Table
from yatzy_tui.text import lessons, play, review
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.numbers import one_percent

_MOST_RIVALS = 3


class BadPipe(Exception):
    """A piped line wasn't understood. That ends the pipe, or later lines would be misread."""


class Prompter(Voice):
    """The voice of a lesson, which also reads the learner's lines one at a time."""

    def __init__(self, lines: Iterable[str], say: Callable[[str], None], at_terminal: bool) -> None:
        super().__init__(say)
        self.at_terminal = at_terminal
        self._lines = enumerate(lines, 1)
        self._has_ended = False

    def say(self, *sentences: str) -> None:
        # The screen's headings have no full stop, and a screen reader needs one.
        for sentence in filter(None, sentences):
            super().say(sentence if sentence[-1] in ".!?" else f"{sentence}.")

    def end(self) -> None:
        """Read no more lines."""
        self._has_ended = True

    def hear(self, obey: Callable[[str], None], if_empty: str = "") -> bool:
        """Read a line and obey it. Return False once there are no more, or the player has quit."""
        if self._has_ended or (numbered := next(self._lines, None)) is None:
            self._has_ended = True
            return False
        number, line = numbered
        self.begin_answer()
        try:
            if line := tidied(line) or if_empty:
                obey(line)
        except BadLine as why:
            if not self.at_terminal:
                raise BadPipe(at_line(number, why)) from None
            self.say_aside(str(why))
        return not self._has_ended


def practise(practice: Practice, prompter: Prompter) -> None:
    """Ask about every position in turn, and then say the score."""
    prompter.say(*_how_to_answer(practice.table))
    while True:
        prompter.begin_answer()
        prompter.say(lessons.position_of(practice), lessons.origin(practice))
        if not _ask(practice, prompter) or practice.is_last:
            break
        practice.go_on()
    if practice.answers:
        prompter.say(lessons.score(practice), lessons.summing_up(practice))


def _ask(practice: Practice, prompter: Prompter) -> bool:
    """Ask about the present position and give the verdict. Return False if the player quits."""
    table, puzzle = practice.table, practice.puzzle
    prompter.say(*speech.card(table, table.game.current))
    if puzzle.is_for_the_win:
        prompter.say(*_rivals(table))
    prompter.say(f"{play.round_of(table.game)}.", *speech.dice_and_boxes(table))
    prompter.say(lessons.question(practice))
    answering = _Answering(practice, prompter)
    while not practice.verdict:
        if not prompter.hear(answering.obey):
            return False
    prompter.say(*_verdict(practice.verdict), lessons.in_the_game(practice))
    prompter.say("" if puzzle.is_exact else estimates())
    return True


def _verdict(choice: Choice) -> Iterator[str]:
    yield lessons.grade(choice)
    yield from (said for said, _move in lessons.moves_compared(choice))
    yield from lessons.given_up(choice)
    yield from lessons.reasons(choice)


def _answer_about(table: Table, request: Request, prompter: Prompter) -> bool:
    """Answer a request that is no move, such as for the card. Return whether it was one."""
    if request.verb is Verb.CARD and not request.text:
        request = request._replace(text=table.game.players[table.game.current])
    match request.verb:
        case _ if (said := speech.answer(table, request)) is not None:
            prompter.say(*said)
        case Verb.REPEAT:
            prompter.repeat()
        case Verb.QUIT:
            prompter.end()
        case _:
            return False
    return True


class _Answering:
    """Turns the lines typed about one position into commands for the practice."""

    def __init__(self, practice: Practice, prompter: Prompter) -> None:
        self._practice, self._table, self._prompter = practice, practice.table, prompter
        self._vocabulary = Vocabulary(self._table.game.rules)
        self._column_question: WhichColumn | None = None

    def obey(self, line: str) -> None:
        try:
            self._obey(line)
        except (IllegalMove, NotAllowed) as error:
            raise BadLine(play.why_not(error, self._table.game)) from None
        except WhichColumn as asked:
            if not self._prompter.at_terminal:
                raise
            self._column_question = asked
            self._prompter.say(asked.question)

    def _obey(self, line: str) -> None:
        asked, vocabulary = self._column_question, self._vocabulary
        if asked and ((column := vocabulary.column_answered(line)) or line.isdigit()):
            if column not in asked.cells:
                raise asked
            self._practice.send(WriteBox(asked.cells[column]))
        elif (request := vocabulary.parse_at(self._table, line)) is None:
            raise vocabulary.not_understood(line)
        elif request.verb is Verb.ROLL or (request.verb is Verb.HOLD and request.dice):
            self._practice.send(RollDice(request.dice))
        elif request.verb is None and request.box:
            box = cell_to_write(request, self._table).box
            self._practice.send(WriteBox(box, request.dice, request.points))
        elif request.verb in (Verb.HELP, Verb.RULES):
            self._prompter.say(*_how_to_answer(self._table))
        elif not _answer_about(self._table, request, self._prompter):
            said = _("Here, type {hold} and the dice to keep, {roll}, or a box's name.")
            raise BadLine(said.format(**verb_words()))


def _how_to_answer(table: Table) -> Iterator[str]:
    verbs = verb_words()
    yield speech.hold_help()
    yield _("Type {roll} to roll all the dice.").format(**verbs)
    yield speech.box_help()
    yield _("Type {dice} to hear the dice, and {boxes} to hear the free boxes.").format(**verbs)
    yield _("Type {repeat} to hear the last answer again.").format(**verbs)
    yield _("Type {quit} to stop.").format(**verbs)


def _rivals(table: Table) -> Iterator[str]:
    """Describe the leading opponents: their totals, and what they have left to write."""
    game = table.game
    others = set(range(len(game.players))) - game.away - {game.current}
    for seat in sorted(others, key=lambda seat: -game.cards[seat].total)[:_MOST_RIVALS]:
        yield f"{speech.total(game, seat)} {speech.free_boxes(game, seat)}".strip()


_SHORT_FORMS = {"n": "next", "b": "back", "previous": "back", "m": "mistake", "t": "try"}
_PHRASES = {"nextmistake": "mistake", "tryagain": "try"}


def step_words() -> dict[str, str]:
    """Return the commands for stepping in the game's language, each by its English word."""
    # Translators: typed to step through a review. One word each, unlike the game's commands.
    return {
        "next": pgettext("review command", "next"),
        "back": pgettext("review command", "back"),
        "mistake": pgettext("review command", "mistake"),
        "try": pgettext("review command", "try"),
        "child": pgettext("review command", "child"),
    }


class Stepping:
    """Moves through a reviewed game as the typed lines say, and tells each step."""

    def __init__(self, stepper: Stepper, prompter: Prompter) -> None:
        self._stepper, self._prompter = stepper, prompter
        self._vocabulary = Vocabulary(stepper.table.game.rules)
        self._words = _SHORT_FORMS | _PHRASES
        for english, word in step_words().items():
            self._words |= {english: english, loose_letters(word): english}

    def follow(self) -> None:
        """Tell the first step, and obey lines until they end or the player quits."""
        self._prompter.say(*_how_to_step(self._stepper))
        self._prompter.begin_answer()
        self._prompter.say(*self._the_step())
        while self._prompter.hear(self._obey, if_empty="next"):
            pass

    def _obey(self, line: str) -> None:
        stepper = self._stepper
        match self._words.get(loose_letters(line)):
            case "next":
                self._tell(stepper.go_to(stepper.at + 1), _("That was the last move."))
            case "back":
                self._tell(stepper.go_to(stepper.at - 1), _("This is the first move."))
            case "mistake":
                self._tell(stepper.go_to_mistake(), review.no_more_mistakes())
            case "try":
                self._try_again()
            case "child" if stepper.has_child:
                stepper.judges_children = not stepper.judges_children
                self._prompter.say(review.children_judged(stepper.judges_children))
                self._prompter.say(*self._the_step())
            case _ if re.fullmatch("[0-9]{1,4}", line) and stepper.go_to_round(int(line)):
                self._prompter.say(*self._the_step())
            case _:
                self._answer(line)

    def _answer(self, line: str) -> None:
        request = self._vocabulary.parse(line)
        if request and request.verb in (Verb.HELP, Verb.RULES):
            self._prompter.say(*_how_to_step(self._stepper))
        elif not (request and _answer_about(self._stepper.table, request, self._prompter)):
            said = _("Here, type {next}, {back}, {mistake}, {try}, a round's number, or {quit}.")
            raise BadLine(said.format_map(verb_words() | step_words()))

    def _try_again(self) -> None:
        if (job := self._stepper.puzzle_job()) is None:
            self._prompter.say(lessons.not_judged())
        elif _ask(Practice([job(unwatched)]), self._prompter):
            said = _("Type {try} for another go, or {next} to go on.")
            self._prompter.say(said.format_map(step_words()))

    def _tell(self, has_moved: bool, otherwise: str) -> None:
        self._prompter.say(*self._the_step() if has_moved else [otherwise])

    def _the_step(self) -> Iterator[str]:
        stepper, whole = self._stepper, self._stepper.review
        game, choice, name = stepper.table.game, stepper.step.choice, stepper.table.player.name
        yield f"{play.round_of(game)}. {speech.total(game, game.current)}"
        if whole.is_contest:
            chance = one_percent(whole.chances[stepper.at].by_seat[game.current])
            yield _("{name}'s chance of winning is {chance}.").format(name=name, chance=chance)
        if choice:
            yield play.the_dice(game)
            yield speech.rolls_left(stepper.table) if game.rolls_left else ""
            yield from [review.move_made(choice)] if stepper.withholds_verdict else _verdict(choice)
            if stepper.player.was_rough(choice):
                yield review.played_roughly(stepper.player)
        else:
            yield from (play.wrote(stepper.turn, name), lessons.not_judged())
        if whole.turning_point and whole.turning_point.step == stepper.at:
            yield review.turning_point(whole)


def _how_to_step(stepper: Stepper) -> Iterator[str]:
    words = verb_words() | step_words()
    for said in (
        _("Type {next}, or just Enter, for the next move, and {back} for the one before."),
        _("Type {mistake} for the next mistake, or a round's number to go there."),
        _("Type {try} to choose again in this position."),
        _("Type {child} to hear a child's mistakes too, or to stop.") if stepper.has_child else "",
        _("Type {card} to hear the card as it stood."),
        _("Type {quit} to stop."),
    ):
        yield said.format_map(words)
