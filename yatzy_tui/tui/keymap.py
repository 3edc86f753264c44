"""The `keys` table of the settings, and what keys are called."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

from textual.binding import Binding, BindingsMap
from textual.keys import Keys, format_key, key_to_character

from yatzy_tui import config
from yatzy_tui.drawing.controls import Hint
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.tui.bindings import GROUPS

Keymap = Mapping[str, str]

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_SPELLINGS = {"esc": "escape", "return": "enter", "del": "delete", " ": "space", ",": "comma"}


def chosen_keymap() -> tuple[Keymap, str]:
    """The entries that can be obeyed, and what is wrong with the first that can't."""
    keymap: dict[str, str] = {}
    complaints = []
    ids = {binding.id for group in GROUPS for binding in group}
    for binding_id, typed in config.remembered_table("keys").items():
        keys = _keys_in(typed)
        if binding_id not in ids:
            complaints.append(
                _("There is nothing called “{name}” to give a key.").format(name=binding_id)
            )
        elif not keys:
            complaints.append(
                _("“{name}” needs a key such as x, space or ctrl+x.").format(name=binding_id)
            )
        else:
            keymap[binding_id] = ",".join(keys)
    while keyless := _left_without_a_key(keymap):
        complaints.append(_("“{name}” would be left without a key.").format(name=keyless))
        keymap.popitem()
    return keymap, printable(f"settings.json: {complaints[0]}") if complaints else ""


def remapped(bindings: Sequence[Binding], keymap: Keymap) -> list[Binding]:
    """One binding for each key, in the order of `bindings`."""
    keys = BindingsMap(bindings)
    keys.apply_keymap(keymap)
    order = [binding.id for binding in bindings]
    unique = dict(iter(keys))
    return sorted(unique.values(), key=lambda binding: order.index(binding.id))


def key_names(bindings: Sequence[Binding], keymap: Keymap) -> dict[str, str]:
    """What to call each binding's first key, by id."""
    return {str(b.id): key_name(b.key) for b in reversed(remapped(bindings, keymap))}


def key_name(key: str) -> str:
    named = {
        "space": pgettext("key", "Space"),
        "enter": pgettext("key", "Enter"),
        "escape": pgettext("key", "Esc"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Del"),
        **_ARROWS,
    }
    return "+".join(
        named.get(part) or format_key(part).capitalize()
        for part in key.replace("tab", "Tab").split("+")
    )


def hints(
    bindings: Iterable[Binding], words: Callable[[Binding], str], every_key: bool = False
) -> list[Hint]:
    """One hint for the bindings that have the same words: `1-5 hold`."""
    groups: dict[str, list[Binding]] = {}
    for binding in filter(words, bindings):
        group = groups.setdefault(words(binding), [])
        action = binding.action.removeprefix("app.")
        if every_key or all(action != other.action.removeprefix("app.") for other in group):
            group.append(binding)
    return [
        Hint(
            _in_short([key_name(binding.key) for binding in group], ", " if every_key else " "),
            _(said),
            group[-1].action if len(group) <= 2 else "",
        )
        for said, group in groups.items()
    ]


def _in_short(names: Sequence[str], between: str) -> str:
    """Runs become ranges, and arrows stand together."""

    def run_of(numbered: tuple[int, str]) -> object:
        at, name = numbered
        return "arrows" if name in _ARROWS.values() else ord(name) - at if len(name) == 1 else name

    parts = []
    for kind, numbered in groupby(enumerate(names), run_of):
        run = [name for _at, name in numbered]
        parts.append(
            "".join(run) if kind == "arrows" else "-".join(dict.fromkeys([run[0], run[-1]]))
        )
    return between.join(parts)


def _keys_in(typed: object) -> list[str]:
    """None at all if any of them is no key."""
    text = ",".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    parts = [text] if len(text) == 1 else [part.strip() for part in text.split(",")]
    keys = [_SPELLINGS.get(part.lower(), part.lower()) for part in parts]
    named = {key.value for key in Keys}
    is_key = (key in named or _character(key).isprintable() for key in keys)
    return [b.key for b in Binding.make_bindings([(",".join(keys), "")])] if all(is_key) else []


def _character(key: str) -> str:
    return key if len(key) == 1 else key_to_character(key) or "\0"


def _left_without_a_key(keymap: Keymap) -> str | None:
    """A box can do without its letter, since the arrows reach it too."""
    for group in GROUPS if keymap else ():
        kept = {binding.id for binding in remapped(group, keymap)}
        for binding in group:
            if binding.id not in kept and not str(binding.id).startswith("box_"):
                return binding.id
    return None
