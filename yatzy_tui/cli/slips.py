"""What is said when a command line is mistyped: the cause, and a way on.

Click's own messages are in English, so they are worded again here. A message is a list of lines.
"""

import shlex
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

import click

from yatzy_tui.cli.help import described, examples, placeholder, visible_options
from yatzy_tui.text.language import _

_NEAR = 0.7  # two swapped letters in a word of four still count


def explained(error: click.UsageError, ctx: click.Context, typed: Sequence[str]) -> list[str]:
    """Return the message for Click's complaint about the words that were typed."""
    match error:
        case click.NoSuchOption():
            return _no_such_option(ctx, error.option_name, typed)
        case click.BadOptionUsage():
            return _misused(ctx, error.option_name)
        case click.MissingParameter(param=click.Parameter() as param):
            said = _("{name} is missing. Try “{command} --help”.")
            return _with_example(ctx, said.format(name=_name(param), command=ctx.command_path))
        case click.BadParameter(param=click.Parameter() as param):
            return [_bad_value(param, error.message)]
    return [error.format_message()]


def one_too_many(ctx: click.Context, given: str) -> list[str]:
    """Return the message for an argument that the command has no place for."""
    said = _("“{given}” is one argument too many. Try “{command} --help”.")
    said = said.format(given=given, command=ctx.command_path)
    flags = (flag for option in visible_options(ctx) for flag in option.opts)
    if flag := _nearest(given, flags):
        return [said, _did_you_mean(flag)]
    return _with_example(ctx, said)


def no_such_command(commands: Sequence[str], typed: Sequence[str], may_be_names: bool) -> list[str]:
    """Return the message for words that don't begin with a command."""
    given = typed[0]
    said = _("There is no command “{given}”. The commands are: {valid}.")
    lines = [said.format(given=given, valid=", ".join(commands))]
    if near := _nearest(given, [*commands, "--version"]):
        lines.append(_did_you_mean(near))
    # Marge is as likely to be a player as a slip for `merge`.
    is_name = given.istitle() and given.lower() != near if near else given[:1] not in ("", "-")
    if may_be_names and is_name:
        said = _("To start a game with these players: {command}")
        lines.append(said.format(command=_command_line("play", *typed)))
    return lines


def command_first(command: str, typed: Sequence[str]) -> str:
    """Return the message for options that stand before their command, or lack it."""
    rest = list(typed)
    if command in rest:
        rest.remove(command)
    said = _("The command comes before its options: {command}")
    return said.format(command=_command_line(command, *rest))


def _no_such_option(ctx: click.Context, given: str, typed: Sequence[str]) -> list[str]:
    if not given.startswith("--"):  # Click takes -seed for -s -e -e -d
        short = (word for word in typed if word[:1] == "-" and word[:2] != "--")
        given = next((word.partition("=")[0] for word in short if given[1:] in word), given)
    flags = [flag for option in visible_options(ctx) for flag in option.opts]
    said = _("There is no option {given}. The options are: {valid}.")
    said = said.format(given=given, valid=", ".join(flags))
    if near := _nearest(given, flags):
        return [said, _did_you_mean(near)]
    if isinstance(group := ctx.command, click.Group):
        name = next((word for word in typed if word in group.list_commands(ctx)), "play")
        command = group.get_command(ctx, name)
        assert command is not None
        if near := _nearest(given, (flag for each in command.params for flag in each.opts)):
            mended = [
                near + word.removeprefix(given) if word.partition("=")[0] == given else word
                for word in typed
            ]
            return [said, command_first(name, mended)]
    return [said]


def _misused(ctx: click.Context, flag: str) -> list[str]:
    """Return the message for an option that lacks its value, or has one that it can't take."""
    params = ctx.command.get_params(ctx)
    option = next(each for each in params if isinstance(each, click.Option) and flag in each.opts)
    if option.is_flag:
        return [_("{option} takes no value.").format(option=flag)]
    if isinstance(option.type, click.Choice):
        return [_bad_value(option, "")]
    if isinstance(option.type, click.types.IntParamType):
        needs = _("{option} needs a number.")
    else:
        needs = {
            "DATE": _("{option} needs a date."),
            "FILE": _("{option} needs a file."),
            "NAME": _("{option} needs a name."),
        }.get(placeholder(option), _("{option} needs a value: {option} {form}."))
    return [needs.format(option=flag, form=placeholder(option)), described(option, ctx)]


def _bad_value(param: click.Parameter, cause: str) -> str:
    """Say what a parameter takes. A type that isn't known here gives its own `cause`."""
    name = _name(param)
    match param.type:
        case click.Choice(choices=choices):
            said = _("{given} takes one of: {valid}.")
            return said.format(given=name, valid=", ".join(map(str, choices)))
        case click.IntRange(min=int(least), max=int(most)):
            said = _("{option} takes a whole number from {least} to {most}.")
            return said.format(option=name, least=least, most=most)
        case click.IntRange(min=int(least)):
            said = _("{option} takes a whole number of at least {least}.")
            return said.format(option=name, least=least)
        case click.INT:
            return _("{option} takes a whole number.").format(option=name)
    return f"{name}: {cause}"


def _name(param: click.Parameter) -> str:
    return param.opts[0] if isinstance(param, click.Option) else placeholder(param)


def _nearest(given: str, words: Iterable[str]) -> str | None:
    """Return the word that was probably meant. Dashes don't count, as all options share them."""
    by_letters = {word.lstrip("-"): word for word in words}
    letters = given.lower().lstrip("-–—")[:100]
    begun = [each for each in by_letters if letters and each.startswith(letters)]
    near = begun if len(begun) == 1 else get_close_matches(letters, by_letters, 1, _NEAR)
    return by_letters[near[0]] if near else None


def _did_you_mean(word: str) -> str:
    return _("Did you mean “{word}”?").format(word=word)


def _with_example(ctx: click.Context, said: str) -> list[str]:
    example, first = _("For example: {command}"), examples(ctx.command.name)[:1]
    return [said, *(example.format(command=f"yatzy-tui {line}") for line in first)]


def _command_line(*words: str) -> str:
    """Return a command that can be pasted. `shlex` alone would put Åsa in quotes too."""
    return " ".join(["yatzy-tui", *(w if w.isalnum() else shlex.quote(w) for w in words)])
