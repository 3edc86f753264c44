"""Where the game keeps things."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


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
