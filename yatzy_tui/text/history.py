"""The list of games, in sentences."""

from collections.abc import Iterable, Iterator

from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.results import ALL_TIME, Period, Summary
from yatzy_tui.text.dates import long_date
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.play import head_start_included, listed
from yatzy_tui.text.records import empty_record
from yatzy_tui.text.rules import rules_name


def history_sentences(games: Iterable[Summary | DamagedGame]) -> Iterator[str]:
    """Yield a line for each game, so that a screen reader can skip to the next."""
    for game in games:
        if isinstance(game, DamagedGame):
            yield _("Game {id} is damaged.").format(id=game.game_id)
        else:
            yield " ".join(_game(game))


def no_games(period: Period) -> str:
    """Return what is said in place of the list when a period has no games."""
    if period == ALL_TIME:
        return empty_record()
    if period.since and period == Period(since=period.since):
        return _("No games since {date}.").format(date=long_date(period.since))
    return _("No games match that choice.")


def used_tips(name: str) -> str:
    return _("{name} used tips.").format(name=name)


def _game(game: Summary) -> Iterator[str]:
    started = game.started.astimezone()
    yield _("Game {id} began on {date} at {time}. The rules are {rules}.").format(
        id=game.id,
        date=long_date(started.date()),
        time=f"{started:%H:%M}",
        rules=rules_name(game.rules),
    )
    players = game.players
    if not game.finished:
        yield _("It is unfinished, in round {round}.").format(round=game.round)
    elif len(players) > 1:
        players = sorted(players, key=lambda player: (player.away, -player.total))
        winners = [player.name for player in players if game.won(player)]
        said = _("{names} won.") if len(winners) == 1 else _("{names} shared the win.")
        yield said.format(names=listed(winners))
    for player in players:
        if game.left(player):
            said = _("{name} left early, with {total}.")
        else:
            said = ngettext("{name} has {n} point.", "{name} has {n} points.", player.total)
        yield said.format(name=player.name, n=player.total, total=player.total)
        if player.head_start:
            yield head_start_included(player.head_start)
        if player.used_tips:
            yield used_tips(player.name)
