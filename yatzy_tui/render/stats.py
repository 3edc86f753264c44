"""The statistics, as two sheets: the players' figures, and whether the dice are fair."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import fmean

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.text import Text

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.stats import Fairness, PlayerStats, Statistics
from yatzy_tui.render.figures import (
    GAP,
    ColumnChart,
    Figures,
    player_name,
    players_tables,
    ruled_table,
)
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import decimal, percent
from yatzy_tui.text.records import dice_verdict
from yatzy_tui.text.rules import rules_name, version_blurb
from yatzy_tui.text.stats import MOST_RIVALS, known_given_up, nothing_finished

_MOST_PLAYERS = 30  # so that the overview of a club's record can be read
_SMALL_CHART = 26, 4  # its width and height
_LARGE_CHART_HEIGHT = 8
_LONGEST_BAR = 30
_NO_FIGURE = "–"  # as for someone whose games all ended early


def rules_heading(rules: RuleSet, palette: Palette) -> Text:
    """Return the line that goes above the figures of one rule set."""
    # Two versions of one file of house rules may share a name.
    version = f"  {version_blurb(rules)}" if rules.name else ""
    return Text.assemble((rules_name(rules), palette.heading), (version, palette.quiet))


def _bonus_rate(player: PlayerStats) -> str:
    rate = player.bonus_rate
    return percent(rate) if player.rules.has_bonus and rate is not None else _NO_FIGURE


def _share_of_games(wins: int, losses: int, ties: int) -> str:
    said = _("{wins} of {games}").format(wins=wins, games=wins + losses + ties)
    return f"{said} " + _("({n} level)").format(n=ties) if ties else said


class PlayersSheet:
    """The figures of everyone, or of one player, under each rule set in turn."""

    def __init__(self, statistics: Statistics, palette: Palette) -> None:
        self._statistics, self._palette = statistics, palette
        self._is_overview = statistics.name is None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self._statistics.players:
            yield Text(nothing_finished(self._statistics.period) + "\n")
        width = options.max_width
        for rules, group in groupby(self._statistics.players, lambda player: player.rules):
            everyone = list(group)
            players = everyone[:_MOST_PLAYERS]
            yield rules_heading(rules, self._palette)
            yield from self._figures(players, width)
            if others := len(everyone) - len(players):
                said = ngettext("{n} more player", "{n} more players", others)
                yield Text(said.format(n=others) + "\n", self._palette.quiet)
            yield from self._totals(players, width)
            yield from self._given_up([each for each in players if known_given_up(each)], width)
            yield from self._head_to_head(players)

    def _figures(self, players: Sequence[PlayerStats], width: int) -> RenderResult:
        return self._tables(
            players,
            width,
            (_("Games"), lambda each: each.games),
            (_("Wins"), lambda each: each.wins),
            (_("Best"), lambda each: _NO_FIGURE if each.best is None else each.best),
            (_("Average"), lambda p: _NO_FIGURE if p.average is None else decimal(p.average)),
            (_("Bonus rate"), _bonus_rate),
            (_("Yatzys"), lambda each: each.yatzys),
        )

    def _totals(self, players: Sequence[PlayerStats], width: int) -> RenderResult:
        # The overview's table says all that there is to say of a single game.
        fewest = 2 if self._is_overview else 1
        charted = [each for each in players if len(each.totals) >= fewest]
        if charted:
            yield Text(_("Totals over time"), self._palette.strong)
            yield from self._charts(charted, width, lambda each: each.totals)

    def _given_up(self, players: Sequence[PlayerStats], width: int) -> RenderResult:
        if not players:
            return
        yield Text(_("Points given up per game"), self._palette.strong)
        if not self._is_overview:
            yield from self._charts(players, width, known_given_up)
        yield from self._tables(
            players,
            width,
            (_("Average"), lambda each: decimal(fmean(known_given_up(each)))),
            (_("Latest"), lambda each: decimal(known_given_up(each)[-1])),
            (_("With tips"), lambda each: each.with_tips),
        )

    def _head_to_head(self, players: Sequence[PlayerStats]) -> RenderResult:
        table, most = ruled_table(self._palette), MOST_RIVALS if self._is_overview else None
        table.add_column(Text(_("Player")), overflow="fold")
        table.add_column(Text(_("Finished ahead of")), overflow="fold")
        for player in players:
            rivals = [
                Text.assemble(rival, (f" {_share_of_games(*counts)}", self._palette.strong))
                for rival, *counts in player.rivalries()[:most]
            ]
            if rivals:
                table.add_row(self._name(player), Columns(rivals, padding=(0, 3)))
        if table.row_count:
            yield from (table, Text())

    def _tables(
        self,
        players: Sequence[PlayerStats],
        width: int,
        *figures: tuple[str, Callable[[PlayerStats], object]],
    ) -> RenderResult:
        columns = [
            Figures(heading, [Text(str(figure(each))) for each in players])
            for heading, figure in figures
        ]
        return players_tables(list(map(self._name, players)), columns, self._palette, width)

    def _charts(
        self,
        players: Sequence[PlayerStats],
        width: int,
        values: Callable[[PlayerStats], Sequence[float]],
    ) -> RenderResult:
        top = max(1, math.ceil(max(max(values(each)) for each in players)))
        size = _SMALL_CHART if self._is_overview else (width, _LARGE_CHART_HEIGHT)
        chart = ColumnChart(top, *size, self._palette)
        charts = [chart.of(values(p), pen(self._palette.player(p.colour))) for p in players]
        if self._is_overview:
            named = map(Group, map(self._name, players), charts)
            yield Columns(named, padding=(1, GAP), equal=True)
        else:
            yield from charts
        yield Text()

    def _name(self, player: PlayerStats) -> Text:
        return player_name(player.name, player.colour, self._palette)


class DiceSheet:
    """How often each face was rolled, and what to make of that."""

    def __init__(self, dice: Fairness, palette: Palette) -> None:
        self._dice, self._palette = dice, palette

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        dice, palette = self._dice, self._palette
        counts = [*dice.rolled, dice.fair]
        faces = Figures(_("Face"), [*(Text(str(face)) for face in FACES), Text(_("Fair dice"))])
        figures = [*map(str, dice.rolled), decimal(dice.fair)]
        rolled = Figures(_("Rolled"), list(map(Text, figures)))
        longest = min(_LONGEST_BAR, options.max_width - faces.width - rolled.width - 2 * GAP)
        bars = [Text("━" * round(longest * count / max(*counts, 1))) for count in counts]

        table = ruled_table(palette)
        table.add_column(Text(faces.heading))
        table.add_column(Text(rolled.heading), justify="right")
        table.add_column()
        *rows, fair = zip(faces.cells, rolled.cells, bars, strict=True)
        for row in rows:
            table.add_row(*row)
        table.add_row(*fair, style=palette.quiet)
        yield Text(_("Are the dice fair?"), palette.heading)
        yield table
        yield Text("\n" + dice_verdict(dice))
