import pytest
from hypothesis import given
from hypothesis import strategies as st

from yatzy_tui.text.numbers import one_percent, percents


@pytest.mark.parametrize(
    ("by_seat", "shown"),
    [
        ((1 / 3, 1 / 3, 1 / 3), "34% 33% 33%"),
        ((0.125, 0.127, 0.748), "12% 13% 75%"),
        ((0.29, 0.0, 0.71), "29% 0% 71%"),
        ((0.0, 1.0), "0% 100%"),
        ((0.996, 0.004, 0.0), ">99% <1% 0%"),
        ((1 - 1e-12, 1e-12), ">99% <1%"),
    ],
)
def test_percents(by_seat, shown):
    assert percents(by_seat) == shown.split()


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=30).filter(any))
def test_percents_add_up_and_only_the_certain_looks_it(weights):
    shown = percents([weight / sum(weights) for weight in weights])
    figures = ({"<1%": 0, ">99%": 100}.get(each, each.strip("%")) for each in shown)
    assert sum(map(int, figures)) == 100
    assert [each == "0%" for each in shown] == [weight == 0 for weight in weights]
    assert [each == "100%" for each in shown] == [weight == sum(weights) for weight in weights]


def test_a_chance_alone():
    assert [*map(one_percent, (0, 0.004, 0.135, 0.999, 1))] == ["0%", "<1%", "14%", ">99%", "100%"]
