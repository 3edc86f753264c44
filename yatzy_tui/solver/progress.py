"""How slow work tells how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], object]  # is given the share done, from 0 to 1


def unwatched(share: float) -> None:
    """Ignore the progress of work that nobody watches."""


def part_of(progress: Progress, done: int, parts: int) -> Progress:
    """Return the `Progress` for one of several equal parts, of which `done` came before it."""
    return lambda share: progress((done + share) / parts)
