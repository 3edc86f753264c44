"""The base of every command: its language, its help, and how it fails.

The help, the messages for slips and the shell's completion are imported only when they are needed.
"""

import signal
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from importlib import import_module
from keyword import iskeyword
from typing import IO, TYPE_CHECKING, Any

import click

from yatzy_tui.records.faults import DamagedGame, NoSuchGame, PlayerFault, RecordFault
from yatzy_tui.table.players import BadName
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import LANGUAGES, N_, _, language_of, pgettext, use_language
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.records import trouble

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Failure(click.ClickException):
    """The command was understood, but can't be carried out. The exit status is 1."""

    def __init__(self, message: str, *ways_on: str) -> None:
        """Each of `ways_on` is shown on a line of its own, below the message."""
        super().__init__(message)
        self.ways_on = ways_on

    def show(self, file: IO[Any] | None = None) -> None:
        for line in f"yatzy-tui: {self.message}", *self.ways_on:
            click.echo(printable(line), file, err=True)


class BadInput(Failure):
    """An argument or a piped line was wrong. The exit status is 2."""

    exit_code = 2


def not_one_of(sentence: str, given: str, valid: Iterable[str]) -> BadInput:
    """Return the error for a word that isn't a valid one. `sentence` has {given} and {valid}."""
    return BadInput(sentence.format(given=given, valid=", ".join(valid)))


def no_such_box(given: str, boxes: Iterable[str]) -> BadInput:
    """Return the error for an argument that names none of these boxes."""
    return not_one_of(_("There is no box “{given}”. The boxes are: {valid}."), given, boxes)


class _Text(click.types.StringParamType):
    """The type of every value that is text. The shell can complete it by its placeholder."""

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["CompletionItem"]:
        from yatzy_tui.cli import completion

        return completion.values(ctx, param, incomplete)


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
        for param in self.params:
            if param.type is click.STRING:
                param.type = _Text()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = ctx.meta.setdefault("typed", tuple(args))  # Click empties the list as it goes
        _choose_language(ctx, args)
        try:
            rest = super().parse_args(ctx, args)
        except click.UsageError as error:
            from yatzy_tui.cli import slips

            raise BadInput(*slips.explained(error, ctx, typed)) from None
        if rest and not isinstance(self, click.Group) and not ctx.resilient_parsing:
            from yatzy_tui.cli import slips

            raise BadInput(*slips.one_too_many(ctx, rest[0]))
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
        from yatzy_tui.cli.help import write_help

        write_help(ctx, formatter)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from yatzy_tui.cli import completion

        # Not `super()`, which in a group would import every command.
        flags = completion.with_help(ctx, click.Command.shell_complete(self, ctx, incomplete))
        is_group = isinstance(self, click.Group)
        return completion.commands(ctx, incomplete) + flags if is_group else flags


class Group(Command, click.Group):
    """A group that imports each command on use, so that none waits for what another needs.

    `modules` gives the module of this package that holds each command.
    """

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list({**self._modules, **self.commands})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self._modules:
            module = import_module(f"yatzy_tui.cli.{self._modules[cmd_name]}")
            self.add_command(getattr(module, f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name))
        return super().get_command(ctx, cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0].lower() in ("help", "?", "/?", pgettext("command", "help")):
            args = ["help", *args[1:]]
        if not ctx.resilient_parsing:
            self.require(ctx, args, may_be_names=True)
        return super().resolve_command(ctx, args)

    def require(
        self, ctx: click.Context, words: Sequence[str], may_be_names: bool = False
    ) -> click.Command:
        """Return the command that the words begin with, or raise `BadInput` with a way on."""
        if command := self.get_command(ctx, words[0]):
            return command
        from yatzy_tui.cli import slips

        raise BadInput(*slips.no_such_command(self.list_commands(ctx), words, may_be_names))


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
        if code is None and ctx.resilient_parsing:
            continue
        if code is None:
            said = _("There is no language “{given}”. The languages are: {valid}.")
            raise not_one_of(said, tag, LANGUAGES)
        use_language(code)
        ctx.meta["language"] = code
