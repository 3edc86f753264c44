"""The evening's standings, as a table."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from yatzy_tui.records.evening import SHOWN_GAMES, Evening, Outcome
from yatzy_tui.render.figures import Figures, fits, player_name, players_table
from yatzy_tui.render.palette import WIN_MARK, Palette
from yatzy_tui.text.evening import evening_title, left_early, no_evening
from yatzy_tui.text.language import _

_WORDS_FROM = 50  # in a narrower table, a star is the heading of the wins


class EveningSheet:
    """The places, with as many of the latest games as fit. The sums count all the games."""

    def __init__(self, evening: Evening, palette: Palette) -> None:
        self._evening, self._palette = evening, palette

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        evening, palette, players = self._evening, self._palette, self._evening.players
        if not evening.games:
            yield Text(no_evening(evening))
            return
        names = [
            Text.styled(f"{each.place}. ", palette.quiet)
            + player_name(each.name, each.colour, palette)
            for each in players
        ]
        wins = _("Wins") if options.max_width >= _WORDS_FROM else WIN_MARK
        columns = [
            Figures(wins, [Text(str(each.wins)) for each in players]),
            Figures(_("Total"), [Text(str(each.total), palette.strong) for each in players]),
        ]
        has_anyone_left = False
        for number, game in reversed(list(enumerate(evening.games, 1))[-SHOWN_GAMES:]):
            scores = [each.scores.get(game) for each in players]
            column = Figures(str(number), list(map(self._cell, scores)))
            if not fits(names, [column, *columns], options.max_width):
                break
            columns.insert(0, column)
            has_anyone_left |= any(score and score.left for score in scores)
        yield Text(evening_title(evening), palette.heading)
        yield players_table(names, columns, palette)
        if has_anyone_left:
            yield Text(left_early(), palette.quiet)

    def _cell(self, score: Outcome | None) -> Text:
        if score is None:
            return Text("·", self._palette.quiet)
        if score.left:
            return Text(f"({score.points})", self._palette.quiet)
        if score.won:
            return Text(f"{WIN_MARK} {score.points}", self._palette.heading)
        return Text(str(score.points))
