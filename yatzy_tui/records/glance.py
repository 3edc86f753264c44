"""A glance at the record that changes nothing, for the shell's completion.

`Database` would check the file, upgrade an old one, and wait for a lock. A press of Tab must not.
"""

import sqlite3
from contextlib import closing, suppress

from yatzy_tui.config import data_folder


def people() -> list[str]:
    """Return the names in a record of any format, or none if it can't be read at once."""
    path = data_folder() / "games.db"
    log = path.with_name(path.name + "-wal")
    with suppress(OSError, sqlite3.Error):
        if not path.is_file():
            return []
        # `immutable` makes no side files, but would miss the players of a game that is open.
        mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
        with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", timeout=0, uri=True)) as record:
            rows = record.execute("SELECT name FROM players WHERE typeof(name) = 'text'")
            return [name for (name,) in rows]
    return []
