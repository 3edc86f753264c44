"""A child's turn, and the hand-overs around it."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.playing import listen, new_table, play_on, saved_game, turns
from tests.solver.small_rules import SMALL_MAXI, SMALL_YAMS4, only
from tests.tui.seat import rolled, sit
from yatzy_tui import tui
from yatzy_tui.config import PAUSES
from yatzy_tui.host import events
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import Player
from yatzy_tui.text.language import use_language
from yatzy_tui.tui.child.hand_over import HandOverScreen, key_to_unlock

HER_KEYS = ["space", "enter", "up", "down", "left", "right", *"0123456789"]
TWO_BOXES = only("basic", "sixes", "chance", bonus=0)
MIA = {"children": ["Mia"]}


def her_roll(faces, times=1, **options):
    return rolled(faces, "Mia", "Erik", times=times, **MIA, **options)


def after_her_turn():
    return new_table("Mia", "Erik", moves=turns("53535 full_house"), **MIA)


async def advised(seat):
    await seat.until(lambda: seat.app.host.coaching.tip)


def choices(seat):
    """The names of the boxes that are shown, from the top."""
    shown = (row for row in seat.app.screen.query("PicturedChoice") if row.visible and row.region)
    return [seat.lines_of(row.box.words)[-1].split("◀")[0].strip("★ ") for row in shown]


def lit(seat):
    """All that is lit: the keys of dice, the key that rolls, and a choice's name."""
    screen = seat.app.screen
    found = [die.key for die in screen.query("Die") if die.glow is not None]
    found += ["roll"] if seat.says("Space") and seat.is_lit("Space") else []
    rows = zip(choices(seat), screen.query("PicturedChoice"), strict=False)
    return found + [name for name, row in rows if "Enter" in "".join(seat.lines_of(row))]


async def test_she_holds_the_glowing_dice_herself_and_then_the_roll_is_lit():
    async with sit(her_roll("61626")) as seat:
        await advised(seat)
        assert (lit(seat), seat.table.held) == (["1", "3", "5"], set())
        await seat.press("1", "3")
        await seat.click_at(*seat.app.screen.query("Die")[4].region.center)
        assert (lit(seat), seat.table.held) == (["roll"], {0, 2, 4})
        await seat.click("Space")
        assert seat.game.rolls_used == 2
        await advised(seat)
        await seat.press("t")
        assert len(seat.table.moves) == 3


async def test_arrows_or_a_click_choose_and_enter_or_a_second_click_writes():
    async with sit(her_roll("53535", times=3)) as seat:
        await advised(seat)
        first, second, third = choices(seat)
        assert (lit(seat), seat.says("★ ★ ★ ★ ★")) == ([first], True)
        await seat.press("down")
        assert lit(seat) == [second]
        await seat.click(third)
        assert lit(seat) == [third]
        await seat.press("right", "enter")
        assert seat.game.cards[0].boxes == {"full_house": 21}
        await seat.press("u")
        await advised(seat)
        await seat.click("Fives")
        await seat.click("Fives")
        assert seat.game.cards[0].boxes == {"fives": 15}


async def test_a_strict_game_has_no_glow_and_enter_shows_a_box_before_it_writes():
    async with sit(her_roll("61626", strict=True)) as seat:
        assert (choices(seat)[0], lit(seat)) == ("Chance", ["roll"])
        await seat.press("enter")
        assert (lit(seat), seat.game.turn) == (["Chance"], 0)


async def test_her_first_roll_may_follow_the_hand_over_at_once_but_not_her_second():
    async with sit(new_table("Mia", "Erik", **MIA)) as seat:
        await seat.press("space", "space", "space", at=[0, 0.3, 0.6])
        assert seat.game.rolls_used == 1


async def test_a_short_screen_has_two_choices_with_pips_and_never_writes_the_third():
    async with sit(her_roll("53535", times=3, strict=True), (40, 19)) as seat:
        await seat.press("up")
        third = seat.app.screen.card.pointer
        assert (len(choices(seat)), lit(seat)) == (3, choices(seat)[2:])
        await seat.resize(40, 16)
        assert (len(choices(seat)), lit(seat)) == (2, choices(seat)[:1])
        assert "".join(seat.lines_of("DiceRow")).count("●") == 21
        await seat.press("up", "enter")
        assert seat.table.turns[-1].box != third


async def test_the_whole_card_is_a_key_away():
    async with sit(her_roll("53535", times=3)) as seat:
        await advised(seat)
        await seat.press("k", "a")
        assert (choices(seat), seat.pointer) == ([], "Ones")
        await seat.press("escape")
        assert lit(seat) == ["Full house"]
        await seat.press("k", "a", "enter")
        assert seat.game.cards[0].boxes == {"ones": 0}


@pytest.mark.parametrize(("keys", "is_replaced"), [([], True), (["down"], False)])
async def test_the_coachs_late_answer_changes_nothing_once_she_chooses(
    held_builds, keys, is_replaced
):
    held_builds.holds = lambda rough, chances: True
    async with sit(her_roll("66512", times=3, rules="junior"), workshop=held_builds) as seat:
        await seat.press(*keys)
        by_thumb = choices(seat), lit(seat)
        assert len(by_thumb[0]) == 3
        held_builds.may_end.set()
        await advised(seat)
        assert ((choices(seat), lit(seat)) != by_thumb) == is_replaced


async def test_after_her_turn_it_takes_the_key_shown_or_a_click_on_the_animal():
    saved_game("Mia", "Erik", moves=turns("53535 full_house"), **MIA)
    async with sit(SavedGame.load(Database(), 1)) as seat:
        await seat.press(*HER_KEYS, "r", "t", "m")
        assert (seat.says("Erik, your turn"), seat.says("Press E, or click")) == (True, True)
        await seat.press("E", "space")
        assert seat.game.dice
    async with sit(after_her_turn()) as seat:
        await seat.click_at(*seat.app.screen.query_one("#called").region.center)
        assert seat.says("Space Roll")


async def test_neither_type_ahead_nor_more_clicks_get_past():
    async with sit(her_roll("53535", times=3)) as seat:
        await seat.press("enter", "e", "space")
        assert isinstance(seat.app.screen, HandOverScreen)
        x, y = seat.app.screen.query_one("#called").region.center
        await seat.press("u")
        await seat.click_at(x, y)
        for time in 1000, 1000.1, 1000.2, 1000.3:
            await seat.click_at(x, y, time)
        assert (isinstance(seat.app.screen, HandOverScreen), seat.game.turn) == (True, 1)


@pytest.mark.parametrize(
    ("name", "key"),
    [("Erik", "e"), ("Åsa", "a"), ("Ulla", "l"), ("Rut", "a"), ("Max", "a"), ("李雷", "a")],
)
def test_the_key_is_the_initial_if_that_is_free(name, key):
    assert key_to_unlock(Player(name), Player("Mia")) == key


def test_a_key_that_the_settings_give_her_is_not_free(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"keys": {"roll": "e"}}))
    assert key_to_unlock(Player("Erik"), Player("Mia")) == "r"


@pytest.mark.parametrize("seed", range(2))
async def test_however_she_mashes_her_keys_she_plays_only_her_own_turns(seed, monkeypatch):
    monkeypatch.setitem(PAUSES, "normal", 0)
    random = Random(seed)
    table = new_table("Erik", "Mia", rules=TWO_BOXES, bots=["easy"][:seed], seed=str(seed), **MIA)
    async with sit(play_on(table, 1), (40, 16)) as seat:
        heard = listen(seat.app.host)

        async def mash(until):
            while not until():
                await seat.press(*random.choices([*HER_KEYS, *["space", "enter"] * 6], k=6))
            await seat.press(*random.choices(["space", "enter", *HER_KEYS], k=10), "space", "enter")

        await mash(until=lambda: table.game.current == 0)
        assert (len(table.turns_of(0)), table.game.dice) == (1, ())
        await seat.press("e")
        await seat.play_a_turn()
        await mash(until=lambda: table.game.is_over)
        assert (seat.table, seat.says("Rematch")) == (table, True)
        assert sum(isinstance(each, events.Rolled) and each.seat == 0 for each in heard) == 3


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (lambda: her_roll("61626"), ["q"]),
        (after_her_turn, ["ctrl+c", "ctrl+q"]),
        (after_her_turn, ["tab", "up", "enter"]),
    ],
)
async def test_quitting_asks_first_and_her_keys_cannot_say_yes(table, keys):
    async with sit(table()) as seat:
        for answer in ["right", "tab", "1", "enter"], ["space"], ["y"]:
            assert not seat.has_quit
            assert not seat.says("Quit the game?")
            await seat.press(*keys)
            await seat.until("Quit the game?")
            await seat.press(*answer)
        assert seat.has_quit


@pytest.mark.parametrize("rules", [SMALL_MAXI, SMALL_YAMS4], ids=["six dice", "columns"])
async def test_nothing_is_cut_off(rules):
    use_language("de")
    table = new_table("Mia", "Wolfeschlegelsteinhausen", rules=rules, strict=True, **MIA)
    async with sit(table) as seat:
        for keys in ["enter", "space", "down"], ["enter"]:
            await seat.press(*keys)
            for size in (40, 16), (80, 23), (120, 34):
                await seat.resize(*size)
                assert seat.cut_off() == []


SIZES = pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids="{0[0]}x{0[1]}".format)


@SIZES
def test_the_look_of_her_choices(looks_right, size):
    assert looks_right(her_roll("53535", times=3, strict=True), size=size)


def test_the_look_of_glowing_dice(looks_right):
    table = her_roll("61626")
    table.toggle_hold(0)
    assert looks_right(table, until=lambda: table.tipped)


@SIZES
def test_the_look_of_the_hand_over(looks_right, size):
    assert looks_right(after_her_turn(), size=size)


def test_no_two_widgets_share_a_name():
    """A screen's stylesheet outlives the screen, and would restyle the namesake of its widget."""
    sources = Path(tui.__file__).parent.rglob("*.py")
    names = Counter(
        name
        for each in sources
        for name in re.findall(r"(?m)^class ([A-Z]\w+)", each.read_text("utf-8"))
    )
    assert [name for name, count in names.items() if count > 1] == []
