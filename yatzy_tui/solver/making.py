"""Puts a solution together, from tables that are cached or built."""

from collections.abc import Callable
from functools import partial

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.arrays import Values
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.method import Method, method_for
from yatzy_tui.solver.outlook import Outlook
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.solver.solution import Solution
from yatzy_tui.solver.spread import Spread, tilts
from yatzy_tui.solver.table_files import Part, TableFiles
from yatzy_tui.solver.tables import fitted, full
from yatzy_tui.solver.tables.packing import packed, unpacked
from yatzy_tui.solver.tables.table import Table

_SPREAD_SAMPLE = 256


def make_solution(rules: RuleSet, files: TableFiles, progress: Progress, rough: bool) -> Solution:
    maker, method = _Maker(Endings(rules), files), method_for(rules)
    if method is Method.FULL:
        table = maker.full_table(progress)
        spread = partial(maker.full_spread, table)
        return Solution(Outlook(maker.endings, table, spread, is_fitted=False), is_exact=True)
    is_fitted = rough or method is Method.FITTED
    estimate = (
        maker.rough_table if rough else maker.fitted_table if is_fitted else maker.low_rank_table
    )
    outlook = Outlook(maker.endings, estimate(progress), maker.fitted_spread, is_fitted)
    return Solution(outlook, is_exact=False)


class _Maker:
    def __init__(self, endings: Endings, files: TableFiles) -> None:
        self.endings, self._sections, self._files = endings, endings.sections, files

    def full_table(self, progress: Progress) -> Table:
        build = partial(full.build, self._sections)
        arrays = self._cached(Part.TABLE, lambda: build(progress).arrays, progress)
        return full.FullTable(self._sections, arrays)

    def low_rank_table(self, progress: Progress) -> Table:
        from yatzy_tui.solver.tables import low_rank

        build = partial(low_rank.build, self._sections)
        arrays = self._cached(Part.TABLE, lambda: build(progress).arrays, progress)
        return low_rank.LowRankTable(self._sections, arrays)

    def fitted_table(self, progress: Progress) -> Table:
        def build() -> list[Values]:
            return fitted.refine(self.rough_table(unwatched), progress).arrays

        return fitted.FittedTable(self.endings, self._cached(Part.TABLE, build, progress))

    def rough_table(self, progress: Progress) -> fitted.FittedTable:
        build = partial(fitted.build_rough, self.endings)
        arrays = self._cached(Part.ROUGH, lambda: build(progress).arrays, progress)
        return fitted.FittedTable(self.endings, arrays)

    def full_spread(self, level: Table, progress: Progress) -> Spread:
        rules, sections = self.endings.rules, self._sections

        def build() -> list[Values]:
            return [
                full.build(sections, part_of(progress, done, 2), tilt).arrays[0]
                for done, tilt in enumerate(tilts(rules, sections.states.times))
            ]

        arrays = self._cached(Part.SPREAD, build, progress)
        low, high = (full.FullTable(sections, [each]) for each in arrays)
        return Spread(low, level, high, tilts(rules)[1].slope)

    def fitted_spread(self, progress: Progress) -> Spread:
        down, up = tilts(self.endings.rules)

        def build() -> list[Values]:
            rough = self.rough_table(unwatched)
            sample = fitted.play(self.endings, rough, _SPREAD_SAMPLE, part_of(progress, 0, 4))
            fit = partial(fitted.fit, self.endings, rough.arrays[1], sample)
            parts = enumerate([down, None, up], 1)
            tables = [fit(part_of(progress, done, 4), tilt) for done, tilt in parts]
            return [rough.arrays[1], *(table.arrays[0] for table in tables)]

        prospects, *weights = self._cached(Part.SPREAD, build, progress)
        low, level, high = (fitted.FittedTable(self.endings, [each, prospects]) for each in weights)
        return Spread(low, level, high, up.slope)

    def _cached(
        self, part: Part, build: Callable[[], list[Values]], progress: Progress
    ) -> list[Values]:
        key = self._files.path(part).name
        arrays = unpacked(self._files.read(part), key)
        if arrays is None:
            progress(0)
            arrays = build()
            self._files.write(part, packed(arrays, key))
        return arrays
