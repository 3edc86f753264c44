"""The cache folder: a file for each table, named by the content of its rules."""

from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from hashlib import sha256
from os import utime
from pathlib import Path

from yatzy_tui.engine import RuleSet
from yatzy_tui.files import drafted

MOST_BYTES = 250_000_000
_TABLE_FORMAT = 3  # raise it when the same rules would give other bytes


class Part(StrEnum):
    TABLE = auto()
    ROUGH = auto()  # stands in while the table is built
    SPREAD = auto()  # for chances of winning


class TableFiles:
    """One rule set's. If a file can't be read or written, the coach is only slower."""

    def __init__(self, rules: RuleSet, folder: Path) -> None:
        content = repr((_TABLE_FORMAT, replace(rules, id="", name="")))
        self._folder, self._stem = folder, sha256(content.encode()).hexdigest()[:24]

    def path(self, part: Part) -> Path:
        return self._folder / f"{self._stem}.{part}"

    def has(self, part: Part) -> bool:
        with suppress(OSError):
            return self.path(part).is_file()
        return False

    def read(self, part: Part) -> bytes:
        """Empty if there is no such file."""
        with suppress(OSError):
            utime(self.path(part))  # its time says when it was last used
        with suppress(OSError):
            return self.path(part).read_bytes()
        return b""

    def write(self, part: Part, content: bytes) -> None:
        self._make_room(len(content))
        with suppress(OSError):
            self.path(part).parent.mkdir(parents=True, exist_ok=True)
            with drafted(self.path(part)) as draft:
                draft.write_bytes(content)

    def _make_room(self, size: int) -> None:
        """Drop what was used least lately."""
        files = []
        with suppress(OSError):
            for path in self._folder.iterdir():
                if path.suffix[1:] in (*Part, "tmp"):
                    with suppress(OSError):  # another window may be at it too
                        files.append((path.stat(), path))
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            size += status.st_size
            if size > MOST_BYTES:
                with suppress(OSError):
                    path.unlink()
