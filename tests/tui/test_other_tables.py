"""Real dice, house rules, and the rule sets that limit the choice."""

from tests.playing import dice, new_table, play_on, saved_game, turns
from tests.tui.seat import sit
from yatzy_tui.engine import Roll
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame


async def test_real_dice_are_typed_mended_and_written():
    async with sit(saved_game(real_dice=True)) as seat:
        await seat.press(*"66651")
        assert seat.row("Chance") == ["(24)", "·"]
        await seat.press("backspace", "7")
        assert seat.says("A die shows 1 to 6")
        assert seat.row("Chance") == ["·", "·"]
        await seat.press("(", "enter", "backspace")
        assert SavedGame.load(Database(), 1).table.moves == turns("66655 full_house")


async def test_real_dice_by_mouse():
    async with sit(new_table(real_dice=True)) as seat:
        for label in " 6   ←", "←", *[" 2   3"] * 5, "Write":
            await seat.click(label)
        assert seat.game.cards[0].boxes == {"yatzy": 50}


async def test_with_real_dice_take_back_goes_back_any_number_of_turns():
    moves = turns("11123 ones", "22213 twos", "33312 threes", "44412 fours")
    async with sit(new_table(moves=moves, real_dice=True)) as seat:
        await seat.press("5", "u", "u", "u", at=[0, 1, 1.15, 1.3])
        assert (seat.game.turn, seat.game.dice) == (1, dice("22213"))
        await seat.press("backspace", "2", "b", "enter")
        assert seat.game.cards[1].boxes == {"twos": 8}


async def test_the_take_back_key_kept_down_does_not_wipe_the_game():
    moves = turns(*(f"12345 {box}" for box in ["ones", "twos", "threes", "fours"] for _ in "AB"))
    async with sit(new_table(moves=moves, real_dice=True)) as seat:
        times = [0, *(0.5 + n / 30 for n in range(40))]
        await seat.press(*"u" * len(times), at=times)
        assert seat.game.turn == 6


async def test_the_screen_explains_a_joker():
    table = new_table("Ada", rules="american", moves=[*turns("11111 yatzy"), Roll(dice("44444"))])
    async with sit(table) as seat:
        assert seat.says("Joker! It must go in Fours. It earns 100 extra.")
        await seat.press("m")
        assert (seat.says("Chance is not on offer."), seat.view.pointer) == (True, "fours")
        await seat.press("enter")
        assert (seat.row("Joker extra"), seat.row("Total")) == (["100"], ["170"])


async def test_the_screen_explains_a_forced_box():
    async with sit(new_table(rules="forced")) as seat:
        await seat.press("space")
        assert seat.says("the next box is Ones")


async def test_maxi_shows_each_players_saved_rolls_and_has_a_sixth_die():
    async with sit(play_on(new_table(rules="maxi"), 3)) as seat:
        assert seat.says("Saved rolls Ada 4 Bo 2")
        await seat.press("space", "-", "y")
        assert seat.says("Roll 1 of 5")
        assert (seat.table.held, seat.view.pointer) == ({5}, "yatzy")
        await seat.pilot.resize_terminal(100, 30)
        await seat.until(lambda: not seat.says("Saved rolls Ada"))
        assert seat.row("Saved rolls") == ["4", "2"]


async def test_the_setup_offers_house_rules_and_real_dice(home):
    home.mkdir()
    (home / "cabin.toml").write_text('name = "[/b] Cabin"\nbonus = 0\nwithout = ["ones"]')
    (home / "broken.toml").write_text("rols = 2")
    async with sit(None) as seat:
        assert seat.says("Did you mean “rolls”?")
        await seat.press("A", "enter", "tab", "tab", "left", "down", "down", "right", "enter")
        assert seat.says("[/b] Cabin")
        assert seat.says("Real dice")
        assert "Bonus" not in seat.text

    (home / "cabin.toml").write_text('name = "[/b] Cabin"\nbonus = 9')
    async with sit(None) as seat:
        await seat.press("enter")
        assert (seat.game.rules.bonus, seat.table.setup.real_dice) == (9, True)
