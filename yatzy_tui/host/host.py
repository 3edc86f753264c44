"""The one owner of the game on the table: commands go in, and events come out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from yatzy_tui.engine import Game, IllegalMove, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.coaching import NO_PAUSES, Coaching, Pauses
from yatzy_tui.host.commands import Command
from yatzy_tui.host.events import Doubt, Event
from yatzy_tui.host.hand_over import Keyboard
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.records import players
from yatzy_tui.records.faults import Obstacle, PlayerFault, RecordFault
from yatzy_tui.records.store import Clash, Store
from yatzy_tui.table.log import NotAllowed, Refusal, Seating
from yatzy_tui.table.players import BadName, Level
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.table.replay import BadCorrection, SpoilsLaterTurn
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.records.evening import Evening

Listener = Callable[[Event], object]

_SYNC_EVERY = 1  # second
# No player sends these, so a question that waits for its answer outlives them.
_UNPROMPTED = do.Sync | do.Pause | do.FollowChances | do.ShareKeyboard


class Host:
    """Runs the game. Front ends read `table`, change it only through `send`, and listen.

    Whatever needs no key happens while `run` or `play_on` is awaited.
    """

    def __init__(
        self,
        store: Store,
        workshop: Workshop | None = None,
        pauses: Pauses = NO_PAUSES,
        asks: bool = True,
        opening: Command | None = None,
    ) -> None:
        """With `asks` false, as from a pipe, doubtful moves are made without a question."""
        self.store = store
        self.coaching = Coaching(workshop or Workshop(), pauses, self._report, self._publish)
        self.keyboard = Keyboard()
        self._asks = asks
        self._listeners: list[Listener] = []
        self._has_warned = False  # that saving fails
        self._in_doubt: Command | None = None
        if opening:
            self.send(opening)
            self._has_warned = False  # nobody was listening yet

    @property
    def has_game(self) -> bool:
        """Whether there is a game on the table."""
        return self.store.current is not None

    @property
    def table(self) -> Table:
        """The game on the table. There must be one."""
        assert self.store.current is not None
        return self.store.current.table

    @property
    def fault(self) -> RecordFault | None:
        """Why this game, or an earlier one, isn't saved."""
        return self.store.fault or self.store.moves_at_risk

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

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Tell the listener of every event from now on, until the returned function is called.

        A listener is called while the table is as the event left it, and must send no command.
        """
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, command: Command, sure: bool = False) -> list[Event]:
        """Obey a command, save, and publish what came of it. The same events are returned.

        If the player is `sure`, a doubtful move is made without a question.
        """
        in_doubt = self._in_doubt
        if not isinstance(command, _UNPROMPTED):
            self._in_doubt = None
        if isinstance(command, do.Confirm):
            if in_doubt is None or not command.yes:
                return []
            command = in_doubt
        events = self._try(command, sure or command == in_doubt or not self._asks)
        if any(isinstance(event, did.NeedsConfirming) for event in events):
            self._in_doubt = command
        if not isinstance(command, _UNPROMPTED | do.Leave):
            events = self._after(self.store.save(), events)
        return self._conclude(events)

    async def play_on(self) -> None:
        """Play the computers' turns and answer what was asked, until it is a person's move."""
        await self.coaching.play_on()

    async def run(self) -> None:
        """Play on, follow the chances and keep saving, until this is cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.coaching.keep_playing())
            tasks.create_task(self.coaching.keep_telling_chances())
            while True:
                await asyncio.sleep(_SYNC_EVERY)
                self.send(do.Sync(catch_up=not self.coaching.is_paused))

    async def close(self) -> None:
        """End the coach's processes at once."""
        await self.coaching.close()

    def _report(self, event: Event) -> None:
        """Save and publish a move that no command asked for."""
        self._conclude(self._after(self.store.save(), [event]))

    def _conclude(self, events: list[Event]) -> list[Event]:
        events = events + self._news_of_saving()
        table = self.table if self.has_game else None
        self.keyboard.follow(table)
        self.coaching.is_handing_over = self.keyboard.hand_over is not None
        self.coaching.follow(table)
        for event in events:
            self._publish(event)
        return events

    def _publish(self, event: Event) -> None:
        for listener in tuple(self._listeners):
            listener(event)

    def _try(self, command: Command, sure: bool) -> list[Event]:
        """Obey the command, or return why it was refused."""
        try:
            return self._obey(command, sure)
        except (IllegalMove, NotAllowed, MayEarnExtra) as error:
            return [did.Refused(error, self._position_for(command))]
        except BadCorrection as bad:
            return [did.Refused(bad.error, bad.game)]
        except (SpoilsLaterTurn, BadName, PlayerFault, RecordFault) as error:
            return [did.Refused(error)]

    def _obey(self, command: Command, sure: bool) -> list[Event]:
        match command:
            case do.PersonsMove() if self.keyboard.hand_over:
                pass  # it was meant for the turn that has just ended
            case do.PersonsMove() if self.table.bot_to_move:
                raise NotAllowed(Refusal.COMPUTERS_TURN)
            case do.PersonsMove():
                return self._make_move(command, sure)
            case do.TakeBack() if last := self.table.correction_to_take_back:
                return [self._change_turn(last.seat, last.round, self.table.take_back_correction)]
            case do.TakeBack() | do.TakeBackBox() if self.table.last_round_to_take_back:
                self.table.take_back_last_round()
                return [did.LastRoundTakenBack()]
            case do.TakeBack() | do.TakeBackBox():
                return [did.TookBack(self.table.take_back())]
            case do.Redo() if undone := self.table.correction_to_redo:
                return [self._change_turn(undone.seat, undone.round, self.table.redo)]
            case do.Redo():
                redone = self.table.redo()
                return [did.Redone(redone) if redone else self._last_round_called()]
            case do.CallLastRound():
                return [self._call_last_round(sure)]
            case do.Correct(seat, box, new_box, dice, points, rolls, all_alike):
                turn = self.table.correctable_turn(seat, box)
                score = dice, points, rolls, all_alike
                correct = partial(self.table.correct, seat, box, new_box, *score)
                return [self._change_turn(seat, turn.round, correct)]
            case do.AddPlayer(name):
                return [self._reseated(self.store.add_latecomer(name))]
            case do.Reseat(change, seat):
                return [self._reseated(self.table.reseat(change, seat))]
            case do.Rename(old, new):
                return [self._rename(old, new, sure)]
            case do.Start(setup, recall):
                self.store.begin(setup, recall)
                return [did.TableChanged()]
            case do.Resume(game):
                self.store.put_on_table(game)
                return [did.TableChanged()]
            case do.ClearTable():
                self.store.put_on_table(None)
                return [did.TableChanged()]
            case do.Sync(catch_up):
                clash, renamed = self.store.sync(catch_up)
                renames = [did.Renamed(old, new) for old, new in renamed.items()]
                return [*renames, *self._after(clash, [])]
            case do.Leave():
                self.store.sync()
                is_safe = sure or not self.store.moves_at_risk
                return [did.Left() if is_safe else did.NeedsConfirming(Doubt.UNSAVED)]
            case do.ShareKeyboard():
                self.keyboard.is_shared = True
            case do.TakeKeyboard() if self.keyboard.hand_over:
                self.keyboard.take()
                return [did.KeyboardTaken(self.table.game.current)]
            case do.AskForChances():
                self.coaching.ask_for_chances()
            case do.FollowChances(is_on):
                self.coaching.follow_chances(is_on)
            case do.Hurry():
                self.coaching.hurry()
            case do.Pause(is_on):
                self.coaching.is_paused = is_on
        return []

    def _make_move(self, command: do.PersonsMove, sure: bool) -> list[Event]:
        table = self.table
        match command:
            case do.TakeTip():
                if (tip := self.coaching.tip) is None:
                    raise NotAllowed(Refusal.NO_TIP_YET)
                best = tip.best
                return self._make_move(
                    do.WriteBox(best.box) if best.box else do.RollDice(best.hold), sure=True
                )
            case do.RollDice(hold) if not sure and self._throws_a_yatzy_away(hold):
                return [did.NeedsConfirming(Doubt.YATZY)]
            case do.RollDice(hold):
                table.roll(hold)
                return [did.Rolled.at(table)]
            case do.ToggleHold(die):
                table.toggle_hold(die)
                return [did.Held(die, table.game.dice[die], die in table.held)]
            case do.LayDice(dice):
                table.lay(dice)
                return [did.Laid(table.game.current, dice, table.game.has_yatzy)]
            case do.PointAt(box):
                table.check_box(box)
                return [did.Pointed(box)]
            case do.WriteBox():
                return [self._write(command, sure)]
        self.coaching.ask_for_tip()
        return []

    def _throws_a_yatzy_away(self, hold: Dice | None) -> bool:
        """Return whether a roll would spoil a Yatzy that scores, against the coach's advice."""
        table, tip = self.table, self.coaching.tip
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
            tip = self.coaching.tip
            is_advised = tip is not None and tip.best.box == box
            is_childs_own = table.player.is_child and not table.setup.real_dice
            is_doubtful = options[box] == 0 and max(options.values()) > 0
            if is_doubtful and not (sure or is_advised or is_childs_own):
                return did.NeedsConfirming(Doubt.ZERO, box)
        return did.Wrote(table.write(box, command.points, command.rolls, command.all_alike))

    def _change_turn(self, seat: int, round: int, change: Callable[[], object]) -> Event:
        """Make a change to a player's earlier turn, and return what it was before and after."""
        table = self.table
        old, old_extra = table.turns_of(seat)[round - 1], table.game.cards[seat].extra
        change()
        new, extra = table.turns_of(seat)[round - 1], table.game.cards[seat].extra
        return did.Corrected(table.game.players[seat], old, new, old_extra, extra)

    def _call_last_round(self, sure: bool) -> Event:
        shortened = self.table.with_last_round()
        if not self.table.can_call_last_round:
            return did.AlreadyLastRound()
        if not sure:
            return did.NeedsConfirming(Doubt.END_NOW if shortened.is_over else Doubt.LAST_ROUND)
        self.table.call_last_round()
        return self._last_round_called()

    def _last_round_called(self) -> Event:
        return did.LastRoundCalled(self.table.game.rounds, self.table.game.is_over)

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
        """Return the events that still hold if another window has saved the same game first."""
        if clash is None:
            return events
        self._in_doubt = None
        forked = clash is Clash.FORKED
        return [*(events if forked else ()), did.OtherWindow(forked)]

    def _news_of_saving(self) -> list[Event]:
        fault = self.fault
        was_warned, self._has_warned = self._has_warned, bool(fault)
        if was_warned == self._has_warned:
            return []
        return [did.NotSaved(fault) if fault else did.SavedAgain()]
