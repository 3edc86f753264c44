"""What a player can choose in the settings, as rows with labels and values."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from yatzy_tui import config
from yatzy_tui.config import CHANCES, EFFECTS, PACE, SORTED_DICE, SOUND, THEME, Preference
from yatzy_tui.text.language import LANGUAGES, _, current_language, use_language


class Setting(NamedTuple):
    """A setting as it stands, in the language in use."""

    label: str
    names: Mapping[Any, str]  # by value
    value: Any
    choose: Callable[[Any], object]
    blurb: str = ""
    wraps: bool = True  # from the last value round to the first

    def step(self, by: int) -> None:
        """Choose the next value, or with -1 the previous one."""
        values = list(self.names)
        at = values.index(self.value) + by
        if self.wraps or 0 <= at < len(values):
            self.choose(values[at % len(values)])


def choose_language(code: str) -> None:
    """Change to a language, and remember it for the next start."""
    use_language(code)
    config.remember("language", code)


def language() -> Setting:
    return Setting(_("Language"), LANGUAGES, current_language(), choose_language)


def theme() -> Setting:
    return _setting(
        THEME,
        _("Theme"),
        dark=_("Dark"),
        light=_("Light"),
        felt=_("Green felt"),
        contrast=_("High contrast"),
    )


def pace() -> Setting:
    return _setting(PACE, _("Computers' pace"), slow=_("Slow"), normal=_("Normal"), fast=_("Fast"))


def effects() -> Setting:
    return _setting(EFFECTS, _("Effects"), on=_("Yes"), off=_("No"))


def sound() -> Setting:
    return _setting(SOUND, _("Sound"), off=_("No"), on=_("Yes"))


def no_sound() -> str:
    """Say that sound is on, but can't be played."""
    return _("There is no sound: no audio device could be used.")


def sorted_dice() -> Setting:
    return _setting(SORTED_DICE, _("Sorted dice"), off=_("No"), on=_("Yes"))


def chances() -> Setting:
    return _setting(CHANCES, _("Chance to win"), off=_("No"), on=_("Yes"))


def _setting(preference: Preference, label: str, **names: str) -> Setting:
    return Setting(label, names, preference.get(), preference.set)
