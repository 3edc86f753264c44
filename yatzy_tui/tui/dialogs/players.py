"""Players who come, go or get a new name during a game."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from textual import on, work
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Button, Label

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.table.log import Change
from yatzy_tui.table.table import Table
from yatzy_tui.text.events import question, refusal
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, Pick, Question, dialog_buttons
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.paint import ink


class NameDialog(Dialog[str]):
    """Asks for a name until the host takes it. It answers with the name if a player was renamed."""

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.DIALOG)

    def __init__(
        self, host: Host, asking: str, agree: str, command: Callable[[str], commands.Command]
    ) -> None:
        super().__init__()
        self._host, self._asking, self._agree, self._command = host, asking, agree, command

    def compose(self) -> ComposeResult:
        complaint = Label(markup=False, classes="complaint")
        yield DialogBox(self._asking, NameField(), complaint, dialog_buttons(self._agree))

    @on(NameField.Submitted)
    @on(Button.Pressed, "#agree")
    def _submit(self) -> None:
        self._send(self._command(self.query_one(NameField).typed))

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()

    def _send(self, command: commands.Command) -> None:
        for event in self._host.send(command):
            match event:
                case events.Refused():
                    self.query_one(".complaint", Label).update(refusal(event))
                case events.NeedsConfirming():
                    self._confirm(question(event))
                case events.Renamed(new=new):
                    self.dismiss(new)
                case events.Reseated():
                    self.dismiss()

    @work
    async def _confirm(self, asking: str) -> None:
        self.query(DialogBox).set(visible=False)  # its frame would show around the question
        yes = await self.app.push_screen_wait(Question(asking, _("Merge")))
        self.query(DialogBox).set(visible=True)
        self.query(NameField).focus()
        self.call_later(self._send, commands.Confirm(bool(yes)))


def rename_dialog(host: Host, name: str) -> NameDialog:
    """Return the dialog that gives a player a new name in every game."""
    asking = _("What should “{name}” be called? Another player's name merges the two.")
    return NameDialog(host, asking.format(name=name), _("Rename"), partial(commands.Rename, name))


def latecomer_dialog(host: Host) -> NameDialog:
    """Return the dialog that seats one more player."""
    asking = _("Who is joining? They play turn after turn until they are level.")
    return NameDialog(host, asking, _("Add"), commands.AddPlayer)


async def pick_seat(app: App[Any], title: str, table: Table, seats: Iterable[int]) -> int | None:
    """Ask which of these players is meant. Await it in a worker."""
    players = table.setup.players
    rows = [
        (Content.assemble(("● ", ink(players[at].colour)), players[at].name), at) for at in seats
    ]
    return await app.push_screen_wait(Pick(title, rows))


async def rename_player(app: App[Any], host: Host, table: Table) -> None:
    """Ask who is to be renamed, and then for the name. Await it in a worker."""
    names = table.game.players
    if (seat := await pick_seat(app, _("Rename whom?"), table, range(len(names)))) is not None:
        app.push_screen(rename_dialog(host, names[seat]))


async def reseat_player(app: App[Any], host: Host, change: Change) -> None:
    """Ask who is going away, or who is back, and tell the host. Await it in a worker."""
    game, is_back = host.table.game, change is Change.BACK
    title = _("Who is back?") if is_back else _("Who is going away?")
    seats = (seat for seat in range(len(game.players)) if (seat in game.away) == is_back)
    if (seat := await pick_seat(app, title, host.table, seats)) is not None:
        host.send(commands.Reseat(change, seat))
