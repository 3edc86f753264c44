"""The language and the theme that were last chosen.

They are a convenience, so a file that can't be read or written only means the defaults.
"""

import json
from pathlib import Path

from yatzy_tui.config.folders import config_folder
from yatzy_tui.files import try_to_replace


def remembered(name: str) -> str:
    value = _read().get(name)
    return value if isinstance(value, str) else ""


def remember(name: str, value: str) -> None:
    settings = _read()
    if settings.get(name) != value:
        try_to_replace(_path(), json.dumps({**settings, name: value}, indent=2).encode())


def _path() -> Path:
    return config_folder() / "settings.json"


def _read() -> dict[str, object]:
    try:
        settings = json.loads(_path().read_bytes())
    except (OSError, ValueError):
        return {}
    return settings if isinstance(settings, dict) else {}
