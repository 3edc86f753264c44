"""A game from the record: the one that is offered at the start, or one opened in the history."""

from collections.abc import Iterator
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import Store
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.results.podium import Placing
from yatzy_tui.tui.results.standings import StandingsScreen
from yatzy_tui.tui.widgets.notice import Tone, toned


class RecordedGameScreen(StandingsScreen):
    """Shows a game that needn't be the one on the table, and can put it there."""

    def remark(self) -> Content:
        game, rules = self.table.game, rules_name(self.rules)
        stage = play.ended_early(game) if game.is_over else play.round_of(game)
        return toned(f"{rules} · {stage}" if stage else rules, Tone.HINT)

    def fault(self) -> RecordFault | None:
        return self.saved.fault

    def show_game(self) -> None:
        self.table = self.saved.table  # a new one, if another window has played on
        super().show_game()

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Renamed):
            self.saved.refresh_names()
        elif isinstance(event, events.OtherWindow):
            self.show_game()
        super().hear(event)

    def correcting_host(self) -> Host:
        """Return the app's host if the game is on its table, and otherwise one of its own."""
        if self.host.store.current is self.saved:
            return self.host
        host = Host(Store(self.saved.database), opening=commands.Resume(self.saved))
        host.subscribe(self._hear_if_meant)
        return host

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resume":
            return not self.table.game.is_over
        return super().check_action(action, parameters)

    def action_resume(self) -> None:
        self.host.send(commands.Resume(self.saved))


class SavedGameScreen(RecordedGameScreen):
    """A game's standings, and its card beside them where there is room."""

    PLACE = Place.SAVED_GAME
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)

    def buttons(self) -> dict[str, str]:
        return {
            "resume": _("Resume"),
            "review": _("Review"),
            "card": self.card_label(),
            "share": _("Share"),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "take_back":
            return self.table.correction_to_take_back is not None
        return super().check_action(action, parameters)

    def action_take_back(self) -> None:
        if not self.press.is_kept_down:
            self.correcting_host().send(commands.TakeBack())

    def action_share(self) -> None:
        from yatzy_tui.tui.dialogs.sharing import ShareDialog

        self.app.push_screen(ShareDialog(self.saved))


class WelcomeScreen(RecordedGameScreen):
    """Asks whether to go on with the latest unfinished game."""

    PLACE = Place.WELCOME
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)

    def buttons(self) -> dict[str, str]:
        return {"resume": _("Resume"), "new_game": _("New game")}

    def headline(self) -> Content:
        return Content(_("Go on with this game?"))

    def placings(self) -> Iterator[Placing]:
        """Yield the players as they sit, all on one level, since nobody has won yet."""
        game = self.table.game
        for seat, player in enumerate(self.table.setup.players):
            yield Placing(player, game.cards[seat].total, is_away=seat in game.away)

    def on_screen_resume(self) -> None:
        if self.is_active and self.saved.is_deleted():
            self.host.send(commands.ClearTable())
