from datetime import date
from html.parser import HTMLParser

import pytest

from tests.playing import new_table, play_on, same_dice_throughout, saved_game, turns
from yatzy_tui.cli.arguments import chosen_rules
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.render.pages import blank_sheet, game_page
from yatzy_tui.render.sharing import page_of
from yatzy_tui.table.log import Change, LastRound
from yatzy_tui.text.language import use_language

DAY = date(2026, 12, 24)


class Page(HTMLParser):
    """What a browser would make of a page: its elements, its words, and its tables' cells."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.tables, self.pieces, self._is_in_table = [], [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "table":
            self.tables.append([])
            self._is_in_table = True
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self.tables[-1][-1].append("")
        elif tag == "svg":
            self.handle_data(dict(attributes).get("aria-label", ""))

    def handle_endtag(self, tag):
        self._is_in_table &= tag != "table"

    def handle_data(self, data):
        if self.lasttag != "style" and data.strip():
            self.pieces.append(data.strip())
            if self._is_in_table:
                self.tables[-1][-1][-1] += data.strip()

    @property
    def text(self):
        return " ".join(self.pieces)

    def row(self, label, table=0):
        return next(row[1:] for row in self.tables[table] if row[0] == label)

    def has(self, css_class):
        return any(css_class in each.get("class", "").split() for _tag, each in self.elements)


def page(table):
    return Page(game_page(table, DAY, []))


def test_a_page_has_the_podium_the_awards_and_the_card():
    saved = saved_game("Ada", "Bo", moves=same_dice_throughout("11234", "66666"))
    shown = Page(page_of(saved))
    assert "1. Bo 140 2. Ada 24" in shown.text
    assert "First Yatzy Bo" in shown.text
    assert shown.row("") == ["Ada", "Bo"]
    assert shown.row("Yatzy") == ["0", "50"]
    assert shown.row("Total") == ["24", "140"]


def test_a_page_is_in_the_games_language():
    use_language("sv")
    shown = page(play_on(new_table("Ada")))
    assert ("html", {"lang": "sv"}) in shown.elements
    assert "24 december 2026" in shown.text
    assert shown.row("Ettor")


def test_an_unfinished_game_has_a_card_and_no_podium():
    shown = page(new_table(moves=turns("66612 sixes")))
    assert not shown.has("podium")
    assert "Unfinished game" in shown.text
    assert shown.row("Sixes") == ["18", "·"]
    assert shown.row("Bonus") == ["18/63", "0/63"]


def test_a_game_that_ended_early_has_a_podium_and_free_boxes():
    shown = page(new_table(moves=[*turns("66612 sixes", "11234 ones"), LastRound()]))
    assert "1. Ada 18 2. Bo 2" in shown.text
    assert "Ended early, after round 1 of 14" in shown.pieces
    assert shown.row("Sixes") == ["18", "·"]
    assert shown.row("Bonus") == ["–", "–"]


def test_the_card_has_columns_extra_a_head_start_and_whoever_left():
    moves = turns("66666 yatzy@2", "12345 chance@3")
    table = new_table("Ada", "Bo", rules="triple", moves=moves, head_starts=[0, 40])
    table.reseat(Change.AWAY, 1)
    shown = page(play_on(table))
    assert shown.tables[0][1] == ["", *["×1", "×2", "×3"] * 2]
    assert shown.row("Chance")[3:] == ["·", "·", "45"]
    assert shown.row("Head start") == ["·", "+40"]
    assert len(shown.row("Joker extra")) == 2
    assert "Bo 85 (left)" in shown.text
    assert "2. Bo" not in shown.text


def test_a_phone_gets_narrower_tables_of_the_same_card():
    shown = page(new_table(*"ABCDEF"))
    assert ["".join(table[0]) for table in shown.tables] == ["ABCDEF", "ABC", "DEF"]


@pytest.mark.parametrize("name", ["<script>x</script>", '"><a href=x>', "{{ 7*7 }}&lt;", "שרה"])
def test_a_name_stays_text_and_a_page_loads_nothing(name):
    html = page_of(play_on(saved_game(name, rules="junior")))
    shown = Page(html)
    assert shown.row("") == [name]
    assert f"Well played, {name}!" in shown.pieces
    assert not {tag for tag, _each in shown.elements} & {"script", "a", "link", "img"}
    assert not any({"src", "href"} & each.keys() for _tag, each in shown.elements)
    assert "url(" not in html
    assert "@import" not in html


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_blank_sheet_is_one_page_with_a_true_example_for_each_box(rules):
    (table,) = Page(blank_sheet(rules)).tables
    boxes = [row for row in table if row[1].isdigit()]
    for box, (_name, dice, points, *spaces) in zip(rules.box_ids, boxes, strict=True):
        assert int(points) == rules.score(box, map(int, dice)) != 0
        assert spaces == [""] * (6 if len(rules.columns) == 1 else 12)


def test_players_who_do_not_fit_on_a_sheet_get_more_pages():
    tables = Page(blank_sheet(rule_set("yams4"), 7)).tables
    assert [table[0].count("Name") for table in tables] == [3, 2, 2]


def test_a_sheet_explains_the_familys_own_boxes(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('name = "<i>Ours"\n[boxes.low]\nname = "<b>Low"\nsum_at_most = 9\npoints = 25')
    shown = Page(blank_sheet(chosen_rules(str(file)), 1))
    assert "<i>Ours" in shown.pieces
    assert shown.row("<b>Low")[1:] == ["25", ""]
    assert "<b>Low: The dice add up to 9 or less. Scores 25 points." in shown.pieces
