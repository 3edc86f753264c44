"""The statistics as a sheet."""

from collections.abc import Iterator
from itertools import groupby

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from yatzy_tui.drawing.charts import column_chart, sparkline
from yatzy_tui.drawing.lines import Span, as_text, flowed
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.drawing.tables import plain_table
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.fairness import Fairness
from yatzy_tui.records.period import ALL_TIME
from yatzy_tui.records.stats import PlayerStats, Statistics
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import decimal, percent
from yatzy_tui.text.records import dice_verdict, no_finished_games
from yatzy_tui.text.rules import rules_blurb, rules_name

# The overview stays readable in a club's record; one player's sheet has all their figures.
_MOST_PLAYERS = 30
_MOST_RIVALS = 4
_SPARK = 28
_BAR = 30


def stats_sheet(statistics: Statistics, palette: Palette, width: int) -> RenderableType:
    parts: list[RenderableType] = []
    for rules, group in groupby(statistics.players, lambda player: player.rules):
        heading = Text(rules_name(rules), palette.heading)
        if rules.name:  # two versions of one file may share a name
            bonus = _("Bonus at {target}").format(target=rules.bonus_at)
            heading.append(f"  {rules_blurb(rules)} {bonus}: {rules.bonus}", palette.quiet)
        parts.append(heading)
        parts += _rule_set(list(group), statistics.name is not None, palette, width)
    if not statistics.players:
        ever = statistics.period == ALL_TIME
        parts += [Text(no_finished_games() if ever else _("No finished games in this period.")), ""]
    return Group(*parts, *_dice(statistics.dice, palette))


def _rule_set(
    players: list[PlayerStats], alone: bool, palette: Palette, width: int
) -> Iterator[RenderableType]:
    shown = players[:_MOST_PLAYERS]
    yield _figures(shown, palette)
    if others := len(players) - len(shown):
        yield Text(ngettext("{n} more player", "{n} more players", others).format(n=others))
    yield ""
    if alone:
        yield Text(_("Totals over time"), palette.quiet)
        yield as_text(
            column_chart(
                players[0].totals, width, 6, pen(palette.player(players[0].colour)), palette
            )
        )
    else:
        yield _trends(shown, palette)
    yield ""
    yield from _given_up(shown, palette)
    yield from _head_to_head(shown, None if alone else _MOST_RIVALS, palette, width)


def _name(player: PlayerStats, palette: Palette) -> Text:
    return Text(player.name, pen(palette.player(player.colour), bold=True))


def _figures(players: list[PlayerStats], palette: Palette) -> RenderableType:
    headings = _("Games"), _("Wins"), _("Best"), _("Average"), _("Bonus rate"), _("Yatzys")
    table = plain_table(palette, _("Player"), *headings, figures=range(1, 7))
    for player in players:
        figures = player.games, player.wins, max(player.totals), decimal(player.average)
        table.add_row(
            _name(player, palette),
            *map(str, figures),
            percent(player.bonus_rate),
            str(player.yatzys),
        )
    return table


def _trends(players: list[PlayerStats], palette: Palette) -> RenderableType:
    table = plain_table(palette, _("Player"), _("Totals over time"), _("Latest"), figures=[2])
    for player in players:
        chart = Text(sparkline(player.totals, _SPARK), pen(palette.player(player.colour)))
        table.add_row(_name(player, palette), chart, str(player.totals[-1]))
    return table


def _given_up(players: list[PlayerStats], palette: Palette) -> Iterator[RenderableType]:
    headings = _("Points given up per game"), _("Average"), _("Latest"), _("With tips")
    table = plain_table(palette, _("Player"), *headings, figures=range(2, 5))
    for player in players:
        if known := [points for points in player.given_up if points is not None]:
            chart = Text(sparkline(known, _SPARK), pen(palette.player(player.colour)))
            figures = decimal(sum(known) / len(known)), decimal(known[-1]), str(player.with_tips)
            table.add_row(_name(player, palette), chart, *figures)
    if table.row_count:
        yield table
        yield ""


def _head_to_head(
    players: list[PlayerStats], most: int | None, palette: Palette, width: int
) -> Iterator[RenderableType]:
    room = width - 2 - max(map(cell_len, [_("Player"), *(player.name for player in players)]))
    table = plain_table(palette, _("Player"), _("Head to head: ahead–behind–level"))
    for player in players:
        rivals = [
            [Span(rival), Span(f" {wins}–{losses}–{ties}", palette.strong)]
            for rival, wins, losses, ties in player.rivalries()[:most]
        ]
        if rivals:
            table.add_row(_name(player, palette), as_text(flowed(rivals, room, between=3)))
    if table.row_count:
        yield table
        yield ""


def _dice(dice: Fairness, palette: Palette) -> Iterator[RenderableType]:
    yield Text(_("Are the dice fair?"), palette.heading)
    table = plain_table(palette, _("Face"), _("Rolled"), _("Fair dice"), "", figures=range(3))
    for face, count in zip(FACES, dice.rolled, strict=True):
        bar = Text("━" * round(_BAR * count / max(*dice.rolled, 1)), pen(palette.gold))
        table.add_row(str(face), str(count), decimal(dice.fair), bar)
    yield table
    yield Text(dice_verdict(dice))
