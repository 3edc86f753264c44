"""The statistics, in sentences."""

from collections.abc import Iterator
from itertools import groupby

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.results import ALL_TIME, Period
from yatzy_tui.records.stats import Fairness, PlayerStats, Statistics
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.numbers import decimal, percent
from yatzy_tui.text.records import dice_verdict, no_finished_games
from yatzy_tui.text.rules import rules_are, version_blurb

_LATEST_TOTALS = 5
MOST_RIVALS = 4  # in the overview; one player's figures have them all


def stats_sentences(statistics: Statistics) -> Iterator[str]:
    """Yield the lines that `stats --plain` prints."""
    for rules, players in groupby(statistics.players, lambda player: player.rules):
        yield from rules_introduced(rules)
        for player in players:
            yield " ".join(_figures(player))
            yield from _rivals(player, MOST_RIVALS if statistics.name is None else None)
    if not statistics.players:
        yield nothing_finished(statistics.period)
    yield from _dice(statistics.dice)


def rules_introduced(rules: RuleSet) -> Iterator[str]:
    """Yield the sentences that go before the figures of one rule set."""
    yield rules_are(rules)
    if rules.name:  # two versions of one file may share a name
        yield version_blurb(rules).removesuffix(".") + "."


def nothing_finished(period: Period) -> str:
    """Return what is said in place of the figures when a period has no finished games."""
    if period.rules is not None or period.player is not None:
        return _("No finished games match that choice.")
    return no_finished_games() if period == ALL_TIME else _("No finished games in this period.")


def known_given_up(player: PlayerStats) -> list[float]:
    """Return the points given up in each of the games that the coach has judged."""
    return [points for points in player.given_up if points is not None]


def _figures(player: PlayerStats) -> Iterator[str]:
    yield _("{name} has {wins} in {games}.").format(
        name=player.name,
        wins=ngettext("{n} win", "{n} wins", player.wins).format(n=player.wins),
        games=_games(player.games),
    )
    if player.average is not None:
        yield _("The best total is {best}, and the average is {average}.").format(
            best=player.best, average=decimal(player.average)
        )
    if player.rules.has_bonus and player.bonus_rate is not None:
        yield _("The bonus came in {share} of the games.").format(share=percent(player.bonus_rate))
    yatzys = ngettext("There was {n} Yatzy.", "There were {n} Yatzys.", player.yatzys)
    yield yatzys.format(n=player.yatzys)
    if len(player.totals) > 1:
        totals = ", ".join(map(str, player.totals[-_LATEST_TOTALS:]))
        yield _("The latest totals, oldest first, are {totals}.").format(totals=totals)
    if known := known_given_up(player):
        said = _("Points given up per game: {average} on average, and {latest} in the latest.")
        yield said.format(average=decimal(sum(known) / len(known)), latest=decimal(known[-1]))
    if player.with_tips:
        yield _("Tips were used in {games}.").format(games=_games(player.with_tips))


def _rivals(player: PlayerStats, most: int | None) -> Iterator[str]:
    said = _("{name} against {rival}: {wins} ahead, {losses} behind, {ties} level.")
    for rivalry in player.rivalries()[:most]:
        yield said.format(name=player.name, **rivalry._asdict())


def _games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=count)


def _dice(dice: Fairness) -> Iterator[str]:
    if any(dice.rolled):
        for face, count in zip(FACES, dice.rolled, strict=True):
            said = ngettext("A {face} came up {n} time.", "A {face} came up {n} times.", count)
            yield said.format(face=face, n=count)
        yield _("Fair dice would give about {fair} of each.").format(fair=decimal(dice.fair))
    yield dice_verdict(dice)
