"""The rows of the set-up's lists and the menu."""

from collections.abc import Iterable
from itertools import islice

from yatzy_tui.drawing.controls import heightened
from yatzy_tui.drawing.lines import Line, Span, cut, flowed, indented, left, middle, width_of
from yatzy_tui.render.palette import TIP_MARK, Palette, pen
from yatzy_tui.table.players import Level, Player
from yatzy_tui.text.language import _

SCORE_WIDTH = 6
YOUNG_MARK = "♥"


def player_row(
    player: Player, seat: int, allows_tips: bool, pointed_at: bool, palette: Palette, width: int
) -> Line:
    colour = palette.player(player.colour)
    tools = [
        _level_or_tips(player, allows_tips, palette)._replace(action="adjust_player"),
        Span(" ↑", palette.quiet, "move_player(-1)"),
        Span(" ↓", palette.quiet, "move_player(1)"),
        Span(" ✕", palette.quiet, "remove_player"),
    ]
    number = f"{'▶' if pointed_at else ' '}{seat + 1:>2} "
    room = width - len(number) - width_of(tools)
    style = palette.chip(colour) if pointed_at else pen(colour, bold=True)
    return [Span(number + left(cut(player.name, room), room), style, "rename_player"), *tools]


def _level_or_tips(player: Player, allows_tips: bool, palette: Palette) -> Span:
    if player.bot:
        stars = list(Level).index(player.bot) + 1
        return Span(" " + "★" * stars + "·" * (len(Level) - stars), palette.heading)
    if player.young or not allows_tips:
        mark, style = (YOUNG_MARK, palette.heading) if player.young else ("○", palette.quiet)
        # Translators: beside a child's name in the set-up, with room for 8 characters.
        return Span(f" {mark} " + _("young"), style)
    if player.wants_tips:
        return Span(f" {TIP_MARK} " + _("tips"), palette.heading)
    return Span(" ○ " + _("tips"), palette.quiet)


def option_row(label: str, pointed_at: bool, palette: Palette, width: int) -> Line:
    text = left(("▶" if pointed_at else " ") + cut(label, width - 1), width)
    return [Span(text, palette.chip(palette.gold) if pointed_at else palette.strong)]


def setting_row(
    label: str,
    value: str,
    label_width: int,
    pointed_at: bool,
    palette: Palette,
    width: int,
    action: str = "change(1)",
) -> Line:
    """`action` is for a click anywhere but on the arrows."""
    style = palette.chip(palette.gold) if pointed_at else pen(palette.ink, palette.raised)
    room = width - label_width - 6
    label = left(("▶" if pointed_at else " ") + label, label_width)
    return [
        Span(label, palette.heading if pointed_at else palette.strong, action),
        Span(" ◀ ", style, "change(-1)"),
        Span(middle(cut(value, room), room), style, action),
        Span(" ▶ ", style, "change(1)"),
    ]


def score_grid(
    scores: Iterable[int], pointer: int | None, palette: Palette, width: int, row_height: int = 2
) -> list[Line]:
    def chip(points: int) -> Line:
        is_pointed_at = points == pointer
        style = (
            palette.chip(palette.gold)
            if is_pointed_at
            else pen(palette.ink, palette.raised, bold=True)
        )
        text = middle("▶" * is_pointed_at + str(points), SCORE_WIDTH - 1)
        return [Span(text, style, f"pick({points})"), Span(" ")]

    rows = flowed(map(chip, scores), width, between=0)
    return [line for row in rows for line in heightened(row, row_height)]


def suggestion_line(names: Iterable[str], key: str, palette: Palette, width: int) -> list[Line]:
    """`key` takes the first name, if it is given."""
    items = [
        [Span(cut(name, width - 6), palette.quiet, f"pick({name!r})")] for name in islice(names, 8)
    ]
    if items and key:
        items[0].insert(0, Span(f"{key} ", palette.heading))
    return indented(flowed(items, width - 1)[:1], 1)
