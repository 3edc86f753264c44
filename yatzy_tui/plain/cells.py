"""Which cell is meant when a line names a box but no column."""

from collections.abc import Sequence
from contextlib import suppress

from yatzy_tui.engine import IllegalMove, RuleSet
from yatzy_tui.host import commands
from yatzy_tui.plain.parsing import BadLine, Request
from yatzy_tui.plain.scores import Said
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name, column_name
from yatzy_tui.text.language import _


class WhichColumn(BadLine):
    """Several cells would do. A terminal asks the `question`, and a pipe stops with the cause."""

    def __init__(self, rules: RuleSet, cell_ids: Sequence[str], points: dict[str, int]) -> None:
        self.cells = {rules.cell(each).column + 1: each for each in cell_ids}
        choices = []
        for number, cell in self.cells.items():
            said = _("{n} ({name}) for {points}") if cell in points else "{n} ({name})"
            name = column_name(rules.columns[number - 1], rules)
            choices.append(said.format(n=number, name=name, points=points.get(cell)))
        box = box_name(rules.box(cell_ids[0]).id, rules)
        facts = {"box": box, "columns": ", ".join(choices), "example": f"{box} {min(self.cells)}"}
        self.question = _("{box} in which column? Type its number: {columns}.").format_map(facts)
        cause = _("{box} needs a column, as in “{example}”. The choices are {columns}.")
        super().__init__(cause.format_map(facts))


def cell_to_write(request: Request, table: Table, answers: Sequence[str] = ()) -> commands.WriteBox:
    """Where none is on offer it is any free one, so that the host says why."""
    assert request.box is not None
    game, box, points = table.game, request.box, request.points
    if row := _row(game.rules, box):
        if points and points > 0 and not table.wants_typed_dice:
            return commands.WriteBox(f"{box}@{points}")  # a column that isn't there
        options = {} if request.dice or points is not None else game.options()
        with suppress(IllegalMove, NotAllowed):
            options = table.with_dice(request.dice).options() if request.dice else options
        open_cells = [cell for cell in row if cell in game.open_cells()]
        free = [cell for cell in row if cell not in game.card.boxes]
        has_points = points is not None and table.wants_typed_dice
        offered = open_cells if has_points else [cell for cell in row if cell in options]
        box = _one_of(game.rules, offered or (open_cells or free or row)[:1], answers, options)
    return commands.WriteBox(box, request.dice, points, request.rolls)


def cells_to_correct(
    table: Table, seat: int, box: str, new: Said, answers: Sequence[str] = ()
) -> commands.Correct:
    rules, written = table.game.rules, table.game.cards[seat].boxes
    if row := _row(rules, box):
        box = _one_of(rules, [cell for cell in row if cell in written] or row[:1], answers, {})
    new_box = new.box or box
    if box in (row := _row(rules, new_box)):
        new_box = box
    elif row:
        free = [cell for cell in row if cell not in written]
        new_box = _one_of(rules, free or row[:1], answers, {})
    return commands.Correct(seat, box, new_box, new.dice, new.points)


def _row(rules: RuleSet, box: str) -> list[str]:
    """The cells of a box that has several."""
    has_several = box in rules.box_ids and len(rules.columns) > 1
    return [cell.id for cell in rules.cells_of(box)] if has_several else []


def _one_of(
    rules: RuleSet, cells: list[str], answers: Sequence[str], points: dict[str, int]
) -> str:
    chosen = [cell for cell in cells if cell in answers] or cells
    if len(chosen) > 1:
        raise WhichColumn(rules, chosen, points)
    return chosen[0]
