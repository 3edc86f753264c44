"""The words around the dice: whose turn it is, and the turns before it."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.engine import Game
from yatzy_tui.table.players import Player
from yatzy_tui.table.replay import Turn
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.paint import QUIET, ink, tiles

_MOST_DOTS = 5
_NAME_WIDTH, _BOX_WIDTH = 10, 16
_TURN_WIDTH = 60  # from here, a turn shows its dice


class TurnHeading(Widget):
    """The player to move, the round and the rolls left, in as many lines as it is given."""

    DEFAULT_CSS = """
    TurnHeading { width: 1fr; height: 100%; content-align-vertical: middle; text-wrap: nowrap; }
    """

    turn: reactive[tuple[Player, Game] | None] = reactive(None)

    def render(self) -> Content:
        if self.turn is None:
            return Content()
        player, game = self.turn
        width, height = self.size
        left, used = game.rolls_left, game.rolls_used
        dots = Content()
        if used + left <= _MOST_DOTS:
            dots = Content.assemble(("● " * used, ink(player.colour)), ("○ " * left, QUIET), " ")
        if height < 3:
            rolls = dots or Content(f"○ {left}  ")
            end = Content.assemble(rolls, (f"{game.round}/{game.rules.rounds}", QUIET))
            whose = _whose_turn(player, width - end.cell_length - 1)
            return Content.assemble(whose, " " * (width - whose.cell_length - end.cell_length), end)
        rolls_left = ngettext("{n} roll left", "{n} rolls left", left).format(n=left)
        rolls = (
            dots + rolls_left
            if dots.cell_length + cell_len(rolls_left) <= width
            else Content(rolls_left)
        )
        air = "\n\n" if height > 8 else "\n"
        return Content.assemble(
            _whose_turn(player, width), air, (play.round_of(game), QUIET), "\n\n", rolls
        )


def _whose_turn(player: Player, width: int) -> Content:
    """Return the sentence that calls a player, or just their name if that doesn't fit."""
    said = (_("{name} is playing") if player.bot else _("{name}, your turn")).format(
        name=player.name
    )
    return Content.styled(
        said if cell_len(said) <= width else cut(player.name, width), ink(player.colour)
    )


class LastTurns(Widget):
    """The latest boxes written, the newest first: one sentence, or with room their dice."""

    DEFAULT_CSS = """
    LastTurns {
        height: 1;
        content-align-vertical: bottom;
        text-wrap: nowrap;
        text-overflow: ellipsis;
    }
    """

    MOST = 3

    turns: reactive[Sequence[tuple[Player, Turn]]] = reactive(())

    def render(self) -> Content:
        width, height = self.size
        line = _with_dice if width >= _TURN_WIDTH and height > 1 else _as_sentence
        # A blank line between, since rows of dice must never touch.
        return Content("\n\n").join(line(*each) for each in self.turns[: (height + 1) // 2])


def _as_sentence(player: Player, turn: Turn) -> Content:
    before, _name, after = play.wrote(turn, "\0").partition("\0")
    return Content.assemble((before, QUIET), (player.name, f"$ink-{player.colour}"), (after, QUIET))


def _with_dice(player: Player, turn: Turn) -> Content:
    name, box = (
        cut(player.name, _NAME_WIDTH),
        cut(box_name(turn.rules.box(turn.box).id, turn.rules), _BOX_WIDTH),
    )
    return Content.assemble(
        (name, f"$ink-{player.colour}"),
        " " * (_NAME_WIDTH + 1 - cell_len(name)),
        tiles(sorted(turn.rolls[-1].dice), f"{QUIET} on $panel"),
        (f"  {box}", QUIET),
        " " * (_BOX_WIDTH - cell_len(box)),
        (f"{turn.points:+5}" if turn.points else f"{0:5}", ink("gold") if turn.yatzy else ""),
    )
