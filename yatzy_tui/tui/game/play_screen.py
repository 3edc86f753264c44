"""How keys and clicks become moves, in a game and in practice."""

from textual import on

from yatzy_tui.host.commands import PointAt, RollDice, ToggleHold, WriteBox
from yatzy_tui.host.events import Refused
from yatzy_tui.text.language import _
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.score_card import ScoreCard

Move = RollDice | ToggleHold | WriteBox | PointAt


class PlayScreen(BaseScreen):
    """A screen with a card, and perhaps a tray. Moves go to the host, unless `make` is replaced."""

    card: ScoreCard

    @property
    def die_keys(self) -> list[str]:
        """What the key of each die is called, from the left."""
        return [self.keys[f"die_{place + 1}"] for place in range(self.rules.dice)]

    def make(self, move: Move) -> bool:
        """Make a move, and return whether it was allowed."""
        return not any(isinstance(event, Refused) for event in self.host.send(move))

    # The card

    @on(ScoreCard.Pointed)
    @on(ScoreCard.WrittenCellClicked)  # it may be on another sheet, and still free on this one
    def _point(self, message: ScoreCard.Pointed | ScoreCard.WrittenCellClicked) -> None:
        self.make(PointAt(message.cell))

    @on(ScoreCard.Chosen)
    def _write_chosen(self) -> None:
        self.action_write()

    def action_write(self) -> None:
        if self.card.pointer:
            self.make(WriteBox(self.card.pointer))
        elif self.make(PointAt(None)):  # if no box can be chosen yet, the refusal says why
            self.tell(_("Choose a box first, with its letter or ↑ ↓."))

    # The dice

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hold" or parameters[0] in range(self.rules.dice)

    def action_hold(self, place: int) -> None:
        self.make(ToggleHold(self.query_one(DiceTray).position_at(place)))

    @on(DiceTray.DieClicked)
    def _hold_clicked(self, message: DiceTray.DieClicked) -> None:
        self.make(ToggleHold(message.position))
