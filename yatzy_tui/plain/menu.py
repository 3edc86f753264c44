"""The lines that stand for the full screen's menu."""

from collections.abc import Iterator

from yatzy_tui.config import BRIEF
from yatzy_tui.plain.parsing import BadLine, Request
from yatzy_tui.plain.speech import rename_help
from yatzy_tui.plain.verbs import Verb, letters, verb_words
from yatzy_tui.table.table import Table
from yatzy_tui.text import preferences
from yatzy_tui.text.language import _

_SETTINGS = {Verb.LANGUAGE: preferences.language, Verb.PACE: preferences.pace}


def choose(request: Request) -> str:
    """Change a setting, and say what it is now."""
    assert request.verb is not None
    setting = _SETTINGS[request.verb]()
    for value, name in setting.names.items():
        if letters(request.text) in (letters(value), letters(name)):
            setting.choose(value)
            now = _SETTINGS[request.verb]()
            return _("{setting}: {value}.").format(setting=now.label, value=now.names[value])
    said = _("{given} takes one of: {valid}.")
    word = verb_words()[request.verb.name.lower()]
    raise BadLine(said.format(given=word, valid=", ".join(setting.names.values())))


def set_brief(typed: str) -> str:
    """Alone, the word turns it on and off."""
    words = verb_words()
    choices = {
        "": "off" if BRIEF.get() == "on" else "on",
        **dict.fromkeys(["on", "yes", letters(words["yes"])], "on"),
        **dict.fromkeys(["off", "no", letters(words["no"])], "off"),
    }
    if letters(typed) not in choices:
        said = _("{given} takes one of: {valid}.")
        raise BadLine(said.format(given=words["brief"], valid=f"{words['yes']}, {words['no']}"))
    BRIEF.set(choices[letters(typed)])
    if BRIEF.get() == "on":
        return _("Boxes worth 0 are left out. Type {brief} again to hear them.").format(**words)
    return _("Boxes worth 0 are listed.")


def help_text(table: Table) -> Iterator[str]:
    words = verb_words()
    yield _("Type {brief} to leave out the boxes worth 0, or to hear them again.").format(**words)
    yield _("Type {new} to start a new game with the same players.").format(**words)
    yield _("Type {add} and a name when someone joins.").format(**words)
    yield _("Type {away} or {back} and a name when someone leaves or returns.").format(**words)
    yield rename_help(table.game.players[0])
    said = _("Type {command} and one of: {valid}.")
    yield said.format(command=words["language"], valid=", ".join(preferences.language().names))
    yield said.format(command=words["pace"], valid=", ".join(preferences.pace().names.values()))
    said = _("Outside the game, run {command} to practise.")
    yield said.format(command="yatzy-tui practice --plain")
    yield _("Type {quit} to stop. The game is saved.").format(**words)
