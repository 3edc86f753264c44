"""Click's commands, made to speak the player's language."""

import signal
import sys
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from yatzy_tui.cli.errors import BadInput, Failure, bad_value, not_one_of
from yatzy_tui.cli.help import write_help
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, PlayerFault, RecordFault
from yatzy_tui.table.players import BadName
from yatzy_tui.text.language import LANGUAGES, N_, _, language_of, use_language
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.records import trouble


class Command(click.Command):
    """Every command takes `--lang`, which is obeyed before anything else can go wrong."""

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
            raise bad_value(ctx, error) from None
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
        write_help(self, ctx, formatter)


class Group(Command, click.Group):
    """Each command is imported on use, so that none waits for what another needs."""

    def __init__(self, *arguments: Any, elsewhere: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._elsewhere = elsewhere

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._elsewhere)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self._elsewhere:
            module = import_module(f"yatzy_tui.cli.{self._elsewhere[cmd_name]}")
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
    options = args[: args.index("--")] if "--" in args else args
    for word, following in zip(options, [*options[1:], None], strict=False):
        flag, equals, value = word.partition("=")
        tag = value if equals else following
        if flag != "--lang" or tag is None:
            continue
        code = language_of(tag)
        if code is None:
            said = _("There is no language “{given}”. The languages are: {valid}.")
            raise not_one_of(said, tag, list(LANGUAGES))
        use_language(code)
        ctx.meta["language"] = code
