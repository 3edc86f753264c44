"""A table as bytes that show whether they are whole, and for these rules."""

import zlib
from collections.abc import Callable

import numpy as np

from yatzy_tui.coach.solver.solution import Solution
from yatzy_tui.coach.solver.states import States
from yatzy_tui.engine import RuleSet


def built(rules: RuleSet, key: str, progress: Callable[[float], object]) -> bytes:
    from yatzy_tui.coach.solver.build import build

    values = build(States(rules), progress).astype("<f4").tobytes()
    return values + _checksum(values, key)


def unpacked(rules: RuleSet, key: str, packed: bytes) -> Solution | None:
    """None if the bytes are damaged."""
    states, values = States(rules), memoryview(packed)[:-4]
    shape = len(states.lowers) + 1, len(states.uppers) + 1
    if len(values) != 4 * shape[0] * shape[1] or packed[-4:] != _checksum(values, key):
        return None
    return Solution(states, np.frombuffer(values, "<f4").reshape(shape))


def _checksum(values: bytes | memoryview, key: str) -> bytes:
    return zlib.crc32(values, zlib.crc32(key.encode())).to_bytes(4)
