"""Plain mode's set-up: asks who is playing."""

from collections.abc import Callable, Iterable

from yatzy_tui.host.draft import Draft
from yatzy_tui.plain.lines import tidied
from yatzy_tui.plain.words import verb_words
from yatzy_tui.table.players import BadName
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _
from yatzy_tui.text.play import listed, name_fault


def ask_who_plays(draft: Draft, lines: Iterable[str], say: Callable[[str], None]) -> bool:
    """Seat the people whose names are typed, up to an empty line.

    Return whether to start the game, which is false if the lines end or the player quits.
    """
    words = verb_words()
    say(_question(draft))
    for line in map(tidied, lines):
        if line.lower() in ("quit", words["quit"]):
            break
        if not line and draft.players:
            return True
        if line.lower() not in ("?", "help", words["help"]):
            _seat(draft, line, say)
        say(_question(draft))
    return False


def _seat(draft: Draft, line: str, say: Callable[[str], None]) -> None:
    for name in filter(str.strip, line.split(",")):
        try:
            draft.add(name)
        except BadName as error:
            say(printable(name_fault(error)))


def _question(draft: Draft) -> str:
    if not draft.players:
        return _("Who is playing? Type a name, or several with commas between them.")
    said = _("At the table: {players}. Type another name, or press Enter to start.")
    return said.format(players=listed([player.name for player in draft.players]))
