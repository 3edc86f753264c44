"""How the printed history, statistics and evening look."""

import io
import sys

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tests.playing import same_dice_throughout, saved_game
from yatzy_tui.engine import rule_set
from yatzy_tui.records.stats import Fairness, LineUp, PlayerStats, Statistics
from yatzy_tui.render.palette import PRINTED
from yatzy_tui.render.stats import DiceSheet, PlayersSheet
from yatzy_tui.text.language import LANGUAGES, _, use_language

REPORTS = ["history", "stats", "evening"]


def printed(sheet, width=80):
    Console(width=width, file=(file := io.StringIO())).print(sheet)
    return file.getvalue()


def sheet_of(alone=None, **totals):
    players = [
        PlayerStats(
            name,
            rule_set("basic"),
            own,
            given_up=[12.5] * len(own),
            line_ups=[LineUp([name, "Rival"], [total, 150]) for total in own],
        )
        for name, own in totals.items()
    ]
    return PlayersSheet(Statistics(alone, players, Fairness((0,) * 6), []), PRINTED)


def column_heights(text):
    """The heights of the first chart's columns, in eighths of a line, from left to right."""
    rows = [
        line.split("│", 1)[1].ljust(200) for line in text.split("╰")[0].splitlines() if "│" in line
    ]
    heights = (
        sum(max(0, " ▁▂▃▄▅▆▇█".find(c)) for c in column) for column in zip(*rows, strict=True)
    )
    return list(dict.fromkeys(filter(None, heights)))


@pytest.mark.parametrize("alone", [None, "Ada"])
def test_a_chart_has_a_zero_and_is_true_to_the_figures(alone):
    text = printed(sheet_of(alone, Ada=[130, 197]))
    low, high = column_heights(text)
    assert low / high == pytest.approx(130 / 197, abs=0.02)
    assert "197 │" in text
    assert "  0 ╰" in text


def test_the_players_charts_share_a_scale():
    text = printed(sheet_of(Ada=[200, 200], Bo=[100, 100]))
    assert column_heights(text) == [32, 16]


def test_a_long_record_is_averaged_to_fit_the_chart():
    text = printed(sheet_of("Ada", Ada=[100] * 500 + [200] * 500), width=45)
    assert column_heights(text) == [32, 64]


def test_the_faces_are_bars_from_zero():
    lines = printed(DiceSheet(Fairness((10, 20, 30, 0, 30, 30)), PRINTED)).splitlines()
    assert [line.count("━") for line in lines[3:10]] == [10, 20, 30, 0, 30, 30, 20]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("width", [37, 45, 60, 76])
def test_no_heading_or_figure_is_cut_in_any_language(language, width):
    use_language(language)
    text = printed(sheet_of(**{"Wilhelmina Alexandra": [130, 197] * 500, "漢字": [1234]}), width)
    text += printed(DiceSheet(Fairness((123456,) * 6), PRINTED), width)
    headings = "Games", "Wins", "Best", "Average", "Bonus rate", "Yatzys", "With tips", "Rolled"
    assert [word for word in (*map(_, headings), "1234", "123456") if word not in text] == []
    assert "…" not in text
    assert max(map(cell_len, text.splitlines())) <= width


def luminance(colour):
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.fixture
def styles_of(run, monkeypatch):
    """The styles that a command prints in, on a terminal of some kind."""
    saved_game(*"ABCDEFGH", moves=same_dice_throughout("66655", *["11234"] * 7))
    monkeypatch.delenv("COLORTERM", raising=False)

    def styles_of(command, terminal):
        monkeypatch.setenv("TERM", terminal)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return {span.style for span in Text.from_ansi(run(command).out).spans}

    return styles_of


@pytest.mark.parametrize("command", REPORTS)
def test_a_report_can_be_read_on_white_and_on_black(styles_of, command):
    colours = {style.color for style in styles_of(command, "xterm-256color") if style.color}
    colours = {colour for colour in colours if not colour.is_default}
    assert len(colours) > 8
    for colour in colours:
        assert colour.number >= 16  # the first sixteen differ from one terminal to the next
        light = luminance(colour.get_truecolor()) + 0.05
        assert min(1.05 / light, light / 0.05) > 3.5


@pytest.mark.parametrize("command", REPORTS)
def test_with_sixteen_colours_a_report_keeps_to_the_terminals_own_ink(styles_of, command):
    styles = styles_of(command, "xterm")
    assert any(style.bold for style in styles)
    assert not any(style.color for style in styles)
