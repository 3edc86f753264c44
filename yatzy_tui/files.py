"""Reading the files that people write, and writing a file whole or not at all."""

import codecs
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

LARGEST_FILE = 64 * 1024


class UnreadableFile(Exception):
    """A file gives no text. Unless a subclass says why, the argument is the system's reason."""


class TooLarge(UnreadableFile):
    """A file is larger than its reader takes."""


class NotText(UnreadableFile):
    """A file or a line holds something other than plain text."""


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """Return a file's text, however an editor saved it. Raises `UnreadableFile`."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise UnreadableFile(error.strerror) from None
    if len(data) > largest:
        raise TooLarge
    text = decode(data)
    if "\0" in text or text.startswith("{\\rtf"):
        raise NotText
    return text


def decode(data: bytes) -> str:
    """Return the text of bytes in UTF-8, UTF-16, UTF-32 or Windows-1252. Raises `NotText`."""
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(errors="replace")
    # Every start reads the settings, and plain UTF-8 shouldn't wait 40 ms for the library to load.
    if "\0" in text or text.encode() != data:
        from charset_normalizer import from_bytes

        # Short Windows text can pass for Chinese in UTF-16, but real UTF-16 has zero bytes.
        unmarked = ["utf_16_le", "utf_16_be"] if "\0" in text else ["cp1252"]
        found = from_bytes(data, cp_isolation=["utf_16", "utf_32", *unmarked], threshold=100).best()
        if found is None:
            raise NotText
        text = str(found)
    return text.replace("\ufeff", "").rstrip("\x1a")  # DOS ended its files with Ctrl+Z


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Give a file to write, which replaces `path` only once it is whole and on the disk.

    A symbolic link stays a link, and the file keeps its permissions. The folder must exist.
    """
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
    """Silence a stream that has failed. Python would try it again on its way out, and exit 120."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
