import pytest
from hypothesis import given
from hypothesis import strategies as st

from yatzy_tui.tui.terminal.kitty_keys import ESC, KittyKeys


def ordinary(*reads):
    keys = KittyKeys()
    return [piece for text in reads for piece in keys.feed(text)] + keys.flush()


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("99;5;99u", "\x03"),
        ("99;69u", "\x03"),  # with Caps Lock
        ("1089::99;5u", "\x03"),  # on a Russian keyboard
        ("57358;65;65u", ""),
        ("57441;2u", ""),  # Shift alone
        ("113;9u", ""),  # Command+Q
        ("113;1:3u", ""),  # a release
        ("0;;20304:34276:12373:12367:12425u", "佐藤さくら"),
        ("113;7;64u", "@"),  # AltGr
        ("97;2u", "A"),
        ("97;65u", "A"),
        ("47:63;2u", "?"),
        ("13u", "\r"),
        ("57414u", "\r"),
        ("57400;129u", "1"),
        ("32;;32u", " "),
        ("27u", ESC),
        ("127u", "\x7f"),
        ("9u", "\t"),
        ("9;2u", "\x1b[Z"),
        ("1;129A", "\x1bOA"),
        ("1;69C", "\x1b[1;5C"),
        ("3;65~", "\x1b[3~"),
        ("0;;27:55296:99999999999u", ""),
    ],
)
def test_a_code_wherever_a_read_cuts_it(code, typed):
    code = f"\x1b[{code}"
    for cut in range(len(code)):
        assert "".join(ordinary(code[:cut], code[cut:])) == typed


@pytest.mark.parametrize("text", ["Zoé", "\x1b[A", "\x1b[1;5C", "\x1b[3~", "\x1b[<0;3;4M", "\x1b["])
def test_ordinary_input_is_left_alone(text):
    assert ordinary(text) == [text]


def test_esc_stays_apart_from_the_next_key():
    assert ordinary("\x1b[27uq") == [ESC, "q"]


def test_a_paste_presses_no_esc():
    assert ESC not in ordinary("\x1b[200~A\x1b[27uda\x1b[201~")


@given(st.text("0123456789:;", max_size=30), st.sampled_from("u~A"))
def test_no_code_swallows_the_next_key(parameters, end):
    assert ordinary(f"\x1b[{parameters}{end}x")[-1] == "x"
