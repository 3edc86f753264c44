"""What `--help` prints, in the player's language."""

import click

from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.text.language import LANGUAGES, _


def write_help(command: click.Command, ctx: click.Context, formatter: click.HelpFormatter) -> None:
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
    if flags.endswith("--help"):
        return _("Show this help and exit.")
    rules = ", ".join(rules.id for rules in RULE_SETS)
    return _(said).format(languages=", ".join(LANGUAGES), rules=rules)
