import pytest
from rich.cells import cell_len

from tests.faults import break_a_move
from tests.playing import play_on, same_dice_throughout, saved_game, turns


@pytest.fixture
def record():
    saved_game("Ada", "[/b]", moves=same_dice_throughout("66655", "11234"))
    saved_game("Bo", "Ada", moves=turns("66655 full_house"))


def lines(ran):
    return [" ".join(line.split()) for line in ran.out.splitlines()]


def test_show_prints_the_latest_card_or_the_one_asked_for(run, record):
    assert {"Unfinished game", "Bo Ada", "Full house 28 ·"} <= set(lines(run("show")))
    assert {"Ada wins!", "Ada [/b]", "Bonus – –", "Total 136 24"} <= set(lines(run("show", 1)))


def test_show_in_sentences(run, record):
    out = run("show", 1, "--plain").out
    assert "Ada wins!\nAda has 136 points.\nAda has written Ones 0," in out
    assert "[/b] has 24 points." in out
    assert out.isascii()


def test_show_marks_a_corrected_score(run):
    saved_game("Ada", moves=turns("66612 sixes"), real_dice=True)
    run("correct", 1, "Ada", "sixes", 24)
    assert {"Sixes *24", "* (corrected)"} <= set(lines(run("show")))


@pytest.mark.parametrize("width", [30, 40, 80])
def test_a_wide_card_is_wrapped_into_tables_and_loses_no_figure(run, monkeypatch, width):
    game = play_on(saved_game("Ada", "W" * 40, "漢" * 9, "Bo", rules="yams4"), 40).table.game
    monkeypatch.setenv("COLUMNS", str(width))
    ran = run("show")
    assert max(map(cell_len, ran.out.splitlines())) <= width
    sums = [word for line in lines(ran) if line.startswith("Sum") for word in line.split()[1:]]
    assert sums == [str(card.total_in(at)) for card in game.cards for at in range(4)]
    assert "↓ = down" in ran.out


def test_pages_are_written_to_a_file_or_to_the_output(run, record, tmp_path):
    file = tmp_path / "page.html"
    assert run("show", 1, "--output", file) == (0, f"The page is saved: {file}\n", "")
    assert file.read_text("utf-8") == run("show", 1, "--output", "-").out
    assert "Ada wins!" in file.read_text("utf-8")
    run("sheet", "--rules", "maxi", "--players", 2, "--output", file)
    assert "Villa" in file.read_text("utf-8")
    assert file.read_text("utf-8").count(">Name<") == 2


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("show 7 --output a.html", 2, "There is no game 7"),
        ("show --output nowhere/a.html", 1, "a.html can't be opened or written (No such file"),
        ("show --output home", 2, "home is not a file"),
        ("sheet --output home/games.db", 2, "belongs to the record itself"),
        ("sheet", 2, "--output is missing"),
        ("sheet --players 0 --output a.html", 2, "1 to 24 players"),
        ("sheet --players 25 --output a.html", 2, "1 to 24 players"),
        ("sheet --rules chess --output a.html", 2, "chess"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(
    run, record, home, monkeypatch, arguments, status, message
):
    monkeypatch.chdir(home.parent)
    ran = run(*arguments.split())
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err
    assert list(home.parent.iterdir()) == [home]


def test_an_empty_record_has_nothing_to_show(run):
    assert run("show") == (1, "", "yatzy-tui: No games yet. Play one, and it will be here.\n")


def test_a_damaged_game_is_reported(run, record):
    break_a_move(2)
    assert "Game 2 in" in run("show").err
