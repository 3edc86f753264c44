"""What lies ahead of a card that is played for the best average."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.arrays import Figures
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endgame import AverageEndgame
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.progress import Progress
from yatzy_tui.solver.spread import Spread, largest_gain
from yatzy_tui.solver.tables.table import Table
from yatzy_tui.solver.totals import Prospects

_ENDGAMES_KEPT = 20


@lru_cache(maxsize=16)
def exact_turns(rules: RuleSet) -> tuple[int, int]:
    """From how many free cells an endgame takes under a second: for the average, and to win."""
    if rules.saves_rolls:
        return 3, 2
    average, to_win = (6, 3) if len(rules.columns) > 1 or rules.dice > 5 else (8, 4)
    # Larger scores make more different totals.
    return average - (largest_gain(rules) > 300) - 2 * (largest_gain(rules) > 1000), to_win


class Outlook:
    """`cards` are always the `root` alone, or those that its turn can lead to."""

    def __init__(
        self, endings: Endings, table: Table, spread: Callable[[Progress], Spread], is_fitted: bool
    ) -> None:
        self.endings, self._table, self._load_spread = endings, table, spread
        self._trusts_table = not is_fitted or endings.rules.saves_rolls
        self._spread: Spread | None = None
        self._endgames: deque[AverageEndgame] = deque(maxlen=_ENDGAMES_KEPT)

    def to_come(self, root: Cards, cards: Cards) -> Figures:
        if self._trusts_table or not 0 < root.free_count <= exact_turns(root.rules)[0]:
            return self._table.to_come(cards)
        return self._endgame(root).to_come(cards)

    def exact_prospects(self, root: Cards, cards: Cards) -> Prospects:
        return self._endgame(root).prospects(cards)

    def estimated_prospects(self, cards: Cards, progress: Progress) -> Prospects:
        self._spread = self._spread or self._load_spread(progress)
        return self._spread.prospects(cards, self._table.to_come(cards))

    def _endgame(self, root: Cards) -> AverageEndgame:
        """One serves a player to the end of the game."""
        endgame = next((each for each in list(self._endgames) if each.holds(root)), None)
        if endgame is None:
            self._endgames.appendleft(endgame := AverageEndgame(self.endings, root))
        return endgame
