import pytest

from tests.plain.test_conversation import PAD, SEEDED, boxes, latest
from tests.playing import dice
from yatzy_tui.engine.rule_sets import rule_set
from yatzy_tui.plain.parsing import Request, Vocabulary
from yatzy_tui.plain.words import Verb, synonyms
from yatzy_tui.text.language import LANGUAGES, use_language


@pytest.mark.parametrize(
    ("language", "line", "meant"),
    [
        ("en", "3 of a kind", Request(box="three_of_a_kind")),
        ("en", "9 3 of a kind", Request(box="three_of_a_kind", points=9)),
        ("en", "3 of a kind 9", Request(box="three_of_a_kind", points=9)),
        ("en", "2 pairs", Request(box="two_pairs")),
        ("en", "66655 2 pairs", Request(box="two_pairs", dice=dice("66655"))),
        ("en", "6 6 5 5 2 2 pairs", Request(box="two_pairs", dice=dice("66552"))),
        ("en", "two pair", Request(box="two_pairs")),
        ("en", "one pair", Request(box="pair")),
        ("en", "2 pair", Request(box="pair", points=2)),
        ("en", "6 6 5 5 1 pair", Request(box="pair", dice=dice("66551"))),
        ("en", "yahtzee", Request(box="yatzy")),
        ("en", "keep 3 3", Request(Verb.HOLD, dice=(3, 3))),
        ("en", "write chance", Request(box="chance")),
        ("en", "score chance", Request(box="chance")),
        ("en", "put 28 in full house", Request(box="full_house", points=28)),
        ("en", "exit", Request(Verb.QUIT)),
        ("en", "take back", Request(Verb.UNDO)),
        ("en", "write", None),
        ("en", "take 3 3", None),
        ("fr", "écris 2 paires", Request(box="two_pairs")),
        ("sv", "behåll 3 3", Request(Verb.HOLD, dice=(3, 3))),
        ("nb", "9 3 like", Request(box="three_of_a_kind", points=9)),
        ("da", "point", Request(Verb.CARD)),
        ("fi", "pisteet", Request(Verb.CARD)),
        ("de", "66655 3er Pasch", Request(box="three_of_a_kind", dice=dice("66655"))),
    ],
)
def test_other_ways_to_say_it(language, line, meant):
    use_language(language)
    assert Vocabulary(rule_set("basic")).parse(line) == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_synonym_has_its_own_meaning(language):
    use_language(language)
    vocabulary = Vocabulary(rule_set("maxi"))
    for meaning, word in synonyms():
        meant = Request(meaning) if isinstance(meaning, Verb) else Request(box=meaning)
        assert vocabulary.parse(word) == meant, word


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("chnace", "Chance"),
        ("66655 ful house", "Full house"),
        ("write chnace", "Chance"),
        ("hlod 3 3", "hold"),
        ("corect Bo threes: 9", "correct"),
        ("xyzzy", None),
        ("vila", None),
    ],
)
def test_a_slip_gets_the_nearest_word_and_makes_no_move(run, line, word):
    status, _, err = run(*PAD, typed=line)
    assert (status, boxes(run)) == (2, [{}, {}])
    assert f"Did you mean “{word}”?" in err if word else "Did you mean" not in err


@pytest.mark.parametrize(
    ("junk", "quote"),
    [("\0" * 20_000, "\\x00…"), ("ab" * 500, "ab" * 20 + "…")],
    ids=["zeros", "letters"],
)
def test_junk_is_quoted_briefly(run, junk, quote):
    assert f"“{quote}” is not" in run(*PAD, typed=junk).err


def test_a_pipe_is_asked_nothing(run):
    assert run(*SEEDED, typed="r\nhold 1\nr\nc\n").status == 0
    assert latest(run)["moves"][2]["held"] == []
    assert list(boxes(run)[0]) == ["threes"]
