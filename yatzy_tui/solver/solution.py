"""All that the coach knows about a rule set, and which tables that is made of."""

from collections.abc import Callable
from functools import lru_cache

from yatzy_tui.engine import Card, Game, RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver import fitted, full, low_rank
from yatzy_tui.solver.answers import Chances, RatedMove
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.states import Part
from yatzy_tui.solver.turns import OneTurn
from yatzy_tui.solver.value_table import Arrays, Build, ValueTable, tilts
from yatzy_tui.solver.winning import Outlook, Spread, Winning


class Solution:
    """Answers questions about a rule set, whatever kind of table it has.

    Moves are for the player whose turn it is, after a roll. Chances take more tables, so the first
    call for them may report its `progress`.
    """

    def __init__(self, outlook: Outlook, is_exact: bool) -> None:
        self.is_exact = is_exact  # else its figures are estimates
        self.outlook, self.winning = outlook, Winning(outlook)
        self._endings = outlook.endings
        self.turn = lru_cache(maxsize=64)(self._work_out_turn)

    def expected(self, card: Card) -> float:
        """Return the points still to come, before a turn's first roll."""
        root = self._endings.cards([card])
        return self.outlook.to_come(root, root).item()

    def rated_moves(self, game: Game) -> list[RatedMove]:
        """Return every legal move, the best average first."""
        worth = self.turn(game.card, game.is_cut_short).worth_of_choices(game)
        moves = (RatedMove(expected, *choice) for choice, expected in worth.items())
        return sorted(moves, key=lambda move: -move.expected)

    def aim(self, game: Game, hold: Dice) -> tuple[str, float] | None:
        """Return the box that a hold aims for, and the chance of scoring there this turn."""
        return self.turn(game.card, game.is_cut_short).aim(game, hold)

    def chances(self, game: Game, progress: Progress = unwatched) -> Chances:
        """Return everyone's chance of winning: before a roll, after one, or at the end."""
        by_seat, is_exact = self.winning.of_seats(game, progress)
        return Chances(by_seat, is_exact and (self.is_exact or game.is_over))

    def plays_to_win(self, game: Game) -> bool:
        """Return whether the player has a rival, and so few free cells that chances are exact."""
        if game.last_round is not None:  # chances take every box to be played
            return False
        is_late = game.card.points.count(None) <= self.winning.exact_turns(game)
        return is_late and game.current not in game.away and len(game.players) - len(game.away) > 1

    def moves_to_win(self, game: Game, progress: Progress = unwatched) -> list[RatedMove]:
        """Return every legal move with its `chance`, the best first, and then by the average.

        The player must be present, and not alone.
        """
        chances = self.winning.of_choices(game, progress)
        moves = (
            each._replace(chance=chances[each.box, each.hold]) for each in self.rated_moves(game)
        )
        return sorted(moves, key=lambda move: -chances[move.box, move.hold])

    def _work_out_turn(self, card: Card, is_last: bool = False) -> OneTurn:
        root = self._endings.cards([card])
        ways, after = self._endings.ways(root)
        if is_last:  # of a game that is cut short, so no box is worth saving
            return OneTurn(self._endings, root, ways, ways.gain.astype(float))
        return OneTurn(self._endings, root, ways, ways.gain + self.outlook.to_come(root, after))


def plan_build(rules: RuleSet, part: Part) -> Build:
    """Return the build of one file's arrays, with none of its steps taken."""
    endings = Endings(rules)
    match part:
        case Part.FULL:
            return full.table_build(endings.sections)
        case Part.FULL_SPREAD:
            return full.spread_build(endings.sections)
        case Part.LOW_RANK:
            return low_rank.table_build(endings.sections)
        case Part.ROUGH:
            return fitted.rough_build(endings)
        case Part.FITTED:
            return fitted.real_build(endings)
        case Part.FITTED_SPREAD:
            return fitted.spread_build(endings)


def assemble(
    rules: RuleSet, part: Part, arrays: Arrays, spread_arrays: Callable[[Progress], Arrays]
) -> Solution:
    """Make a solution of a table's arrays. Those for chances are fetched when first needed."""
    endings = Endings(rules)
    table: ValueTable
    if part is Part.FULL:
        table = full.FullTable(endings.sections, *arrays)
    elif part is Part.LOW_RANK:
        table = low_rank.LowRankTable(endings.sections, *arrays)
    else:
        table = fitted.FittedTable(endings, *arrays)

    def load_spread(progress: Progress) -> Spread:
        slope = tilts(rules)[1].slope
        if part is Part.FULL:
            low, high = (full.FullTable(endings.sections, each) for each in spread_arrays(progress))
            return Spread(low, table, high, slope)
        *weights, bonus_values = spread_arrays(progress)
        down, level, up = (fitted.FittedTable(endings, each, bonus_values) for each in weights)
        return Spread(down, level, up, slope)

    outlook = Outlook(endings, table, load_spread, isinstance(table, fitted.FittedTable))
    return Solution(outlook, is_exact=part is Part.FULL)
