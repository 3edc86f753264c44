"""The help, and what is said about a mistyped command line."""

import shlex

import click
import pytest

from tests.playing import play_on, saved_game
from yatzy_tui.cli.command import BadInput, Command
from yatzy_tui.cli.help import described, examples
from yatzy_tui.cli.start import yatzy
from yatzy_tui.plain.words import verb_words
from yatzy_tui.text.language import LANGUAGES, use_language

COMMANDS = yatzy.list_commands(click.Context(yatzy))
WHOLE_CARD = "".join(f"33345 {letter}\n" * 2 for letter in "abcdefghijklmn")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_a_group_and_examples_and_describes_its_arguments(run, name):
    assert examples(name), "Add it to GROUPS in yatzy_tui/cli/help.py."
    assert f"\n  {examples(name)[0]}  " in run("--help").out
    own = run(name, "--help").out
    assert all(f"\n  yatzy-tui {line}\n" in own for line in examples(name))
    assert run("help", name).out == own
    ctx = click.Context(yatzy.get_command(click.Context(yatzy), name))
    assert all(described(param, ctx) for param in ctx.command.params), "Add it to ARGUMENTS."


@pytest.mark.parametrize("name", COMMANDS)
def test_every_example_works(run, name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("yatzy_tui.cli.game_commands.require_terminal", lambda hint: None)
    monkeypatch.setattr("yatzy_tui.cli.game_commands.run_app", lambda *_, **__: click.echo("app"))
    run("play", "Ada", "Bo", "--real-dice", "--plain", typed=WHOLE_CARD)
    play_on(saved_game("Adda", "Bo"), 1)
    run("backup", "laptop.db")
    (tmp_path / "paper.csv").write_text(run("export").out, "utf-8")
    for line in examples(name):
        agreed = ["--yes"] if name == "delete" else []  # a terminal would ask
        status, out, err = run(*shlex.split(line), *agreed)
        assert (status, err) == (0, ""), line
        assert out or (tmp_path / line.split()[-1]).stat().st_size


def test_arguments_are_described_as_arguments(run):
    arguments, options = run("correct", "--help").out.split("Arguments:")[1].split("Options:")
    assert [line.split()[0] for line in arguments.strip().splitlines()] == [
        "ID",
        "NAME",
        "BOX",
        "NEW",
    ]
    assert "A game's number" in arguments
    assert options.split()[0] == "--lang"


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_is_a_command_in_every_language(run, language):
    use_language(language)
    words = "help", "?", verb_words()["help"].upper()
    whole = run("--help", "--lang", language)
    assert {run(word, "--lang", language) for word in words} == {whole}
    assert ("Playing:" in whole.out) == (language == "en")


@pytest.mark.parametrize(
    ("typed", "way_on"),
    [
        ("paly", "Did you mean “play”?"),
        ("Play Ada", "Did you mean “play”?"),
        ("hist", "Did you mean “history”?"),
        ("version", "Did you mean “--version”?"),
        ("help paly", "Did you mean “play”?"),
        ("play --rule maxi", "Did you mean “--rules”?"),
        ("play -seed 1", "Did you mean “--seed”?"),
        ("evening json", "Did you mean “--json”?"),
        ("--rule=maxi Ada", "yatzy-tui play --rules=maxi Ada"),
        ("--json history", "yatzy-tui history --json"),
        ("--plain history", "yatzy-tui history --plain"),
        ("Ada Bo", "yatzy-tui play Ada Bo"),
        ("Åsa 'Ann Marie' --seed 1", "yatzy-tui play Åsa 'Ann Marie' --seed 1"),
        ("Marge Bo", "yatzy-tui play Marge Bo"),
        ("advise", "For example: yatzy-tui advise 14466"),
        ("rename Ann Marie Ida", "For example: yatzy-tui rename Ada Ida"),
        ("Ada Bo --lang sv", "de här spelarna: yatzy-tui play Ada Bo --lang sv"),
    ],
)
def test_a_slip_ends_with_a_way_on(run, typed, way_on):
    status, out, err = run(*shlex.split(typed))
    assert (status, out) == (2, "")
    assert err.endswith(f"{way_on}\n")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("play --seed", "--seed needs a number."),
        ("play --child", "--child needs a name."),
        ("history --since", "--since needs a date."),
        ("export --output", "--output needs a file."),
        ("play --rules", "--rules needs a value: --rules ID|FILE.\nThe rule set: basic,"),
        ("play --bot", "--bot takes one of: easy,"),
        ("play --strict=yes", "--strict takes no value."),
        ("resume last", "ID takes a whole number."),
        ("play --seed --lang", "--seed takes a whole number."),
        ("play --lang de --seed", "--seed braucht eine Zahl."),
        ("\x1b[2J", "yatzy-tui play '\\x1b[2J'"),
    ],
)
def test_a_missing_or_unwanted_value_is_named(run, typed, cause):
    status, _, err = run(*typed.split())
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        (click.IntRange(1, 6), "--it takes a whole number from 1 to 6."),
        (click.IntRange(1), "--it takes a whole number of at least 1."),
        (click.Choice(["a", "b"]), "--it takes one of: a, b."),
        (click.Path(exists=True), "--it: Path '0' does not exist."),
        (click.UUID, "--it: '0' is not a valid UUID."),
    ],
)
def test_a_bad_value_of_any_type_gets_its_true_cause(kind, cause):
    command = Command("try", params=[click.Option(["--it"], type=kind)])
    with pytest.raises(BadInput) as refused:
        command.make_context("try", ["--it", "0"])
    assert refused.value.message == cause
