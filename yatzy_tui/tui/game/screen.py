"""What the table does whether its dice are on the screen or real."""

from textual import on
from textual.content import Content

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.coach.thumb import sound_cell
from yatzy_tui.config import CHANCES
from yatzy_tui.host import commands, events
from yatzy_tui.host.events import Doubt
from yatzy_tui.host.host import Host
from yatzy_tui.table.replay import Turn
from yatzy_tui.text import coach, numbers, play
from yatzy_tui.text.boxes import yatzy_name
from yatzy_tui.text.events import news
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import SettingsChanged
from yatzy_tui.tui.game import advice
from yatzy_tui.tui.game.game_screen import GameScreen
from yatzy_tui.tui.widgets.notice import Notice, Tone, stacked, toned
from yatzy_tui.tui.widgets.score_card import ScoreCard


class TableScreen(GameScreen):
    """Keeps a card and a notice in step with the host. A subclass adds the means to make a move."""

    AUTO_FOCUS = "ScoreCard"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.card, self.notice = ScoreCard(self.table), Notice()
        self.news = Content()  # stands in place of any advice, until the next move

    @property
    def tip(self) -> Tip | None:
        """The tip for the dice as they lie, if one was given."""
        return self.host.coaching.tip

    @property
    def shows_last_turn(self) -> bool:
        """Whether a widget names the last box written, so that the notice need not."""
        return False

    def on_mount(self) -> None:
        self._follow_chances()
        self._start_pointing()
        if not self.table.moves:
            self.news = toned(play.the_draw(self.table.setup), Tone.NEWS)
        self.show_turn()

    @on(SettingsChanged)
    def _apply_settings(self) -> None:
        self.news = Content()
        self._follow_chances()
        self.show_turn()

    def show_turn(self) -> None:
        """Bring the widgets up to date with the table."""
        self.card.keys = self.keys
        self.card.show(self.table)
        self.card.advised = self.tip.best.box if self.tip else None
        self.notice.say(self.words())

    def words(self) -> Content:
        """Return all that the notice says."""
        errands = advice.for_errands(self.host.coaching.busy)
        return stacked(self.saving_trouble(), self.news or self.about_this_turn(), errands)

    def about_this_turn(self) -> Content:
        """Return what the notice says when there is no news."""
        return advice.for_turn(self.table, self.card.pointer, self.tip, self.keys)

    def last_round_reminder(self) -> Content:
        """Name a last round that was called, for a layout that has no room for the round."""
        game = self.table.game
        return toned("" if game.last_round is None else play.round_of(game), Tone.HINT)

    def tell(self, text: str, tone: Tone = Tone.WARNING) -> None:
        self.news = toned(text, tone)
        self.show_turn()

    # The host's events

    def hear(self, event: events.Event) -> None:
        if not self.is_on_the_table or self.host.keyboard.hand_over:
            return  # the app is about to put another screen in this one's place
        match event:
            case events.ChancesKnown(chances):
                figures = numbers.percents(chances.by_seat)
                self.card.chances = [numbers.marked(each, chances.is_exact) for each in figures]
            case events.CoachProgressed() | events.NotSaved():
                pass  # `show_turn` reads these from the host, for as long as they last
            case _:
                self.move_pointer(event)
                self.news = self.news_of(event)
        self.show_turn()

    def move_pointer(self, event: events.Event) -> None:
        """Put the pointer where an event leaves it."""
        self.card.show(self.table)
        match event:
            case events.Wrote(turn) | events.Redone(turn):
                self._start_pointing()
                self.card.land(turn)
            case events.TookBack(turn):
                self.card.last_turn, self.card.pointer = None, turn.box
            case events.Corrected(new=turn):
                self._start_pointing()
                self.card.mark(turn)
            case events.Rolled() | events.Laid():
                self.card.last_turn = None
                self._start_pointing()
            case events.Reseated():
                self._start_pointing()
                self._follow_chances()
            case events.LastRoundCalled() | events.LastRoundTakenBack():
                self._start_pointing()  # any tip was for a game of another length
                self._follow_chances()
            case events.Held():
                self.card.pointer = None
            case events.Pointed(box):
                self.card.pointer = box
            case events.Tipped(tip=tip):
                self.card.pointer = tip.best.box
            case events.ComputerChose(move=move):
                self.card.pointer = move.box

    def _start_pointing(self) -> None:
        """Point at a sound box after the last roll or a Yatzy, unless the coach is about to."""
        table, player = self.table, self.table.player
        is_final = table.game.has_yatzy or not table.known_rolls_left
        coach_decides = player.bot or (player.wants_tips and not table.setup.strict)
        options = table.game.options() if is_final and not coach_decides else {}
        if self.tip:
            self.card.pointer = self.tip.best.box
        elif table.game.is_cut_short:  # no box is worth saving
            self.card.pointer = max(options, key=options.__getitem__, default=None)
        else:
            self.card.pointer = sound_cell(self.rules, options)

    def news_of(self, event: events.Event) -> Content:
        """Return what the notice says about an event."""
        match event:
            case events.Wrote(turn) | events.Redone(turn):
                return stacked(self._about_the_box(turn), self.about_this_turn())
            case events.TookBack(turn):
                said = play.took_back(turn, self.table.game.players[turn.seat])
                redo = _("{redo} brings it back.").format_map(self.keys)
                return Content(f"{said} ") + toned(redo, Tone.HINT)
            case events.ComputerChose(move=move) if not move.box:
                return Content(coach.bot_holds(self.table.player.name, move))
            case events.NeedsConfirming(Doubt.YATZY):
                said = _("Roll your {yatzy} away? Press {roll} again.")
                yatzy = yatzy_name(self.table.game.rules)
                return toned(said.format(yatzy=yatzy, **self.keys), Tone.WARNING)
            case events.NeedsConfirming(Doubt.ZERO):
                said = _("Write a 0 here? Press {write} or click again.")
                return toned(said.format_map(self.keys), Tone.WARNING)
            case events.Refused() | events.OtherWindow() | events.CoachFailed():
                return toned(news(event), Tone.WARNING)
        return Content(news(event))

    def _about_the_box(self, turn: Turn) -> Content:
        """Cheer for a box that was just written, or else name it, unless the screen does."""
        name = self.table.game.players[turn.seat]
        if cheers := play.cheers(turn, name):
            return toned(" ".join(cheers), Tone.CHEER)
        return Content("" if self.shows_last_turn else play.wrote(turn, name))

    def _follow_chances(self) -> None:
        is_on = self.table.has_chances and CHANCES.get() == "on"
        self.card.chances = (self.card.chances or ()) if is_on else None
        self.call_later(self.host.send, commands.FollowChances(is_on))

    # The player's moves

    def action_unpoint(self) -> None:
        if self.card.pointer and not self.table.bot_to_move:
            self.host.send(commands.PointAt(None))

    def action_tip(self) -> None:
        if not self.tip:
            self.host.send(commands.AskForTip())
        elif not self.press.is_repeat:
            self.host.send(commands.TakeTip())
