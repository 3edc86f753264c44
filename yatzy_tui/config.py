"""Where the game keeps things, what the terminal can do, and the settings."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import platformdirs

from yatzy_tui.files import try_to_replace
from yatzy_tui.typed_files import LARGEST_FILE, decode


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def config_folder() -> Path:
    return _folder(platformdirs.user_config_path)


def cache_folder() -> Path:
    return _folder(platformdirs.user_cache_path)


def house_rules_files() -> list[Path]:
    found = config_folder().glob("[!.]*.[tT][oO][mM][lL]")
    return sorted(path for path in found if os.path.isfile(path))  # noqa: PTH113 - is_file can raise


def _folder(usual: Callable[..., Path]) -> Path:
    # Path.expanduser would raise on the ~name of an unknown user.
    if home := os.environ.get("YATZY_TUI_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    return usual("yatzy-tui", appauthor=False)


_LIGHT_BACKGROUNDS = {"7", "10", "11", "14", "15"}


def is_linux_console() -> bool:
    return os.environ.get("TERM", "").split("-")[0] == "linux"


def has_quarter_blocks() -> bool:
    """The Linux console's font has only the whole block and its halves."""
    return not is_linux_console()


def has_light_background() -> bool:
    """`COLORFGBG` ends with the background's number among the sixteen colours."""
    return os.environ.get("COLORFGBG", "").split(";")[-1] in _LIGHT_BACKGROUNDS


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


@dataclass(frozen=True)
class Preference:
    name: str  # in the settings file
    values: tuple[str, ...]  # the default first
    guess: Callable[[], str | None] = lambda: None  # a better default

    def get(self) -> str:
        chosen = _chosen(config_folder())
        if self.name not in chosen:
            chosen[self.name] = remembered(self.name)
        if chosen[self.name] in self.values:
            return chosen[self.name]
        return self.guess() or self.values[0]

    def set(self, value: str) -> None:
        _chosen(config_folder())[self.name] = value
        remember(self.name, value)


@cache
def _chosen(folder: Path) -> dict[str, str]:
    """A choice holds for this run, even where the settings can't be written."""
    return {}


# Seconds between the steps of a computer's turn. A child can follow the normal pace.
PAUSES = {"normal": 1.2, "fast": 0.4, "slow": 2.4}

THEME = Preference(
    "theme",
    ("dark", "light", "felt", "contrast"),
    lambda: "light" if has_light_background() else None,
)
PACE = Preference("pace", tuple(PAUSES))
STARTER = Preference("starter", ("first", "random"))
EFFECTS = Preference("effects", ("on", "off"))
SORTED_DICE = Preference("sorted_dice", ("off", "on"))
CHANCES = Preference("chances", ("off", "on"))
LESSON = Preference("lesson", ("to come", "given"))
BRIEF = Preference("brief", ("off", "on"))
