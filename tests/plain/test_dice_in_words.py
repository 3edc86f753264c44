"""Lines whose meaning depends on the dice that lie on the table."""

import pytest

from tests.plain.test_conversation import PAD, SEEDED, boxes, latest
from tests.playing import dice, new_table
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.engine.columns import Column
from yatzy_tui.plain.parsing import Request, Vocabulary
from yatzy_tui.plain.words import Verb
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, use_language


def meant(line, faces="65616", rules="basic"):
    table = new_table(moves=[Roll(dice(faces))], rules=rules)
    return Vocabulary(table.game.rules).parse_at(table, line)


@pytest.mark.parametrize(
    ("language", "held", "lines"),
    [
        ("en", "666", "hold sixes; Hold the sixes!; keep all of my 6s; hold 6's; hold 3 sixes"),
        ("en", "66", "hold two sixes; keep 2 sixes; hold two 6s; hold 6 and 6"),
        ("en", "6", "hold a six; hold one six"),
        ("en", "6665", "hold sixes and fives; hold sixes, 5; hold the sixes and the five"),
        ("en", "4", "hold fours"),
        ("en", "", "hold all 5; hold two three four; hold sevens; hold the"),
        ("sv", "666", "håll sexor; spara sexorna; behåll alla 6:or; hall 6orna; hold sixes"),
        ("sv", "665", "håll två sexor och en femma"),
        ("nb", "666", "hold seksere; behold sekserne; spar alle 6-ere"),
        ("nb", "665", "hold to seksere og femmeren"),
        ("da", "666", "hold seksere; gem sekserne; behold 6'erne"),
        ("da", "665", "hold to seksere og en femmer"),
        ("fi", "666", "pidä kuutoset; säästä kaikki kutoset"),
        ("fi", "665", "pidä kaksi kuutosta ja viitonen"),
        ("de", "666", "halten Sechser; Sechser halten; behalte die Sechsen; alle 6er behalten"),
        ("de", "665", "zwei Sechsen und eine Fünf halten"),
        ("fr", "666", "garder les 6; garde les six; garder tous les 6"),
        ("fr", "66", "garder deux six; garder les deux 6"),
        ("fr", "6661", "garder les 6 et l’as; garder les 6 les 1"),
    ],
)
def test_dice_are_held_by_their_names(language, held, lines):
    use_language(language)
    for line in lines.split("; "):
        assert meant(line) == Request(Verb.HOLD, dice=dice(held)), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_upper_box_names_its_dice(language):
    use_language(language)
    for face, box in enumerate(rule_set("basic").box_ids[:6], 1):
        assert meant(f"hold {box_name(box)}", str(face) * 5).dice == (face,) * 5


def test_a_game_holds_the_twos_and_says_when_there_are_no_sixes(run):
    status, _, err = run(*SEEDED, typed="roll\nhold the twos\nhold fives and sixes and fours\n")
    first, second = latest(run)["moves"]
    assert [first["dice"][die] for die in second["held"]] == [2, 2]
    assert (status, "Line 3: The dice don't show those faces" in err) == (2, True)


def test_a_hold_that_is_not_understood_rolls_nothing(run):
    assert "Type hold 6 6" in run(*SEEDED, typed="roll\nhold bananas\n").err
    assert len(latest(run)["moves"]) == 1


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *[("en", line) for line in ("2 pair", "2pair", "2-Pair", "write 2 pair")],
        ("fr", "2 paire"),
        ("de", "2 Paar"),
        ("fi", "2 pari"),
        *[(language, "2 par") for language in ("sv", "nb", "da")],
    ],
)
def test_a_number_before_pair_counts_pairs(language, line):
    use_language(language)
    assert meant(line, "66551") == Request(box="two_pairs")
    assert meant(line.replace("2", "3"), "665511", "maxi") == Request(box="three_pairs")


def test_2_pair_writes_two_pairs_in_a_game(run):
    assert run(*SEEDED, typed="roll\n2 pair\n").status == 0
    assert boxes(run) == [{"two_pairs": 0}, {}]


def test_2_pair_is_pair_where_it_can_be_written_as_it_stands(run):
    assert meant("2 pair", "11345") == Request(box="pair", points=2)
    two_columns = rule_set("basic").with_columns([Column(), Column(times=2)])
    assert meant("2 pair", "66551", two_columns) == Request(box="pair", points=2)
    assert meant("2 pair 1", "66551", two_columns) == Request(box="two_pairs@1")
    run(*PAD, typed="2 pair")
    assert boxes(run) == [{"pair": 2}, {}]
