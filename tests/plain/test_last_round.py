import pytest

from tests.plain.test_conversation import PAD, at_terminal, latest
from tests.playing import play_on, saved_game, turns
from yatzy_tui.table.log import LastRound


def test_a_terminal_asks_first_and_can_take_it_back():
    saved = play_on(saved_game(), 2)
    said = at_terminal(saved, "last round", "no", "last round", "yes", "undo")
    assert said.count("End the game now?") == 2
    assert said.count("Ended early, after round 1 of 14.") == 1
    assert "undo to play on" in said
    assert "The game goes on. Round 2 of 14." in said
    assert not saved.table.game.is_over


def test_a_pipe_is_not_asked(run):
    status, out, _ = run(*PAD, typed="22 chance\nlast round\nlast round\n3 ones\n")
    assert (status, latest(run)["ended_early"], latest(run)["winners"]) == (0, True, ["Ada"])
    assert "Last round. Bo, your turn.\n23 to win.\n" in out
    assert "This is the last round already." in out
    assert "Ended early:" in run("history").out
    assert "It ended early. Ada won." in run("history", "--plain").out
    for command in "stats", "review":
        assert run(command).status == run(command, "--plain").status == 0


@pytest.mark.parametrize("form", [[], ["--plain"]])
def test_the_review_of_a_game_that_ended_early_has_no_average(run, form):
    saved_game(moves=[*turns("66612 sixes", "11234 ones"), LastRound()])
    said = run("review", *form).out
    assert "Luck" in said
    assert "Perfect" not in said
