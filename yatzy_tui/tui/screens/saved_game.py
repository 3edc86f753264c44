"""A game from the record: one opened in the history, or the one offered at the start."""

from typing import ClassVar

from yatzy_tui.host.commands import Command, Correct, Resume
from yatzy_tui.host.events import Event, Renamed
from yatzy_tui.host.host import Host
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.page import Session
from yatzy_tui.tui.screens.standings import Standings


class RecordedGame(Standings):
    def __init__(self, session: Session, saved: SavedGame) -> None:
        super().__init__(session, saved.table)
        self.saved = saved

    def send(self, command: Command) -> None:
        if not isinstance(command, Correct):
            super().send(command)
            return
        # This game isn't on the table, so it gets a host of its own.
        host = Host(Store(self.saved.database), opening=Resume(self.saved))
        heard = host.send(command)
        self.table = host.table
        self.lay_out()
        self.show_events(heard)
        if host.fault:
            self.tell(not_saved(host.fault))

    def action_resume(self) -> None:
        if not self.table.game.is_over:
            self.send(Resume(self.saved))


class SavedGameScreen(RecordedGame):
    BINDINGS: ClassVar = [*bindings.SAVED_GAME]

    def buttons(self) -> dict[str, str]:
        return ({} if self.table.game.is_over else {"resume": _("Resume")}) | {"back": _("Back")}


class WelcomeScreen(RecordedGame):
    BINDINGS: ClassVar = [*bindings.WELCOME]

    def on_screen_resume(self) -> None:
        if self.is_active and self.saved.is_deleted():
            self.action_new_game()

    def buttons(self) -> dict[str, str]:
        return {"resume": _("Resume"), "new_game": _("New game")}

    def show_event(self, event: Event) -> None:
        if isinstance(event, Renamed):
            self.saved.refresh_names()
            self.lay_out()
        super().show_event(event)
