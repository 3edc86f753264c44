"""The evening's standings as a table."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from yatzy_tui.drawing.lines import Line, Span, cut_line, cut_name, gap, padded, width_of, wrapped
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.records.evening import Evening, Outcome, Standing
from yatzy_tui.text.evening import evening_title
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.records import no_finished_games

_SHORT_NAME = 8  # longer names are cut before a game is left out
_NARROWEST_GAME = 4
_HEAD = 2  # the title and the headings

_Column = list[Line]  # its heading, then a cell for each player; all equally wide


class _Fit(NamedTuple):
    games: list[_Column]
    sums: list[_Column]


def evening_lines(
    evening: Evening, palette: Palette, width: int, height: int | None = None
) -> list[Line]:
    """The latest games that fit in `width`, and the best players that fit in `height`."""
    if not evening.games:
        return wrapped(no_finished_games(), width)[:height]
    players = evening.players
    if height is not None and _HEAD + len(players) > height:
        players = players[: max(1, height - _HEAD - 1)]
    places = _column([], [[Span(f"{player.place}. ", palette.quiet)] for player in players], 0)
    longest = max(map(cell_len, [_("Player"), *(player.name for player in players)]))
    room = width - width_of(places[0])

    # The heading of the wins gives way to a star, if that makes room for another game.
    fits = (
        _fit(evening, players, wins, palette, room - min(longest, _SHORT_NAME))
        for wins in (_("Wins"), "★")
    )
    games, sums = max(fits, key=lambda fit: len(fit.games))
    name_width = max(2, min(longest, room - _width([*games, *sums])))
    names = [Span(cut_name(_("Player"), name_width), palette.quiet)] + [
        Span(cut_name(player.name, name_width), pen(palette.player(player.colour), bold=True))
        for player in players
    ]
    columns = [places, [padded([name], name_width) for name in names], *games, *sums]
    headings, *rows = (
        [span for cell in row for span in cell] for row in zip(*columns, strict=True)
    )

    lines = [[Span(evening_title(evening), palette.heading)], headings]
    lines += rows
    if hidden := len(evening.players) - len(players):
        more = ngettext("{n} more player", "{n} more players", hidden).format(n=hidden)
        lines.append([Span(more, palette.quiet)])
    shown = set(evening.games[len(evening.games) - len(games) :])
    if any(s.left and game in shown for player in players for game, s in player.scores.items()):
        lines.append([Span("( ) " + _("left early, not counted"), palette.quiet)])
    return [cut_line(line, width) for line in lines[:height]]


def _fit(
    evening: Evening, players: Sequence[Standing], wins: str, palette: Palette, room: int
) -> _Fit:
    won = [[Span(str(p.wins), palette.heading if p.wins else palette.quiet)] for p in players]
    totals = [[Span(str(player.total), palette.strong)] for player in players]
    sums = [
        _column([Span(wins, palette.quiet)], won, 1),
        _column([Span(_("Total"), palette.quiet)], totals, 2),
    ]
    games: list[_Column] = []
    for number in range(len(evening.games), 0, -1):
        cells = [_cell(player.scores.get(evening.games[number - 1]), palette) for player in players]
        column = _column([Span(f"{number:>{_NARROWEST_GAME}} ", palette.quiet)], cells, 1)
        if _width([column, *games, *sums]) > room:
            break
        games.insert(0, column)
    return _Fit(games, sums)


def _cell(score: Outcome | None, palette: Palette) -> Line:
    """The last place is for a bracket, so that the figures line up."""
    if score is None:
        return [Span("· ", palette.quiet)]
    if score.left:
        return [Span(f"({score.points})", palette.quiet)]
    return [Span(f"★{score.points} ", palette.heading) if score.won else Span(f"{score.points} ")]


def _column(heading: Line, cells: list[Line], margin: int) -> _Column:
    width = margin + max(map(width_of, [heading, *cells]))
    return [[gap(width - width_of(cell)), *cell] for cell in [heading, *cells]]


def _width(columns: list[_Column]) -> int:
    return sum(width_of(column[0]) for column in columns)
