"""Nothing is cut off at 80x24, in any language and rule set."""

from itertools import cycle, product

import pytest

from tests.playing import new_table, play_on, saved_game, solution
from tests.tui.seat import sit
from yatzy_tui.engine import IllegalMove, Reason
from yatzy_tui.engine.rule_sets import RULE_SETS, rule_set
from yatzy_tui.host.draft import Draft
from yatzy_tui.table.log import NotAllowed, Refusal
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.text.play import why_not

languages = pytest.mark.parametrize("language", LANGUAGES)


async def fits_on(seat, screen, *keys):
    """Each of these keys leads to that screen, with all of it in view."""
    for key in keys:
        await seat.press(key)
        await seat.until(lambda: len(seat.app.workers) == 1)
        assert type(seat.app.screen).__name__ == screen, (key, seat.text)
        assert not seat.cut_off(), seat.text


# The other rule sets have no box that these lack.
WITH_EVERY_BOX = ("scandinavian", "maxi", "american", "yams4", "triple")


@pytest.mark.parametrize(
    ("language", "rules"),
    sorted(
        {*product(LANGUAGES, WITH_EVERY_BOX), *product(["en", "fi"], (r.id for r in RULE_SETS))}
    ),
)
async def test_the_table(language, rules):
    use_language(language)
    rules = rule_set(rules)
    table = play_on(new_table("Ada", "Bo", "Cléo", "Dan", rules=rules), 4 * rules.rounds - 1)
    async with sit(table) as seat:
        assert all(box_name(box, rules) in seat.text for box in rules.box_ids)
        card = seat.app.screen.plan.card
        assert card.lanes == len(rules.columns)
        assert card.columns >= (1 if card.lanes > 1 else 4 if rules.dice == 5 else 2)
        await fits_on(seat, "DiceScreen", "1", "enter", "space", "u", "a", "down")
        await fits_on(seat, "HelpScreen", "?")
        await seat.press("q", "enter", "enter")
        await fits_on(seat, "ResultsScreen", "down")


@languages
async def test_the_menu(language):
    use_language(language)
    async with sit(saved_game()) as seat:
        await fits_on(seat, "Menu", "tab", "down", "down", "down")
        await fits_on(seat, "Pick", "enter")
        await fits_on(seat, "NameDialog", "enter", "enter")


@languages
async def test_the_setup(language):
    use_language(language)
    async with sit(Draft()) as seat:
        await fits_on(seat, "SetupScreen", "enter", "A", "enter", "a", "enter", "down", "down")
        await fits_on(seat, "SetupScreen", *["right"] * len(RULE_SETS))
        await fits_on(seat, "SetupScreen", *["down"] * seat.app.screen.choices.option_count)


@languages
async def test_the_record(language):
    use_language(language)
    play_on(saved_game("Ada", "Bo"))
    play_on(saved_game("Cy", "Bo"), 3)
    async with sit(None) as seat:
        await fits_on(seat, "WelcomeScreen", "down")
        await fits_on(seat, "RecordScreen", "s")
        await fits_on(seat, "SavedGameScreen", "enter")
        await fits_on(seat, "RecordScreen", "escape")
        await fits_on(seat, "Question", "delete")
        await fits_on(seat, "RecordScreen", "escape", "down", "r", "tab", "r", "right")
        await fits_on(seat, "NameDialog", "r", "C", "y")
        await fits_on(seat, "Question", "enter")
        await fits_on(seat, "RecordScreen", "enter")


@languages
@pytest.mark.parametrize("rules", ["american", "maxi"])
async def test_the_score_pad_and_jokers(language, rules):
    use_language(language)
    table = new_table(rules=rules, real_dice=True)
    sixes = ["6"] * table.game.rules.dice
    async with sit(table) as seat:
        await fits_on(seat, "ScorePadScreen", "space", *sixes, "6", "enter")
        await fits_on(seat, "HelpScreen", "?")
        await seat.press("q", *sixes, "enter")
        await fits_on(seat, "ScorePadScreen", *sixes, "a", "f", "enter", "u")


@languages
@pytest.mark.parametrize("rules_id", ["forced", "maxi", "yams4", "triple"])
async def test_every_refusal_and_every_sum(language, rules_id):
    use_language(language)
    rules = rule_set(rules_id)
    table = play_on(new_table(rules=rules), 6)
    table.roll()
    longest = max(rules.cell_ids, key=lambda cell: len(box_name(cell, rules)))
    async with sit(table) as seat:
        errors = [
            *(IllegalMove(reason, longest) for reason in Reason),
            *(NotAllowed(reason, name="Ada", box=longest, most=9) for reason in Refusal),
        ]
        for box, error in zip(cycle(table.game.options()), errors):
            seat.view.point(box)
            seat.app.screen.tell(why_not(error, table.game))
            assert not seat.cut_off(), seat.text


@pytest.mark.parametrize(("language", "rules"), [*zip(LANGUAGES, cycle(["basic", "american"]))])
async def test_the_coach(language, rules):
    use_language(language)
    solution(rules)
    saved = saved_game("Ada", rules=rules, tips=["Ada"], bots=["perfect"])
    table = play_on(saved, 2 * len(saved.table.game.rules.boxes) - 6).table
    async with sit(saved) as seat:
        while not table.game.is_over:
            await fits_on(seat, "DiceScreen", "t", "space", "down", "space", "space")
            await seat.until(lambda: seat.view.tip)
            assert seat.says(f"{seat.app.screen.keys['tip']} " + _("takes the tip"))
            await fits_on(seat, "DiceScreen", "enter")
            await seat.press("space")
            await seat.until(lambda: not table.bot_to_move)
        await fits_on(seat, "ResultsScreen", "down")
        await fits_on(seat, "ReviewScreen", "v")
        await seat.press("escape")
        await fits_on(seat, "SetupScreen", "n", "down", "down")
