"""The base of every command: its language, its help, and how it fails.

Click's own messages are in English, so its errors and its help are worded again here.
"""

import signal
import sys
from collections.abc import Iterable, Mapping
from functools import partial
from importlib import import_module
from keyword import iskeyword
from typing import IO, Any

import click

from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, PlayerFault, RecordFault
from yatzy_tui.table.players import BadName
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import LANGUAGES, N_, _, language_of, use_language
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.records import trouble


class Failure(click.ClickException):
    """The command was understood, but can't be carried out. The exit status is 1."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"yatzy-tui: {printable(self.message)}", file, err=True)


class BadInput(Failure):
    """An argument or a piped line was wrong. The exit status is 2."""

    exit_code = 2


def not_one_of(sentence: str, given: str, valid: Iterable[str]) -> BadInput:
    """Return the error for a word that isn't a valid one. `sentence` has {given} and {valid}."""
    return BadInput(sentence.format(given=given, valid=", ".join(valid)))


def no_such_box(given: str, boxes: Iterable[str]) -> BadInput:
    """Return the error for an argument that names none of these boxes."""
    return not_one_of(_("There is no box “{given}”. The boxes are: {valid}."), given, boxes)


def _bad_value(ctx: click.Context, error: click.BadParameter) -> BadInput:
    """Return Click's complaint about a value, in the player's language."""
    assert error.param is not None
    name, kind = error.param.opts[0], error.param.type
    name = name if name[0] == "-" else error.param.make_metavar(ctx).strip("[]")
    if isinstance(error, click.MissingParameter):
        said = _("{name} is missing. Try “{command} --help”.")
        return BadInput(said.format(name=error.param.make_metavar(ctx), command=ctx.command_path))
    if isinstance(kind, click.Choice):
        return not_one_of(_("{given} takes one of: {valid}."), name, kind.choices)
    return BadInput(_("{option} takes a whole number.").format(option=name))


class Command(click.Command):
    """A command that takes `--lang`, and turns the game's errors into messages."""

    allow_extra_args = True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        language = click.Option(
            ["--lang"],
            metavar="CODE",
            expose_value=False,
            help=N_("The language: {languages}."),
        )
        self.params.append(language)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _choose_language(ctx, args)
        try:
            rest = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            options = (each for each in self.get_params(ctx) if isinstance(each, click.Option))
            flags = [flag for option in options if not option.hidden for flag in option.opts]
            said = _("There is no option {given}. The options are: {valid}.")
            raise not_one_of(said, error.option_name, flags) from None
        except click.BadOptionUsage as error:
            said = _("The option {option} is used wrongly. Try “{command} --help”.")
            raise BadInput(
                said.format(option=error.option_name, command=ctx.command_path)
            ) from None
        except click.BadParameter as error:
            raise _bad_value(ctx, error) from None
        if rest and not isinstance(self, click.Group):
            said = _("“{given}” is one argument too many. Try “{command} --help”.")
            raise BadInput(said.format(given=rest[0], command=ctx.command_path))
        return rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (RecordFault, DamagedGame) as error:
            raise Failure(trouble(error)) from None
        except (NoSuchGame, PlayerFault) as error:
            raise BadInput(trouble(error)) from None
        except BadName as error:
            raise BadInput(name_fault(error)) from None
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        _write_help(self, ctx, formatter)


class Group(Command, click.Group):
    """A group that imports each command on use, so that none waits for what another needs.

    `modules` gives the module of this package that holds each command.
    """

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self._modules:
            module = import_module(f"yatzy_tui.cli.{self._modules[cmd_name]}")
            self.add_command(getattr(module, f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name))
        if cmd_name not in self.commands and not ctx.resilient_parsing:
            said = _("There is no command “{given}”. The commands are: {valid}.")
            raise not_one_of(said, cmd_name, self.list_commands(ctx))
        return super().get_command(ctx, cmd_name)


def leave_on_signals() -> None:
    """Let SIGTERM and SIGHUP end this command by an exception, so that it tidies up first."""
    for name in "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            previous = signal.signal(number, lambda number, _frame: sys.exit(128 + number))
            click.get_current_context().call_on_close(partial(signal.signal, number, previous))


def _choose_language(ctx: click.Context, args: list[str]) -> None:
    """Obey `--lang` before Click parses anything, so that its errors are translated too."""
    options = args[: args.index("--")] if "--" in args else args
    for word, following in zip(options, [*options[1:], None], strict=False):
        flag, equals, value = word.partition("=")
        tag = value if equals else following
        if flag != "--lang" or tag is None:
            continue
        code = language_of(tag)
        if code is None:
            said = _("There is no language “{given}”. The languages are: {valid}.")
            raise not_one_of(said, tag, LANGUAGES)
        use_language(code)
        ctx.meta["language"] = code


def _write_help(command: click.Command, ctx: click.Context, formatter: click.HelpFormatter) -> None:
    """Write what `--help` prints, in the player's language."""
    pieces = " ".join(command.collect_usage_pieces(ctx))
    formatter.write_usage(ctx.command_path, pieces, prefix=_("Usage:") + " ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_(str(command.help)))
    records = filter(None, (param.get_help_record(ctx) for param in command.get_params(ctx)))
    with formatter.section(_("Options")):
        formatter.write_dl([(flags, _described(flags, said)) for flags, said in records])
    if isinstance(command, click.Group):
        _write_commands(command, ctx, formatter)


def _write_commands(group: click.Group, ctx: click.Context, formatter: click.HelpFormatter) -> None:
    commands = filter(None, (group.get_command(ctx, name) for name in group.list_commands(ctx)))
    with formatter.section(_("Commands")):
        formatter.write_dl([(str(each.name), _(str(each.help))) for each in commands])


def _described(flags: str, said: str) -> str:
    """Return an option's translated help, with the lists of languages and rule sets filled in."""
    if flags.endswith("--help"):
        return _("Show this help and exit.")
    rules = ", ".join(rules.id for rules in RULE_SETS)
    return _(said).format(languages=", ".join(LANGUAGES), rules=rules)
