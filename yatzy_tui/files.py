"""Writing that is allowed to fail."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole and on the disk."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        yield path
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".yatzy-tui-{os.urandom(4).hex()}.tmp")
    draft.touch(exist_ok=False)
    try:
        with suppress(OSError):  # a private file stays private, and a read-only one is refused
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def discard_output(stream: TextIO) -> None:
    """Once a stream has failed. Python would try the same bytes on its way out, and exit 120."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
