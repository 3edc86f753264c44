"""What the results and saved games share: a podium, and the card one key away."""

from collections.abc import Iterator

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, HorizontalGroup
from textual.content import Content
from textual.reactive import var
from textual.widgets import Label

from yatzy_tui.host import events
from yatzy_tui.host.host import Host
from yatzy_tui.records.awards import awards
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text import results
from yatzy_tui.text.awards import award_reason, award_title
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved
from yatzy_tui.tui.actions import actions_of
from yatzy_tui.tui.results.podium import Placing, Podium
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.score_card import ScoreCard


class StandingsScreen(BaseScreen):
    """A heading, the podium or the card, and a row of buttons, which a subclass chooses."""

    AUTO_FOCUS = "Podium"
    CSS_PATH = "standings.tcss"

    table: Table
    shows_card = var(False, init=False, toggle_class="-card")

    def __init__(self, host: Host, saved: SavedGame) -> None:
        super().__init__(host)
        self.saved, self.table = saved, saved.table
        self.heading, self.notice = Label(id="heading"), Notice()
        self.podium, self.card = Podium(), ScoreCard(saved.table)

    def compose(self) -> ComposeResult:
        yield Center(self.heading)
        yield self.notice
        yield Horizontal(self.podium, self.card, id="stage")
        with HorizontalGroup(id="buttons"):
            runs = {action.id: action.run for action in actions_of(self.PLACE)}
            for action_id in self.buttons():
                yield KeyButton(runs[action_id], id=action_id)
        yield from super().compose()

    def on_mount(self) -> None:
        self.show_game()
        self.card.scroll_to_seat(self.table.game.places.index(1))

    def buttons(self) -> dict[str, str]:
        """Return the buttons' labels by the ids of their actions, the one to press next first."""
        raise NotImplementedError

    def card_label(self) -> str:
        """Return the label of the button that changes between the podium and the card."""
        return _("Podium") if self.shows_card else _("Card")

    def headline(self) -> Content:
        """Return what stands at the top of the screen."""
        return Content(results.headline(self.table.game))

    def remark(self) -> Content:
        """Return what stands under the headline, unless a warning needs the room."""
        return Content()

    def fault(self) -> RecordFault | None:
        """Return why this game isn't saved, if it isn't."""
        return self.host.store.fault

    def placings(self) -> Iterator[Placing]:
        """Yield the players as they stand on the podium, the best first, with their awards."""
        game, players = self.table.game, self.table.setup.players
        given = {award.seat: award for award in awards(self.saved)}
        for place, seat in sorted(zip(game.places, range(len(players)), strict=True)):
            is_away, award = seat in game.away, given.get(seat)
            yield Placing(
                players[seat],
                game.cards[seat].total,
                place=None if is_away or len(players) == 1 else place,
                is_away=is_away,
                has_won=game.is_over and place == 1,
                honour=award_title(award) if award else "",
                detail=Content(award_reason(award, game.rules) if award else ""),
            )

    def on_settings_changed(self) -> None:
        self.show_game()

    def show_game(self) -> None:
        """Bring the widgets up to date with the game."""
        self.heading.update(self.headline())
        self.heading.set_class(self.table.game.is_over, "-won")
        if fault := self.fault():
            self.notice.say(not_saved(fault), Tone.WARNING)
        else:
            self.notice.say(self.remark())
        self.notice.display = bool(self.notice.content)
        self.podium.placings = tuple(self.placings())
        self.podium.refresh(recompose=True)  # equal placings may need another language
        self.card.show(self.table)
        self.card.refresh()
        self._label_buttons()
        self.refresh_bindings()

    def _label_buttons(self) -> None:
        """Show the buttons that apply, and light the first for whoever is to move, or has won."""
        game = self.table.game
        colour = self.table.setup.players[game.winners[0] if game.is_over else game.current].colour
        labels = self.buttons()
        usable = [action_id for action_id in labels if self.check_action(action_id, ())]
        for action_id, label in labels.items():
            button = self.query_one(f"#{action_id}", KeyButton)
            button.show(self.keys[action_id], label, colour if action_id == usable[0] else None)
            button.disabled = action_id not in usable
            button.refresh(layout=True)  # a narrow screen's buttons are as wide as their labels

    def hear(self, event: events.Event) -> None:
        super().hear(event)
        if isinstance(
            event, events.Corrected | events.Renamed | events.NotSaved | events.SavedAgain
        ):
            self.show_game()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "review":
                return self.table.game.is_over and not self.table.setup.on_paper
            case "correct":
                return bool(self.table.correctable_seats)
            case "podium":
                return self.shows_card
        return True

    # The card

    def action_card(self) -> None:
        self.shows_card = not self.shows_card

    def action_podium(self) -> None:
        self.shows_card = False

    def watch_shows_card(self) -> None:
        self.set_focus(self.card if self.shows_card else self.podium)
        self._label_buttons()

    def action_review(self) -> None:
        from yatzy_tui.tui.review.screen import ReviewScreen

        self.app.push_screen(ReviewScreen(self.host, self.table))

    # Corrections

    def correcting_host(self) -> Host:
        """Return a host that has this game on its table."""
        return self.host

    def action_correct(self) -> None:
        self._correct(None)

    @on(ScoreCard.WrittenCellClicked)
    def _correct_cell(self, message: ScoreCard.WrittenCellClicked) -> None:
        if self.table.can_correct and not self.table.setup.players[message.seat].bot:
            self._correct(self.table.correctable_turn(message.seat, message.cell))

    @work
    async def _correct(self, turn: Turn | None) -> None:
        from yatzy_tui.tui.dialogs.correction import correct

        await correct(self.correcting_host(), self.card, turn)
