"""A screen with a panel beside the card, or above it."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.drawing.table_layout import TableLayout, lay_out_table
from yatzy_tui.host.commands import ClearTable
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.keymap import key_names
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.screens.page import Page, PracticeChosen, Session
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.score_card import ScoreCard

if TYPE_CHECKING:
    from yatzy_tui.tui.screens.dialogs import Dialogs


class CardPage(Page):
    SHOWS_DICE = True

    def __init__(self, session: Session, table: Table, panel_wheel: str = "") -> None:
        super().__init__(session)
        self.table = table
        self.scrolled = self.first_row = self.first_column = 0
        self.effects = Effects(self, self.redraw)
        self.panel = Canvas(self.paint_panel, "panel", panel_wheel)
        self.card = ScoreCard()
        self._was_covered = False

    @property
    def offers_chances(self) -> bool:
        return False

    def note_input(self, press: Press | None) -> None:
        super().note_input(press)
        if press is not None:
            self.effects.skip()

    def content(self) -> ComposeResult:
        self.card.set_reactive(ScoreCard.picture, self.picture())
        yield Container(self.panel, self.card, id="table")

    def lay_out(self) -> None:
        own = [binding for binding in self.BINDINGS if isinstance(binding, Binding)]
        self.keys = key_names(own, self.session.keymap)
        width, height = map(max, self.app.size, self.needs)
        self.plan = plan = self.planned(width, height - 1)
        self.panel.styles.width, self.panel.styles.height = plan.panel_width, plan.panel_height
        self.card.styles.width = width if plan.is_stacked else plan.card.width
        self.card.styles.height = plan.card_height
        self.first_column = min(
            self.first_column, len(self.table.game.rules.columns) - plan.card.lanes
        )
        self.set_class(plan.is_stacked, "-stacked")
        self.follow_turn()

    def planned(self, width: int, height: int) -> TableLayout:
        return lay_out_table(self.table, width, height, self.SHOWS_DICE)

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
            self.first_row,
            self.first_column,
            self.keys,
            corrected=table.corrected,
        )

    def save_warning(self) -> list[Line]:
        fault, style = self.host.store.fault, self.palette.chip(self.palette.alert)
        return wrapped(not_saved(fault), self.plan.panel_width - 4, style) if fault else []

    def action_scroll_players(self, by: int) -> None:
        self.scrolled = self.plan.card.clamp(self.scrolled + by)
        self.redraw()

    def action_sideways(self, by: int) -> None:
        """Through any of a player's columns that are out of view, and then to the next player."""
        before = self.first_column
        self.action_scroll_columns(by)
        if self.first_column == before:
            self.action_scroll_players(by)

    def action_scroll_columns(self, by: int) -> None:
        hidden = len(self.table.game.rules.columns) - self.plan.card.lanes
        self.first_column = max(0, min(self.first_column + by, hidden))
        self.redraw()

    def action_scroll_rows(self, pages: int) -> None:
        self._scroll_rows(pages * max(1, self.plan.card_height - 3))

    def action_scroll_card(self, by: int) -> None:
        """The wheel moves the rows if any are hidden, and otherwise the players."""
        if self.plan.card.hidden_rows(self.plan.card_height):
            self._scroll_rows(by)
        else:
            self.action_scroll_players(by)

    def _scroll_rows(self, by: int) -> None:
        hidden = self.plan.card.hidden_rows(self.plan.card_height)
        self.first_row = max(0, min(self.first_row + by, hidden))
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

        self.app.push_screen(Menu(self.menu_entries, self.offers_chances), obey)

    def menu_entries(self) -> dict[str, str]:
        """The menu's actions on this screen, and their labels."""
        correct = {"correct": _("Correct a score")} if self.can_correct else {}
        return correct | {
            "rename_player": _("Rename a player"),
            "practice": _("Practice"),
            "new_game": _("New game"),
        }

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

    def action_practice(self) -> None:
        """For one of the people at this table, under its rules."""
        from yatzy_tui.tui.screens.pick import Pick

        names = [player.name for player in self.table.setup.players if not player.bot]

        def begin(row: int | None) -> None:
            if row is not None:
                name = names[row] if names else None
                self.post_message(PracticeChosen(name, self.table.setup.rules))

        if len(names) > 1:
            self.app.push_screen(Pick(_("Who wants to practise?"), names), begin)
        else:
            begin(0)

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
