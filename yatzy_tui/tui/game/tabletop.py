"""The layout that a game shares with the steps of a review and with practice."""

from collections.abc import Iterable
from pathlib import Path

from textual.containers import Container, HorizontalGroup, Vertical
from textual.widget import Widget

from yatzy_tui.engine import Game
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.score_card import ScoreCard

_MOST_LANES_BESIDE_LARGE_DICE = 4


class Tabletop(Container):
    """The player, the dice, the buttons and some words: beside the card, or above it.

    A screen lists `STYLESHEET` in its `CSS_PATH`, before its own.
    """

    STYLESHEET = Path(__file__).with_suffix(".tcss")

    def __init__(
        self,
        *,
        animal: AnimalPicture,
        heading: Widget,
        tray: DiceTray,
        buttons: Iterable[Widget],
        words: Iterable[Widget],
        card: ScoreCard,
    ) -> None:
        player = HorizontalGroup(animal, heading, id="player")
        turn = Vertical(player, tray, HorizontalGroup(*buttons, id="buttons"), *words, id="turn")
        super().__init__(turn, card)

    def make_room_for(self, game: Game) -> None:
        """Give the card all the spare width, if the game has many players or columns."""
        lanes = len(game.players) * len(game.rules.columns)
        self.set_class(lanes > _MOST_LANES_BESIDE_LARGE_DICE, "-crowded")
