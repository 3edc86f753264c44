"""Writing that is allowed to fail."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TextIO


def try_to_replace(path: Path, content: bytes) -> None:
    """Write the file whole, or leave it as it was."""
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def discard_output(stream: TextIO) -> None:
    """Once a stream has failed. Python would try the same bytes on its way out, and exit 120."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
