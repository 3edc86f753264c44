"""A game of the history at a glance: who won, its card, and its best turns."""

from yatzy_tui.drawing.big_text import largest_text
from yatzy_tui.drawing.captions import captioned_dice
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.card_layout import lay_out_card
from yatzy_tui.drawing.columns import GUTTER, side_by_side
from yatzy_tui.drawing.controls import banner
from yatzy_tui.drawing.lines import PLAIN, Line, Span, centred, cut
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _

_TURNS_WIDTH = 62
_NARROWEST_CARD = 50
_HIGHEST_NAME = 9


def game_preview(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    game, players = table.game, table.setup.players
    winners = [players[seat] for seat in game.winners]
    colour = palette.player(winners[0].colour) if len(winners) == 1 else palette.gold
    unfinished = _("Unfinished game. {round}.").format(round=play.round_of(game))
    top = banner(play.verdict(game) if game.is_over else unfinished, colour, palette, width)
    room, has_turns = height - len(top), width >= _NARROWEST_CARD + GUTTER + _TURNS_WIDTH
    layout = lay_out_card(
        game, width - (GUTTER + _TURNS_WIDTH) * has_turns, room, has_young=False, fills=True
    )
    card = CardPicture(game, players, layout, palette, corrected=table.corrected).lines(room)
    if not has_turns:
        return [*top, *(centred(line, width) for line in card)][:height]
    rest = width - layout.width - GUTTER
    name = (
        largest_text(winners[0].name, colour, palette, rest, _HIGHEST_NAME)
        if len(winners) == 1
        else []
    )
    turns = [*name, [], *_best_turns(table, palette, rest, room - len(name) - 1)]
    return [*top, *side_by_side([card, turns], layout.width)][:height]


def _best_turns(table: Table, palette: Palette, width: int, height: int) -> list[Line]:
    lines = [[Span(_("The best turns"), palette.heading)]]
    rolled = (turn for turn in table.turns if turn.rolls and not turn.corrected)
    for turn in sorted(rolled, key=lambda turn: -turn.points):
        player, dice = table.setup.players[turn.seat], turn.rolls[-1].dice
        words = [
            (cut(player.name, 20), pen(palette.player(player.colour), bold=True)),
            (box_name(turn.box, turn.rules), PLAIN),
            (str(turn.points), palette.heading),
        ]
        shown = captioned_dice(dice, (), words, palette, width)
        if len(lines) + len(shown) > height:
            break
        lines += shown
    return lines if len(lines) > 1 else []
