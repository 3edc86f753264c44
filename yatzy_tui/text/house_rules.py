"""What is wrong with a file of house rules."""

from yatzy_tui.config.house_rules import BadRules, Flaw
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import N_, _

_LONGEST_QUOTE = 60

# Translators: keys such as name, bonus and without, and true and false, stay in English.
_FLAWS = {
    Flaw.UNREADABLE: N_("The file can't be read ({detail})."),
    Flaw.TOO_LARGE: N_("The file is larger than {most} KB."),
    Flaw.NOT_TEXT: N_("This is not a text file. Save it as plain text."),
    Flaw.NOT_TOML: N_("Line {line} is not of the form key = value: {given}"),
    Flaw.UNKNOWN_KEY: N_("There is no key “{given}”. Did you mean “{nearest}”?"),
    Flaw.KEY_TWICE: N_("“{key}” is set twice. Keep one."),
    Flaw.BAD_NAME: N_("“name” must be text of 1 to {most} characters, on one line."),
    Flaw.UNKNOWN_BASE: N_("There is no rule set “{given}”. The rule sets are: {valid}."),
    Flaw.OUT_OF_RANGE: N_("“{key}” must be a whole number from {least} to {most}, not {given}."),
    Flaw.NOT_TRUE_OR_FALSE: N_("“{key}” must be true or false, not {given}."),
    Flaw.NOT_A_LIST: N_('“{key}” must be a list of boxes, such as ["chance"].'),
    Flaw.UNKNOWN_BOX: N_("The base rules have no box “{given}”. Did you mean “{nearest}”?"),
    Flaw.NO_BOXES: N_("“without” leaves no box to write."),
    Flaw.NEEDS_BOX: N_("“{key}” needs the box “{box}”, which these rules don't have."),
    Flaw.BONUS_OUT_OF_REACH: N_(
        "The bonus comes at {target}, but the upper boxes can only reach {most}. "
        "Lower “bonus_at”, or set “bonus” to 0."
    ),
}


def bad_rules(error: BadRules) -> str:
    quotes = {name: str(error.facts.get(name))[:_LONGEST_QUOTE] for name in ("given", "key")}
    facts = {**error.facts, **quotes}
    return printable(f"{error.path}: {_(_FLAWS[error.flaw]).format(**facts)}")
