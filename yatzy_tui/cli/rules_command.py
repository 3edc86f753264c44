"""The command that prints a rule set."""

import click

from yatzy_tui.cli.arguments import chosen_rules, sentences_option
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.output import console, print_sentences
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.text.language import N_
from yatzy_tui.text.rules import rule_set_sentences, rules_sentences


@click.command(cls=Command, help=N_("Print the rules."))
@click.argument("rules_id", required=False, metavar="[ID|FILE]")
@sentences_option
@click.option("--toml", is_flag=True, help=N_("Print them as a file of house rules."))
def rules(rules_id: str | None, plain: bool, toml: bool) -> None:
    if toml:
        from yatzy_tui.rules.writing import as_toml, describe

        # As bytes: TOML is UTF-8, whatever the terminal's encoding.
        click.echo(as_toml(describe(chosen_rules(rules_id))).encode(), nl=False)
        return
    if plain:
        print_sentences(rules_sentences(chosen_rules(rules_id)))
        print_sentences(rule_set_sentences(RULE_SETS) if rules_id is None else ())
        return
    from yatzy_tui.render.rules import printed_rule_sets, printed_rules

    out = console()
    out.print(printed_rules(chosen_rules(rules_id)))
    if rules_id is None:
        out.print()
        out.print(printed_rule_sets(RULE_SETS))
