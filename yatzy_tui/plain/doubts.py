"""Lines that are easy to type by mistake, and so are read back at a terminal."""

from yatzy_tui.host import commands
from yatzy_tui.plain.verbs import letters, verb_words
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _


def doubt_about(line: str, command: commands.Command, table: Table) -> str:
    """The question to ask first, if any. A move that will be refused needs none."""
    game = table.game
    if not game.dice:
        return ""
    match command:
        case commands.WriteBox(box) if len(letters(line)) == 1 and box in game.options():
            return _("{letter} is {box}. Write {points} there?").format(
                letter=letters(line).upper(),
                box=box_name(box, game.rules),
                points=game.options()[box],
            )
        case commands.RollDice(hold=()) if table.held and game.rolls_left:
            faces = sorted(game.dice[die] for die in table.held)
            said = _("To keep what you held, type {hold} {dice}. Roll all the dice instead?")
            return said.format(hold=verb_words()["hold"], dice=" ".join(map(str, faces)))
    return ""
