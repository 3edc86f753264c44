"""What the Tab key offers, asked for as each shell's script asks."""

import shlex
import sqlite3
from contextlib import closing

import pytest

from yatzy_tui.records import schema

ODD_NAMES = ["Ann Marie", "O'Hara", "Zed, Jr", "$HOME *", 'Q"x"', "Hi!", "R2:D2", "x\\y"]


@pytest.fixture
def ask(run, monkeypatch):
    def ask(shell, **variables):
        with monkeypatch.context() as patch:
            for name, value in {"_YATZY_TUI_COMPLETE": f"{shell}_complete", **variables}.items():
                patch.setenv(name, value)
            status, out, err = run()
        assert (status, err) == (0, "")
        return [line.removeprefix("plain,").split("\t")[0] for line in out.splitlines() if line]

    return ask


@pytest.fixture
def tab(ask):
    return lambda line: ask("fish", COMP_WORDS=f"yatzy-tui {line}")


@pytest.fixture
def family(run, home, tmp_path, monkeypatch):
    run("play", "Ada", "Åsa", *ODD_NAMES, "--bot", "easy", "--plain", typed="roll")
    for path in home / "our cabin.toml", home / "maxi.toml", tmp_path / "mine.toml":
        path.write_text("rolls = 2")
    monkeypatch.chdir(tmp_path)


def test_each_place_has_its_own_offers(tab, family):
    expected = {
        "pl": ["play"],
        "help hi": ["history"],
        "play --ru": ["--rules"],
        "play --bot p": ["perfect"],
        "play --rules m": ["maxi", "maxi.toml", "mine.toml"],
        "play --rules=ou": ["--rules=our cabin"],
        "rules ou": ["our cabin"],
        "advise --rules ../": ["file,../"],
        "import a": ["file,a"],
        "--lang f": ["fr", "fi"],
        "stats --lang s": ["sv"],
        "stats A": ["Ada", "Ann Marie"],
        "stats 'Ann M": ["Ann Marie"],
        "practice as": ["Åsa"],
        "play ada A": ["Ann Marie"],
        "play Ada --child Ad": ["Ada"],
        "play Ada --head-start Ad": ["Ada="],
        "merge Ada Z": ["Zed, Jr"],
        "correct 1 Ad": ["Ada"],
        "rename Ada A": [],
        "stats Easy": [],
        "paly --lang s": ["sv"],
        "rules a b --lang xx ": [],
    }
    assert {line: tab(line) for line in expected} == expected


@pytest.mark.parametrize("quote", ["", "'"])
def test_bash_gets_each_name_as_one_word(ask, family, quote):
    line = f"yatzy-tui stats {quote}"
    offers = ask("bash", COMP_HEAD=line, COMP_TAIL="")
    names = [name for offer in offers for name in shlex.split(quote + offer + quote)]
    assert sorted(names) == sorted(["Ada", "Åsa", *ODD_NAMES])


def test_a_shell_gets_just_the_part_that_it_replaces(ask, family):
    assert ask("bash", COMP_HEAD="yatzy-tui stats R2:", COMP_TAIL="") == ["D2"]
    assert ask("bash", COMP_HEAD="yatzy-tui play --rules=ou", COMP_TAIL="ou") == ["our\\ cabin"]
    assert "--rules=our cabin" in ask("zsh", COMP_WORDS="yatzy-tui play --rules=ou", COMP_CWORD="2")


def test_clicks_own_bash_script_is_answered_too(ask, family):
    assert ask("bash", COMP_WORDS="yatzy-tui\nstats\nAd", COMP_CWORD="2") == ["Ada"]


def test_an_option_is_described_in_the_players_language(ask):
    *_, said = ask("zsh", COMP_WORDS="yatzy-tui play --lang sv --ru", COMP_CWORD="4")
    assert said.startswith("Reglerna: basic, ")


def test_a_new_home_is_not_made(tab, home):
    assert (tab("stats "), tab("rules ju"), home.exists()) == ([], ["junior"], False)


@pytest.mark.parametrize("version", [1, schema.VERSION])
def test_a_record_of_any_format_is_read_and_left_as_it_was(tab, home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.db", isolation_level=None)) as record:
        record.execute("PRAGMA journal_mode = WAL")
        schema.upgrade(record, 1)
        record.execute("INSERT INTO players (name, key) VALUES ('Ada', 'ada'), (?, '')", ["\x1b"])
        schema.upgrade(record, version)
        assert tab("stats ") == ["Ada"]  # while a game has it open
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert tab("stats ") == ["Ada"]
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_damaged_record_offers_nobody_and_is_not_marked(tab, home):
    home.mkdir()
    (home / "games.db").write_bytes(b"SQLite format 3\0" + b"?" * 5000)
    assert (tab("stats "), len(list(home.iterdir()))) == ([], 1)
