"""The list of games."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from yatzy_tui.drawing.lines import Line, Span, as_text, cut, cut_line, left
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.drawing.tables import plain_table
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.history import Summary
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_MOST_PLAYERS = 8


def started(game: Summary) -> str:
    return f"{game.started.astimezone():%Y-%m-%d %H:%M}"


def tips_legend() -> str:
    return f"{TIP_MARK} " + _("used tips")


def outcome(game: Summary, palette: Palette) -> Line:
    """The winners first, with a star; or how far an unfinished game has come."""
    line, players = [], game.players
    if game.finished:
        players = sorted(players, key=lambda player: -player.total)
    else:
        progress = _("Unfinished, round {round}:").format(round=game.round)
        line.append(Span(progress + " ", palette.heading))
    for player in players[:_MOST_PLAYERS]:
        won = player.total == game.top_total and len(players) > 1
        style = pen(palette.player(player.colour), bold=won)
        line += [Span("★" * won, palette.heading), Span(player.name, style)]
        line += [
            Span(f" {player.total}"),
            Span(TIP_MARK * player.used_tips, palette.quiet),
            Span("  "),
        ]
    if len(players) > _MOST_PLAYERS:
        return [*line, Span(f"+{len(players) - _MOST_PLAYERS}", palette.quiet)]
    return line[:-1]


def game_row(
    game: Summary | DamagedGame,
    number: str,
    rules_names: Iterable[str],
    pointed_at: bool,
    palette: Palette,
    width: int,
) -> Line:
    """A row of the app's list, whose column for the rules fits all of `rules_names`."""
    mark = f"{'▶' if pointed_at else ' '}{number} "
    line = [Span(mark, palette.chip(palette.gold) if pointed_at else palette.quiet)]
    if isinstance(game, DamagedGame):
        return [*line, Span(" " + _("Damaged"), palette.warning)]
    room = min(16, max(map(cell_len, rules_names)))
    rules = left(cut(rules_name(game.rules), room), room + 2)
    line += [Span(f" {started(game)}  {rules}", palette.quiet), *outcome(game, palette)]
    return cut_line(line, width)


def history_table(games: Iterable[Summary | DamagedGame], palette: Palette) -> Table:
    table = plain_table(palette, _("Game"), _("Started"), _("Rules"), _("Players"), figures=[0])
    table.columns[1].no_wrap = True
    for game in games:
        if isinstance(game, DamagedGame):
            table.add_row(str(game.game_id), "", "", Text(_("Damaged"), palette.warning))
        else:
            players = as_text([outcome(game, palette)])
            if any(player.used_tips for player in game.players):
                table.caption, table.caption_justify = Text(tips_legend(), palette.quiet), "left"
            table.add_row(str(game.id), started(game), Text(rules_name(game.rules)), players)
    return table
