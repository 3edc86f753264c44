"""What is wrong with a file that a player has written: house rules, or the settings."""

from yatzy_tui.config import BadSettings, Slip, settings_fault, settings_file
from yatzy_tui.files import LARGEST_FILE, NotText, TooLarge, UnreadableFile
from yatzy_tui.rules.values import BadRules, Flaw
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import N_, _

_LONGEST_QUOTE = 60

# Translators: keys such as name, bonus and without, and true and false, stay in English.
_FLAWS = {
    Flaw.NOT_TOML: N_("Line {line} is not of the form key = value: {given}"),
    Flaw.UNKNOWN_KEY: N_("There is no key “{given}”. The keys are: {valid}."),
    Flaw.MISPLACED_KEY: N_("“{key}” can't be part of “{given}”. Move it above the first heading."),
    Flaw.CONTRADICTION: N_("“{key}” contradicts “{given}”. Keep one."),
    Flaw.KEY_TWICE: N_("“{key}” is set twice. Keep one."),
    Flaw.BAD_NAME: N_("“{key}” must be text of 1 to {most} characters, on one line."),
    Flaw.UNKNOWN_BASE: N_("There is no rule set “{given}”. The rule sets are: {valid}."),
    Flaw.OUT_OF_RANGE: N_("“{key}” must be a whole number from {least} to {most}, not {given}."),
    Flaw.AMBIGUOUS_NUMBER: N_("“{key}”: {given} could mean {small} or {large}. Write one of them."),
    Flaw.NOT_TRUE_OR_FALSE: N_("“{key}” must be true or false, not {given}."),
    Flaw.NOT_A_LIST: N_('“{key}” must be a list of boxes, such as ["chance"].'),
    Flaw.NOT_A_CHOICE: N_("“{key}” can't be {given}. It takes one of: {valid}."),
    Flaw.NOT_A_TABLE: N_("“{key}” must be a heading, {heading}, with its keys on the lines below."),
    Flaw.NOT_DICE: N_("“{key}” must be like {example}, with numbers from 1 to 6, not {given}."),
    Flaw.EMPTY: N_("“{key}” is empty. Give it numbers, such as {example}, or take it out."),
    Flaw.BAD_POINTS: N_(
        '“{key}” must be a whole number from 0 to {most}, "dice", "matched", '
        'a sum such as "50 + dice", or "-dice", not {given}.'
    ),
    Flaw.NO_POINTS: N_('“{key}” needs its points, such as points = 25 or points = "dice".'),
    Flaw.UPPER_POINTS: N_("“{key}” can't be set: an upper box always scores its own face."),
    Flaw.UNKNOWN_BOX: N_("“{key}”: there is no box “{given}”. The boxes are: {valid}."),
    Flaw.NOT_IN_BASE: N_("The base rules have no box “{given}”. Take it out of “without”."),
    Flaw.BAD_BOX_ID: N_(
        "“{key}”: an id starts with a letter, and has up to {most} letters, digits and _."
    ),
    Flaw.BOX_ID_TAKEN: N_(
        "“{key}”: the game already uses that id. Choose another, "
        "or use “with” and [points] for a built-in box."
    ),
    Flaw.BOX_NAME_TAKEN: N_("“{key}”: “{given}” already means the box “{box}”. Choose another."),
    Flaw.NO_DICE_FIT: N_("“{key}”: no roll of {dice} dice fits this box."),
    Flaw.TOO_MANY_BOXES: N_("“{key}” is one box too many: a column has at most {most}."),
    Flaw.NO_BOXES: N_("“without” leaves no box to write."),
    Flaw.NEEDS_BOX: N_("“{key}” needs the box “{box}”, which these rules don't have."),
    Flaw.BONUS_OUT_OF_REACH: N_(
        "The bonus comes at {target}, but the upper boxes can only reach {most}. "
        "Lower “bonus_at”, or set “bonus” to 0."
    ),
}
# These are used when a valid word is near what was typed.
_GUESSES = {
    Flaw.UNKNOWN_KEY: N_("There is no key “{given}”. Did you mean “{nearest}”?"),
    Flaw.UNKNOWN_BOX: N_("“{key}”: there is no box “{given}”. Did you mean “{nearest}”?"),
    Flaw.UNKNOWN_BASE: N_(
        "There is no rule set “{given}”. The nearest is “{nearest}”. The rule sets are: {valid}."
    ),
}
_SLIPS = {
    Slip.EXTRA_COMMA: N_("Line {line} has a comma too many."),
    Slip.MISSING_COMMA: N_("Line {line} lacks a comma or a closing bracket."),
    Slip.QUOTES: N_('On line {line}, text must be in straight double quotes, such as "dark".'),
    Slip.NOT_JSON: N_("Line {line} is not valid JSON."),
    Slip.NOT_AN_OBJECT: N_("The file must be one JSON object, such as {example}."),
}


def bad_rules(error: BadRules) -> str:
    """Say why house rules are refused, after their file's path if they have one."""
    if isinstance(unreadable := error.facts.get("cause"), UnreadableFile):
        cause = _unreadable(unreadable)
    else:
        quotes = {name: str(error.facts.get(name))[:_LONGEST_QUOTE] for name in ("given", "key")}
        sentence = (_GUESSES if error.facts.get("nearest") else _FLAWS)[error.flaw]
        cause = _(sentence).format(**error.facts | quotes)
    return printable(f"{error.path}: {cause}" if error.path else cause)


def bad_settings(*, with_folder: bool) -> str:
    """Say what is wrong with the settings file. The answer is empty if nothing is."""
    fault = settings_fault()
    if fault is None:
        return ""
    if isinstance(fault, BadSettings):
        cause = _(_SLIPS[fault.slip]).format(line=fault.line, example='{"theme": "dark"}')
    else:
        cause = _unreadable(fault)
    file = settings_file() if with_folder else settings_file().name
    return printable(f"{file}: {cause} " + _("The default settings apply until it is mended."))


def _unreadable(error: UnreadableFile) -> str:
    if isinstance(error, TooLarge):
        return _("The file is larger than {most} KB.").format(most=LARGEST_FILE // 1024)
    if isinstance(error, NotText):
        return _("This is not a text file. Save it as plain text.")
    return _("The file can't be read ({detail}).").format(detail=error)
