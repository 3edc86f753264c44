"""What the record's pages say in the app."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from statistics import fmean

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.family_records import FamilyRecord, RecordKind
from yatzy_tui.records.stats import PlayerStats
from yatzy_tui.text.language import _, ngettext, pgettext
from yatzy_tui.text.play import listed
from yatzy_tui.text.rules import rules_name

_RECENT_GAMES = 5


def day_of(moment: datetime) -> str:
    """Return the local day of a moment, which is a word if it is today or yesterday."""
    day = moment.astimezone().date()
    days_ago = (date.today() - day).days
    if days_ago in (0, 1):
        return (_("yesterday") if days_ago else _("today")).capitalize()
    # Babel would spell the date too, but loading a language takes longer than reading a page.
    # Translators: keep to figures (%d, %m and %Y), since %b is the month in English.
    return _("{day:%d %b %Y}").format(day=day)


def time_of(moment: datetime) -> str:
    """Return what the local clock showed at a moment."""
    return f"{moment.astimezone():%H:%M}"


def count_of_games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=count)


def distinct_names(rule_sets: Sequence[RuleSet]) -> Iterator[str]:
    """Yield the rule sets' names, with a number for each further version of one file."""
    seen: Counter[str] = Counter()
    for name in map(rules_name, rule_sets):
        seen[name] += 1
        yield f"{name} ({seen[name]})" if seen[name] > 1 else name


# A record


def record_unit(record: FamilyRecord) -> str:
    """Return what a record's figure counts, to stand under it."""
    match record.kind:
        case RecordKind.BEST_TOTAL:
            return ngettext("point in a game", "points in a game", record.value)
        case RecordKind.MOST_YATZYS:
            return _("in one game")
        case RecordKind.BIGGEST_WIN:
            return ngettext("point ahead", "points ahead", record.value)
        case RecordKind.LONGEST_RUN:
            return ngettext("win in a row", "wins in a row", record.value)


def shared_with(others: Sequence[FamilyRecord]) -> str:
    """Say who else holds a record."""
    return _("Shared with {names}").format(names=listed([each.holder.name for each in others], 2))


# A player's card


def main_figures(player: PlayerStats) -> list[tuple[int | None, str]]:
    """Return the wins, the best total and the average, each with the words that follow it."""
    wins = ngettext("win out of {games}", "wins out of {games}", player.wins)
    average = round(fmean(player.totals)) if len(player.totals) > 1 else None  # else it is the best
    return [
        (player.wins, wins.format(games=player.games)),
        (player.best, pgettext("after a total", "at best")),
        (average, _("on average")),
    ]


def remarks(player: PlayerStats) -> str:
    """Return a line on the Yatzys and the bonus, and one on the usual rival. Zeros go unsaid."""
    yatzys = ngettext("{n} Yatzy so far.", "{n} Yatzys so far.", player.yatzys)
    bonuses = ngettext("The bonus in {n} game.", "The bonus in {n} games.", player.bonuses)
    counts = (yatzys, player.yatzys), (bonuses, player.bonuses)
    lines = [" ".join(said.format(n=count) for said, count in counts if count)]
    if rivalry := next((each for each in player.rivalries() if each.wins), None):
        games = rivalry.wins + rivalry.losses + rivalry.ties
        said = ngettext(
            "Ahead of {rival} in {wins} of {n} game.",
            "Ahead of {rival} in {wins} of {n} games.",
            games,
        )
        lines.append(said.format(rival=rivalry.rival, wins=rivalry.wins, n=games))
    return "\n".join(filter(None, lines))


def recent_games(totals: Sequence[int]) -> int:
    """Return how many of the latest games are compared with those before them."""
    return min(_RECENT_GAMES, len(totals) // 2)


def trend(totals: Sequence[int]) -> str:
    """Return the point that the chart of two totals or more makes."""
    count = recent_games(totals)
    return ngettext(
        "{recent} in the latest game, and {before} on average before it.",
        "{recent} on average in the latest {n} games, and {before} before them.",
        count,
    ).format(n=count, recent=round(fmean(totals[-count:])), before=round(fmean(totals[:-count])))


def chart_caption(shown: int) -> str:
    """Return what the chart's columns are."""
    said = ngettext("Points in the latest {n} game", "Points in the latest {n} games", shown)
    return said.format(n=shown)
