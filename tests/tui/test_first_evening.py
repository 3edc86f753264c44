from tests.tui.seat import sit
from tests.tui.test_setup import draft_of
from yatzy_tui.text.language import use_language


async def test_the_set_up_names_the_last_games_computers_in_todays_language():
    draft = draft_of("Ada", computers=2)
    draft.rename(2, "Robbie")
    use_language("de")
    async with sit(draft) as seat:
        assert seat.says("Bot Mittel")
        await seat.press("enter")
        assert [each.name for each in seat.table.setup.players] == ["Ada", "Bot Mittel", "Robbie"]
