"""The settings that a menu chooses from a list."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from yatzy_tui.config import settings
from yatzy_tui.config.folders import config_folder


@dataclass(frozen=True)
class Preference:
    name: str  # in the settings file
    values: tuple[str, ...]  # the default first

    def get(self) -> str:
        chosen = _chosen(config_folder())
        if self.name not in chosen:
            chosen[self.name] = settings.remembered(self.name)
        return chosen[self.name] if chosen[self.name] in self.values else self.values[0]

    def set(self, value: str) -> None:
        _chosen(config_folder())[self.name] = value
        settings.remember(self.name, value)


@cache
def _chosen(folder: Path) -> dict[str, str]:
    """A choice holds for this run, even where the settings can't be written."""
    return {}


# Seconds between the steps of a computer's turn. A child can follow the normal pace.
PAUSES = {"normal": 1.2, "fast": 0.4, "slow": 2.4}

THEME = Preference("theme", ("dark", "light"))
PACE = Preference("pace", tuple(PAUSES))
STARTER = Preference("starter", ("first", "random"))
EFFECTS = Preference("effects", ("on", "off"))
SORTED_DICE = Preference("sorted_dice", ("off", "on"))
LESSON = Preference("lesson", ("to come", "given"))
BRIEF = Preference("brief", ("off", "on"))
