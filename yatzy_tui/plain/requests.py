"""The host's command for a line."""

from collections.abc import Sequence

from yatzy_tui.host import commands
from yatzy_tui.plain import speech
from yatzy_tui.plain.cells import cell_to_write, cells_to_correct
from yatzy_tui.plain.names import seat_of, split_name
from yatzy_tui.plain.parsing import BadLine, Request, Vocabulary
from yatzy_tui.plain.verbs import Verb, verb_words
from yatzy_tui.table.log import Change
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import _

_SIMPLE = {
    Verb.UNDO: commands.TakeBack(),
    Verb.REDO: commands.Redo(),
    Verb.TIP: commands.AskForTip(),
    Verb.CHANCES: commands.AskForChances(),
    Verb.TAKE: commands.TakeTip(),
    Verb.YES: commands.Confirm(),
    Verb.QUIT: commands.Leave(),
}


def command_for(
    request: Request, table: Table, vocabulary: Vocabulary, answers: Sequence[str] = ()
) -> commands.Command:
    """`answers` are the cells that were chosen when this line raised `WhichColumn`."""
    names = table.game.players
    match request.verb:
        case None if request.box:
            return cell_to_write(request, table, answers)
        case None if request.dice:
            return commands.LayDice(request.dice)
        case None | Verb.STRIKE:
            raise BadLine(speech.points_help(table) if table.setup.real_dice else speech.box_help())
        case Verb.HOLD if not request.dice and not table.wants_typed_dice:
            said = _("Type {hold} 6 6 to hold two sixes and roll the rest.")
            raise BadLine(said.format(**verb_words()))
        case Verb.ROLL | Verb.HOLD:
            return commands.RollDice(request.dice)
        case Verb.CORRECT:
            seat, rest = split_name(request.text, names)
            if (read := vocabulary.correction(rest)) is None:
                raise BadLine(speech.correction_help(table))
            return cells_to_correct(table, seat, *read, answers)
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
