"""The `keys` table of the settings, and what keys are called."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from textual.binding import Binding, BindingsMap
from textual.keys import REPLACED_KEYS, Keys, format_key, key_to_character

from yatzy_tui import config
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, current_language, pgettext
from yatzy_tui.tui.actions import ACTIONS, RETIRED_IDS, WITH_A_CARD, Place, actions_of, bindings

_Entries = tuple[tuple[str, str], ...]  # of a keymap, in a form that a cache can have as its key

# An action may stand twice in the list, with other words for another place.
_ORDER = {(action.id, action.run, action.help): at for at, action in enumerate(ACTIONS)}
_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_SPELLINGS = {"esc": "escape", "return": "enter", "del": "delete", " ": "space", ",": "comma"}


class Keymap(NamedTuple):
    """The entries of the `keys` table that can be obeyed, and what is wrong with another."""

    keys: Mapping[str, str]  # by the id of an action, with commas between
    complaint: str


class Hint(NamedTuple):
    """Some keys and what they do, such as `1-5` and `hold`."""

    keys: str
    does: str
    bindings: Sequence[Binding]


def chosen_keymap() -> Keymap:
    """Return the player's own keys. The settings are read once."""
    return _read_keymap(config.config_folder())


@cache
def _read_keymap(folder: Path) -> Keymap:
    keymap: dict[str, str] = {}
    complaints = []
    ids = {action.id for action in ACTIONS if action.keys} | RETIRED_IDS
    for action_id, typed in config.remembered_table("keys").items():
        if action_id not in ids:
            said = _("There is nothing called “{name}” to give a key.")
            complaints.append(said.format(name=action_id))
        elif keys := _keys_in(typed):
            keymap[action_id] = ",".join(keys)
        else:
            said = _("“{name}” needs a key such as x, space or ctrl+x.")
            complaints.append(said.format(name=action_id))
    while keymap and (keyless := _left_without_a_key(keymap)):
        complaints.append(_("“{name}” would be left without a key.").format(name=keyless))
        keymap.popitem()
    return Keymap(keymap, printable(f"settings.json: {complaints[0]}") if complaints else "")


def keys_of(place: Place) -> dict[str, str]:
    """Return what to call the first key of each action in a place, by the action's id."""
    return _named_keys(place, tuple(chosen_keymap().keys.items()), current_language())


@cache
def _named_keys(place: Place, keymap: _Entries, language: str) -> dict[str, str]:
    return {action_id: key_name(key) for action_id, key in _first_keys(place, keymap).items()}


def bound_keys(place: Place) -> list[tuple[str, Binding]]:
    """Return every key that does something in a place, by Textual's name, with its binding."""
    return _bound_keys(place, tuple(chosen_keymap().keys.items()))


def first_key(place: Place, action_id: str) -> str:
    """Return Textual's name for the key that is shown for an action."""
    return _first_keys(place, tuple(chosen_keymap().keys.items()))[action_id]


@cache
def _bound_keys(place: Place, keymap: _Entries) -> list[tuple[str, Binding]]:
    keys = BindingsMap(bindings(_with_its_card(place)))
    keys.apply_keymap(dict(keymap))
    return list(keys)


def _first_keys(place: Place, keymap: _Entries) -> dict[str, str]:
    return {str(binding.id): key for key, binding in reversed(_bound_keys(place, keymap))}


def _with_its_card(place: Place) -> Place:
    return place | Place.CARD if place & WITH_A_CARD else place


def _left_without_a_key(keymap: Mapping[str, str]) -> str | None:
    """Return an action whose keys were all taken. Arrows reach a box, and a menu the card."""
    for place in Place:
        kept = _first_keys(place, tuple(keymap.items()))
        for action in actions_of(_with_its_card(place)):
            needs_a_key = action.keys and not action.id.startswith(("box_", "all_boxes"))
            if needs_a_key and action.id not in kept:
                return action.id
    return None


def _key_names() -> dict[str, str]:
    return _ARROWS | {
        "space": pgettext("key", "Space"),
        "enter": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Del"),
        "tab": "Tab",
    }


def key_name(key: str) -> str:
    """Return what a key is called in the player's language, such as `Ctrl+R`."""
    names = _key_names()
    return "+".join(names.get(part) or format_key(part).capitalize() for part in key.split("+"))


def hints(
    active: Iterable[Binding], words: Callable[[Binding], str], every_key: bool = False
) -> list[Hint]:
    """Return one hint for each group of our bindings with the same words, in the actions' order.

    An action is named by its first key, unless `every_key` is wanted.
    """
    ours = [each for each in active if _identity(each) in _ORDER and words(each)]
    groups: dict[str, list[Binding]] = {}
    for binding in sorted(ours, key=lambda each: _ORDER[_identity(each)]):
        group = groups.setdefault(words(binding), [])
        if every_key or all(binding.id != other.id for other in group):
            group.append(binding)
    between = ", " if every_key else " "
    return [
        Hint(_in_short([key_name(each.key) for each in group], between), _(said), group)
        for said, group in groups.items()
    ]


def _identity(binding: Binding) -> tuple[str, str, str]:
    return str(binding.id), binding.action, binding.tooltip


def _in_short(names: Sequence[str], between: str) -> str:
    """Join the names of keys, so that runs become ranges and arrows stand together."""

    def run_of(numbered: tuple[int, str]) -> object:
        """Return something that is equal for all the keys of one run."""
        at, name = numbered
        if name in _ARROWS.values():
            return "arrows"
        return ord(name) - at if len(name) == 1 else name  # as for A, B and C in turn

    parts = []
    for kind, numbered in groupby(enumerate(names), run_of):
        run = [name for _at, name in numbered]
        parts.append(
            "".join(run) if kind == "arrows" else "-".join(dict.fromkeys([run[0], run[-1]]))
        )
    return between.join(parts)


def _keys_in(typed: object) -> list[str]:
    """Return the keys that an entry of the settings names, or none if any of them is no key."""
    text = ",".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    parts = [text] if len(text) == 1 else [part.strip() for part in text.split(",")]
    keys = [_SPELLINGS.get(part.lower(), part.lower()) for part in parts]
    named = {key.value for key in Keys}
    if not all(key in named or _is_a_character(key) for key in keys):
        return []
    # Textual turns a character into the name that its key events have, such as `plus` for `+`.
    return [binding.key for binding in Binding.make_bindings([(",".join(keys), "")])]


def _is_a_character(key: str) -> bool:
    """Return whether a key is a printable character, or Textual's name for one."""
    character = key if len(key) == 1 else key_to_character(REPLACED_KEYS.get(key, key))
    return character is not None and character.isprintable()
