"""The line under the dice: a tip, the box pointed at, or whatever is special about this turn."""

from collections.abc import Mapping

from textual.content import Content

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.engine import Game
from yatzy_tui.engine.offer import Limit
from yatzy_tui.host.events import Errand
from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.table.table import Table
from yatzy_tui.text import coach, numbers, play
from yatzy_tui.text.boxes import spelled_out
from yatzy_tui.text.language import _
from yatzy_tui.tui.widgets.notice import Tone, beside_or_below, stacked, toned
from yatzy_tui.tui.widgets.paint import tiles


def for_turn(
    table: Table, pointer: str | None, tip: Tip | None, keys: Mapping[str, str]
) -> Content:
    """Return the one thing that is most worth saying, with at most one line more about it."""
    game = table.game
    offer = game.offer()
    # The columns' headings show their orders.
    limit = "" if offer.limit is Limit.ORDERS and not offer.extra else play.limit(game)
    if tip and pointer == tip.best.box:
        lines = _tip(table, tip, keys)
    elif game.has_yatzy and not limit:
        lines = [toned(play.yatzy_for(table.player.name, game.rules), Tone.CHEER)]
    elif pointer and pointer in game.options():
        lines = [sum_of(game, pointer), toned(limit, Tone.HINT)]
    elif game.dice:
        moment = "" if table.bot_to_move else play.on_the_dice(game)
        lines = [Content(limit or moment or play.before_the_turn(game))]
    else:
        lines = [Content(play.before_the_turn(game) or play.catching_up(game))]
    return stacked(*lines)


def sum_of(game: Game, cell_id: str) -> Content:
    """Return the dice that count in a cell and its points, or why it scores as it does."""
    box, points = game.rules.box(cell_id), game.options()[cell_id]
    counted = box.counted(game.dice)
    if not counted or points != box.score(game.dice):
        return Content(spelled_out(game, cell_id))
    said = play.points_in(points, cell_id, game.rules)
    return beside_or_below(tiles(counted), Content(said))


def _tip(table: Table, tip: Tip, keys: Mapping[str, str]) -> list[Content]:
    """Return a tip and its reason. A child gets the dice alone, with no figures."""
    game, best = table.game, tip.best
    if best.hold:
        before, _dice, after = _("Hold {dice}").partition("{dice}")
        move = Content.assemble(before, tiles(best.hold), after)
    else:
        move = Content(coach.move_with_points(best, game))
    headline = Content.assemble(f"{TIP_MARK} ", move).stylize_before("bold")
    if table.player.is_child:
        return [headline]
    reason = coach.to_win(tip, game) or coach.aim(tip, game.rules)
    taking = _("{tip} takes the tip.").format_map(keys)
    return [headline, toned(reason, Tone.HINT), toned(taking, Tone.HINT)]


def for_errands(busy: Mapping[Errand, float]) -> Content:
    """Return what the coach is busy with and how far it has come, if it is busy."""
    doing = {
        Errand.MOVE: coach.getting_ready(),
        Errand.CHANCES: _("Working out chances"),
        Errand.LONG_BUILD: _("The coach is studying"),
    }
    errand = next((each for each in doing if each in busy), None)
    return toned(f"{doing[errand]} {numbers.percent(busy[errand])}" if errand else "", Tone.HINT)


def next_step(table: Table, pointer: str | None, keys: Mapping[str, str]) -> Content:
    """Return what to press next, for someone who plays for the first time."""
    if not table.game.dice:
        said = _("Press {roll} to roll the dice.")
    elif pointer:
        said = _("{write} writes it, or choose another box.")
    elif table.held:
        said = _("{roll} rolls the others. Happy? Press the letter of a box.")
    else:
        said = _("Press the number under a die, or click it, to keep that die.")
    return toned(said.format_map(keys), Tone.HINT)
