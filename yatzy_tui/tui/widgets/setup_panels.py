"""The two lists of the set-up: the players, and the choices."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len

from yatzy_tui.drawing.lines import (
    Line,
    Span,
    blank,
    cut,
    flowed,
    indented,
    left,
    middle,
    width_of,
    wrapped,
)
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.table.players import Level, Player
from yatzy_tui.text.language import _

_BLURB_LINES = 3


class Choice(NamedTuple):
    label: str
    value: str
    change: Callable[[int], None]
    blurb: str = ""


def player_list(
    players: Sequence[Player],
    cursor: int | None,
    first: int,
    allows_tips: bool,
    palette: Palette,
    width: int,
    height: int,
) -> list[Line]:
    digits = len(str(len(players)))
    lines = []
    for seat in range(first, min(len(players), first + height)):
        player = players[seat]
        colour = palette.player(player.colour)
        tools = [
            _adjuster(player, allows_tips, palette)._replace(action=f"adjust_player({seat})"),
            Span(" ↑", palette.quiet, f"move_player(-1, {seat})"),
            Span(" ↓", palette.quiet, f"move_player(1, {seat})"),
            Span(" ✕", palette.quiet, f"remove_player({seat})"),
        ]
        number = f"{'▶' if seat == cursor else ' '}{seat + 1:>{digits}} "
        room = width - len(number) - width_of(tools)
        style = palette.chip(colour) if seat == cursor else pen(colour, bold=True)
        name = Span(number + left(cut(player.name, room), room), style, f"rename_player({seat})")
        lines.append([name, *tools])
    return lines


def _adjuster(player: Player, allows_tips: bool, palette: Palette) -> Span:
    if player.bot:
        stars = list(Level).index(player.bot) + 1
        return Span(" " + "★" * stars + "·" * (len(Level) - stars), palette.heading)
    if not allows_tips:
        return Span("")
    if player.always_tips:
        return Span(f" {TIP_MARK} " + _("tips"), palette.heading)
    return Span(" ○ " + _("tips"), palette.quiet)


def choice_list(
    choices: Sequence[Choice], cursor: int | None, palette: Palette, width: int
) -> list[Line]:
    """The first choice is the rules, whose blurb always shows. The others' show when pointed at."""
    label_width = max(cell_len(choice.label) for choice in choices) + 2
    room = width - label_width - 6
    lines: list[Line] = []
    for at, choice in enumerate(choices):
        style = palette.chip(palette.gold) if at == cursor else pen(palette.ink, palette.raised)
        label = left(("▶" if at == cursor else " ") + choice.label, label_width)
        lines.append(
            [
                Span(
                    label, palette.heading if at == cursor else palette.strong, f"change(1, {at})"
                ),
                Span(" ◀ ", style, f"change(-1, {at})"),
                Span(middle(cut(choice.value, room), room) + " ▶ ", style, f"change(1, {at})"),
            ]
        )
        if at == 0:
            blurb = [[Span(" "), *line] for line in wrapped(choice.blurb, width - 1, palette.quiet)]
            lines += blurb + blank(_BLURB_LINES - len(blurb))
    return lines


def players_heading(count: int, palette: Palette) -> list[Line]:
    return [[Span(_("Who is playing?"), palette.strong), Span(f"  {count or ''}", palette.quiet)]]


def suggestion_line(names: Iterable[str], typing: bool, palette: Palette, width: int) -> list[Line]:
    items = [
        [Span(cut(name, width - 6), palette.quiet, f"pick({name!r})")] for name in islice(names, 8)
    ]
    if items and typing:
        items[0].insert(0, Span("Tab ", palette.heading))
    return indented(flowed(items, width - 1)[:1], 1)
