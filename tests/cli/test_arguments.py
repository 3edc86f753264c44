import os
from types import SimpleNamespace

import pytest


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["play", "Ada", "--rule", "basic"], "no option --rule. The options are: --rules, --seed"),
        (["--colour"], "The options are: --version, --lang"),
        (["plya"], "The commands are: play"),
        (["play", "Ada", "--rules", "nordic"], "The rule sets are: basic, scandinavian"),
        (["rules", "nordic"], "The rule sets are: basic, scandinavian"),
        (["play", "Ada", "--lang", "xx"], "The languages are: en, fr"),
        (["play", "Ada", "--seed", "one"], "--seed takes a whole number"),
        (["play", "Ada", "--seed"], "--seed needs a number"),
        (["rules", "basic", "more"], "one argument too many"),
        (["play", "Ada", "ada "], "“ada” is already playing"),
        (["play", ""], "can't be empty"),
        (["play", "A\x1b[2J"], "“A\\x1b[2J” has a control character"),
        (["play", "A\udcff"], "control character"),
        (["play", "x" * 41], "at most 40 characters"),
        (["play", "", "--lang", "fr"], "Un nom ne peut pas être vide"),
        (["play", "--nope", "--lang=fr"], "Options possibles"),
    ],
)
def test_bad_arguments_name_the_cause_and_exit_with_2(run, arguments, complaint):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert complaint in err
    assert "\x1b" not in err


def test_rules_prints_the_default_and_lists_the_others(run):
    status, out, _ = run("rules")
    assert status == 0
    assert "Reach 63 in the upper boxes to earn a bonus of 50." in out
    assert "6   6   6   5   5   28" in out
    assert "scandinavian" in out


def test_rules_follow_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "Carré" in run("rules", "scandinavian").out
    assert "Four of a kind" in run("rules", "scandinavian", "--lang", "en").out


def test_help_is_translated(run):
    out = run("play", "--help", "--lang", "fr").out
    assert "Utilisation" in out
    assert "Afficher cette aide" in out


def test_names_are_not_expanded_to_files_on_windows(run, monkeypatch, tmp_path):
    (tmp_path / "ab").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    status, out, _ = run("play", "??", "~", "--plain", typed="roll\nchance\n")
    assert status == 0
    assert "??" in out
    assert "~" in out


@pytest.mark.parametrize(("name", "is_the_file"), [("yams", True), ("maxi", False)])
def test_a_file_keeps_its_name_when_a_later_built_in_set_has_it(run, home, name, is_the_file):
    home.mkdir(exist_ok=True)
    (home / f"{name}.toml").write_text('name = "Our own"')
    assert ("Our own" in run("rules", name).out) == is_the_file


def test_plain_without_a_command_says_how_to_play(run):
    assert "yatzy-tui play --plain NAME" in run("--plain").err


def test_a_command_of_the_shell_typed_in_a_game_says_where_it_belongs(run):
    assert "run: yatzy-tui stats" in run("play", "Ada", "--plain", typed="stats\n").err
