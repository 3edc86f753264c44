"""The evening's standings."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import DataTable, Label

from yatzy_tui.records.evening import Evening, Outcome, Standing
from yatzy_tui.text.evening import evening_title
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.key_bar import KeyButton

_NAME_WIDTH = 16


class EveningDialog(Dialog[None]):
    """Each player's wins and total, and then their points in each game, with the wins in gold."""

    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.EVENING)
    DEFAULT_CSS = """
    EveningDialog {
        & > DialogBox { width: 64; }
        & DataTable { max-height: 55vh; scrollbar-size: 1 1; }
        & DataTable:focus { background-tint: transparent; }
        & DataTable > .datatable--header, & DataTable:focus > .datatable--header {
            background: $surface;
            background-tint: transparent;
            color: $text-muted;
            text-style: none;
        }
        & DataTable > .datatable--fixed { background: $surface; }
        & #key { color: $text-muted; }
        & KeyButton { width: 100%; margin-top: 1; }
    }
    """

    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self._evening = evening

    def compose(self) -> ComposeResult:
        players = self._evening.players
        with DialogBox(evening_title(self._evening)):
            yield DataTable[Text](cursor_type="none", fixed_columns=1)
            if any(outcome.left for player in players for outcome in player.scores.values()):
                yield Label("( ) " + _("left early, not counted"), id="key", markup=False)
            yield KeyButton("dismiss", keys_of(Place.EVENING)["back"], _("Back"))

    def on_mount(self) -> None:
        numbers = (f"{number:>3}" for number in range(1, len(self._evening.games) + 1))
        table = self.query_one(DataTable)
        table.add_columns("", _("Wins"), _("Total"), *numbers)
        table.add_rows(map(self._row, self._evening.players))

    def _row(self, player: Standing) -> list[Text]:
        colour = palette_of(self.app.theme).player(player.colour)
        name = Text.assemble(f"{player.place}. ", (cut(player.name, _NAME_WIDTH), f"bold {colour}"))
        sums = [Text(str(each), "bold", justify="right") for each in (player.wins, player.total)]
        return [name, *sums, *(self._cell(player.scores.get(game)) for game in self._evening.games)]

    def _cell(self, outcome: Outcome | None) -> Text:
        if outcome is None:
            return Text("·", justify="right")
        points = f"({outcome.points})" if outcome.left else str(outcome.points)
        style = f"bold {palette_of(self.app.theme).gold}" if outcome.won else ""
        return Text(points, style, justify="right")
