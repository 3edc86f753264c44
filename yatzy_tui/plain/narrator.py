"""Tells the host's events in sentences, as they happen."""

from collections.abc import Callable, Iterator

from yatzy_tui.coach.choices import choices_for
from yatzy_tui.host import events
from yatzy_tui.host.events import Errand
from yatzy_tui.host.host import Host
from yatzy_tui.plain import speech
from yatzy_tui.plain.lines import Voice
from yatzy_tui.plain.words import verb_words
from yatzy_tui.table.log import Change
from yatzy_tui.text import coach, play, records
from yatzy_tui.text.evening import evening_sentences
from yatzy_tui.text.events import news, question
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import percent


class Narrator(Voice):
    """The voice of a game, which puts the host's events into sentences."""

    NEW_TURN = (
        events.TableChanged,
        events.Wrote,
        events.TookBack,
        events.OtherWindow,
        events.Redone,
        events.Reseated,
        events.Corrected,
        events.LastRoundCalled,
        events.LastRoundTakenBack,
    )

    def __init__(self, host: Host, say: Callable[[str], None]) -> None:
        super().__init__(say)
        self._host = host
        self._halves_said = -1  # how many halves of a wait were done when it was last mentioned
        self._has_told_of_build = False

    def begin_answer(self) -> None:
        super().begin_answer()
        self._halves_said = -1

    def ask(self, question: str) -> None:
        """Ask a question that takes a yes or a no."""
        self.say(question + " " + _("Type {yes} or {no}.").format(**verb_words()))

    def tell(self, event: events.Event) -> None:
        """Say what an event means, and where the game stands if a new turn has begun."""
        if isinstance(event, events.NeedsConfirming):
            self.ask(question(event, self._host.table.game.rules))
            return
        if isinstance(event, events.CoachProgressed):
            self._tell_progress(event)
            return
        self.say(*self._sentences(event))
        if not isinstance(event, self.NEW_TURN):
            return
        self.say(*speech.situation(self._host.table), self._childs_choices())
        if self._host.table.game.is_over:
            evening = self._host.evening(coach.bot_name)
            self.say(*map(records.new_best, self._host.beaten_bests()))
            self.say(*(evening_sentences(evening) if evening else ()))

    def tell_of_build(self) -> None:
        """Say so if a long build has begun or ended since this was last called."""
        is_building = Errand.LONG_BUILD in self._host.coaching.busy
        if is_building != self._has_told_of_build:
            self._has_told_of_build = is_building
            self.say_aside(
                _("The coach is studying these rules. Meanwhile it makes do with rough figures.")
                if is_building
                else _("The coach has finished studying these rules.")
            )

    def _tell_progress(self, event: events.CoachProgressed) -> None:
        """Say how a wait is going, at its start and half-way. Nobody waits for a long build."""
        if (share := event.share) is None or event.errand is Errand.LONG_BUILD:
            return
        self.tell_of_build()
        if not self._has_told_of_build and self._halves_said < int(2 * share) < 2:
            self._halves_said = int(2 * share)
            done = _("It has done {share}.").format(share=percent(share))
            self.say(f"{coach.getting_ready()} {done}")

    def say_goodbye(self, last_events: list[events.Event]) -> None:
        """Tell the last events, and how to resume the game if it is unfinished and saved."""
        self.say(*map(news, last_events))
        saved = self._host.store.current
        if saved and not saved.fault and not saved.table.game.is_over:
            said = _("The game is saved. To go on with it, run: {command}")
            self.say(said.format(command=f"yatzy-tui resume {saved.id} --plain"))

    def _sentences(self, event: events.Event) -> Iterator[str]:
        table = self._host.table
        match event:
            case events.TableChanged():
                yield from speech.welcome(table)
            case events.Rolled(by_computer=True):
                yield play.the_dice(table.game)
                yield play.on_the_dice(table.game) if table.game.has_yatzy else ""
            case events.Rolled() | events.Laid():
                yield from speech.dice_and_boxes(table)
                yield self._childs_choices()
            case events.ComputerChose(move=move) if move.box is None:
                yield coach.bot_holds(table.player.name, move)
            case events.Wrote(turn) | events.Redone(turn):
                yield from speech.written(table.game, turn)
            case events.TookBack(turn):
                yield play.took_back(turn, table.game.players[turn.seat])
            case events.Tipped(tip=tip):
                advice, *figures = coach.tip_sentences(tip, table.game)
                yield self._childs_choices()
                yield _("Tip: {advice}").format(advice=advice)
                yield from () if table.player.is_child else figures
                yield speech.take_help()
            case events.ChancesKnown(chances):
                yield from coach.chance_sentences(chances, table.game)
            case events.Reseated(name, Change.JOIN):
                yield news(event)
                yield play.head_start(name, table.game.cards[-1].head_start)
            case events.NotSaved(fault):
                yield records.not_saved(fault)
            case _:
                yield news(event)

    def _childs_choices(self) -> str:
        """Say a child's few boxes. Unless the game is strict, they wait for the coach's tip."""
        table, tip = self._host.table, self._host.coaching.tip
        game, strict = table.game, table.setup.strict
        if not (table.player.is_child and game.dice and (tip or strict)) or table.setup.real_dice:
            return ""
        choices = choices_for(game, tip, strict)
        boxes = (play.points_in(each.points, each.cell, game.rules) for each in choices)
        return _("You can choose: {boxes}.").format(boxes="; ".join(boxes))
