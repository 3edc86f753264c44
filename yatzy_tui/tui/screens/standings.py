"""A game seen from outside: the places and the full card."""

from yatzy_tui.drawing.controls import Hint
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.drawing.places import PlacesPanel
from yatzy_tui.host.events import Corrected, Event
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import _
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.screens.card_page import CardPage
from yatzy_tui.tui.screens.page import Session


class Standings(CardPage):
    SHOWS_DICE = False

    def __init__(self, session: Session, table: Table) -> None:
        super().__init__(session, table, panel_wheel="scroll_places")
        self._first_place = 0
        self._notice = ""

    def lay_out(self) -> None:
        game = self.table.game
        self._ranking = sorted(zip(game.places, range(len(game.players)), strict=True))
        super().lay_out()

    def show_event(self, event: Event) -> None:
        if isinstance(event, Corrected):
            self.lay_out()
        super().show_event(event)

    def tell(self, notice: str) -> None:
        self._notice = notice
        self.redraw()

    def note_input(self, press: Press | None) -> None:
        super().note_input(press)
        if press is not None and self._notice:
            self.call_after_refresh(self.redraw)
            self._notice = ""

    def buttons(self) -> dict[str, str]:
        """Labels by the id of a binding, the one to press next first."""
        raise NotImplementedError

    def places_panel(self) -> PlacesPanel:
        game, labels = self.table.game, self.buttons()
        if game.is_over:
            labels["review"] = _("Review")
        if self.can_correct and "correct" in self.keys:
            labels["correct"] = _("Correct")
        actions = {getattr(each, "id", ""): getattr(each, "action", "") for each in self.BINDINGS}
        buttons = [Hint(self.keys[key], label, actions[key]) for key, label in labels.items()]
        panel = PlacesPanel(self.table, self._ranking, self.palette, self.plan, buttons)
        panel.notice = wrapped(self._notice, panel.width, self.palette.strong)
        return panel

    def paint_panel(self, width: int, height: int) -> list[Line]:
        return self.places_panel().lines(height, self._first_place)

    def follow_turn(self) -> None:
        self.scrolled = self.plan.card.following(self.scrolled, self._ranking[0][1])

    def action_review(self) -> None:
        from yatzy_tui.tui.screens.review import ReviewScreen

        if self.table.game.is_over:
            self.app.push_screen(ReviewScreen(self.session, self.table))

    def action_scroll_places(self, by: int) -> None:
        hidden = self.places_panel().hidden(self.panel.size.height)
        self._first_place = max(0, min(self._first_place + by, hidden))
        self.redraw()
