from itertools import combinations

import pytest

from yatzy_tui.render.pixel_art import ART
from yatzy_tui.table.players import Animal, Level


def test_every_animal_and_level_has_a_picture():
    assert set(ART) == {*Animal, *Level}


@pytest.mark.parametrize("who", ART)
def test_a_picture_is_twelve_by_twelve_known_pixels(who):
    assert [len(row) for row in ART[who]] == [12] * 12
    assert {"c"} <= set("".join(ART[who])) <= set(".cdwkg")


@pytest.mark.parametrize("who", ART)
def test_no_outline_is_white_or_black(who):
    rows = ART[who]
    columns = map("".join, zip(*rows, strict=True))
    for line in (*rows, *columns):
        for stretch in filter(None, line.split(".")):
            assert {stretch[0], stretch[-1]} <= set("cdg"), line


def test_any_two_pictures_differ_in_a_quarter_of_their_pixels():
    for one, other in combinations(ART, 2):
        pixels = zip("".join(ART[one]), "".join(ART[other]), strict=True)
        assert sum(a != b for a, b in pixels) >= 36, (one, other)
