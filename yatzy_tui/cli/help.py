"""What `--help` prints: the commands in their groups, their arguments, and examples."""

import click

from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.text.language import LANGUAGES, N_, _

# Each command's arguments in its examples. The list of commands shows the first, so keep it short.
GROUPS = {
    N_("Playing"): {
        "play": ["Ada Bo", "Ada --bot easy --rules maxi", "Ada Bo --real-dice"],
        "resume": ["", "2 --plain"],
        "rules": ["maxi", "american --toml"],
    },
    N_("Results"): {
        "show": ["", "1 --output game.html"],
        "evening": ["", "--json"],
        "history": ["--all", "Ada --since yesterday --until today"],
        "records": ["", "--rules maxi"],
        "stats": ["Ada", "--since 2026-01-01"],
    },
    N_("Getting better"): {
        "advise": ["14466", "14466 --rolls-left 1 --card ones=3,sixes=18"],
        "review": ["", "1 --step"],
        "practice": ["Ada"],
    },
    N_("Putting things right"): {
        "correct": ["1 Bo threes 9", "1 Bo chance 66654"],
        "rename": ["Ada Ida"],
        "merge": ["Adda Ada"],
        "delete": ["2"],
    },
    N_("Files and paper"): {
        "sheet": ["--output a4.html", "--rules maxi --players 4 --output maxi.html"],
        "export": ["--format json", "--output games.csv"],
        "backup": ["yatzy.db"],
        "import": ["laptop.db", "paper.csv --rules basic"],
        "folders": [""],
    },
    N_("Help"): {"help": ["play"]},
}

# By an argument's placeholder, after the command's name where it means something else there.
ARGUMENTS = {
    "BOX": N_("A box that is written, such as threes."),
    "COMMAND": N_("A command to explain."),
    "DICE": N_("The faces that the dice show."),
    "FILE": N_("The file's path."),
    "ID": N_("A game's number, as “yatzy-tui history” lists it."),
    "ID|FILE": N_("The rule set: {rules}, or a TOML file of house rules."),
    "INTO": N_("The player who gets the games."),
    "NAME": N_("A player's name. Put it in quotes if it has a space."),
    "OLD": N_("A player's name. Put it in quotes if it has a space."),
    "rename NEW": N_("The new name."),
    "correct NEW": N_("Any of: points or dice, a box, and a count such as “2 rolls”."),
}


def placeholder(param: click.Parameter) -> str:
    """Return the word that stands for a parameter's value, such as NAME for `[NAME]...`."""
    return (param.metavar or str(param.name).upper()).strip("[].")


def examples(name: str | None) -> list[str]:
    """Return a command's examples, as they are typed after the program's name."""
    own = (group[name] for group in GROUPS.values() if name in group)
    return [f"{name} {arguments}".strip() for arguments in next(own, [])]


def described(param: click.Parameter, ctx: click.Context) -> str:
    """Return what an option or an argument is for, in the player's language."""
    if "--help" in param.opts:
        return _("Show this help and exit.")
    if isinstance(param, click.Option):
        said = param.help
    else:
        word = placeholder(param)
        said = ARGUMENTS.get(f"{ctx.command.name} {word}") or ARGUMENTS.get(word)
    rules = ", ".join(rules.id for rules in RULE_SETS)
    return _(said).format(languages=", ".join(LANGUAGES), rules=rules) if said else ""


def visible_options(ctx: click.Context) -> list[click.Option]:
    """Return the options that a command's help lists."""
    params = ctx.command.get_params(ctx)
    return [each for each in params if isinstance(each, click.Option) and not each.hidden]


def write_help(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    """Write a command's help, in the player's language."""
    command = ctx.command
    pieces = " ".join(command.collect_usage_pieces(ctx))
    formatter.write_usage(ctx.command_path, pieces, prefix=_("Usage:") + " ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_(str(command.help)))
    if isinstance(command, click.Group):
        _write_commands(command, ctx, formatter)
    if arguments := [each for each in command.params if isinstance(each, click.Argument)]:
        with formatter.section(_("Arguments")):
            formatter.write_dl([(placeholder(each), described(each, ctx)) for each in arguments])
    with formatter.section(_("Options")):
        formatter.write_dl(
            [(_flags(each, ctx), described(each, ctx)) for each in visible_options(ctx)]
        )
    if lines := examples(command.name):
        with formatter.section(_("Examples")):
            for line in lines:  # not wrapped, so that each can be copied whole
                formatter.write(f"{'':{formatter.current_indent}}yatzy-tui {line}\n")


def _flags(option: click.Option, ctx: click.Context) -> str:
    record = option.get_help_record(ctx)
    assert record is not None
    return record[0]


def _write_commands(group: click.Group, ctx: click.Context, formatter: click.HelpFormatter) -> None:
    """List the commands under their headings, each as its first example."""
    commands = {name: group.get_command(ctx, name) for name in group.list_commands(ctx)}
    width = max(len(line) for name in commands for line in examples(name)[:1])
    for heading, names in GROUPS.items():
        with formatter.section(_(heading)):
            formatter.write_dl(
                [
                    (examples(name)[0].ljust(width), _(str(command.help)))
                    for name in names
                    if (command := commands.get(name))
                ]
            )
