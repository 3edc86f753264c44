"""Nothing is cut off at 80x24, in any language and rule set."""

from itertools import cycle

import pytest

from tests.playing import new_table, play_on, saved_game, solution
from tests.tui.seat import sit
from yatzy_tui.engine import IllegalMove, Reason
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.draft import Draft
from yatzy_tui.table.table import Refusal, Refused
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.coach import advice
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.text.play import why_not

languages = pytest.mark.parametrize("language", LANGUAGES)


async def fits_after_each(seat, *keys):
    for key in keys:
        await seat.press(key)
        assert not seat.cut_off(), seat.text


@languages
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
async def test_the_table(language, rules):
    use_language(language)
    table = play_on(new_table("Ada", "Bo", "Cléo", "Dan", rules=rules), 4 * len(rules.boxes) - 5)
    async with sit(table) as seat:
        assert all(box_name(box) in seat.text for box in rules.box_ids)
        assert seat.app.screen.plan.card.columns >= (4 if rules.dice == 5 else 2)
        await fits_after_each(seat, "1", "enter", "space", "u", "a", "enter", "down", "enter")
        await fits_after_each(seat, "?", "q")
        play_on(table)
        seat.app.play(table)
        await fits_after_each(seat, "down")


@languages
async def test_the_setup(language):
    use_language(language)
    async with sit(Draft()) as seat:
        await fits_after_each(seat, "enter", "A", "enter", "a", "enter", "down", "down")
        await fits_after_each(seat, *["right"] * len(RULE_SETS))
        await fits_after_each(seat, *["down"] * len(seat.app.screen.choices()))


@languages
async def test_the_record(language):
    use_language(language)
    play_on(saved_game("Ada", "Bo"))
    play_on(saved_game("Ada", "Bo"), 3)
    async with sit(None) as seat:
        await fits_after_each(seat, "down", "s", "enter", "escape", "delete", "escape", "down", "r")
        await fits_after_each(seat, "tab", "r", "right", "r", "enter", "B", "o", "enter", "enter")


@languages
@pytest.mark.parametrize("rules", ["american", "maxi"])
async def test_the_score_pad_and_jokers(language, rules):
    use_language(language)
    table = new_table(rules=rules, real_dice=True)
    sixes = ["6"] * table.game.rules.dice
    async with sit(table) as seat:
        await fits_after_each(seat, "space", "a", *sixes, "6", "enter", "?", "q")
        await seat.press(*sixes, "enter")
        await fits_after_each(seat, *sixes, "a", "f", "enter", "u")


@languages
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
async def test_every_refusal_and_every_sum(language, rules):
    use_language(language)
    table = play_on(new_table(rules=rules), 6)
    table.roll()
    async with sit(table) as seat:
        screen, game = seat.app.screen, table.game
        errors = [
            *(IllegalMove(reason, "three_of_a_kind") for reason in Reason),
            *map(Refused, Refusal),
        ]
        for box, error in zip(cycle(game.options()), errors):
            screen.turn.point(box)
            screen.tell(why_not(error, game))
            screen.repaint()
            assert not seat.cut_off(), seat.text


@languages
@pytest.mark.parametrize("rules", ["scandinavian", "american"])
async def test_the_coach(language, rules):
    use_language(language)
    solution(rules)
    table = saved_game("Ada", rules=rules, tips=["Ada"], bots=["perfect"])
    async with sit(table) as seat:
        for _turn in range(3):
            await fits_after_each(seat, "t", "space", "down", "space", "space")
            assert seat.says(advice(seat.view.tip, table.game.options()))
            await fits_after_each(seat, "enter", "space")
        seat.app.play(play_on(table))
        await fits_after_each(
            seat, "down", "v", "escape", "s", "tab", "escape", "n", "down", "down"
        )
