"""How a command fails: what it says, and its exit status."""

from typing import IO, Any

import click

from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _


class Failure(click.ClickException):
    """The command was understood, but can't be carried out."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"yatzy-tui: {printable(self.message)}", file, err=True)


class BadInput(Failure):
    exit_code = 2


def not_one_of(sentence: str, given: str, valid: list[str]) -> BadInput:
    return BadInput(sentence.format(given=given, valid=", ".join(valid)))


def bad_value(ctx: click.Context, error: click.BadParameter) -> BadInput:
    assert error.param is not None
    name, kind = error.param.opts[0], error.param.type
    name = name if name[0] == "-" else error.param.make_metavar(ctx).strip("[]")
    if isinstance(error, click.MissingParameter):
        said = _("{name} is missing. Try “{command} --help”.")
        return BadInput(said.format(name=error.param.make_metavar(ctx), command=ctx.command_path))
    if isinstance(kind, click.Choice):
        return not_one_of(_("{given} takes one of: {valid}."), name, list(kind.choices))
    return BadInput(_("{option} takes a whole number.").format(option=name))
