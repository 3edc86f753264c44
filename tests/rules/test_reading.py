import pytest

from tests.playing import dice, play, turns
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.rules.values import BadRules
from yatzy_tui.text.file_faults import bad_rules

CABIN = """\
name = "På hytta"
base = "scandinavian"
bonus = 40
bonus_at = 60
rolls = 4
without = ["chance", "small_straight"]
forced_order = false
four_alike_is_two_pairs = true
five_alike_is_full_house = true
"""
AS_TYPED = """\
Name = “På hytta”  # curly quotes, from a word processor
BASE = Scandinavian
Bonus = "40"
Bonus At: 60
rolls\xa0= 4.0
without = [Chance, Small-Straight]
forced-order = No
Four alike is two pairs = True  # as in Python
five_alike_is_full_house = "yes"
"""


def test_every_key(read):
    rules = read(CABIN)
    assert (rules.name, rules.bonus, rules.bonus_at, rules.rolls) == ("På hytta", 40, 60, 4)
    assert set(rule_set("scandinavian").box_ids) - set(rules.box_ids) == {
        "chance",
        "small_straight",
    }
    assert rules.score("two_pairs", dice("12222")) == 8
    assert rules.score("full_house", dice("55555")) == 25
    assert rules.score("full_house", dice("55551")) == 0


@pytest.mark.parametrize(
    ("typed", "name"), [("Mum's rules  # ours", "Mum's rules"), ('"A\\B"', "A\\B")]
)
def test_a_name_with_marks_that_mean_something_in_toml(read, typed, name):
    assert read(f"name = {typed}").name == name


@pytest.mark.parametrize(
    "valid",
    [
        'name = "K\\u00e5re"',
        'name = "The \\"best\\" \\\\ [#1"',
        'name = """Ours"""',
        "bonus = 1_00",
        'without = ["k\\u00e5k"]',
        "without = [\n  \"k\\u00e5k\",  # dull\n  'chance'\n]",
        'columns = [\n  {name = "\\"K\\u00e5re\\", too"},\n  {times = 2}\n]',
        'without = [\n"Hög, låg",\n]\n[boxes.a]\nname = "Hög, låg"\npoints = 1',
    ],
)
def test_a_valid_line_is_not_mended_along_with_another(read, valid):
    assert read(f"base = maxi\n{valid}") == read(f'base = "maxi"\n{valid}')


@pytest.mark.parametrize(
    ("typed", "name"), [('"K\\u00e5re"', "Kåre"), ("2024-12-24", "2024-12-24"), ("2.0", "2.0")]
)
def test_a_name_in_a_file_that_needs_mending(read, typed, name):
    assert read(f"name = {typed}\nbase = maxi").name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Ö", "Kåre", "“é”€"])
def test_a_very_short_file_is_read_in_any_encoding(read, encoding, name):
    assert read(f'name="{name}"'.encode(encoding)).name == name


def test_every_key_is_optional(read):
    rules = read("")
    assert (rules.name, rules.boxes, rules.bonus) == ("ours", rule_set("basic").boxes, 50)


@pytest.mark.parametrize(
    "content",
    [
        *(
            CABIN.encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        CABIN.replace("\n", "\r\n"),
        CABIN.replace("\n", "\r"),
        CABIN.replace("å", "a\u030a"),
        CABIN.replace("small_straight", "Small Straight").replace("bonus_at", "BONUS-AT"),
        f"```toml\n{CABIN}```",
        "[rules]\n" + CABIN,
        CABIN.replace(
            '["chance", "small_straight"]', "[\n  “chance”,  # dull\n  Small straight\n]"
        ),
        AS_TYPED,
        AS_TYPED.encode("cp1252"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_rules(read, content):
    assert read(content) == read(CABIN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("bonnus = 5", "no key “bonnus”. Did you mean “bonus”?"),
        ("bonus = 50\nBonus = 40", "“bonus” is set twice"),
        ("bonus = 50\nbonus = 40", "“bonus” is set twice"),
        ('base = "nordic"', "The rule sets are: basic, scandinavian, forced, maxi, american"),
        ("rolls = 0", "from 1 to 10, not 0"),
        ("rolls = true", "from 1 to 10, not True"),
        ("bonus = -5", "from 0 to 500, not -5"),
        ("bonus = 2.5", "not 2.5"),
        ("bonus = 1,000", "not 1,000"),
        ("bonus = " + "9" * 5000, "Line 1"),
        ("bonus = 0x" + "f" * 5000, "Line 1"),
        ("forced_order = 7", "true or false, not 7"),
        ("without = 3", "list of boxes"),
        ('without = ["four_of_a_kind"]', "no box “four_of_a_kind”"),
        ('without = ["chanse"]', "Did you mean “chance”?"),
        (f"without = {list(rule_set('basic').box_ids)}", "leaves no box"),
        ('without = ["sixes", "fives"]', "comes at 63, but the upper boxes can only reach 50"),
        ('base = "american"\nfour_alike_is_two_pairs = true', "needs the box “two_pairs”"),
        ('name = "a\\u001b[2J"', "“name” must be text"),
        ("bonus = 5\njust some words", "Line 2 is not of the form key = value: just some words"),
        ("without = " + "[" * 9000, "Line 1"),
        (b"\x89PNG\0\0\x81", "not a text file"),
        ("#" * 65537, "larger than 64 KB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_gets_a_message_with_the_cause(read, content, cause):
    with pytest.raises(BadRules) as bad:
        read(content)
    assert cause in bad_rules(bad.value)
    assert "ours.toml" in bad_rules(bad.value)


def test_a_joker_in_forced_order_takes_the_next_box_in_full(read):
    rules = read('base = "american"\nforced_order = true')
    game = play(
        [*turns(*(f"11111 {box}" for box in rules.box_ids[:-1])), Roll(dice("22222"))], rules
    )
    assert (game.options(), game.offer().extra) == ({"chance": 10}, 100)
