"""A screen with a panel on the left and the card on the right."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size

from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import card_height
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.table_layout import lay_out_table
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint

CARD_KEYS = {
    "left": "scroll_players(-1)",
    "right": "scroll_players(1)",
    "?": "help",
    "f1": "help",
    "s": "app.history",
    "q": "app.quit",
}


class CardPage(Page):
    def __init__(self, table: Table, panel_wheel: str = "") -> None:
        super().__init__()
        self.table = table
        self.scrolled = 0
        self.panel = Canvas(self.paint_panel, "panel", panel_wheel)
        self.card = Canvas(self._paint_card, "card", wheel="scroll_players")

    @property
    def needs(self) -> Size:
        width, height = super().needs
        return Size(width, max(height, card_height(self.table.game.rules)))

    def content(self) -> ComposeResult:
        yield Horizontal(self.panel, self.card, id="table")

    def lay_out(self) -> None:
        size = Size(*map(max, self.app.size, self.needs))
        self.plan = plan = lay_out_table(self.table, size)
        self.panel.styles.width = plan.panel_width
        self.card.styles.width = plan.card.width
        self.card.styles.height = plan.height
        self.panel.styles.height = plan.height if plan.keys_under_card else plan.height - 2
        self.set_class(not plan.keys_under_card, "-tall-card")
        self.key_bar.styles.width = None if plan.keys_under_card else plan.panel_width
        self.follow_turn()

    def hints(self) -> list[Hint]:
        return [
            Hint("S", _("record"), "app.history"),
            Hint("?", _("help"), "help"),
            Hint("Q", _("quit"), "app.quit"),
        ]

    def renamed(self, old: str, new: str) -> None:
        if isinstance(self.table, SavedTable):
            self.table.refresh_names()
            self.lay_out()

    def save_warning(self, width: int) -> list[Line]:
        if isinstance(self.table, SavedTable) and self.table.fault:
            return wrapped(
                not_saved(self.table.fault), width, self.palette.chip(self.palette.alert)
            )
        return []

    def follow_turn(self) -> None:
        self.scrolled = self.plan.card.following(self.scrolled, self.table.game.current)

    @property
    def panel_width(self) -> int:
        return self.plan.die_size.row_width(self.table.game.rules.dice)

    def paint_panel(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def picture(self) -> CardPicture:
        table = self.table
        return CardPicture(
            table.game, table.setup.players, self.plan.card, self.palette, self.scrolled
        )

    def _paint_card(self, width: int, height: int) -> list[Line]:
        return self.picture().lines(height)

    def action_scroll_players(self, by: int) -> None:
        self.scrolled = self.plan.card.clamp(self.scrolled + by)

    def action_help(self) -> None:
        self.yatzy.show_help(self.table.setup.rules, self.table.setup.real_dice)
