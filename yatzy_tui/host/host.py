"""The one owner of the game on the table: commands go in, and events come out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from yatzy_tui.engine import Game, IllegalMove, Reason, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.background import Background
from yatzy_tui.host.coaching import Coaching, Errand
from yatzy_tui.host.commands import Command
from yatzy_tui.host.events import Doubt, Event
from yatzy_tui.records import players
from yatzy_tui.records.bests import Best, beaten_bests
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.players import Obstacle, PlayerFault
from yatzy_tui.records.saved_game import Clash
from yatzy_tui.records.store import Store
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.table.corrections import BadCorrection, SpoilsLaterTurn
from yatzy_tui.table.log import Seating
from yatzy_tui.table.players import BadName, Level
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.records.evening import Evening

# These come from timers and errands, so a question that waits for its answer outlives them.
_UNPROMPTED = (do.Sync, do.Step, do.CoachAnswer)


class Host:
    """Front ends may read `table`, but change it only through `send`, and from one thread."""

    def __init__(
        self,
        store: Store,
        background: Background | None = None,
        asks: bool = True,
        opening: Command | None = None,
    ) -> None:
        """With no `background`, errands run where they are called. A pipe `asks` nothing."""
        self.store = store
        self.coaching = Coaching(background)
        self._asks = asks
        self._warned = False
        self._in_doubt: Command | None = None
        if opening:
            self.send(opening)
            self._warned = False  # nobody has heard yet

    @property
    def has_game(self) -> bool:
        return self.store.current is not None

    @property
    def table(self) -> Table:
        assert self.store.current is not None
        return self.store.current.table

    @property
    def fault(self) -> RecordFault | None:
        """Why something isn't saved."""
        return self.store.fault or self.store.moves_at_risk

    def beaten_bests(self) -> list[Best]:
        saved = self.store.current
        with suppress(RecordFault):  # the warning that it isn't saved says why
            return beaten_bests(saved) if saved and saved.table.game.is_over else []
        return []

    def evening(self, bot_name: Callable[[Level, int], str]) -> "Evening | None":
        """The standings after a finished game, from an evening's second game on."""
        from yatzy_tui.records.evening import evening_of

        saved = self.store.current
        if saved is None or saved.id is None or not saved.table.game.is_over:
            return None
        with suppress(RecordFault):
            evening = evening_of(saved.database, saved.id, bot_name)
            return evening if len(evening.games) > 1 else None
        return None

    def send(self, command: Command) -> list[Event]:
        """Every move is saved before its event is reported."""
        in_doubt = self._in_doubt
        if not isinstance(command, _UNPROMPTED):
            self._in_doubt = None
        if isinstance(command, do.Confirm):
            if in_doubt is None or not command.yes:
                return []
            command = in_doubt
        try:
            events = self._obey(command, sure=command == in_doubt or not self._asks)
        except (IllegalMove, NotAllowed) as error:
            events = [did.Refused(error, self._position_for(command))]
        except BadCorrection as bad:
            events = [did.Refused(bad.error, bad.game)]
        except (SpoilsLaterTurn, BadName, PlayerFault, RecordFault) as error:
            events = [did.Refused(error)]
        if any(isinstance(event, did.NeedsConfirming) for event in events):
            self._in_doubt = command
        if not isinstance(command, do.Sync | do.Leave):
            events = self._after(self.store.save(), events)
        return events + self._news_of_saving()

    def errand(self) -> Errand | None:
        """Slow work that the game waits for. Run it on any thread, and send what it returns."""
        return self.coaching.errand(self.table) if self.has_game else None

    def chances_errand(self) -> Errand | None:
        """For a front end that shows the chances all along. The game never waits for this one."""
        return self.coaching.chances_errand(self.table) if self.has_game else None

    def play_on(self, progress: Progress = unwatched) -> Iterator[Event]:
        """For a front end that may block: errands and computers' turns, until a person's move."""
        while (errand := self.errand()) or self.table.bot_to_move:
            yield from self.send(errand(progress) if errand else do.Step())

    def _obey(self, command: Command, sure: bool) -> list[Event]:
        match command:
            case do.PersonsMove() if self.table.bot_to_move:
                raise NotAllowed(Refusal.COMPUTERS_TURN)
            case do.PersonsMove():
                return self._make_move(command, sure)
            case do.TakeBack():
                return [did.TookBack(self.table.take_back())]
            case do.Redo():
                return [did.Redone(self.table.redo())]
            case do.Correct(seat, box, new_box, dice, points):
                before = self.table.game
                old, new = self.table.correct(seat, box, new_box, dice, points)
                extras = before.cards[seat].extra, self.table.game.cards[seat].extra
                return [did.Corrected(before.players[seat], old, new, *extras)]
            case do.AddPlayer(name):
                name, colour = (
                    self.store.known_spelling(name),
                    self.store.latecomers_colour(name, self.table),
                )
                young = self.store.was_young(name)
                return [self._reseated(self.table.add_player(name, colour, young))]
            case do.Reseat(change, seat):
                return [self._reseated(self.table.reseat(change, seat))]
            case do.AskForChances():
                self.coaching.ask_for_chances(self.table)
                return []
            case do.Step():
                return self.coaching.step(self.table)
            case do.Hurry():
                return self.coaching.hurry(self.table)
            case do.CoachAnswer(game, answer):
                is_stale = not self.has_game or game is not self.table.game
                return [] if is_stale else self.coaching.hear(self.table, answer)
            case do.Start(setup, recall_young):
                self.store.begin(setup, recall_young)
            case do.Resume(game):
                self.store.put_on_table(game)
            case do.ClearTable():
                self.store.put_on_table(None)
            case do.Rename(old, new):
                return [self._rename(old, new, sure)]
            case do.Sync(catch_up):
                if self.has_game:
                    self.coaching.get_ready(self.table.setup)
                return self._after(self.store.sync(catch_up), [])
            case do.Leave():
                self.store.sync()
                is_safe = sure or not self.store.moves_at_risk
                return [did.Left() if is_safe else did.NeedsConfirming(Doubt.UNSAVED)]
        return [did.TableChanged()]

    def _make_move(self, command: do.PersonsMove, sure: bool) -> list[Event]:
        table = self.table
        match command:
            case do.TakeTip():
                if (tip := self.coaching.tip(table)) is None:
                    raise NotAllowed(Refusal.NO_TIP_YET)
                best = tip.best
                return self._make_move(
                    do.WriteBox(best.box) if best.box else do.RollDice(best.hold), sure=True
                )
            case do.RollDice(hold) if not sure and self._throws_a_yatzy_away(hold):
                return [did.NeedsConfirming(Doubt.YATZY)]
            case do.RollDice(hold):
                table.roll(hold)
                return [did.Rolled()]
            case do.ToggleHold(die):
                table.toggle_hold(die)
                return [did.Held()]
            case do.LayDice(dice):
                table.lay(dice)
                return [did.Laid()]
            case do.PointAt(box):
                self._check(box)
                return [did.Pointed(box)]
            case do.WriteBox():
                return [self._write(command, sure)]
        self.coaching.ask_for_tip(table)
        return []

    def _throws_a_yatzy_away(self, hold: Dice | None) -> bool:
        """Not if it scores nowhere, or the coach has said to roll."""
        table, tip = self.table, self.coaching.tip(self.table)
        would_roll = table.known_rolls_left and len(hold or table.held) < len(table.game.dice)
        is_worth_keeping = max(table.game.options().values(), default=0) > 0 and (
            not tip or tip.best.box
        )
        return bool(table.game.has_yatzy and would_roll and is_worth_keeping)

    def _write(self, command: do.WriteBox, sure: bool) -> Event:
        table, box = self.table, command.box
        if command.dice:  # a bad box or count must not leave its dice behind
            table.with_dice(command.dice).apply(Write(box))
            table.check_rolls(command.rolls)
            table.lay(command.dice)
        if command.points is None:
            if table.wants_typed_dice and not table.game.dice:
                table.game.check_box(box)
                raise NotAllowed(Refusal.TYPE_DICE_FIRST)
            table.game.apply(Write(box))
            options = table.game.options()
            tip = self.coaching.tip(table)
            is_advised = tip is not None and tip.best.box == box
            if not (sure or is_advised) and options[box] == 0 and max(options.values()) > 0:
                return did.NeedsConfirming(Doubt.ZERO, box)
        return did.Wrote(table.write(box, command.points, command.rolls))

    def _check(self, box: str | None) -> None:
        game = self.table.game
        if self.table.wants_typed_dice and not game.dice:
            if box is not None:
                game.check_box(box)
        elif box is not None:
            game.apply(Write(box))
        elif not game.dice:
            raise IllegalMove(Reason.WRITE_BEFORE_ROLL)

    def _reseated(self, seating: Seating) -> Event:
        game = self.table.game
        is_mid_turn = seating.seat == game.current and game.rolls_used > 0
        return did.Reseated(game.players[seating.seat], seating.change, is_mid_turn)

    def _position_for(self, command: Command) -> Game:
        if isinstance(command, do.WriteBox) and command.dice:
            try:
                return self.table.with_dice(command.dice)
            except (IllegalMove, NotAllowed):
                pass
        return self.table.game

    def _rename(self, old: str, typed: str, sure: bool) -> Event:
        database = self.store.database
        try:
            new = players.rename(database, old, typed)
        except PlayerFault as fault:
            if fault.obstacle is not Obstacle.EXISTS:
                raise
            players.check_merge(database, old, fault.other)
            if not sure:
                return did.NeedsConfirming(Doubt.MERGE, old, fault.other)
            new = players.merge(database, old, fault.other)
        self.store.refresh_names()
        return did.Renamed(old, new)

    def _after(self, clash: Clash | None, events: list[Event]) -> list[Event]:
        if clash is None:
            return events
        self._in_doubt = None
        forked = clash is Clash.FORKED
        return [*(events if forked else ()), did.OtherWindow(forked)]

    def _news_of_saving(self) -> list[Event]:
        fault = self.fault
        was_warned, self._warned = self._warned, bool(fault)
        if was_warned == self._warned:
            return []
        return [did.NotSaved(fault) if fault else did.SavedAgain()]
