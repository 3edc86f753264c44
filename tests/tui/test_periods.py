import pytest

from tests.faults import sql
from tests.playing import play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.text.language import LANGUAGES, _, use_language


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_statistics_of_the_evening_the_year_and_all_time(language):
    use_language(language)
    play_on(saved_game("Oldie", "Bo"))
    sql("UPDATE games SET started = '2020-06-01T18:00+00:00', ended = '2020-06-01T19:00+00:00'")
    play_on(saved_game("Ada", "Bo"))
    sql("UPDATE seats SET given_up = 0")
    async with sit(saved_game()) as seat:
        await seat.press("s", "tab")
        await seat.until(lambda: seat.says("Oldie"))
        await seat.press("p")
        await seat.until(lambda: seat.says("★"))
        assert not seat.says("Oldie")
        assert not seat.cut_off(), seat.text
        await seat.click(_("The evening"))
        await seat.click(_("This year"))
        await seat.until(lambda: not seat.says("★"))
        assert seat.says("Ada")
        assert not seat.says("Oldie")
        await seat.press("P")
        await seat.until(lambda: seat.says("Oldie"))
