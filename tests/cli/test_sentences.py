import re

import pytest

from tests.playing import play_on, saved_game


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("history", "It is unfinished, in round 2."),
        ("history", "Ada has {total} points."),
        ("stats", "The best total is {total},"),
        ("stats ada", "Ada against Bo:"),
        ("evening", "{total} points in 1 game."),
        ("review", "Ada scored {total} points."),
        ("rules", "For example, 6, 6, 6, 5, 5 gives 28."),
        ("rules maxi", "Villa. Three of one face and three of another."),
    ],
)
def test_plain_prints_sentences_and_no_drawing(run, command, said):
    total = play_on(saved_game()).table.game.cards[0].total
    play_on(saved_game(), 2)
    status, out, _ = run(*command.split(), "--plain")
    assert status == 0
    assert said.format(total=total) in out
    assert not re.search(r"[\x1b\u2190-\u2bff]|  ", out)
    assert all(line[-1] in ".!" for line in out.splitlines())


@pytest.mark.parametrize("command", ["history", "stats", "evening"])
def test_an_empty_record_is_one_sentence(run, command):
    assert run(command, "--plain").out == run(command).out


@pytest.mark.parametrize(
    "words",
    [
        ["14466", "--card", "ones=3 sixes=18"],
        ["14466", "--card", "ones=3,", "sixes=18"],
        ["--card", "ones=3", "sixes=18", "1", "4", "4", "6", "6"],
        ["--card", "ones", "=", "3", "sixes:", "18", "14466"],
    ],
)
def test_a_card_may_have_spaces(run, words):
    expected = run("advise", "14466", "--card", "ones=3,sixes=18")
    assert run("advise", *words).out == expected.out != ""


def test_a_stray_word_after_a_card_is_blamed_on_the_card(run):
    assert "“sixes” is not of the form" in run("advise", "14466", "--card", "ones=3,", "sixes").err
