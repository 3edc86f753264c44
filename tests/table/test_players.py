import pytest

from yatzy_tui.table.players import BadName, NameFault, seat_players


@pytest.mark.parametrize(
    "name", ["[/b]", "Zoé", "李雷", "🎲", "👩‍👧", "می‌نا", "⠁⠀⠃", "A", "x" * 40]
)
def test_names_stay_as_typed(name):
    assert seat_players([f" {name} "])[0].name == name


@pytest.mark.parametrize(
    ("names", "fault"),
    [
        (["Ada", "ada "], NameFault.TAKEN),
        (["Zoé", "ZOE\u0301"], NameFault.TAKEN),
        (["Ada", "A\u200bda"], NameFault.TAKEN),
        ([""], NameFault.EMPTY),
        (["   "], NameFault.EMPTY),
        (["\u200b"], NameFault.EMPTY),
        (["\u3164"], NameFault.EMPTY),
        (["\u2800"], NameFault.EMPTY),
        (["\uffa0 \u115f\u0301\u2800\U0001d159"], NameFault.EMPTY),
        (["x" * 41], NameFault.TOO_LONG),
        (["A\x1b[2J"], NameFault.CONTROL),
        (["Ada\n"], NameFault.CONTROL),
        (["A\u2028B"], NameFault.CONTROL),
        (["A\udcff"], NameFault.CONTROL),
        (["A\u202eB"], NameFault.CONTROL),
    ],
)
def test_bad_names(names, fault):
    with pytest.raises(BadName) as bad:
        seat_players(names)
    assert bad.value.fault is fault
