"""Turns a request into a command for the host, and finds what must be asked first."""

from collections.abc import Sequence
from contextlib import suppress

from yatzy_tui.engine import IllegalMove, RuleSet
from yatzy_tui.host import commands
from yatzy_tui.plain import speech
from yatzy_tui.plain.parsing import BadLine, Request, TypedScore, Vocabulary, seat_of, split_name
from yatzy_tui.plain.words import Verb, joker_words, verb_words
from yatzy_tui.table.log import Change, NotAllowed
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name, column_name
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.language import _

_SIMPLE = {
    Verb.UNDO: commands.TakeBack(),
    Verb.REDO: commands.Redo(),
    Verb.LAST_ROUND: commands.CallLastRound(),
    Verb.TIP: commands.AskForTip(),
    Verb.CHANCES: commands.AskForChances(),
    Verb.TAKE: commands.TakeTip(),
    Verb.YES: commands.Confirm(),
    Verb.QUIT: commands.Leave(),
}


class WhichColumn(BadLine):
    """A line names a box, and several of its columns would do.

    A terminal asks the `question`, and a pipe stops with the error's text. `cells` has the choices
    by column number.
    """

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


def unanswered(question: str) -> str:
    """Say how a line can answer beforehand whether it was a joker."""
    how = _("Say “{joker}” or “{no_joker}” after the score.").format_map(joker_words())
    return f"{question} {how}"


def command_for(
    request: Request, table: Table, vocabulary: Vocabulary, chosen: Sequence[str] = ()
) -> commands.Command:
    """Return the host's command for a request, or raise `BadLine`.

    `chosen` has the cells that the player picked when this request raised `WhichColumn`.
    """
    names = table.game.players
    match request.verb:
        case None if request.box:
            return cell_to_write(request, table, chosen)
        case None if request.dice:
            return commands.LayDice(request.dice)
        case None | Verb.STRIKE:
            raise BadLine(speech.points_help(table) if table.setup.real_dice else speech.box_help())
        case Verb.HOLD if not request.dice and not table.wants_typed_dice:
            raise BadLine(speech.hold_help())
        case Verb.ROLL | Verb.HOLD:
            return commands.RollDice(request.dice)
        case Verb.CORRECT:
            seat, rest = split_name(request.text, names)
            if (read := vocabulary.parse_correction(rest)) is None:
                raise BadLine(speech.correction_help(table))
            return cells_to_correct(table, seat, *read, chosen)
        case Verb.ADD:
            return commands.AddPlayer(request.text)
        case Verb.AWAY | Verb.BACK:
            return commands.Reseat(Change[request.verb.name], seat_of(request.text, names))
        case Verb.NEW:
            return commands.Start(table.those_present().rematch())
        case Verb.RENAME:
            seat, name = split_name(request.text, names)
            if not name:
                raise BadLine(speech.rename_help(names[seat]))
            return commands.Rename(names[seat], name)
        case verb:
            return _SIMPLE[verb]


def cell_to_write(request: Request, table: Table, chosen: Sequence[str] = ()) -> commands.WriteBox:
    """Return the command that writes a box, in the only column that can take it.

    If several can, this raises `WhichColumn`. If none can, any is used, and the host says why not.
    """
    assert request.box is not None
    game, box, points = table.game, request.box, request.points
    if row := _cells_in_row(game.rules, box):
        if points and points > 0 and not table.wants_typed_dice:
            return commands.WriteBox(f"{box}@{points}")  # a column that isn't there
        options = {} if request.dice or points is not None else game.options()
        with suppress(IllegalMove, NotAllowed):
            options = table.with_dice(request.dice).options() if request.dice else options
        open_cells = [cell for cell in row if cell in game.open_cells()]
        free = [cell for cell in row if cell not in game.card.boxes]
        has_points = points is not None and table.wants_typed_dice
        offered = open_cells if has_points else [cell for cell in row if cell in options]
        box = _only_cell(game.rules, offered or (open_cells or free or row)[:1], chosen, options)
    return commands.WriteBox(box, request.dice, points, request.rolls, request.all_alike)


def cells_to_correct(
    table: Table, seat: int, box: str, new: TypedScore, chosen: Sequence[str] = ()
) -> commands.Correct:
    """Return the command that corrects a score, or raise `WhichColumn` if a column is unclear."""
    rules, written = table.game.rules, table.game.cards[seat].boxes
    if row := _cells_in_row(rules, box):
        box = _only_cell(rules, [cell for cell in row if cell in written] or row[:1], chosen, {})
    new_box = new.box or box
    if box in (row := _cells_in_row(rules, new_box)):
        new_box = box
    elif row:
        free = [cell for cell in row if cell not in written]
        new_box = _only_cell(rules, free or row[:1], chosen, {})
    return commands.Correct(seat, box, new_box, new.dice, new.points, new.rolls, new.all_alike)


def _cells_in_row(rules: RuleSet, box: str) -> list[str]:
    """Return a box's cells on a card of several columns. Otherwise the list is empty."""
    has_several = box in rules.box_ids and len(rules.columns) > 1
    return [cell.id for cell in rules.cells_of(box)] if has_several else []


def _only_cell(
    rules: RuleSet, cells: list[str], chosen: Sequence[str], points: dict[str, int]
) -> str:
    """Return the cell that was chosen or is the only one, or raise `WhichColumn`."""
    cells = [cell for cell in cells if cell in chosen] or cells
    if len(cells) > 1:
        raise WhichColumn(rules, cells, points)
    return cells[0]


def doubt_about(line: str, command: commands.Command, table: Table) -> str:
    """Return the question to ask about a line that is easy to type by mistake.

    It is empty for any other line, and for a move that will be refused anyway.
    """
    game = table.game
    if not game.dice:
        return ""
    match command:
        case commands.WriteBox(box) if len(loose_letters(line)) == 1 and box in game.options():
            return _("{letter} is {box}. Write {points} there?").format(
                letter=loose_letters(line).upper(),
                box=box_name(box, game.rules),
                points=game.options()[box],
            )
        case commands.RollDice(hold=()) if table.held and game.rolls_left:
            faces = sorted(game.dice[die] for die in table.held)
            said = _("To keep what you held, type {hold} {dice}. Roll all the dice instead?")
            return said.format(hold=verb_words()["hold"], dice=" ".join(map(str, faces)))
    return ""
