"""Play the real app to a few positions, and save what it shows in docs/images."""

import asyncio
import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.svg import picture
from yatzy_tui.coach.thumb import sound_cell
from yatzy_tui.config import CHANCES, LESSON
from yatzy_tui.engine import rule_set
from yatzy_tui.host.commands import Resume
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.table.players import Help, seat_players
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.themes import palette_of

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FAMILY = seat_players(["Anna", "Erik", "Lo", "Mormor"])
FIRST_FRIDAY = datetime(2025, 10, 3, 18, 30)


def family_game(seed: str, turns: int, rules: str = "basic") -> Table:
    """Everyone holds the face that they have most of, and writes a sound box."""
    table = Table(Setup(rule_set(rules), FAMILY, seed))
    while table.game.turn < turns:
        while table.game.rolls_left and len(table.held) < table.game.rules.dice:
            table.roll()
            dice = table.game.dice
            most = max(sorted(dice, reverse=True), key=dice.count)
            table.held = frozenset(at for at, face in enumerate(dice) if face == most)
        table.write(str(sound_cell(table.game.rules, table.game.options())))
    return table


def on_the_pad(table: Table) -> Table:
    """Return the same game, as if its dice had been real."""
    return Table(replace(table.setup, real_dice=True), table.moves)


def with_a_child(table: Table) -> Table:
    """Return the same game, as if the player to move were a child."""
    players = list(table.setup.players)
    players[table.game.current] = replace(table.player, help=Help.CHILD)
    return Table(replace(table.setup, players=tuple(players)), table.moves)


def fill_the_record() -> None:
    """Save the games of five Friday evenings, with four games in each."""
    with Database() as database:
        for number in range(20):
            saved = SavedGame(database, family_game(f"Friday {number}", 56))
            saved.save()
            weeks, earlier = divmod(number, 4)
            began = FIRST_FRIDAY + timedelta(weeks=weeks, minutes=35 * earlier)
            times = [(began + timedelta(minutes=n)).astimezone(UTC).isoformat() for n in (0, 30)]
            with database.writing() as connection:
                query = "UPDATE games SET started = ?, ended = ? WHERE id = ?"
                connection.execute(query, [*times, saved.id])


async def photograph(
    name: str, opening: Table | Draft, *keys: str, size: tuple[int, int] = (80, 24)
) -> None:
    """Press the keys, each when the coach has finished, and save the screen."""
    host = Host(Store(Database()))
    if isinstance(opening, Table):
        host.send(Resume(SavedGame(host.store.database, opening)))
    app = YatzyApp(host, opening if isinstance(opening, Draft) else None)
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        for key in keys:
            await pilot.press(key)
            await pilot.pause(0.05)
            # The host is always at work, and so is a set-up that waits for its editor.
            while len(app.workers) > 1 and not (app.screen.is_modal or isinstance(opening, Draft)):
                await pilot.pause(0.05)
        await pilot.pause(0.2)
        svg = picture(
            app.screen._compositor.render_strips(), *size, behind=palette_of(app.theme).table
        )
    (IMAGES / f"{name}.svg").write_text(svg, encoding="utf-8")


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    LESSON.set("given")
    finished, a_turn = family_game("1434", 56), ("space", "1", "2", "5", "space", "l")
    await photograph("set-up", Draft(players=list(FAMILY[:3])))
    all_odd = "a", "down", "down", "enter", *"All odd", "down", *"135"
    await photograph("rule-editor", Draft(), "up", "up", "up", "space", "home", "enter", *all_odd)
    await photograph("table", family_game("1434", 33), *a_turn, size=(160, 45))
    await photograph("turn", family_game("1434", 33), *a_turn)
    await photograph("small", family_game("1434", 33), *a_turn, size=(40, 16))
    await photograph("columns", family_game("8", 70, "yams4"), "space", "g", size=(100, 24))
    await photograph("score-pad", on_the_pad(family_game("1434", 28)), "l", "2", "8")
    await photograph("child", with_a_child(family_game("1434", 33)), "enter", "space", "1")
    her_turn = "enter", *a_turn[:-1], "enter"
    await photograph("hand-over", with_a_child(family_game("1434", 33)), *her_turn)
    await photograph("results", finished)
    await photograph("review", finished, "v")
    await photograph("steps", finished, "v", "c")
    CHANCES.set("on")
    await photograph("tip", family_game("8", 25), "space", "t")
    with TemporaryDirectory() as home:  # for a record without the games above
        os.environ["YATZY_TUI_HOME"] = home
        fill_the_record()
        for at, page in enumerate(("tonight", "records", "players", "games")):
            await photograph(page, Draft(), "f3", *["tab"] * at)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(YATZY_TUI_HOME=home, COLORTERM="truecolor", TERM="xterm-256color")
        for name in "NO_COLOR", "COLORFGBG":
            os.environ.pop(name, None)
        asyncio.run(main())
