import asyncio
from dataclasses import replace

import pytest

from tests.host.test_workshop import TINY_MAXI
from tests.plain.test_chances import needing_27
from tests.playing import new_table, saved_game
from tests.solver.small_rules import SMALL_TRIPLE
from tests.tui.seat import sit
from yatzy_tui.config import CHANCES, remembered
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.lines import width_of
from yatzy_tui.drawing.meters import readings
from yatzy_tui.drawing.palette import DARK
from yatzy_tui.drawing.table_layout import lay_out_table
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host import workshop
from yatzy_tui.host.commands import AddPlayer
from yatzy_tui.solver.answers import Chances
from yatzy_tui.table.players import Help
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import LANGUAGES, use_language


async def test_the_menu_turns_them_on_and_they_follow_the_game():
    async with sit(needing_27()) as seat:
        assert "%" not in seat.text
        await seat.press("tab")
        await seat.click("Chance to win")
        await seat.press("escape")
        await seat.until(lambda: "%" in seat.text)
        assert remembered("chances") == "on"
        await seat.press("1", "2", "space")  # two fours can't make 27
        await seat.until(lambda: seat.says("100% 0%"))
        seat.app.screen.send(AddPlayer("Cy"))
        await seat.until(lambda: seat.text.count("%") == 3)
        assert seat.table.tipped == set()


@pytest.mark.parametrize("table", [new_table(strict=True), new_table("Ada")])
async def test_none_in_a_strict_game_or_alone(table):
    CHANCES.set("on")
    async with sit(table) as seat:
        await seat.press("tab")
        assert "Chance to win" not in seat.text
        await seat.press("escape")
        assert "Chance to win" not in seat.text


async def test_the_old_figures_stay_while_keys_go_on_and_only_the_latest_is_asked(monkeypatch):
    asked, allowed = [], asyncio.Semaphore(1)

    async def slowly(_workshop, game, _progress):
        asked.append(game.turn)
        await allowed.acquire()
        return Chances((0.5 + game.turn / 10, 0.5 - game.turn / 10), is_exact=False)

    monkeypatch.setattr(workshop.Workshop, "chances", slowly)
    CHANCES.set("on")
    async with sit(new_table()) as seat:
        await seat.until(lambda: "~50%" in seat.text)
        await seat.press("space", "m", "enter", "space", "m", "enter")
        assert (seat.game.turn, seat.text.count("~50%")) == (2, 2)
        allowed.release()
        allowed.release()
        await seat.until(lambda: "~70%" in seat.text)
    assert asked == [0, 0, 2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_fit_under_every_card(language):
    use_language(language)
    for rules in RULE_SETS:
        for count, size in (2, (80, 23)), (4, (80, 23)), (30, (40, 15)), (5, (200, 54)):
            table = new_table(*(f"Player {n}" for n in range(count)), rules=rules)
            plan = lay_out_table(table, *size, shows_chances=True)
            chances = readings(Chances((1 / count,) * count, is_exact=False))
            picture = CardPicture(table.game, table.setup.players, plan.card, DARK, chances=chances)
            lines = picture.lines(plan.card_height)
            assert {width_of(line) for line in lines} == {plan.card.width}
            shown = sum(span.text.count("%") for line in lines for span in line)
            assert shown == count or (count > 4 and shown >= 3)
            assert size[0] < 80 or not plan.card.hidden_rows(plan.card_height)


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_tip_says_that_it_plays_to_win(size):
    async with sit(needing_27(), size) as seat:
        await seat.press("t")
        await seat.until(lambda: seat.says("You need 27:"))
        assert size < (80, 24) or seat.says("Best on average: Write Chance (0% to win).")
        assert not seat.cut_off()


async def test_a_young_player_is_led_to_win_without_figures():
    table = needing_27().table
    bo, ada = table.setup.players
    setup = replace(table.setup, players=(bo, replace(ada, help=Help.CHILD)))
    async with sit(Table(setup, table.moves)) as seat:
        await seat.until(lambda: seat.view.tip)
        assert (seat.table.held, "%" in seat.text) == ({2, 3, 4}, False)


async def test_a_long_build_has_a_bar_while_tips_come(held_builds):
    async with sit(new_table(rules=TINY_MAXI), workshop=held_builds) as seat:
        await seat.press("space", "t")
        await seat.until(lambda: seat.says("The figures are estimates.") and "50%" in seat.text)
        assert seat.says("The coach is studying")
        held_builds.may_end.set()
        await seat.until(lambda: not seat.says("The coach is studying"))


async def test_a_tip_for_a_cell_with_real_dice(empty_cache):
    async with sit(saved_game(rules=SMALL_TRIPLE, real_dice=True)) as seat:
        await seat.press(*"66666", "t")
        await seat.until(lambda: seat.says("Write 150 in Yatzy in column 3."))
        assert (seat.view.pointer, "▶C✦Yatzy" in seat.text) == ("yatzy@3", True)
        await seat.press("t")
        assert [turn.box for turn in seat.table.turns] == ["yatzy@3"]
