"""Which player a line names."""

import re
from collections.abc import Sequence

from yatzy_tui.plain.parsing import BadLine
from yatzy_tui.table.players import name_key
from yatzy_tui.text.characters import loose, printable
from yatzy_tui.text.language import _
from yatzy_tui.text.play import listed


def split_name(text: str, names: Sequence[str]) -> tuple[int, str]:
    """The seat of the player whose name begins the text, and the rest of the text."""
    ends = [match.start() for match in re.finditer(r"[\s:,]|$", text)]
    for key in name_key, loose:
        seats = {key(name): seat for seat, name in reversed(list(enumerate(names)))}
        for end in reversed(ends):  # "Ann Marie" before "Ann"
            if end and key(text[:end]) in seats:
                return seats[key(text[:end])], text[end:].lstrip(" :,")
    raise no_such_player(names)


def seat_of(name: str, names: Sequence[str]) -> int:
    seat, rest = split_name(name.strip(), names)
    if rest:
        raise no_such_player(names)
    return seat


def no_such_player(names: Sequence[str]) -> BadLine:
    said = _("Name one of the players: {valid}.")
    return BadLine(printable(said.format(valid=listed(names, most=12))))
