"""The rule editor's rows of boxes, and its blank card."""

from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import lay_out_card
from yatzy_tui.drawing.lines import Line, Span, centred, cut, cut_line, left, middle
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.values import Counts, Worth
from yatzy_tui.table.players import Player
from yatzy_tui.text.language import _
from yatzy_tui.text.rule_editor import worth_in_short

_POINTS_WIDTH = 18  # with the arrows
_FILLED_FROM = 30  # lines


def box_row(
    box: Box, name: str, is_ticked: bool, pointed_at: bool, palette: Palette, width: int
) -> Line:
    """Return a box's row in the editor: a tick, its name and, for a lower box, its points."""
    room = width - 5 - _POINTS_WIDTH
    style = palette.heading if pointed_at else palette.strong if is_ticked else palette.quiet
    tick = f"{'▶' if pointed_at else ' '}[{'✓' if is_ticked else ' '}] "
    line = [
        Span(tick, palette.heading if is_ticked or pointed_at else palette.quiet, "tick"),
        Span(left(cut(name, room), room), style, "tick"),
    ]
    if box.face:
        return line
    worth = Worth.of(box)
    style = pen(palette.ink, palette.raised) if is_ticked else palette.quiet
    style = palette.chip(palette.gold) if pointed_at else style
    less, more = "◀▶" if is_ticked and worth.counts is not Counts.MINUS else "  "
    return [
        *line,
        Span(f" {less}", style, "change(-1)"),
        Span(middle(worth_in_short(worth), _POINTS_WIDTH - 4), style, "open"),
        Span(f"{more} ", style, "change(1)"),
    ]


def blank_card(
    rules: RuleSet, near: str, first_row: int, palette: Palette, width: int, height: int
) -> tuple[list[Line], int]:
    """Return an empty card and its first visible row, scrolled so that the box `near` shows."""
    player = Player(_("You"))
    game = Game.new(rules, [player.name])
    layout = lay_out_card(game, width, height, has_young=False, fills=height >= _FILLED_FROM)
    first_row = max(0, min(first_row, layout.hidden_rows(height)))
    if near in rules.box_ids:
        first_row = layout.showing(first_row, rules.box(near), height)
    lines = CardPicture(game, (player,), layout, palette, first_row=first_row).lines(height)
    # Nothing can be written on it, so only its scrolling takes a click.
    inert = (
        [
            span if span.action.startswith("scroll_rows") else span._replace(action="")
            for span in line
        ]
        for line in lines
    )
    return [centred(cut_line(line, width), width) for line in inert], first_row
