"""The language and the theme that were last chosen.

They are a convenience, so a file that can't be read or written only means the defaults.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from yatzy_tui.records.folders import config_folder


def remembered(name: str) -> str:
    value = _read().get(name)
    return value if isinstance(value, str) else ""


def remember(name: str, value: str) -> None:
    settings = _read()
    if settings.get(name) == value:
        return
    path = _path()
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(json.dumps({**settings, name: value}, indent=2), encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _path() -> Path:
    return config_folder() / "settings.json"


def _read() -> dict[str, object]:
    try:
        settings = json.loads(_path().read_bytes())
    except (OSError, ValueError):
        return {}
    return settings if isinstance(settings, dict) else {}
