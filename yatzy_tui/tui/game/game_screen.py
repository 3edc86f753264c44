"""What can be done at any moment of a game: taking back, coming and going, ending early."""

from textual import work
from textual.content import Content

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.table.log import Change
from yatzy_tui.table.table import Table
from yatzy_tui.text.events import question
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui.actions import Action
from yatzy_tui.tui.game.play_screen import PlayScreen
from yatzy_tui.tui.widgets.notice import Tone, toned


class GameScreen(PlayScreen):
    """A screen of the game that is in play on the host's table."""

    table: Table

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.table = host.table

    @property
    def is_on_the_table(self) -> bool:
        """Whether the host still has this screen's game."""
        return self.host.has_game and self.host.table is self.table

    def saving_trouble(self) -> Content:
        """Return a warning for as long as the game isn't saved."""
        fault = self.host.store.fault
        return toned(not_saved(fault) if fault else "", Tone.WARNING)

    def action_take_back(self) -> None:
        if not self.press.is_kept_down:
            self.host.send(commands.TakeBack())

    def action_redo(self) -> None:
        self.host.send(commands.Redo())

    # The menus

    def can(self, action: Action) -> bool:
        game = self.table.game
        conditions = {
            "undo": self.table.can_take_back,
            "redo": bool(self.table.undone),
            "last_round": self.table.can_call_last_round,
            "away": len(game.away) < len(game.players) - 1,
            "come_back": bool(game.away),
        }
        return conditions.get(action.id, True)

    @work
    async def action_last_round(self) -> None:
        from yatzy_tui.tui.dialogs.dialog import ChildproofQuestion, Question

        kind = ChildproofQuestion if self.host.keyboard.is_with_a_child else Question
        for event in self.host.send(commands.CallLastRound()):
            if isinstance(event, events.NeedsConfirming):
                agree = _("End now") if event.doubt is events.Doubt.END_NOW else _("Last round")
                yes = await self.app.push_screen_wait(kind(question(event), agree))
                self.host.send(commands.Confirm(bool(yes)))

    def action_add_player(self) -> None:
        from yatzy_tui.tui.dialogs.players import latecomer_dialog

        self.app.push_screen(latecomer_dialog(self.host))

    def action_go_away(self) -> None:
        self._reseat(Change.AWAY)

    def action_come_back(self) -> None:
        self._reseat(Change.BACK)

    @work
    async def _reseat(self, change: Change) -> None:
        from yatzy_tui.tui.dialogs.players import reseat_player

        await reseat_player(self.app, self.host, change)
