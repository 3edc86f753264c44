import sys

import pytest
from rich.cells import cell_len
from textual import events

from tests.playing import host_of, play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.engine import rule_set
from yatzy_tui.host.commands import AddPlayer, Rename
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.table.players import Animal, Help, Level, Player, name_key
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.text.rules import rules_name
from yatzy_tui.text.setup import animal_name, dice_setting, help_names, seat_advice
from yatzy_tui.tui.keymap import key_name

TO_THE_ROWS = ("down", "down")  # from the name field


def draft_of(*names, computers=0, **options):
    draft = Draft(**options)
    for name in names:
        draft.add(name)
    for _computer in range(computers):
        draft.add_computer(bot_name)
    return draft


def family():
    draft = draft_of("Anna", "Lo", "Erik", computers=1, known_names=["Mormor", "Farfar"])
    draft.set_help(1, Help.CHILD)
    return draft


def played(name, kind):
    draft, store = Draft(), Store(Database())
    draft.set_help(draft.add(name), kind)
    store.begin(draft.setup(), recall=False)
    play_on(store.current, 1)


def young_at(table):
    return [player.name for player in table.setup.players if player.is_child]


async def test_two_people_reach_their_first_roll_by_typing_their_names():
    async with sit(Draft()) as seat:
        await seat.press(*"Ada", "enter", *"Bx", "backspace", "o", "enter", "enter", "space")
        assert seat.game.players == ("Ada", "Bo")
        assert seat.game.rolls_left == 2


async def test_a_first_game_is_started_with_the_mouse_alone():
    async with sit(Draft()) as seat:
        await seat.double_click("+ Fox")
        for words in "+ Bear", "+ Computer", "Tips", "●●● ":
            await seat.click(words)
        assert seat.says("Perfect bot")
        assert seat.says("Plays for the best average.")
        await seat.click("Bear     Alone")  # the animal, and not the name
        await seat.click_at(2, seat.find("Fox")[1])
        await seat.click("Start the game")
        fox, frog, computer = seat.table.setup.players
        assert (fox.name, fox.animal, fox.help, fox.colour) == ("Fox", Animal.FOX, Help.TIPS, 3)
        assert (frog.name, frog.animal, computer.bot) == ("Frog", Animal.FROG, Level.PERFECT)


def test_an_animals_name_is_never_offered_twice():
    draft = Draft()
    while animal := draft.spare_animal(animal_name):
        draft.add_animal(animal, animal_name)
    assert [(p.name, p.animal) for p in draft.players] == [(animal_name(a), a) for a in Animal]
    draft.next_animal(0, animal_name)
    assert (draft.players[0].name, draft.players[0].animal) == ("Fox", Animal.BEAR)


async def test_a_bad_name_gets_a_message_and_stays_in_the_field():
    async with sit(draft_of("Ada")) as seat:
        for name, complaint in [
            ("ada ", "“ada” is already playing"),
            ("x" * 41, "at most 40 characters; this one has 41"),
        ]:
            seat.app.post_message(events.Paste(name))
            await seat.press("enter")
            assert seat.says(complaint)
            assert seat.lines_of("NameField")[0].strip() == name.strip()
            await seat.press("escape")
            assert not seat.says(complaint)


async def test_no_game_starts_without_a_player_and_no_control_character_is_shown():
    async with sit(Draft()) as seat:
        for keys in ["enter"], ["space", "enter"]:
            await seat.press(*keys)
            assert seat.says("can't be empty")
        seat.app.post_message(events.Paste("A\x1b[2J"))
        await seat.press("enter")
        assert seat.says("control character")
        assert "[2J" in seat.text
        assert "\x1b" not in seat.text


async def test_rename_reorder_remove_and_choose_by_keyboard():
    async with sit(draft_of("Ada", "Bo", "[/b]")) as seat:
        await seat.press(*TO_THE_ROWS, "down")
        assert seat.is_lit("Bo")
        assert not seat.is_lit("Ada")
        await seat.press("up", "enter", *"Ida", "enter")
        await seat.press(*TO_THE_ROWS, "a", "c", "right", "up", "delete")
        await seat.press("escape", "down", "enter")  # a computer
        await seat.press("up", "enter", "right", "escape")  # strict, under More…
        await seat.press("up", "up", "up", "right", "enter")
        setup = seat.table.setup
        assert seat.game.players == ("Ida", "[/b]", "Medium bot")
        assert (setup.players[0].animal, setup.players[0].colour) == (Animal.OWL, 3)
        assert (setup.rules.id, setup.strict) == ("scandinavian", True)


async def test_rename_reorder_remove_and_choose_by_mouse():
    async with sit(draft_of("Ada", "Bo", "Cléo")) as seat:
        await seat.double_click("×", nth=1)
        await seat.click("↑ ×")
        await seat.click("Ada")
        await seat.type("Ida")
        await seat.click("Basic")
        assert seat.says("Yams, 4 columns 56 rounds")
        assert not seat.says("A short first game")
        await seat.press(*["down"] * 5)
        assert seat.says("A short first game")
        await seat.click("Scandinavian")
        assert seat.says("Basic with Four of a kind")
        for words in "More…", "Dark", "Back", "Start the game":
            await seat.click(words)
        assert seat.game.players == ("Cléo", "Ida")
        assert (seat.game.rules.id, seat.app.theme) == ("scandinavian", "light")


async def test_every_label_follows_the_language():
    async with sit(draft_of("Ada")) as seat:
        for words in "More…", "English":
            await seat.click(words)
        assert seat.says("Retour")
        assert seat.says("Langue")
        await seat.press("escape")
        changed = seat.text
        assert seat.says("Entrée Commencer")
        assert seat.says("+ Robot")
        assert not seat.cut_off()
    async with sit(draft_of("Ada")) as seat:
        assert seat.text == changed


@pytest.mark.parametrize(("strict", "words"), [(False, "Tips Child Alone"), (True, "Child Alone")])
async def test_space_goes_round_the_kinds_of_help(strict, words):
    async with sit(draft_of("Ada", strict=strict)) as seat:
        await seat.press(*TO_THE_ROWS)
        for word in words.split():
            await seat.press("space")
            assert [each for each in words.split() if seat.is_lit(each)] == [word]
        assert seat.says("Tips") is not strict


async def test_editing_keys_and_pasted_lines_stay_in_order():
    async with sit(Draft()) as seat:
        seat.app.post_message(events.Paste("Cy\r\n\r\nDi\n"))
        await seat.press("enter", *"Adx", "ctrl+u", *"da", "home", "A", "enter", "enter")
        assert seat.game.players == ("Cy", "Di", "Ada")


async def test_a_pasted_list_stops_at_the_first_bad_name_and_shows_the_newest():
    async with sit(Draft()) as seat:
        names = [*(f"P{number}" for number in range(1000)), "p7", "Z"]
        seat.app.post_message(events.Paste("\n".join(names)))
        await seat.until("“p7” is already playing")
        assert seat.says("Who is playing? 1000")
        assert seat.says("P999")
        where = seat.find("P995")
        await seat.click_at(seat.find("Child")[0], where[1])
        assert seat.find("P995") == where
        assert seat.app.screen.draft.players[995].is_child


async def test_known_names_are_completed_clicked_and_follow_a_rename():
    saved_game("Zoé", "Bo", "it's [b]")
    record = Draft.prepared(Database())
    async with sit(Draft(known=record.known, known_names=record.known_names)) as seat:
        await seat.press(*"ZOE")
        assert seat.says("Tab Zoé")
        await seat.press("tab", "enter", *"bo", "enter", *"Ada", "enter")
        await seat.click("+ it's [b]")
        seat.app.host.send(Rename("Bo", "Bob"))
        await seat.press("enter")
        assert seat.game.players == ("Zoé", "Bob", "Ada", "it's [b]")


def test_the_last_line_up_and_rules_are_offered_unless_others_are_given():
    saved_game("Cy", "Di", rules="maxi")
    for given, rules in (None, "maxi"), (rule_set("forced"), "forced"):
        draft = Draft.prepared(Database(), given)
        assert ([player.name for player in draft.players], draft.rules.id) == (["Cy", "Di"], rules)


def test_the_latest_choice_decides_who_is_young():
    played("Ada", Help.CHILD)
    played("Bo", Help.CHILD)
    played("Bo", Help.ALONE)
    assert young_at(saved_game("ADA", "Bo", "Cy").table) == ["Ada"]
    host = host_of(saved_game("Bo"))
    host.send(AddPlayer("ada"))
    assert young_at(host.table) == ["Ada"]


async def test_the_setup_remembers_a_child_and_its_choice_wins():
    played("Ada", Help.CHILD)
    played("Bo", Help.ALONE)
    async with sit(Draft.prepared(Database())) as seat:
        await seat.type("ada")
        assert seat.is_lit("Child", nth=1)
        await seat.press(*TO_THE_ROWS, "down", "space", "tab", "enter")
        assert young_at(seat.table) == []


async def test_drawing_the_starter_is_remembered():
    async with sit(draft_of("A", "B")) as seat:
        for words in "More…", "First seat":
            await seat.click(words)
        await seat.press("escape", "enter")
        assert seat.table.setup.was_drawn
    assert Draft().starter == "random"


async def test_house_rules_and_real_dice_are_offered_and_a_bad_file_is_named(home):
    home.mkdir()
    (home / "cabin.toml").write_text('name = "[/b] Cabin"\nbonus = 0')
    (home / "broken.toml").write_text("rols = 2")
    async with sit(None) as seat:
        assert seat.says("Did you mean “rolls”?")
        await seat.press("A", "enter", "tab", "tab", "tab", "left", "down", "space")
        assert seat.says("[/b] Cabin")
        assert seat.says("Real dice")
        setup = seat.app.screen.draft.setup()
        assert (seat.app.screen.rules.bonus, setup.rules.bonus, setup.real_dice) == (0, 0, True)


async def test_a_question_mark_is_the_help_key_until_a_name_is_begun(monkeypatch):
    asked = []
    monkeypatch.setattr("yatzy_tui.tui.app.YatzyApp.action_help", lambda app: asked.append(app))
    async with sit(Draft()) as seat:
        assert "? help" in seat.lines[-1]
        await seat.press("?", "q", "?")
        assert len(asked) == 1
        assert seat.says("q?")
        await seat.until("F4 help")


@pytest.mark.skipif(sys.platform == "win32", reason="there Rich ignores TERM")
async def test_the_name_field_shows_in_sixteen_colours(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "auto")
    async with sit(Draft()) as seat:
        assert seat.app.theme == "sixteen-dark"
        style_at = seat.app.screen.get_style_at
        hint = style_at(*seat.find("a name"))
        assert len({style_at(0, 0).bgcolor, hint.bgcolor, hint.color}) == 3
        assert not hint.dim


async def test_it_fits_at_every_size_and_has_pictures_where_there_is_room():
    use_language("fi")
    async with sit(family()) as seat:
        for size in (40, 16), (79, 22), (80, 16), (80, 22), (60, 55), (120, 34), (160, 45):
            await seat.resize(*size)
            assert not seat.cut_off(), seat.text
            assert seat.says("Erik")
            assert seat.says("Lapsi")
            assert ("▄" in "".join(seat.lines_of("LineUp"))) is (size[1] >= 45)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_fit(language):
    use_language(language)
    draft, keys = Draft(), {"setup_enter": key_name("enter"), "player_adjust": key_name("space")}
    values = [*map(rules_name, draft.rule_sets), *dice_setting(draft).names.values()]
    players = [Player("", help=kind) for kind in Help] + [Player("", bot=each) for each in Level]
    assert max(map(cell_len, values)) <= 18
    assert cell_len(f"{keys['setup_enter']}  {_('Start the game')}") <= 22
    assert sum(map(cell_len, help_names().values())) <= 15
    assert max(cell_len(animal_name(each)) for each in Animal) <= 9
    assert len({name_key(animal_name(each)) for each in Animal}) == len(Animal)
    assert max(cell_len(seat_advice(each).format_map(keys)) for each in players) <= 2 * 78


@pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 45)], ids=str)
def test_the_look(looks_right, size):
    assert looks_right(family(), size=size)


@pytest.mark.parametrize(
    "keys", [(), ("up", "space"), ("up", "up", "up", "space")], ids=["first", "more", "rules"]
)
def test_the_look_of_a_first_run_and_the_dialogs(looks_right, keys):
    assert looks_right(Draft(), *keys)


async def test_a_computer_takes_its_name_in_the_new_language():
    async with sit(Draft()) as seat:
        await seat.click("+ Computer")
        await seat.click("More…")
        await seat.press("down", "down", "right", "escape")
        assert not seat.says("Medium bot")
        assert seat.says(bot_name(Level.MEDIUM))
