"""The command that says who won the evening."""

import click

from yatzy_tui.cli.arguments import json_option, open_database, sentences_option
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.output import console, print_json, print_sentences, warn
from yatzy_tui.records.evening import latest_evening
from yatzy_tui.records.export import evening_json
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.evening import evening_sentences
from yatzy_tui.text.language import N_
from yatzy_tui.text.records import trouble


@click.command(cls=Command, help=N_("Show the standings of the latest evening."))
@sentences_option
@json_option
def evening(plain: bool, as_json: bool) -> None:
    latest = latest_evening(open_database(), bot_name)
    for damaged in latest.damaged:
        warn(trouble(damaged))
    if as_json:
        print_json(evening_json(latest))
        return
    if plain:
        print_sentences(evening_sentences(latest))
        return
    from yatzy_tui.render.evening import EveningSheet
    from yatzy_tui.render.palette import PRINTED

    console().print(EveningSheet(latest, PRINTED))
