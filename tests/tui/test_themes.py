"""Contrast by WCAG 2, and colour blindness by Machado, Oliveira and Fernandes (2009)."""

from itertools import combinations, product
from math import dist

import pytest
from rich.color import Color

from yatzy_tui.config import THEME
from yatzy_tui.render.palette import PRINTED, THEMES
from yatzy_tui.table.players import COLOURS
from yatzy_tui.tui.themes import SIXTEEN_DARK, SIXTEEN_LIGHT, game_variables

# For linear RGB, at full severity.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}
XYZ = (0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)

every_theme = pytest.mark.parametrize("palette", THEMES.values(), ids=THEMES)


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def linear(colour):
    parts = Color.parse(colour).get_truecolor().normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]


def contrast(*colours):
    darker, lighter = sorted(times(XYZ, linear(colour))[1] + 0.05 for colour in colours)
    return lighter / darker


def lab(colour, eyes):
    seen = [min(1, max(0, part)) for part in times(EYES[eyes], linear(colour))]
    shares = (part / sum(row) for part, row in zip(times(XYZ, seen), XYZ, strict=True))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def nearest(colours, eyes):
    return min(dist(lab(a, eyes), lab(b, eyes)) for a, b in combinations(colours, 2))


def text_on_backgrounds(p):
    inks, pointed_at = (p.ink, p.faint, p.gold, p.alert), p.tint(p.gold)
    yield from product((*inks, *p.players), (p.table, p.paper, p.raised, pointed_at))
    yield from product(inks, map(p.tint, p.players))
    yield from ((colour, p.tint(colour)) for colour in p.players)
    yield p.pip, p.die
    variables = game_variables(p)
    for name in *range(COLOURS), "gold":
        yield variables[f"on-patch-{name}"], variables[f"patch-{name}"]


def test_the_measures_give_known_answers():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") < 4.5 < contrast("#767676", "#ffffff")
    red_and_green = "#d06050", "#709040"
    assert nearest(red_and_green, "deuteranopia") < 10 < 50 < nearest(red_and_green, "usual")


@every_theme
def test_all_text_can_be_read(palette):
    assert [pair for pair in text_on_backgrounds(palette) if contrast(*pair) < 4.5] == []


@every_theme
@pytest.mark.parametrize("eyes", EYES)
def test_players_stay_apart(palette, eyes):
    assert nearest(palette.players[:6], eyes) >= 15
    assert nearest(palette.players, eyes) >= 10


def test_every_theme_can_be_chosen():
    assert tuple(THEMES) == THEME.values


@pytest.mark.parametrize("palette", [*THEMES.values(), SIXTEEN_DARK, SIXTEEN_LIGHT, PRINTED])
def test_there_is_a_colour_for_each_of_eight_players(palette):
    assert len(set(palette.players)) == COLOURS


@pytest.mark.parametrize("palette", [SIXTEEN_DARK, SIXTEEN_LIGHT])
def test_sixteen_colours_are_named_and_never_drawn_on_themselves(palette):
    variables = game_variables(palette)
    for name in *range(COLOURS), "gold":
        for text, behind in ("on-patch", "patch"), ("ink", "wash"):
            assert variables[f"{text}-{name}"] != variables[f"{behind}-{name}"]
    assert all(colour.startswith("ansi_") for colour in variables.values())
