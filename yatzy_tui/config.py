"""The game's folders, the player's settings, and what the environment says of the terminal."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import platformdirs

from yatzy_tui.files import UnreadableFile, drafted, read_text

_LIGHT_BACKGROUNDS = {"7", "10", "11", "14", "15"}


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path)


def config_folder() -> Path:
    return _folder(platformdirs.user_config_path)


def cache_folder() -> Path:
    return _folder(platformdirs.user_cache_path)


def pages_folder() -> Path:
    """Return where shared pages go: in plain sight, where a person and a browser can find them."""
    if os.environ.get("YATZY_TUI_HOME"):
        return data_folder() / "pages"
    documents = platformdirs.user_documents_path()
    return (documents if os.path.isdir(documents) else Path.home()) / "Yatzy"  # noqa: PTH112


def settings_file() -> Path:
    return config_folder() / "settings.json"


def house_rules_files() -> list[Path]:
    found = config_folder().glob("[!.]*.[tT][oO][mM][lL]")
    return sorted(path for path in found if os.path.isfile(path))  # noqa: PTH113 - is_file can raise


def _folder(usual: Callable[..., Path]) -> Path:
    """Return the system's usual folder, unless `YATZY_TUI_HOME` names one for everything."""
    # Path.expanduser would raise on the ~name of an unknown user.
    if home := os.environ.get("YATZY_TUI_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    return usual("yatzy-tui", appauthor=False)


def is_linux_console() -> bool:
    return os.environ.get("TERM", "").split("-")[0] == "linux"


def has_light_background() -> bool:
    """Return whether `COLORFGBG`, which ends with the background's colour, names a light one."""
    return os.environ.get("COLORFGBG", "").split(";")[-1] in _LIGHT_BACKGROUNDS


class Slip(Enum):
    """Why the text of the settings file isn't understood."""

    EXTRA_COMMA = auto()
    MISSING_COMMA = auto()
    QUOTES = auto()
    NOT_JSON = auto()
    NOT_AN_OBJECT = auto()


class BadSettings(Exception):
    """The settings file has a slip on a line, counted from 1."""

    def __init__(self, slip: Slip, line: int = 1) -> None:
        super().__init__(slip, line)
        self.slip, self.line = slip, line


def settings_fault() -> BadSettings | UnreadableFile | None:
    """Return why the settings file can't be used. Until it can, the defaults apply."""
    try:
        _parsed(_settings_text())
    except (BadSettings, UnreadableFile) as fault:
        return fault
    return None


def remembered(name: str) -> str:
    """Return a setting that is text, or "" if there is none."""
    value = _settings().get(name)
    return value if isinstance(value, str) else ""


def remembered_table(name: str) -> dict[str, object]:
    """Return a setting that is a JSON object, or an empty one if there is none."""
    value = _settings().get(name)
    return value if isinstance(value, dict) else {}


def remember(name: str, value: str) -> None:
    """Save a setting if that is possible. A file that can't be understood is never overwritten."""
    with suppress(BadSettings, UnreadableFile, OSError):
        text = _settings_text()
        if _parsed(text).get(name) != value:
            config_folder().mkdir(parents=True, exist_ok=True)
            with drafted(settings_file()) as draft:
                draft.write_bytes(_with_setting(text, name, value).encode())


def _settings() -> dict[str, object]:
    with suppress(BadSettings, UnreadableFile):
        return _parsed(_settings_text())
    return {}


def _settings_text() -> str:
    path = settings_file()
    return read_text(path) if os.path.exists(path) else ""  # noqa: PTH110 - Path.exists can raise


def _parsed(text: str) -> dict[str, object]:
    try:
        settings = json.loads(text.rstrip() or "{}")
    except json.JSONDecodeError as error:
        raise _slip_at(error) from None
    except (ValueError, RecursionError):  # a number or a nesting that is beyond all reason
        raise BadSettings(Slip.NOT_AN_OBJECT) from None
    if not isinstance(settings, dict):
        raise BadSettings(Slip.NOT_AN_OBJECT)
    return settings


def _slip_at(error: json.JSONDecodeError) -> BadSettings:
    """Name the slip behind a parser's error, which often points at the line after it."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    line_before = before.count("\n") + 1
    # Python points after a trailing comma up to 3.12, and at it from 3.13.
    if "trailing comma" in error.msg:
        return BadSettings(Slip.EXTRA_COMMA, error.lineno)
    if before.endswith(",") and after.startswith(("}", "]", ",")):
        return BadSettings(Slip.EXTRA_COMMA, line_before)
    if "',' delimiter" in error.msg:
        return BadSettings(Slip.MISSING_COMMA, line_before)
    is_open = re.match("Unterminated|Invalid control", error.msg)
    if is_open or (before.endswith(tuple("{[:,")) and re.match(r"[\w'“”„«‘’]", after)):
        return BadSettings(Slip.QUOTES, error.lineno)
    return BadSettings(Slip.NOT_JSON, error.lineno)


def _with_setting(text: str, name: str, value: str) -> str:
    """Return the text of a valid settings file with one setting changed, and all else as typed."""
    next_key = re.compile(r'\s*[{,](?P<indent>\s*)(?P<key>"(?:\\.|[^"\\])*")\s*:\s*')
    written = json.dumps(value, ensure_ascii=False)
    end, indent, changed = 0, "", ""
    while found := next_key.match(text, end):
        _value, end = json.JSONDecoder().raw_decode(text, found.end())
        indent = found["indent"] or " "
        if json.loads(found["key"]) == name:  # if it is repeated, the last one counts
            changed = text[: found.end()] + written + text[end:]
    if not end:
        return f'{{\n  "{name}": {written}\n}}\n'
    return changed or f'{text[:end]},{indent}"{name}": {written}{text[end:]}'


class Preference(NamedTuple):
    """A setting that has one of a few values."""

    name: str  # its key in the settings file
    values: tuple[str, ...]  # the default first
    guess: Callable[[], str | None] | None = None  # may find a better default

    def get(self) -> str:
        chosen = _chosen(config_folder())
        if self.name not in chosen:
            chosen[self.name] = remembered(self.name)
        if chosen[self.name] in self.values:
            return chosen[self.name]
        return (self.guess() if self.guess else None) or self.values[0]

    def set(self, value: str) -> None:
        _chosen(config_folder())[self.name] = value
        remember(self.name, value)
        for watcher in tuple(_watchers.get(self.name, ())):
            watcher()

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Call the watcher whenever this is set, until the returned function is called."""
        _watchers.setdefault(self.name, []).append(watcher)
        return lambda: _watchers[self.name].remove(watcher)


_watchers: dict[str, list[Callable[[], object]]] = {}


@cache
def _chosen(folder: Path) -> dict[str, str]:
    """Return this run's choices, which hold even where the settings can't be written."""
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
SOUND = Preference("sound", ("off", "on"))
EFFECTS = Preference("effects", ("on", "off"))
SORTED_DICE = Preference("sorted_dice", ("off", "on"))
CHANCES = Preference("chances", ("off", "on"))
LESSON = Preference("lesson", ("to come", "given"))
BRIEF = Preference("brief", ("off", "on"))
