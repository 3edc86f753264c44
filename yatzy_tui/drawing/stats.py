"""The statistics as a sheet."""

from collections.abc import Callable, Iterator
from itertools import groupby

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from yatzy_tui.drawing.charts import column_chart, sparkline
from yatzy_tui.drawing.columns import GUTTER, column_width, columns_in, side_by_side
from yatzy_tui.drawing.lines import Line, Span, as_text, flowed, rendered
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.drawing.stats_charts import fairness_chart, totals_charts
from yatzy_tui.drawing.tables import plain_table, split_tables
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.results import ALL_TIME
from yatzy_tui.records.stats import Fairness, PlayerStats, Statistics
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import decimal, percent
from yatzy_tui.text.records import dice_verdict, no_finished_games
from yatzy_tui.text.rules import rules_name, version_blurb

# The overview stays readable in a club's record; one player's sheet has all their figures.
_MOST_PLAYERS = 30
_MOST_RIVALS = 4
_SPARK = 28
_BAR = 30
_SURELY_CHARTED = 3  # players, whose large charts make the small ones needless
_WIDEST_TABLES = 76


def stats_lines(
    statistics: Statistics,
    above: Callable[[int], list[Line]],
    palette: Palette,
    width: int,
    height: int,
) -> list[Line]:
    """A wide sheet has large charts beside the tables. `above` draws what comes first."""
    if columns_in(width) == 1:
        return above(width) + rendered(stats_sheet(statistics, palette, width), width)
    room = min(column_width(width, 2), _WIDEST_TABLES)
    trends = len(statistics.players) > _SURELY_CHARTED
    tables = above(room) + rendered(Group(*_tables(statistics, palette, room, trends)), room)
    rest = width - room - GUTTER
    if not statistics.players:
        return side_by_side([tables, fairness_chart(statistics.dice, palette, rest, height)], room)
    tables += fairness_chart(statistics.dice, palette, room, height - len(tables))
    return side_by_side([tables, totals_charts(statistics.players, palette, rest, height)], room)


def stats_sheet(statistics: Statistics, palette: Palette, width: int) -> RenderableType:
    return Group(*_tables(statistics, palette, width), *_dice(statistics.dice, palette, width))


def _tables(
    statistics: Statistics, palette: Palette, width: int, trends: bool = True
) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for rules, group in groupby(statistics.players, lambda player: player.rules):
        heading = Text(rules_name(rules), palette.heading)
        if rules.name:  # two versions of one file may share a name
            heading.append(f"  {version_blurb(rules)}", palette.quiet)
        parts.append(heading)
        parts += _rule_set(list(group), statistics.name is not None, trends, palette, width)
    if not statistics.players:
        ever = statistics.period == ALL_TIME
        parts += [Text(no_finished_games() if ever else _("No finished games in this period.")), ""]
    return parts


def _rule_set(
    players: list[PlayerStats], alone: bool, trends: bool, palette: Palette, width: int
) -> Iterator[RenderableType]:
    shown = players[:_MOST_PLAYERS]
    yield from _figures(shown, palette, width)
    if others := len(players) - len(shown):
        yield Text(ngettext("{n} more player", "{n} more players", others).format(n=others))
    yield ""
    if trends and alone:
        yield Text(_("Totals over time"), palette.quiet)
        yield as_text(
            column_chart(
                players[0].totals, width, 6, pen(palette.player(players[0].colour)), palette
            )
        )
    elif trends:
        yield _trends(shown, palette, width)
    if trends:
        yield ""
    yield from _given_up(shown, palette, width)
    yield from _head_to_head(shown, None if alone else _MOST_RIVALS, palette, width)


def _name(player: PlayerStats, palette: Palette) -> Text:
    return Text(player.name, pen(palette.player(player.colour), bold=True))


def _figures(players: list[PlayerStats], palette: Palette, width: int) -> Iterator[RenderableType]:
    headings = _("Games"), _("Wins"), _("Best"), _("Average"), _("Bonus rate"), _("Yatzys")
    rows = []
    for player in players:
        figures = player.games, player.wins, max(player.totals), decimal(player.average)
        bonus = percent(player.bonus_rate) if player.rules.has_bonus else "–"
        cells = *map(str, figures), bonus, str(player.yatzys)
        rows.append([_name(player, palette), *map(Text, cells)])
    return split_tables(palette, [_("Player"), *headings], rows, width)


def _trends(players: list[PlayerStats], palette: Palette, width: int) -> RenderableType:
    table = plain_table(palette, _("Player"), _("Totals over time"), _("Latest"), figures=[2])
    for player in players:
        chart = Text(
            sparkline(player.totals, min(_SPARK, width * 2 // 5)),
            pen(palette.player(player.colour)),
        )
        table.add_row(_name(player, palette), chart, str(player.totals[-1]))
    return table


def _given_up(players: list[PlayerStats], palette: Palette, width: int) -> Iterator[RenderableType]:
    headings = _("Points given up per game"), _("Average"), _("Latest"), _("With tips")
    rows = []
    for player in players:
        if known := [points for points in player.given_up if points is not None]:
            chart = Text(
                sparkline(known, min(_SPARK, width * 2 // 5)), pen(palette.player(player.colour))
            )
            figures = decimal(sum(known) / len(known)), decimal(known[-1]), str(player.with_tips)
            rows.append([_name(player, palette), chart, *map(Text, figures)])
    if rows:
        yield from split_tables(palette, [_("Player"), *headings], rows, width, charts=[1])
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


def _dice(dice: Fairness, palette: Palette, width: int) -> Iterator[RenderableType]:
    yield Text(_("Are the dice fair?"), palette.heading)
    table = plain_table(palette, _("Face"), _("Rolled"), _("Fair dice"), "", figures=range(3))
    longest = max(4, min(_BAR, width - 34))
    for face, count in zip(FACES, dice.rolled, strict=True):
        bar = Text("━" * round(longest * count / max(*dice.rolled, 1)), pen(palette.gold))
        table.add_row(str(face), str(count), decimal(dice.fair), bar)
    yield table
    yield Text(dice_verdict(dice))
