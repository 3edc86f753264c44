"""Play the real app to a few positions, and save what it shows in docs/images."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.svg import picture
from yatzy_tui.config import CHANCES
from yatzy_tui.engine import rule_set
from yatzy_tui.host.commands import Resume
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.table.players import seat_players
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.themes import palette_of

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FAMILY = seat_players(["Ada", "Bo", "Cléo", "Dan"])


def family_game(seed: str, turns: int, rules: str = "basic") -> Table:
    """Everyone holds the face that they have most of, and writes the highest score."""
    table = Table(Setup(rule_set(rules), FAMILY, seed))
    while table.game.turn < turns:
        while table.game.rolls_left and len(table.held) < table.game.rules.dice:
            table.roll()
            dice = table.game.dice
            most = max(sorted(dice, reverse=True), key=dice.count)
            table.held = frozenset(at for at, face in enumerate(dice) if face == most)
        options = table.game.options()
        table.write(max(options, key=options.__getitem__))
    return table


async def photograph(name: str, table: Table, *keys: str, size: tuple[int, int]) -> None:
    saved = SavedGame(Database(), table)
    app = YatzyApp(Host(Store(saved.database), opening=Resume(saved)))
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        for key in keys:
            await pilot.press(key)
            await pilot.pause()
            await app.workers.wait_for_complete()
            await pilot.pause()
        await pilot.pause(0.2)
        svg = picture(
            app.screen._compositor.render_strips(), *size, behind=palette_of(app.theme).table
        )
    (IMAGES / f"{name}.svg").write_text(svg, encoding="utf-8")


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    keys = ("space", "1", "2", "5", "space", "l")
    await photograph("table", family_game("1434", 33), *keys, size=(160, 44))
    await photograph("columns", family_game("8", 70, "yams4"), "space", "g", size=(80, 24))
    await photograph("tip", family_game("8", 17), "space", "t", size=(120, 28))
    await photograph("review", family_game("8", 56), "v", size=(80, 38))
    to_a_mistake = ("v", "enter", *["down"] * 9, "m")
    await photograph("steps", family_game("8", 56), *to_a_mistake, size=(120, 40))
    CHANCES.set("on")
    await photograph("chances", family_game("8", 25), "space", "t", size=(80, 24))


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["YATZY_TUI_HOME"] = home
        asyncio.run(main())
