"""What stands around the dice: whose turn it is, the turns before it, and Write."""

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
from yatzy_tui.text.language import _
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.paint import QUIET, Colour, ink, tiles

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
        dots = roll_dots(game, player.colour)
        if height < 3:
            rolls = dots or Content(f"○ {game.rolls_left}  ")
            when = play.round_of(game)
            if game.last_round is None or rolls.cell_length + cell_len(when) + _NAME_WIDTH > width:
                when = f"{game.round}/{game.rounds}"
            end = Content.assemble(rolls, (when, QUIET))
            whose = _whose_turn(player, width - end.cell_length - 1)
            return Content.assemble(whose, " " * (width - whose.cell_length - end.cell_length), end)
        rolls = Content(play.rolls_left(game))
        if dots.cell_length + rolls.cell_length <= width:
            rolls = dots + rolls
        air = "\n\n" if height > 8 else "\n"
        return Content.assemble(
            _whose_turn(player, width), air, (play.round_of(game), QUIET), "\n\n", rolls
        )


def roll_dots(game: Game, colour: Colour) -> Content:
    """Return a dot for each roll, filled if it is used. Too many to see at a glance get none."""
    used, left = game.rolls_used, game.rolls_left
    if used + left > _MOST_DOTS:
        return Content()
    return Content.assemble(("● " * used, ink(colour)), ("○ " * left, QUIET), " ")


def call_to(player: Player) -> str:
    """Return the sentence that says whose turn it is."""
    said = _("{name} is playing") if player.bot else _("{name}, your turn")
    return said.format(name=player.name)


def _whose_turn(player: Player, width: int) -> Content:
    """Return the sentence that calls a player, or just their name if that doesn't fit."""
    said = call_to(player)
    return Content.styled(
        said if cell_len(said) <= width else cut(player.name, width), ink(player.colour)
    )


class WriteButton(KeyButton):
    """Writes the box that is pointed at, and says for how many points."""

    def __init__(self) -> None:
        super().__init__("write")

    def offer(self, key: str, game: Game, pointer: str | None, colour: Colour | None) -> None:
        """Light up in this colour if there is a box to write."""
        points = game.options().get(pointer) if pointer else None
        label = _("Write") if points is None else _("Write {points}").format(points=points)
        self.show(key, label, colour if pointer else None)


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
        turns = self.turns[: (height + 1) // 2]
        if width >= _TURN_WIDTH and height > 1:
            lines = [_with_dice(player, turn) for player, turn in turns]
        else:
            lines = [_in_words(player, turn, width) for player, turn in turns]
        return Content("\n\n").join(lines)  # rows of dice must never touch


def _in_words(player: Player, turn: Turn, width: int) -> Content:
    """Return a turn as a sentence. If that is too wide, it loses its verb and its column."""
    name = player.name
    before, _name, after = play.wrote(turn, "{name}").partition("{name}")
    if cell_len(before + name + after) > width:
        written = play.points_in(turn.points, turn.rules.box(turn.box).id, turn.rules)
        before, after = "", f": {written}"
        name = cut(name, max(_NAME_WIDTH, width - cell_len(after)))
    return Content.assemble((before, QUIET), (name, f"$ink-{player.colour}"), (after, QUIET))


def _with_dice(player: Player, turn: Turn) -> Content:
    name = cut(player.name, _NAME_WIDTH)
    box = cut(box_name(turn.rules.box(turn.box).id, turn.rules), _BOX_WIDTH)
    return Content.assemble(
        (name, f"$ink-{player.colour}"),
        " " * (_NAME_WIDTH + 1 - cell_len(name)),
        tiles(sorted(turn.rolls[-1].dice), "$foreground on $panel"),
        (f"  {box}", QUIET),
        " " * (_BOX_WIDTH - cell_len(box)),
        (f"{turn.points:+5}" if turn.points else f"{0:5}", ink("gold") if turn.yatzy else ""),
    )
