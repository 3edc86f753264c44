"""The list of games."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.style import Style

from yatzy_tui.drawing.lines import (
    PLAIN,
    Line,
    Span,
    as_text,
    beside,
    cut,
    cut_line,
    gap,
    indented,
    left,
    rendered,
    right,
    width_of,
    wrapped,
)
from yatzy_tui.render.palette import TIP_MARK, Palette, pen
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.results import Summary
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_MOST_PLAYERS = 8


def started(game: Summary) -> str:
    return f"{game.started.astimezone():%Y-%m-%d %H:%M}"


def tips_legend() -> str:
    return f"{TIP_MARK} " + _("used tips")


def outcome(game: Summary, palette: Palette, most: int = _MOST_PLAYERS) -> Line:
    """The winners first, with a star; or how far an unfinished game has come."""
    line, players = [], game.players
    if game.finished:
        players = sorted(players, key=lambda player: (player.away, -player.total))
    else:
        progress = _("Unfinished, round {round}:").format(round=game.round)
        line.append(Span(progress + " ", palette.heading))
    for player in players[:most]:
        won = game.won(player) and len(players) > 1
        style = pen(palette.player(player.colour), bold=won)
        line += [Span("★" * won, palette.heading), Span(player.name, style)]
        line += [
            Span(f" {player.total}"),
            Span(TIP_MARK * player.used_tips, palette.quiet),
            Span(" " + _("(left)") if game.left(player) else "", palette.quiet),
            Span("  "),
        ]
    if len(players) > most:
        return [*line, Span(f"+{len(players) - most}", palette.quiet)]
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


def game_entry(
    game: Summary | DamagedGame, number: str, pointed_at: bool, palette: Palette, width: int
) -> list[Line]:
    """Three lines, for a list that is too narrow for `game_row`."""
    mark = f"{'▶' if pointed_at else ' '}{number} "
    first = [Span(mark, palette.chip(palette.gold) if pointed_at else palette.quiet)]
    if isinstance(game, DamagedGame):
        return [[*first, Span(" " + _("Damaged"), palette.warning)], [], []]
    indent = len(mark) + 1
    room, when = width - indent, f"{started(game)}  "
    if cell_len(when + rules_name(game.rules)) > room:
        when = when.split()[0] + "  "
    first.append(Span(" " + cut(when + rules_name(game.rules), room), palette.quiet))
    for most in range(_MOST_PLAYERS, 0, -1):
        if len(said := rendered(as_text([outcome(game, palette, most)]), room)) <= 2:
            break
    return [first, *indented([*said, []][:2], indent)]


def history_rows(
    games: Sequence[Summary | DamagedGame], palette: Palette, width: int
) -> Iterator[list[Line]]:
    """The headings, each game's lines, and a legend. Rich's table is too slow for a long record."""
    whole = [game for game in games if isinstance(game, Summary)]
    ids = (game.id if isinstance(game, Summary) else game.game_id for game in games)
    id_width = max(cell_len(_("Game")), len(str(max(ids, default=0))))
    time_width = max(map(cell_len, [_("Started"), *map(started, whole[:1])]))
    room = max(width - id_width - time_width - 6, 20)
    names = {_("Rules"), *(rules_name(game.rules) for game in whole)}
    rules_width = min(max(map(cell_len, names)), room // 2)

    def row(number: str, time: str, rules: str, players: Line, style: Style = PLAIN) -> list[Line]:
        lines = [players]
        if width_of(players) > room - rules_width:
            lines = rendered(as_text(lines), room - rules_width)
        lines = beside(wrapped(rules, rules_width, style), rules_width + 2, lines)
        first = [Span(right(number, id_width), style), gap(2), Span(time, style)]
        return beside([first], id_width + time_width + 4, lines)

    yield row(
        _("Game"), _("Started"), _("Rules"), [Span(_("Players"), palette.quiet)], palette.quiet
    )
    for game in games:
        if isinstance(game, DamagedGame):
            yield row(str(game.game_id), "", "", [Span(_("Damaged"), palette.warning)])
        else:
            yield row(str(game.id), started(game), rules_name(game.rules), outcome(game, palette))
    if any(player.used_tips for game in whole for player in game.players):
        yield [[Span(tips_legend(), palette.quiet)]]
