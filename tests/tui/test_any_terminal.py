"""Other keyboards, light backgrounds, sixteen colours and the Linux console."""

import io
import sys

import pytest
from rich.cells import cell_len

from tests.playing import new_table
from tests.tui.seat import sit
from yatzy_tui import config
from yatzy_tui.text.characters import write_anything_to
from yatzy_tui.tui.terminal.keyboards import LAYOUTS, likely_layouts, meant_by
from yatzy_tui.tui.themes import chosen_palette

GLYPHS = "▀▄█★◆●○─│╭╯‹›…–’“▂▇↑←×"


def meant(typed):
    return "".join(meant_by(character, likely_layouts()) for character in typed)


@pytest.mark.parametrize(
    ("locale", "typed", "keys"),
    [
        ("C", "&é\"'(-è_çà", "1234567890"),
        ("C", "+ěščř§", "123456"),
        ("nl_BE.UTF-8", "&é\"'(§è!çà", "1234567890"),
        ("cs_CZ.UTF-8", "+ěščřžýáíé", "1234567890"),
        ("sk_SK", "+ĽŠČŤŽÝÁÍÉ", "1234567890"),
        ("lt_LT.UTF-8", "ąčęėįšųū„“", "1234567890"),
        ("lt_LT.UTF-8", "!-/;:,.=()", "1234567890"),
        ("C", "фйФЙ", "aqaq"),
        ("uk_UA", "іІ", "ss"),
        ("be_BY", "іў", "bo"),
        ("sr_RS@latin", "аљ", "aq"),
        ("el_GR", "αΑ;:", "aaqq"),
        ("he_IL", "ש/", "aq"),
        ("fa_IR", "۱۶ش", "16a"),
        ("en_US", ";/,.:", ";/,.:"),
    ],
)
def test_keys_go_by_their_place(monkeypatch, locale, typed, keys):
    monkeypatch.setenv("LC_ALL", locale)
    assert meant(typed) == keys


def test_a_layout_that_no_locale_tells_can_be_named(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    monkeypatch.setenv("XKB_DEFAULT_VARIANT", "bepo_afnor")
    assert meant('"«»()@+-/*') == "1234567890"
    config.remember("keyboard", "afnor")
    assert meant("àéèê()‘’«»") == "1234567890"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_layout_takes_a_key_of_the_apps(layout):
    bound = "? 0123456789abcdefghijklmnopqrstuvwxyz"
    assert "".join(meant_by(key, (layout,)) for key in bound) == bound


async def test_a_turn_on_other_keyboards():
    async with sit(new_table("Ada", "Bo")) as seat:
        await seat.press("space", "+", "š")
        assert seat.table.held == {0, 2}
        await seat.press("Ф", "enter")
        assert list(seat.game.cards[0].boxes) == ["ones"]
        await seat.press("й")
        assert seat.has_quit


@pytest.mark.skipif(sys.platform == "win32", reason="there Rich ignores TERM")
@pytest.mark.parametrize(
    ("term", "colours", "chosen", "shown"),
    [
        ("xterm-256color", "0;15", "", "light"),
        ("xterm-256color", "0;default;7", "", "light"),
        ("xterm-256color", "15;0", "", "dark"),
        ("xterm-256color", "junk", "", "dark"),
        ("xterm-256color", "0;15", "dark", "dark"),
        ("xterm", "", "felt", "sixteen-dark"),
        ("xterm", "0;15", "", "sixteen-light"),
        ("linux", "", "light", "sixteen-dark"),
    ],
)
def test_the_palette_suits_the_terminal(monkeypatch, term, colours, chosen, shown):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "auto")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("COLORFGBG", colours)
    config.remember("theme", chosen)
    assert chosen_palette().name == shown


async def test_the_linux_console_plays_in_its_own_colours(monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    async with sit(new_table("Ada", "Bo")) as seat:
        await seat.play_a_turn()
        assert seat.says("Bo, your turn")
        assert (seat.app.theme, seat.app.native_ansi_color) == ("sixteen-dark", True)


async def test_sixteen_colours_paint_their_own_background(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    monkeypatch.setenv("COLORFGBG", "0;15")
    async with sit(new_table("Ada")) as seat:
        assert seat.app.screen.get_style_at(0, 0).bgcolor.number == 15
        await seat.press("tab")
        corner = seat.app.screen.query_one("DialogBox").region.offset
        assert seat.app.screen.get_style_at(*corner).bgcolor.number == 15


def written(text, encoding, is_terminal=True):
    class Output(io.BytesIO):
        def isatty(self):
            return is_terminal

    stream = io.TextIOWrapper(Output(), encoding, write_through=True)
    write_anything_to(stream)
    stream.write(text)
    return stream.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_look_alikes_are_in_the_consoles_font(monkeypatch, encoding):
    monkeypatch.setenv("TERM", "linux")
    shown = written(GLYPHS, encoding)
    assert cell_len(shown) == cell_len(GLYPHS)
    # The font has pictures where the codec has control characters.
    assert b"?" not in shown.strip().translate(dict.fromkeys(map(ord, "○↑←"))).encode("cp437")


def test_names_and_pipes_are_left_alone_on_the_console(monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    assert written("Søren", "utf-8") == "Søren"
    assert written(GLYPHS, "utf-8", is_terminal=False) == GLYPHS


async def test_with_sixteen_colours_a_die_has_one_red_and_black_is_never_bold(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    async with sit(new_table("Ada")) as seat:
        await seat.press("space", "1")
        die = seat.app.screen.query("Die").first().region
        edge, face = (seat.app.screen.get_style_at(die.x, die.y + down) for down in (0, 1))
        assert edge.color.number == face.bgcolor.number == 1
        await seat.press("tab")
        row = seat.app.screen.get_style_at(*seat.find("Back to the game"))
        assert (row.color.number, row.bgcolor.number, row.bold) == (0, 3, False)


async def test_without_colour_what_is_lit_is_reversed_and_an_initial_stands_in(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with sit(new_table("Ada")) as seat:
        await seat.press("space", "m")
        styles = {
            text: seat.app.screen.get_style_at(*seat.find(text)) for text in ("M Chance", "Pair")
        }
        assert (bool(styles["M Chance"].reverse), bool(styles["Pair"].reverse)) == (True, False)
        assert "│ A │" in seat.text
        assert not any(
            each.style.color or each.style.bgcolor for line in seat.strips for each in line
        )


async def test_one_of_textuals_own_themes_can_be_put_on():
    async with sit(new_table()) as seat:
        seat.app.theme = "nord"
        await seat.press("space", "1", "m", "tab")
        assert seat.says("Menu")
