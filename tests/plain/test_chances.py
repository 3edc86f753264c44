import re

import pytest

from tests.plain.test_conversation import at_terminal
from tests.playing import dice, host_of, new_table, play_on, saved_game, turns
from tests.solver.small_rules import only
from yatzy_tui.engine import Roll
from yatzy_tui.host.events import Errand
from yatzy_tui.plain.conversation import Conversation
from yatzy_tui.plain.parsing import Request, Vocabulary
from yatzy_tui.plain.words import Verb, verb_words
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.language import LANGUAGES, use_language

ONE_BOX = only("scandinavian", "chance", rolls=2)


def needing_27(**options):
    """Bo has finished with 26, and Ada has one roll left."""
    moves = [*turns("66554 chance"), Roll(dice("44556"))]
    return saved_game("Bo", "Ada", rules=ONE_BOX, moves=moves, **options)


def test_chances_are_told_and_are_no_tip():
    said = at_terminal(needing_27(), "chances")
    assert re.search(r"Bo: (88% to win. Ada: 12|87% to win. Ada: 13)% to win.", said)
    assert "estimates" not in said
    assert SavedGame.load(Database(), 1).table.tipped == set()


def test_a_tip_says_that_it_plays_to_win():
    assert re.search(
        r"Tip: Hold 5 5 6 and roll the rest\. You need 27: 1[23]% to win this way\. "
        r"Best on average: Write Chance \(0% to win\)\. Hold [1-6 ]+: \d+% to win\.",
        at_terminal(needing_27(), "tip"),
    )


def test_a_strict_game_refuses():
    assert "strict game: no chances" in at_terminal(needing_27(strict=True), "chances")


def test_what_is_certain_needs_no_coach(monkeypatch):
    monkeypatch.delattr("yatzy_tui.host.workshop.Workshop.chances")
    assert "Ada: 100% to win. Bo is away." in at_terminal(saved_game(), "away Bo", "chances")
    tied = saved_game(rules=ONE_BOX, moves=turns("66554 chance", "66554 chance"))
    assert "Ada: 50% to win. Bo: 50% to win." in at_terminal(tied, "chances")


def test_a_long_build_is_told_as_it_begins_and_ends():
    said, host = [], host_of(play_on(new_table(), 1))

    def lines():
        for share in 0.1, 0.6, None, None:
            host.coaching.busy = {Errand.LONG_BUILD: share} if share else {}
            yield "dice"

    Conversation(host, said.append, at_terminal=True).follow(lines())
    assert [each.split()[3] for each in said if "coach" in each] == ["studying", "finished"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_word_is_not_the_box(language):
    use_language(language)
    vocabulary = Vocabulary(ONE_BOX)
    assert vocabulary.parse(verb_words()["chances"]) == Request(Verb.CHANCES)
    assert vocabulary.parse("chance") == Request(box="chance")
