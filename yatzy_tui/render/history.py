"""The list of games, as `history` prints it and as the app shows it."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.results import Summary
from yatzy_tui.render.palette import TIP_MARK, WIN_MARK, Palette, pen
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_MOST_PLAYERS = 8
_NARROWEST_OUTCOME = 10

ListedGame = Summary | DamagedGame


def id_of(game: ListedGame) -> int:
    """Return a game's number in the record."""
    return game.id if isinstance(game, Summary) else game.game_id


def tips_legend() -> str:
    """Return what the mark after a total means."""
    return f"{TIP_MARK} " + _("used tips")


def outcome(game: ListedGame, palette: Palette) -> Text:
    """Return the players and their totals. The winners come first, each with a star."""
    if isinstance(game, DamagedGame):
        return Text.styled(_("Damaged"), palette.warning)
    text, players = Text(), game.players
    if game.finished:
        players = sorted(players, key=lambda player: (player.away, -player.total))
    else:
        text.append(_("Unfinished, round {round}:").format(round=game.round) + " ", palette.quiet)
    for at, player in enumerate(players[:_MOST_PLAYERS]):
        has_won = game.won(player) and len(players) > 1
        text.append("  " if at else "")
        if has_won:
            text.append(f"{WIN_MARK} ", palette.heading)
        text.append(player.name, pen(palette.player(player.colour), bold=has_won))
        text.append(f" {player.total}")
        if player.used_tips:
            text.append(TIP_MARK, palette.quiet)
        if game.left(player):
            text.append(" " + _("(left)"), palette.quiet)
    if len(players) > _MOST_PLAYERS:
        text.append(f"  +{len(players) - _MOST_PLAYERS}", palette.quiet)
    return text


def particulars(game: ListedGame) -> tuple[str, str, str]:
    """Return a game's number, when it began, and the name of its rules."""
    if isinstance(game, DamagedGame):
        return str(game.game_id), "", ""
    return str(game.id), f"{game.started.astimezone():%Y-%m-%d %H:%M}", rules_name(game.rules)


def column_widths(
    games: Sequence[ListedGame], longest_rules: int, headings: Sequence[str] = ("", "", "")
) -> list[int]:
    """Return how wide the columns of these games' particulars are."""
    # All dates are equally long, so one game for each rule set will do.
    samples = {id(game.rules): game for game in games if isinstance(game, Summary)}
    highest = str(max(map(id_of, games), default=0))
    rows = [headings, (highest, "", ""), *map(particulars, samples.values())]
    number, started, rules = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return [number, started, min(rules, longest_rules)]


def in_columns(row: Sequence[str], widths: Sequence[int]) -> str:
    """Return particulars that line up with those of other games."""
    number, started, rules = row
    if cell_len(rules) > widths[2]:
        rules = set_cell_size(rules, widths[2] - 1) + "…"
    started, rules = set_cell_size(started, widths[1]), set_cell_size(rules, widths[2])
    return f"{number:>{widths[0]}}  {started}  {rules}  "


def history_rows(games: Sequence[ListedGame], palette: Palette, console: Console) -> Iterator[Text]:
    """Yield the headings, a row for each game, and a legend if one is needed.

    A `rich.table.Table` is too slow for thousands of games.
    """
    headings = _("Game"), _("Started"), _("Rules")
    widths = column_widths(games, console.width // 3, headings)
    indent = cell_len(in_columns(headings, widths))
    room = max(console.width - indent, _NARROWEST_OUTCOME)
    yield Text.styled(in_columns(headings, widths) + _("Players"), palette.quiet)
    for game in games:
        players = outcome(game, palette)
        if players.cell_len > room:
            players = Text("\n" + " " * indent).join(players.wrap(console, room))
        yield Text(in_columns(particulars(game), widths)).append_text(players)
    if any(p.used_tips for game in games if isinstance(game, Summary) for p in game.players):
        yield Text.styled(tips_legend(), palette.quiet)
