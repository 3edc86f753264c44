"""What the record's pages have in common: they read in a thread, and may have nothing to show."""

from typing import Any, Generic, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Label
from textual.worker import get_current_worker

from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import listed_players
from yatzy_tui.table.players import Animal, Player, name_key
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _
from yatzy_tui.text.records import RECORD_TROUBLES, trouble
from yatzy_tui.tui.dialogs.dialog import Pick
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.choice_row import ChoiceRow

Found = TypeVar("Found")

_OWL = Player("?", 3, Animal.OWL)


class Page(Vertical, Generic[Found], can_focus=True, can_focus_children=False):
    """A part of the record. It keeps the keys, and passes them on to its widgets."""

    class GameChosen(Message):
        """Something is to be done with a game: `open`, `resume`, `share` or `delete`."""

        def __init__(self, game_id: int, deed: str = "open") -> None:
            super().__init__()
            self.game_id, self.deed = game_id, deed

    class RecordChanged(Message):
        """The page has changed the record, so what any page has read is out of date."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.is_filled = False  # whether there is something to show, and it has been read
        # These are shown and hidden directly, since a class on the page would restyle all of it.
        self._body, self._blank = Vertical(classes="body"), Blank()
        self._body.visible = self._blank.display = False

    def body(self) -> ComposeResult:
        """Yield the widgets that show what was read."""
        raise NotImplementedError

    def read(self, database: Database) -> Found | str:
        """Return what to show, or a sentence on why there is nothing. It runs in a thread."""
        raise NotImplementedError

    def show(self, found: Found) -> None:
        """Fill the widgets with what was read."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self._body:
            yield from self.body()
        yield self._blank

    def reload(self) -> None:
        """Read the record again. What the page shows stays until that is done."""
        self._read_in_a_thread()

    @work(thread=True, exclusive=True)
    def _read_in_a_thread(self) -> None:
        with Database(self.host.store.database.path) as database:  # each thread needs its own
            found = self.try_to_read(database)
        if not get_current_worker().is_cancelled:
            self.call_later(self.present, found)

    def try_to_read(self, database: Database) -> Found | str:
        """Return what `read` does, or a sentence on what is wrong with the record."""
        try:
            return self.read(database)
        except RECORD_TROUBLES as error:
            return trouble(error)

    def present(self, found: Found | str) -> None:
        """Show what was read, or else the sentence."""
        self.is_filled = self._body.display = self._body.visible = not isinstance(found, str)
        self._blank.display = not self.is_filled
        if isinstance(found, str):
            self._blank.say(found)
        else:
            self.show(found)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action, parameters:
            case "choose", (row, _by):
                return len(self._row(str(row)).choices) > 1
            case "find", _:
                return self.is_filled and not self._row("player").shows_all
        return self.is_filled

    def action_choose(self, row: str, by: int) -> None:
        self._row(row).step(by)

    async def action_move(self, action: str) -> None:
        """Pass a key on to the page's list, or to the part of it that scrolls."""
        await self.query_one("GameList, VerticalScroll").run_action(action)

    @work(group="dialog")
    async def action_find(self) -> None:
        row = self._row("player")
        names = [(Content(each.label), at) for at, each in enumerate(row.choices)]
        if (at := await self.app.push_screen_wait(Pick(_("Players"), names))) is not None:
            row.action_choose(at)

    def _row(self, id: str) -> ChoiceRow[Any]:
        return self.query_one(f"#{id}", ChoiceRow)


class Blank(Vertical):
    """Stands where there is nothing to show, with an owl who says why."""

    DEFAULT_CSS = """
    Blank {
        align-vertical: middle;
        & > AnimalPicture { width: 100%; height: auto; margin-bottom: 1; }
        & > Label { width: 100%; padding: 0 2; text-align: center; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._label = Label()

    def compose(self) -> ComposeResult:
        yield AnimalPicture(_OWL)
        yield self._label

    def say(self, sentence: str) -> None:
        self._label.update(Content(sentence))


def everyone(database: Database) -> dict[int, Player]:
    """Return the record's players by id: the people in order of name, and then the computers."""
    with database.reading() as connection:
        players = listed_players(connection, bot_name).items()
    return dict(sorted(players, key=lambda each: (bool(each[1].bot), name_key(each[1].name))))
