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


def outcome(game: ListedGame, palette: Palette, width: int | None = None) -> Text:
    """Return the players and their totals. Lines longer than `width` break between two players."""
    if isinstance(game, DamagedGame):
        return Text.styled(_("Damaged"), palette.warning)
    text, *others = _outcome_parts(game, palette)
    used = text.cell_len
    for part in others:
        length = part.cell_len
        has_room = width is None or used + 2 + length <= width
        used = used + 2 + length if has_room else length
        text.append("  " if has_room else "\n").append_text(part)
    return text


def _outcome_parts(game: Summary, palette: Palette) -> Iterator[Text]:
    """Yield a part for each player. The winners come first, each with a star."""
    players = game.players
    if game.ended_early:
        yield Text.styled(_("Ended early:"), palette.quiet)
    if game.finished:
        players = sorted(players, key=lambda player: (player.away, -player.total))
    else:
        yield Text.styled(_("Unfinished, round {round}:").format(round=game.round), palette.quiet)
    for player in players[:_MOST_PLAYERS]:
        has_won = game.won(player) and len(players) > 1
        part = Text.styled(f"{WIN_MARK} ", palette.heading) if has_won else Text()
        part.append(player.name, pen(palette.player(player.colour), bold=has_won))
        part.append(f" {player.total}")
        if player.used_tips:
            part.append(TIP_MARK, palette.quiet)
        if player.head_start:
            part.append(" " + _("(head start {n})").format(n=player.head_start), palette.quiet)
        if game.left(player):
            part.append(" " + _("(left)"), palette.quiet)
        yield part
    if len(players) > _MOST_PLAYERS:
        yield Text.styled(f"+{len(players) - _MOST_PLAYERS}", palette.quiet)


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
        players = outcome(game, palette, room)
        if players.cell_len > room or "\n" in players:
            players = Text("\n" + " " * indent).join(players.wrap(console, room))
        yield Text(in_columns(particulars(game), widths)).append_text(players)
    if any(p.used_tips for game in games if isinstance(game, Summary) for p in game.players):
        yield Text.styled(tips_legend(), palette.quiet)
