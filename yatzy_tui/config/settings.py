"""settings.json: what was last chosen, and what someone has typed there.

Settings are a convenience, so a file that can't be read or written only means the defaults.
"""

import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from yatzy_tui.config.folders import config_folder
from yatzy_tui.config.typed_files import LARGEST_FILE, decode
from yatzy_tui.files import try_to_replace

_moved_to: dict[Path, Path] = {}


def remembered(name: str) -> str:
    value = (_read() or {}).get(name)
    return value if isinstance(value, str) else ""


def remembered_table(name: str) -> dict[str, object]:
    value = (_read() or {}).get(name)
    return value if isinstance(value, dict) else {}


def remember(name: str, value: str) -> None:
    settings = _read()
    if settings is None or settings.get(name) == value:
        return
    with suppress(RecursionError):  # writing allows less nesting than reading
        try_to_replace(_path(), json.dumps({**settings, name: value}, indent=2).encode())


def set_aside() -> Path | None:
    """Where a file that held no valid settings was moved to in this run."""
    return _moved_to.get(_path())


def _path() -> Path:
    return config_folder() / "settings.json"


def _read() -> dict[str, object] | None:
    """None while there is a file that we can't use, and so must not overwrite."""
    try:
        with _path().open("rb") as file:
            settings = _parsed(file.read(LARGEST_FILE + 1))
        if settings is None:
            _move_aside(_path())
    except FileNotFoundError:
        return {}
    except OSError:
        return None
    return settings or {}


def _parsed(data: bytes) -> dict[str, object] | None:
    if len(data) > LARGEST_FILE:
        return None
    try:
        settings = json.loads(decode(data).strip() or "{}")
    except (ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) else None


def _move_aside(path: Path) -> None:
    places = (path.with_name(f"settings.bad-{number}.json") for number in count(1))
    _moved_to[path] = path.rename(next(place for place in places if not os.path.lexists(place)))
