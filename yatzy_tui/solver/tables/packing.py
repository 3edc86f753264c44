"""Arrays as bytes that show whether they are whole, and made for this `key`.

A line of JSON with the shapes comes first, then the figures, then a checksum.
"""

import json
import zlib
from math import prod

import numpy as np

from yatzy_tui.solver.arrays import Values


def packed(arrays: list[Values], key: str) -> bytes:
    shapes = json.dumps([each.shape for each in arrays]).encode()
    header = shapes + b" " * (-(len(shapes) + 1) % 16) + b"\n"  # so that the figures are aligned
    parts = [
        memoryview(header),
        *(np.ravel(each.astype("<f4", copy=False)).data for each in arrays),
    ]
    checksum = zlib.crc32(key.encode())
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return b"".join([*parts, checksum.to_bytes(4)])


def unpacked(content: bytes, key: str) -> list[Values] | None:
    """None if the bytes are damaged."""
    checksum = zlib.crc32(memoryview(content)[:-4], zlib.crc32(key.encode()))
    if content[-4:] != checksum.to_bytes(4):
        return None
    arrays, at = [], content.index(b"\n") + 1
    for shape in json.loads(content[:at]):
        arrays.append(np.frombuffer(content, "<f4", prod(shape), at).reshape(shape))
        at += arrays[-1].nbytes
    return arrays
