import pytest

from tests.any_rules import ALL_ODD, house
from tests.plain.test_conversation import PAD, SEEDED, at_terminal, boxes
from tests.playing import dice, saved_game
from yatzy_tui.cli.advise_command import given_card
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.plain.parsing import Request, Vocabulary
from yatzy_tui.plain.words import Verb
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, use_language

YAMS4, TRIPLE = (*PAD, "--rules", "yams4"), (*PAD, "--rules", "triple")


@pytest.mark.parametrize(
    ("game", "line", "written"),
    [
        (YAMS4, "48 full house 2", {"full_house@2": 48}),
        (YAMS4, "full house 2 48", {"full_house@2": 48}),
        (YAMS4, "66655 full house 2", {"full_house@2": 48}),
        (YAMS4, "full house 4 6 6 6 5 5", {"full_house@4": 48}),
        (YAMS4, "66655\nfull_house@2", {"full_house@2": 48}),
        (YAMS4, "put 48 in full house in column 2", {"full_house@2": 48}),
        (YAMS4, "3 ones down", {"ones@1": 3}),
        (YAMS4, "minus 2 -12", {"minus@2": -12}),
        (YAMS4, "strike yatzy 3", {"yatzy@3": 0}),
        (TRIPLE, "75 full house x3", {"full_house@3": 75}),
        ((*PAD, "--rules", "yams"), "-12 minus", {"minus": -12}),
        ((*PAD, "--rules", "yams"), "22 plus", {"chance": 22}),
        (PAD, "pair 2", {"pair": 2}),
    ],
)
def test_ways_to_name_a_cell(run, game, line, written):
    assert run(*game, typed=line).status == 0
    assert boxes(run)[0] == written


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_cell_is_understood_as_the_game_says_it(language):
    use_language(language)
    rules = rule_set("yams4")
    vocabulary = Vocabulary(rules)
    for cell in rules.cell_ids:
        assert vocabulary.parse(box_name(cell, rules)) == Request(box=cell)


def test_a_box_alone_will_do_where_one_cell_is_on_offer(run):
    assert run(*YAMS4, typed="6 twos 2\n6 twos 4\n22213 twos\n4 twos").status == 0
    assert boxes(run) == [{"twos@2": 6, "twos@4": 6}, {"twos@2": 4, "twos@4": 6}]


@pytest.mark.parametrize(
    ("game", "lines", "cause"),
    [
        (YAMS4, "66655 full house", "The choices are 2 (any) for 48, 4 (first roll) for 48."),
        (YAMS4, "48 full_house@5", "no box called Full house in column 5"),
        (YAMS4, "48 full house 1", "Ones in column 1 must be written first"),
        (YAMS4, "12 minus 2", "It can hold: -30…-5."),
        (YAMS4, "6665 chance", "use 5 dice"),
        ((*SEEDED, "--rules", "yams4"), "chance", "Roll first"),
        ((*SEEDED, "--rules", "yams4"), "roll\nchance 7", "no box called Plus in column 7"),
        (TRIPLE, "3 ones 1\ncorrect Ada ones: 12 chance", "Chance needs a column"),
    ],
)
def test_a_pipe_stops_with_the_cause(run, game, lines, cause):
    status, _, err = run(*game, typed=lines)
    assert (status, cause in err) == (2, True), err


def test_a_terminal_asks_and_a_number_answers():
    saved = saved_game("Ada", rules="yams4", real_dice=True)
    said = at_terminal(saved, "66655 full house", "3", "card", "4", "20 plus", "no", "2")
    assert said.count("Full house in which column?") == 2
    assert saved.table.game.card.boxes == {"full_house@4": 48}


def test_a_correction_may_ask_twice():
    saved = saved_game("Ada", rules="triple", real_dice=True)
    at_terminal(saved, "3 ones 1", "6 ones 2", "correct Ada ones: 24 chance", "2", "3")
    assert saved.table.game.card.boxes == {"ones@1": 3, "chance@3": 24}


@pytest.mark.parametrize(
    "words", [("ones@2", "8"), ("ones", "2", "8"), ("ones", "8"), ("ones", *"11112")]
)
def test_correcting_a_cell_from_the_command_line(run, words):
    run(*TRIPLE, typed="6 ones 2")
    assert run("correct", 1, "Ada", *words).status == 0
    assert boxes(run)[0] == {"ones@2": 8}


def test_the_card_and_the_boxes_name_their_columns(run):
    out = run(*TRIPLE, typed="6 ones 2\ncard Ada\n66655\nboxes").out
    assert "Ada has written Ones in column 2 for 6." in out
    assert "Ones in columns 1 and 3; Twos in columns 1, 2 and 3;" in out
    assert "Column 2: ×2. Its total is 6. The upper boxes add up to 3. 60 more" in out
    assert "would score: Three of a kind in column 3 for 84," in out


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("alla udda 2", Request(box="all_odd@2")),
        ("11355 all_odd@1", Request(box="all_odd@1", dice=dice("11355"))),
        ("20 back door", Request(box="door", points=20)),
        ("under 10", Request(box="low")),
        ("20 under 10 2", Request(box="low@2", points=20)),
        ("1000 star 2", Request(box="star@2", points=1000)),
        ("roll", Request(Verb.ROLL)),
        ("66655", Request(dice=dice("66655"))),
    ],
)
def test_a_familys_boxes_by_name_and_id(line, meant):
    names = {"door": "Back door", "low": "Under 10", "star": "★", "again": "Roll"}
    own = (Box(id, points=500, name=name) for id, name in names.items())
    rules = house(ALL_ODD, *own, columns=[Column(), Column(times=2)])
    assert Vocabulary(rules).parse(line) == meant


def test_a_given_card_takes_cells_and_negative_points():
    card = given_card(rule_set("yams4"), ["minus@2=-12 full house 4=48"])
    assert card.boxes == {"minus@2": -12, "full_house@4": 48}


def test_a_familys_box_is_played_by_a_name_that_stays_text():
    name = "[/b] {0} odd"
    saved = saved_game("Ada", rules=house(Box("own", faces=(1, 3), name=name)), real_dice=True)
    said = at_terminal(
        saved, "rules", f"66655 {name}", "no", "11333 own", "correct Ada own: 9", "card"
    )
    for sentence in f"Box I is {name}.", f"Write a 0 in {name}?", f"Ada has written {name} 9":
        assert sentence in said
