"""The dice, side by side."""

from collections.abc import Sequence

from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.tui.widgets.die import BLANK, Die
from yatzy_tui.tui.widgets.paint import Colour

Positions = frozenset[int]  # of dice in the game, from 0


def counted_in(box: str, game: Game) -> Positions:
    """Return the dice that count in a box."""
    return frozenset(RatedMove(expected=0, box=box).dice_used(game))


def held_by(move: RatedMove | None, game: Game) -> Positions:
    """Return the dice that a move holds. One that writes a box holds none."""
    return frozenset(move.dice_used(game) if move and not move.box else ())


class DiceTray(Widget):
    """Shows a roll. Its dice grow to fill whatever size the stylesheet gives it.

    A position is a die's index in the game. Sorted dice have other places in the tray.
    """

    DEFAULT_CSS = """
    DiceTray { layout: horizontal; align-horizontal: center; height: 7; }
    """

    faces: var[Dice] = var((), init=False)
    held: var[Positions] = var(Positions(), init=False)
    advised: var[Positions] = var(Positions(), init=False)
    glowing: var[Positions] = var(Positions(), init=False)  # in `colour`
    counted: var[Positions | None] = var(None, init=False)  # in a box; the others are dimmed
    colour: var[Colour] = var(0, init=False)  # of the dice that are held or counted
    is_yatzy = var(False, init=False)
    is_past = var(False, init=False)  # the turn is over, and all its dice are dimmed
    is_sorted = var(False, init=False)
    keys: var[Sequence[str]] = var((), init=False)  # by place

    class DieClicked(Message):
        """The die in this position was clicked."""

        def __init__(self, position: int) -> None:
            super().__init__()
            self.position = position

    def __init__(self, count: int) -> None:
        self._dice = [Die(count, is_last=place == count - 1) for place in range(count)]
        super().__init__(*self._dice)

    def position_at(self, place: int) -> int:
        """Return the position of the die that is shown in this place, from the left."""
        return self._positions()[place]

    def tumble(self) -> None:
        """Let the dice that aren't held roll, and settle one after another."""
        for place, (die, position) in enumerate(zip(self._dice, self._positions(), strict=True)):
            if position not in self.held or self.is_yatzy:
                die.tumble(place, cheers=self.is_yatzy, rolls=position not in self.held)

    def settle(self) -> None:
        """Let every die lie still at once."""
        for die in self._dice:
            die.settle()

    def on_mount(self) -> None:
        shown = "faces", "held", "advised", "glowing", "counted", "colour", "keys"
        for name in *shown, "is_yatzy", "is_past", "is_sorted":
            self.watch(self, name, self._show, init=False)
        self._show()

    def on_die_clicked(self, message: Die.Clicked) -> None:
        message.stop()
        self.post_message(self.DieClicked(self.position_at(self._dice.index(message.die))))

    def _positions(self) -> list[int]:
        positions = range(len(self._dice))
        is_sorted = self.is_sorted and self.faces
        return sorted(positions, key=self.faces.__getitem__) if is_sorted else list(positions)

    def _show(self) -> None:
        for place, (die, position) in enumerate(zip(self._dice, self._positions(), strict=True)):
            die.face = self.faces[position] if self.faces else BLANK
            die.key = self.keys[place] if self.keys else ""
            die.is_held = position in self.held
            die.is_advised = position in self.advised
            die.glow = self.colour if position in self.glowing else None
            is_left_out = self.counted is not None and position not in self.counted
            die.is_dimmed = is_left_out or (self.is_past and not self.is_yatzy)
            is_marked = die.is_held or position in (self.counted or ())
            die.colour = "gold" if self.is_yatzy else self.colour if is_marked else None
            if die.is_held and not self.is_yatzy:
                die.settle()
