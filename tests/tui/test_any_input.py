"""Random keys, clicks, turns of the wheel and sizes, over all screens. Nothing may break."""

from random import Random

import pytest

from tests.playing import play_on, saved_game
from tests.solver.small_rules import SMALL_MAXI, SMALL_YAMS4
from tests.tui.seat import sit
from tests.tui.test_rule_editor import TO_THE_EDITOR
from yatzy_tui.config import CHANCES, PAUSES
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame

SEEDS, STEPS = range(1), 30  # raise them to search longer
SIX = "Ada", "[/b]", "李雷", "Mormor", "Morfar", "Wolfeschlegelsteinhausen"
COMMON_KEYS = ["enter", "space", "escape", "tab", "up", "down", "left", "right"]
KEYS = [
    *COMMON_KEYS * 5,
    *"abcdefghijklmnoprstuvwxyz0123456789?",
    *[
        "backspace",
        "delete",
        "home",
        "end",
        "pageup",
        "pagedown",
        "shift+tab",
        "ctrl+r",
        "f2",
        "f3",
    ],
]
SIZES = [(40, 16), (39, 15), (47, 21), (64, 24), (79, 40), (80, 24), (80, 25), (120, 36), (150, 17)]

# Each is what the app opens with, and the keys that lead from there to a screen.
OPENINGS = {
    "set-up": (lambda: Draft.prepared(Database()), []),
    "new box": (Draft, [*TO_THE_EDITOR, "a", "enter"]),
    "welcome": (lambda: play_on(saved_game(*SIX), 9) and None, []),
    "table": (lambda: play_on(saved_game(*SIX, rules="junior"), 35), []),
    "columns": (lambda: play_on(saved_game(*SIX, rules=SMALL_YAMS4), 20), []),
    "computers": (lambda: saved_game("Ada", rules=SMALL_MAXI, bots=["easy", "champion"]), []),
    "child": (lambda: saved_game("Mia", rules=SMALL_YAMS4, children=["Mia"]), ["enter", "space"]),
    "children": (lambda: play_on(saved_game(*SIX, rules=SMALL_MAXI, children=SIX[1:]), 2), []),
    "pad": (lambda: saved_game(*SIX, rules="american", real_dice=True), []),
    "pad with columns": (lambda: saved_game(rules=SMALL_YAMS4, real_dice=True), []),
    "results": (lambda: play_on(saved_game(*SIX, rules="junior")), []),
    "review": (lambda: play_on(saved_game(*SIX, rules="junior")), ["v"]),
    "steps": (lambda: play_on(saved_game(rules=SMALL_YAMS4)), ["v", "enter"]),
    "practice": (lambda: play_on(saved_game(rules="junior")), ["v", "m", "t"]),
    "tonight": (lambda: play_on(saved_game(*SIX, rules="junior")), ["s"]),
    "records": (lambda: Draft.prepared(Database()), ["f3", "tab"]),
    "players": (lambda: saved_game(*SIX), ["s", "tab", "tab"]),
    "games": (lambda: saved_game(*SIX), ["s", "shift+tab"]),
    "help": (lambda: saved_game(rules="triple"), ["?"]),
}


async def do_anything(seat, random):
    width, height = seat.app.size
    place = random.randrange(width), random.randrange(height)
    match random.choices(["keys", "click", "wheel", "size"], [10, 6, 1, 2])[0]:
        case "keys":
            await seat.press(*random.choices(KEYS, k=random.randint(1, 4)))
        case "click":
            await seat.click_at(*place)
        case "wheel":
            await seat.wheel(*place, random.choice([-1, 1]))
        case "size":
            await seat.resize(*random.choice(SIZES))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", OPENINGS)
async def test_nothing_breaks_and_the_game_stays_saved(opening, monkeypatch, seed):
    monkeypatch.setitem(PAUSES, "normal", 0.01)
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    CHANCES.set("on" if opening in ("table", "computers") else "off")
    play_on(saved_game("Ada", "Bo", rules="junior"))
    random, (make, keys) = Random(f"{opening}/{seed}"), OPENINGS[opening]
    async with sit(make()) as seat:
        for key in keys:
            await seat.press(key)
            if keys[0] != TO_THE_EDITOR[0]:  # the set-up has a worker that waits for the editor
                await seat.until(lambda: len(seat.app.workers) == 1)
        for _step in range(STEPS):
            await do_anything(seat, random)
            if seat.has_quit:
                break
            assert seat.text.strip()
    if saved := seat.app.host.store.current:
        assert SavedGame.load(Database(), saved.id).table.moves == saved.table.moves
