"""A game played by reading lines and answering them, with the commands that set preferences."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from yatzy_tui.config import BRIEF, SOUND, Preference
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.host.worker import BlockingLoop
from yatzy_tui.plain import sharing, speech
from yatzy_tui.plain.lines import at_line, tidied
from yatzy_tui.plain.narrator import Narrator
from yatzy_tui.plain.parsing import BadLine, NotUnderstood, Request, Vocabulary, short_answer
from yatzy_tui.plain.requests import WhichColumn, command_for, doubt_about, unanswered
from yatzy_tui.plain.words import Verb, verb_words
from yatzy_tui.sound import SoundSwitch
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.table.table import Table
from yatzy_tui.text import preferences
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.events import news
from yatzy_tui.text.language import N_, _

_LOOK_FOR_A_LINE_EVERY = 0.05  # seconds
_SETTINGS = {Verb.LANGUAGE: preferences.language, Verb.PACE: preferences.pace}
# A command is named on the first line that has it.
_HELP_LINES = {
    N_("To hear the game: {commands}."): (
        Verb.DICE,
        Verb.BOXES,
        Verb.SCORE,
        Verb.CARD,
        Verb.REPEAT,
    ),
    N_("After a slip: {commands}."): (Verb.UNDO, Verb.REDO, Verb.CORRECT),
    N_("For the coach: {commands}."): (Verb.TIP, Verb.TAKE, Verb.CHANCES),
    N_("With a player's name: {commands}."): (Verb.ADD, Verb.AWAY, Verb.BACK, Verb.RENAME),
    N_("Settings: {commands}."): (Verb.BRIEF, Verb.SOUND, Verb.LANGUAGE, Verb.PACE),
    N_("At the end: {commands}."): tuple(Verb),
}


class _ColumnQuestion(NamedTuple):
    """A request that waits to hear which column it means."""

    request: Request
    chosen: tuple[str, ...]  # a correction may need two
    asked: WhichColumn


class _JokerQuestion(NamedTuple):
    """These points wait to hear whether a further Yatzy gave them."""

    command: commands.WriteBox | commands.Correct
    asked: str
    line_number: int


class Conversation:
    """Turns each line into a command for the host, and has the narrator tell what follows."""

    def __init__(
        self,
        host: Host,
        say: Callable[[str], None],
        at_terminal: bool,
        is_line_waiting: Callable[[], bool] = lambda: False,
    ) -> None:
        """Prepare to play. While `is_line_waiting`, the computers play without their pauses."""
        self._host, self._at_terminal, self._is_line_waiting = host, at_terminal, is_line_waiting
        self._loop = BlockingLoop()
        self._why_not = ""  # why the last line was not obeyed
        self._narrator = Narrator(host, say)
        self._vocabulary = Vocabulary(host.table.game.rules)
        self._is_asking = self._is_leaving = False
        self._read_back: commands.Command | None = None  # waits for a yes, and is not sent yet
        self._column_question: _ColumnQuestion | None = None
        self._joker_question: _JokerQuestion | None = None
        self._line_number = 0
        self._page_offered: Path | None = None  # a yes on the very next line opens it
        self._sound = SoundSwitch(host, self._note_no_sound)
        self._has_sound_failed = False  # and the player is still to be told

    def follow(self, lines: Iterable[str]) -> None:
        """Obey the lines until they end or the player leaves, and then close the host.

        From a pipe, a bad line raises `BadLine`, since later turns would go to the wrong player.
        """
        unsubscribe = self._host.subscribe(self._note)
        try:
            self._note(events.TableChanged())
            if self._at_terminal:  # a pipe never makes a sound
                self._sound.start()
            self.keep_saving()
            self._tell_of_background()
            numbered = enumerate(lines, 1)
            while not self._is_leaving and (line := next(numbered, None)):
                self._take(*line)
                self._tell_of_background()  # after an answer, and so never over a typed line
            self._insist_on_an_answer()
        finally:
            unsubscribe()
            self._sound.close()
            self._narrator.say_goodbye(self._host.send(commands.Leave()))
            with closing(self._loop):
                self._loop.run(self._host.close())

    def keep_saving(self) -> None:
        """Save what was missed, and let builds go on. Call this each second while nobody types."""
        self._host.send(commands.Sync(catch_up=False))
        self._play_on()

    def _tell_of_background(self) -> None:
        """Say what has become of a long build, and of the sound."""
        self._narrator.tell_of_build()
        if self._has_sound_failed:
            self._has_sound_failed = False
            self._narrator.say_aside(preferences.no_sound())

    def _note_no_sound(self) -> None:
        self._has_sound_failed = True

    def _take(self, number: int, line: str) -> None:
        """Answer one line. If it is refused, say why at a terminal, and stop a pipe."""
        line, self._line_number = tidied(line), number
        self._narrator.begin_answer()
        if line and self._joker_question and self._vocabulary.joker_answered(line) is None:
            self._insist_on_an_answer()
        try:
            if line:
                self._answer(line)
        except BadLine as why:
            if not self._at_terminal:
                raise BadLine(at_line(number, why)) from None
            is_slip = isinstance(why, NotUnderstood)
            (self._narrator.say_aside if is_slip else self._narrator.say)(str(why))

    def _insist_on_an_answer(self) -> None:
        """Stop a pipe that has left points unwritten, by not saying whether they were a joker."""
        if (question := self._joker_question) and not self._at_terminal:
            raise BadLine(at_line(question.line_number, BadLine(unanswered(question.asked))))

    def _answer(self, line: str) -> None:
        joker = self._joker_question
        if joker and (all_alike := self._vocabulary.joker_answered(line)) is not None:
            if not self._catch_up():
                self._send(replace(joker.command, all_alike=all_alike))
            return
        page, self._page_offered = self._page_offered, None
        if page and (reply := short_answer(line) or self._vocabulary.parse(line)):
            if reply.verb is Verb.YES:
                self._narrator.say(sharing.open_page(page))
            if reply.verb in (Verb.YES, Verb.NO):
                return
        question = self._column_question
        if question and (
            (column := self._vocabulary.column_answered(line))
            or (line.isdigit() and len(line) == 1)
        ):
            if (cell := question.asked.cells.get(column or 0)) is None:
                raise BadLine(question.asked.question)
            if not self._catch_up():
                self._carry_out(question.request, "", (*question.chosen, cell))
            return
        # After a question, "n" is an answer and not the letter of a box.
        is_asking = self._is_asking or question is not None
        request = short_answer(line) if is_asking else None
        request = request or self._vocabulary.parse_at(self._host.table, line)
        if request is None:
            raise self._vocabulary.not_understood(line)
        if request.verb is Verb.QUIT or not self._catch_up():
            self._obey(request, line)

    def _catch_up(self) -> bool:
        """Return whether another window has played on, which makes the line out of date."""
        heard = self._host.send(commands.Sync())
        self._play_on()
        return any(isinstance(event, events.OtherWindow) for event in heard)

    def _obey(self, request: Request, line: str) -> None:
        table, narrator = self._host.table, self._narrator
        match request.verb:
            case _ if (said := speech.answer(table, request)) is not None:
                narrator.say(*said)
            case Verb.REPEAT:
                narrator.repeat()
            case Verb.BRIEF:
                narrator.say(_set_brief(request.text))
            case Verb.SOUND:
                narrator.say(_set_sound(request.text))
            case Verb.SHARE:
                saved = self._host.store.current
                assert saved
                self._send(commands.Confirm(yes=False))  # any earlier question lapses
                self._page_offered = sharing.share(saved, narrator, self._at_terminal)
            case Verb.HELP:
                narrator.say(*_brief_help(table))
            case Verb.RULES:
                narrator.say(*speech.help_text(table), *_menu_help(table))
            case Verb.LANGUAGE | Verb.PACE:
                narrator.say(_choose_setting(request))
                self._vocabulary = Vocabulary(table.game.rules)
            case Verb.NO | Verb.YES if request.verb is Verb.NO or not self._is_asking:
                self._send(commands.Confirm(yes=False))
                narrator.say(_("Nothing has changed."))
            case _:
                self._carry_out(request, line)

    def _carry_out(self, request: Request, line: str, chosen: tuple[str, ...] = ()) -> None:
        """Send the host the request's command, unless its column must be asked for first."""
        self._column_question = None
        try:
            command = command_for(request, self._host.table, self._vocabulary, chosen)
        except WhichColumn as asked:
            if not self._at_terminal:
                raise
            self._send(commands.Confirm(yes=False))  # any earlier question lapses
            self._column_question = _ColumnQuestion(request, chosen, asked)
            self._narrator.say(asked.question)
        else:
            if isinstance(command, commands.TakeBack) and not self._at_terminal:
                command = commands.TakeBackBox()  # scripts count on `undo` freeing a box
            self._send_or_ask(command, line)

    def _send_or_ask(self, command: commands.Command, line: str) -> None:
        """Send a command, or ask first if it looks like a slip. The same command again is a yes."""
        if self._read_back and command in (self._read_back, commands.Confirm()):
            self._send(self._read_back, was_read_back=True)
        elif self._at_terminal and (doubt := doubt_about(line, command, self._host.table)):
            self._send(commands.Confirm(yes=False))  # any earlier question lapses
            self._is_asking, self._read_back = True, command
            self._narrator.ask(doubt)
        else:
            self._send(command)

    def _send(self, command: commands.Command, was_read_back: bool = False) -> None:
        self._is_asking, self._read_back, self._column_question = False, None, None
        self._joker_question = None
        is_sure = was_read_back and isinstance(command, commands.WriteBox)
        match self._host.send(command, sure=is_sure):
            case [events.Refused(MayEarnExtra()) as event, *_others]:
                assert isinstance(command, commands.WriteBox | commands.Correct)
                self._joker_question = _JokerQuestion(command, news(event), self._line_number)
                self._narrator.ask(news(event))
        self._play_on()

    def _play_on(self) -> None:
        """Let the coach and the computers have their say. Raises `BadLine` after a refusal."""
        if not self._why_not:
            self._loop.run(self._wait_for_the_host())
        why_not, self._why_not = self._why_not, ""
        if why_not:
            raise BadLine(why_not)

    async def _wait_for_the_host(self) -> None:
        playing = asyncio.create_task(self._host.play_on())
        while not playing.done():
            if self._is_line_waiting():
                self._host.send(commands.Hurry())
            await asyncio.wait([playing], timeout=_LOOK_FOR_A_LINE_EVERY)
        await playing

    def _note(self, event: events.Event) -> None:
        """Pass one of the host's events to the narrator, and note what it changes here."""
        is_clash = isinstance(event, events.OtherWindow)
        if is_clash:
            self._joker_question = None
        if isinstance(event, events.Refused) and isinstance(event.error, MayEarnExtra):
            return  # `_send` asks, since it has the command
        if isinstance(event, events.Refused) or (is_clash and not self._at_terminal):
            self._why_not = news(event)
            return
        self._narrator.tell(event)
        if is_clash or isinstance(event, events.NeedsConfirming):
            self._is_asking, self._read_back, self._column_question = not is_clash, None, None
        self._is_leaving |= isinstance(event, events.Left)
        if self._host.table.game.is_over and isinstance(event, Narrator.NEW_TURN):
            self._after_the_game()

    def _after_the_game(self) -> None:
        """Leave a finished game, or say what can still be done with it."""
        table = self._host.table
        # A pipe is read to its end, where a move too many shows that its lines were out of step.
        self._is_leaving = all(player.bot for player in table.setup.players)
        if self._at_terminal and table.is_settled and table.can_correct:
            self._narrator.say(speech.correction_help(table))
        elif self._at_terminal and not self._is_leaving:
            self._narrator.say(_share_help())
            said = (
                _("Type {new} for a rematch, {undo} to play on, or {quit}.")
                if table.last_round_to_take_back
                else _("Type {new} for a rematch, {undo} to take back the last box, or {quit}.")
            )
            self._narrator.say(said.format(**verb_words()))


def _choose_setting(request: Request) -> str:
    """Change a setting, and say what it is now."""
    assert request.verb is not None
    setting = _SETTINGS[request.verb]()
    for value, name in setting.names.items():
        if loose_letters(request.text) in (loose_letters(value), loose_letters(name)):
            setting.choose(value)
            now = _SETTINGS[request.verb]()
            return _("{setting}: {value}.").format(setting=now.label, value=now.names[value])
    said = _("{given} takes one of: {valid}.")
    word = verb_words()[request.verb.name.lower()]
    raise BadLine(said.format(given=word, valid=", ".join(setting.names.values())))


def _switch(preference: Preference, typed: str) -> None:
    """Turn a preference on or off, by the word after its command. With no word, it toggles."""
    words = verb_words()
    choices = {
        "": "off" if preference.get() == "on" else "on",
        **dict.fromkeys(["on", "yes", loose_letters(words["yes"])], "on"),
        **dict.fromkeys(["off", "no", loose_letters(words["no"])], "off"),
    }
    if loose_letters(typed) not in choices:
        said, valid = _("{given} takes one of: {valid}."), f"{words['yes']}, {words['no']}"
        raise BadLine(said.format(given=words[preference.name], valid=valid))
    preference.set(choices[loose_letters(typed)])


def _set_sound(typed: str) -> str:
    """Turn the sound on or off, and say which."""
    _switch(SOUND, typed)
    now = preferences.sound()
    return _("{setting}: {value}.").format(setting=now.label, value=now.names[now.value])


def _set_brief(typed: str) -> str:
    """Set whether boxes worth 0 are left out, and say so."""
    _switch(BRIEF, typed)
    words = verb_words()
    if BRIEF.get() == "on":
        return _("Boxes worth 0 are left out. Type {brief} again to hear them.").format(**words)
    return _("Boxes worth 0 are listed.")


def _brief_help(table: Table) -> Iterator[str]:
    """Say how to make a move, and name the other commands that this game takes."""
    words = verb_words()
    if table.setup.real_dice:
        yield speech.points_help(table)
        yield _("Type the dice alone to hear what each box would score.")
    else:
        yield _("Type {roll} to roll all the dice.").format(**words)
        yield speech.hold_help()
        yield speech.box_help()
    unsaid = set(Verb) - {Verb.ROLL, Verb.HOLD, Verb.STRIKE, Verb.HELP, Verb.RULES}
    unsaid -= {Verb.YES, Verb.NO} if table.can_correct else {Verb.YES, Verb.NO, Verb.CORRECT}
    if table.setup.strict:
        unsaid -= {Verb.UNDO, Verb.REDO, Verb.TIP, Verb.TAKE, Verb.CHANCES}
    for said, group in _HELP_LINES.items():
        if verbs := [verb for verb in group if verb in unsaid]:
            yield _(said).format(commands=", ".join(words[verb.name.lower()] for verb in verbs))
            unsaid -= set(verbs)
    said = _("Type {rules} for the rules, the boxes' letters, and what each command does.")
    yield said.format(**words)


def _share_help() -> str:
    return _("Type {share} to get a few lines and a page to send.").format(**verb_words())


def _menu_help(table: Table) -> Iterator[str]:
    """Say the commands that stand for the full screen's menu."""
    words = verb_words()
    yield _("Type {brief} to leave out the boxes worth 0, or to hear them again.").format(**words)
    yield _("Type {sound} to turn the sound on or off.").format(**words)
    yield _("Type {new} to start a new game with the same players.").format(**words)
    yield _("Type {last_round} to end the game early, with a winner.").format(**words)
    yield _("Type {add} and a name when someone joins.").format(**words)
    yield _("Type {away} or {back} and a name when someone leaves or returns.").format(**words)
    yield speech.rename_help(table.game.players[0])
    yield _share_help()
    said = _("Type {command} and one of: {valid}.")
    yield said.format(command=words["language"], valid=", ".join(preferences.language().names))
    yield said.format(command=words["pace"], valid=", ".join(preferences.pace().names.values()))
    said = _("Outside the game, run {command} to practise.")
    yield said.format(command="yatzy-tui practice --plain")
    yield _("Type {quit} to stop. The game is saved.").format(**words)
