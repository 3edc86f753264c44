"""A screen with a panel on the left and the card on the right."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Size

from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import card_height
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.drawing.table_layout import lay_out_table
from yatzy_tui.host.commands import ClearTable
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui.keymap import key_names
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.score_card import ScoreCard

if TYPE_CHECKING:
    from yatzy_tui.tui.screens.dialogs import Dialogs


class CardPage(Page):
    def __init__(self, session: Session, table: Table, panel_wheel: str = "") -> None:
        super().__init__(session)
        self.table = table
        self.scrolled = 0
        self.panel = Canvas(self.paint_panel, "panel", panel_wheel)
        self.card = ScoreCard()
        self._was_covered = False

    @property
    def needs(self) -> Size:
        width, height = 80, 22
        return Size(width, max(height, card_height(self.table.game.rules)))

    @property
    def panel_width(self) -> int:
        return self.plan.die_size.row_width(self.table.game.rules.dice)

    def content(self) -> ComposeResult:
        self.card.set_reactive(ScoreCard.picture, self.picture())
        yield Horizontal(self.panel, self.card, id="table")

    def lay_out(self) -> None:
        own = [binding for binding in self.BINDINGS if isinstance(binding, Binding)]
        self.keys = key_names(own, self.session.keymap)
        self.plan = plan = lay_out_table(self.table, *map(max, self.app.size, self.needs))
        self.panel.styles.width = plan.panel_width
        self.card.styles.width = plan.card.width
        self.card.styles.height = plan.height
        self.panel.styles.height = plan.height if plan.keys_under_card else plan.height - 2
        self.set_class(not plan.keys_under_card, "-tall-card")
        self.key_bar.styles.width = None if plan.keys_under_card else plan.panel_width
        self.follow_turn()

    def redraw(self) -> None:
        self.panel.redraw()
        self.card.picture = self.picture()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        if self._was_covered and self.is_active:  # a name or the language may have changed
            self.lay_out()
            self.redraw()
            self.refresh_bindings()

    def follow_turn(self) -> None:
        self.scrolled = self.plan.card.following(self.scrolled, self.table.game.current)

    def paint_panel(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def picture(self) -> CardPicture:
        table = self.table
        return CardPicture(
            table.game,
            table.setup.players,
            self.plan.card,
            self.palette,
            self.scrolled,
            self.keys,
            table.corrected,
        )

    def save_warning(self) -> list[Line]:
        fault, style = self.host.store.fault, self.palette.chip(self.palette.alert)
        return wrapped(not_saved(fault), self.panel_width, style) if fault else []

    def action_scroll_players(self, by: int) -> None:
        self.scrolled = self.plan.card.clamp(self.scrolled + by)
        self.redraw()

    def action_help(self) -> None:
        from yatzy_tui.tui.screens.help import HelpScreen

        setup = self.table.setup
        self.app.push_screen(HelpScreen(self.session, setup.rules, setup.real_dice))

    def action_menu(self) -> None:
        from yatzy_tui.tui.screens.menu import Menu

        async def obey(row: int | None) -> None:
            actions = list(self.menu_entries())
            if row:
                await self.run_action(actions[row - 1])

        self.app.push_screen(Menu(self.menu_entries), obey)

    def menu_entries(self) -> dict[str, str]:
        """The menu's actions on this screen, and their labels."""
        correct = {"correct": _("Correct a score")} if self.can_correct else {}
        return {**correct, "rename_player": _("Rename a player"), "new_game": _("New game")}

    @property
    def can_correct(self) -> bool:
        players = self.table.setup.players
        return self.table.can_correct and any(not players[t.seat].bot for t in self.table.turns)

    @property
    def dialogs(self) -> "Dialogs":
        from yatzy_tui.tui.screens.dialogs import Dialogs

        return Dialogs(self.app, self.table, self.send)

    def action_new_game(self) -> None:
        self.send(ClearTable())

    def action_rename_player(self) -> None:
        self.dialogs.rename_player(self.host)

    def action_correct(self) -> None:
        if self.can_correct:
            self.dialogs.correct()

    async def action_click_cell(self, seat: int, box: str) -> None:
        if self.table.can_correct and not self.table.setup.players[seat].bot:
            self.dialogs.correct_turn(self.table.correctable_turn(seat, box))
        else:
            await self.run_action(f"click_box({box!r})")
