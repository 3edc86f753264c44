"""A reviewed game, move by move, in lines of text."""

import re
from collections.abc import Iterator

from yatzy_tui.host.practice import Practice
from yatzy_tui.host.stepper import Stepper
from yatzy_tui.plain import puzzles, speech
from yatzy_tui.plain.dialogue import Dialogue
from yatzy_tui.plain.parsing import BadLine, Vocabulary
from yatzy_tui.plain.verbs import Verb, letters, verb_words
from yatzy_tui.solver.progress import unwatched
from yatzy_tui.text import lessons, play, review
from yatzy_tui.text.chances import one_percent
from yatzy_tui.text.language import _, pgettext

_ALSO = {"n": "next", "b": "back", "previous": "back", "m": "mistake", "t": "try"}
_PHRASES = {"nextmistake": "mistake", "tryagain": "try"}


def step_words() -> dict[str, str]:
    """Each in the game's language, by its English word."""
    # Translators: typed to step through a review. One word each, unlike the game's commands.
    return {
        "next": pgettext("review command", "next"),
        "back": pgettext("review command", "back"),
        "mistake": pgettext("review command", "mistake"),
        "try": pgettext("review command", "try"),
    }


class Stepping:
    def __init__(self, stepper: Stepper, dialogue: Dialogue) -> None:
        self._stepper, self._dialogue = stepper, dialogue
        self._vocabulary = Vocabulary(stepper.table.game.rules)
        self._words = _ALSO | _PHRASES
        for english, word in step_words().items():
            self._words |= {english: english, letters(word): english}

    def follow(self) -> None:
        self._dialogue.say(*_help())
        self._dialogue.begin_answer()
        self._tell(True)
        while self._dialogue.hear(self._obey, if_empty="next"):
            pass

    def _obey(self, line: str) -> None:
        stepper = self._stepper
        match self._words.get(letters(line)):
            case "next":
                self._tell(stepper.go_to(stepper.at + 1), _("That was the last move."))
            case "back":
                self._tell(stepper.go_to(stepper.at - 1), _("This is the first move."))
            case "mistake":
                self._tell(stepper.go_to_mistake(), review.no_more_mistakes())
            case "try":
                self._try_again()
            case _ if re.fullmatch("[0-9]{1,4}", line) and stepper.go_to_round(int(line)):
                self._tell(True)
            case _:
                self._answer(line)

    def _answer(self, line: str) -> None:
        request = self._vocabulary.parse(line)
        if request and request.verb is Verb.HELP:
            self._dialogue.say(*_help())
        elif not (request and puzzles.answer_about(self._stepper.table, request, self._dialogue)):
            said = _("Here, type {next}, {back}, {mistake}, {try}, a round's number, or {quit}.")
            raise BadLine(said.format_map(verb_words() | step_words()))

    def _try_again(self) -> None:
        if (job := self._stepper.puzzle_job()) is None:
            self._dialogue.say(lessons.not_judged())
        elif puzzles.ask(Practice([job(unwatched)]), self._dialogue):
            said = _("Type {try} for another go, or {next} to go on.")
            self._dialogue.say(said.format_map(step_words()))

    def _tell(self, has_moved: bool, otherwise: str = "") -> None:
        self._dialogue.say(*self._the_step() if has_moved else [otherwise])

    def _the_step(self) -> Iterator[str]:
        stepper, whole = self._stepper, self._stepper.review
        game, choice, name = stepper.table.game, stepper.step.choice, stepper.table.player.name
        yield f"{play.round_of(game)}. {speech.total(game, game.current)}"
        if whole.is_contest:
            chance = one_percent(whole.chances[stepper.at].by_seat[game.current])
            yield _("{name}'s chance of winning is {chance}.").format(name=name, chance=chance)
        if choice:
            yield speech.the_dice(game)
            yield speech.rolls_left(stepper.table) if game.rolls_left else ""
            yield from puzzles.verdict(choice)
            if stepper.player.was_rough(choice):
                yield review.played_roughly(stepper.player)
        else:
            yield from (play.wrote(stepper.turn, name), lessons.not_judged())
        if whole.turning_point and whole.turning_point.step == stepper.at:
            yield review.turning_point(whole)


def _help() -> Iterator[str]:
    words = verb_words() | step_words()
    for said in (
        _("Type {next}, or just Enter, for the next move, and {back} for the one before."),
        _("Type {mistake} for the next mistake, or a round's number to go there."),
        _("Type {try} to choose again in this position."),
        _("Type {card} to hear the card as it stood."),
        _("Type {quit} to stop."),
    ):
        yield said.format_map(words)
