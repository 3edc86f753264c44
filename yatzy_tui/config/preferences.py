"""The settings that a menu chooses from a list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from yatzy_tui.config import settings
from yatzy_tui.config.folders import config_folder
from yatzy_tui.config.terminal import has_light_background


@dataclass(frozen=True)
class Preference:
    name: str  # in the settings file
    values: tuple[str, ...]  # the default first
    guess: Callable[[], str | None] = lambda: None  # a better default

    def get(self) -> str:
        chosen = _chosen(config_folder())
        if self.name not in chosen:
            chosen[self.name] = settings.remembered(self.name)
        if chosen[self.name] in self.values:
            return chosen[self.name]
        return self.guess() or self.values[0]

    def set(self, value: str) -> None:
        _chosen(config_folder())[self.name] = value
        settings.remember(self.name, value)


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
