"""Sharing out colours. A colour is a number, and two that are `COLOURS` apart look the same."""

from collections.abc import Iterable, Sequence

COLOURS = 8


def first_free(wanted: int, taken: Iterable[int]) -> int:
    """The wanted colour or the next that is free; the wanted one again when none is."""
    looks = {colour % COLOURS for colour in taken}
    return next((c for c in range(wanted, wanted + COLOURS) if c % COLOURS not in looks), wanted)


def shared_out(own: Sequence[int | None], unused: int = 0) -> list[int]:
    """Everyone's colour at one table. Of two that look the same, the lower number stays.

    Newcomers, who have None, get colours from `unused` on.
    """
    given: dict[int, int] = {}
    taken: set[int] = set()

    def give(seat: int, wanted: int) -> None:
        given[seat] = wanted if len(taken) == COLOURS else first_free(wanted, taken)
        taken.add(given[seat] % COLOURS)

    known = sorted((colour, seat) for seat, colour in enumerate(own) if colour is not None)
    for colour, seat in known:
        if colour % COLOURS not in taken:
            given[seat] = colour
            taken.add(colour % COLOURS)
    for colour, seat in known:
        if seat not in given:
            give(seat, colour)
    for seat in range(len(own)):
        if seat not in given:
            give(seat, unused)
            unused = given[seat] + 1
    return [given[seat] for seat in range(len(own))]
