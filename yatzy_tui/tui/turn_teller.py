"""Turns the host's events into what the table shows: the pointer, notices and effects."""

from yatzy_tui.drawing.effects import CHEER_FRAMES, COUNT_FRAMES, TUMBLE_FRAMES, Effect
from yatzy_tui.drawing.turn_view import Tone, TurnView
from yatzy_tui.host import events
from yatzy_tui.host.events import Doubt
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.coach import bot_holds
from yatzy_tui.text.events import news
from yatzy_tui.text.language import _
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.pointing import best


class TurnTeller:
    def __init__(self, table: Table, view: TurnView, effects: Effects) -> None:
        self._table, self._view, self._effects = table, view, effects
        self._new_position()

    @property
    def coach_decides(self) -> bool:
        """Whether a computer's choice or a standing tip is about to set the pointer."""
        setup, player = self._table.setup, self._table.player
        return bool(player.bot) or (player.wants_tips and not setup.strict)

    def tell_the_draw(self) -> None:
        if not self._table.moves and (said := play.the_draw(self._table.setup)):
            self._view.say(said, Tone.CHEER)
            self._effects.play(Effect(CHEER_FRAMES, word=self._table.player.name))

    def tell(self, event: events.Event) -> None:
        game, view = self._table.game, self._view
        match event:
            case events.Rolled() | events.Laid():
                self._new_position()
                self._tell_dice(tumble=isinstance(event, events.Rolled))
            case events.Held():
                view.point(None, is_own_choice=True)
            case events.Pointed(box):
                view.point(box, is_own_choice=not view.tip or box != view.tip.best.box)
            case events.NeedsConfirming(doubt):
                said = _("Write a 0 here? Press {write} or click again.")
                if doubt is Doubt.YATZY:
                    said = _("Roll your Yatzy away? Press {roll} again.")
                view.say(said.format_map(view.keys), Tone.WARNING)
            case events.Reseated() | events.Corrected():
                self._new_position()
                view.say(news(event))
            case events.Wrote(turn) | events.Redone(turn):
                self._new_position()
                self._tell_written(turn)
            case events.TookBack(turn):
                self._new_position()
                view.point(turn.box)
                redo = _("{redo} brings it back.").format_map(view.keys)
                view.say(f"{play.took_back(turn, game.players[turn.seat])} {redo}")
            case events.Tipped(tip=tip):
                view.tip = tip
                view.point(tip.best.box)
            case events.ComputerChose(move=move):
                view.point(move.box)
                view.say("" if move.box else bot_holds(self._table.player.name, move))
            case events.Renamed() | events.SavedAgain():
                view.say(news(event))
            case events.Refused() | events.OtherWindow() | events.CoachFailed():
                view.say(news(event), Tone.WARNING)

    def _new_position(self) -> None:
        """The pointer starts on the best score after the last roll, and on a Yatzy's best box."""
        table, view = self._table, self._view
        is_final = table.game.has_yatzy or not table.known_rolls_left
        options = table.game.options() if is_final and not self.coach_decides else {}
        view.point(best(table.game.rules, options))
        view.tip, view.building, view.typed = None, None, ()
        self._effects.stop()

    def _tell_dice(self, tumble: bool) -> None:
        game = self._table.game
        if game.has_yatzy:
            self._effects.play(Effect(CHEER_FRAMES * 2 // 3, word="YATZY!"))
        elif tumble:
            thrown = frozenset(range(game.rules.dice)) - self._table.held
            self._effects.play(Effect(TUMBLE_FRAMES, tumbling=thrown))

    def _tell_written(self, turn: Turn) -> None:
        player, view = self._table.setup.players[turn.seat], self._view
        view.rolls, view.is_lesson = None, view.is_lesson and bool(player.bot)
        cheers = play.cheers(turn, player.name)
        view.say(
            " ".join(cheers) or play.wrote(turn, player.name), Tone.CHEER if cheers else Tone.NEWS
        )
        # A Yatzy with dice had its moment when it landed.
        word = "YATZY!" if turn.yatzy and not turn.rolls else ""
        word = f"+{turn.bonus + turn.extra}" if turn.reaches_bonus or turn.extra else word
        self._effects.play(Effect(CHEER_FRAMES if word else COUNT_FRAMES, word=word, written=turn))
