"""The card: its names, sheets and columns, and how it scrolls."""

from dataclasses import replace

import pytest
from rich.cells import cell_len
from textual.geometry import Size

from tests.playing import new_table, play_on, saved_game, turns
from tests.tui.seat import rolled, sit
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.commands import AddPlayer
from yatzy_tui.text.card import Row
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.tui.widgets.card_layout import cut_names, lay_out
from yatzy_tui.tui.widgets.card_rows import CardRows

OWN_BOXES = (
    Box("odd", faces=(1, 3, 5), counts_all=True, name="[/b] {x} all of the dice are odd today"),
    Box("low", sum_at_most=10, points=1000, name="李雷"),
    Box("mix", groups=(2,), runs=((1, 2, 3),), sum_at_least=9, plus=5, name="Mix"),
)
YAMS = rule_set("yams")
WIDE = replace(YAMS, id="house", name="Wide", boxes=YAMS.boxes + OWN_BOXES).with_columns(
    Column(name=f"Column {times}", times=times) for times in (1, 2, 3, 4, 5, 10)
)


def heading(seat):
    return next(line for line in seat.lines_of("ScoreCard") if line.strip())


def drawn(table, room, chances=True, head_start=False):
    """The card's layout and every line of it, with no app."""
    game = table.game
    layout = lay_out(game.rules, len(game.players), room, chances, head_start=head_start)
    in_view = range(layout.sheets), range(layout.lanes)
    figures = ["~34\xa0%"] * len(game.players)
    card = CardRows(
        game, table.setup.players, layout, *in_view, game.options(), {}, chances=figures
    )
    rows = layout.head + layout.body + layout.foot
    return layout, ["".join(part.text for part in card.parts(rows, y)) for y in range(len(rows))]


@pytest.mark.parametrize("rules", [*RULE_SETS, WIDE], ids=lambda rules: rules.id)
def test_every_card_fits_in_every_language(rules):
    for players in 1, 4, 30:
        table = play_on(new_table(*"ABCDEFGHIJKLMNOPQRSTUVWXYZ1234"[:players], rules=rules), 5)
        table.roll()
        for language in LANGUAGES:
            use_language(language)
            for room in Size(38, 23), Size(39, 7), Size(71, 44), Size(199, 50):
                layout, lines = drawn(table, room)
                body = [line for line, row in zip(lines, layout.head + layout.body, strict=False)]
                assert {cell_len(line) for line in body} == {layout.margin + layout.width}
                assert max(map(cell_len, lines)) <= room.width
                assert rules is WIDE or not any("…" in line for line in body)


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_whole_card_shows_at_80x24(rules):
    layout, lines = drawn(new_table(*"ABCD", rules=rules), Size(38, 23), chances=False)
    assert len(lines) <= 23
    assert (layout.sheets * layout.lanes, layout.lanes) in {(4, 1), (4, 4), (3, 3)}


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_head_start_is_a_row_of_every_card(rules):
    table = new_table(*"ABCD", rules=rules, head_starts=[500])
    _layout, lines = drawn(table, Size(38, 23), chances=False, head_start=True)
    row, total = (next(line for line in lines if label in line) for label in ("Head st", "Total"))
    assert ("+500" in row, " 500" in total) == (True, True)


async def test_the_row_for_head_starts_comes_with_the_first_player_who_has_one():
    saved_game("Cy", head_starts=[30])
    async with sit(saved_game("Ada", "Bo")) as seat:
        assert "Head start" not in seat.text
        seat.app.host.send(AddPlayer("Cy"))
        await seat.until("Head start")
        assert "+30" in seat.text


async def test_the_longest_name_of_a_box_does_not_touch_the_lit_sheet():
    async with sit(new_table(*"ABCD")) as seat:
        x, y = seat.find("Three of a kind")
        end = x + len("Three of a kind")
        name, gap, sheet = (seat.app.screen.get_style_at(end + by, y).bgcolor for by in (-1, 0, 1))
        assert name == gap != sheet


@pytest.mark.parametrize(("width", "sheets"), [(38, 1), (52, 2), (69, 3), (100, 3)])
def test_as_many_whole_sheets_as_fit_show_each_over_its_own_total(width, sheets):
    table = play_on(new_table("Ada", "Bo", "Cléo", rules="yams4"), 30)
    layout, lines = drawn(table, Size(width, 30))
    assert (layout.sheets, layout.lanes) == (sheets, 4)
    totals = lines[len(layout.head + layout.body) + layout.foot.index(Row.TOTAL)]
    for seat in range(sheets):
        assert layout.place_at(totals.index(f" {table.game.cards[seat].total} "))[0] == seat


@pytest.mark.parametrize(
    ("names", "width", "shown"),
    [
        ("Anna Bo Mormor Farfar", 4, "Anna Bo Mor… Far…"),
        ("Mormor Morfar", 4, "M…or M…ar"),
        ("Mästarbot Mästarbot2", 6, "Mästa… Mäst…2"),
        ("Player9 Player10", 4, "Pl…9 P…10"),
        ("Christina Christiana Christabel", 5, "C…ina C…ana C…bel"),
        ("Annamaria Annemaria", 4, "An…a An…e"),
        ("李雷李雷 李雷李明", 5, "李…雷 李…明"),
    ],
)
def test_names_are_whole_or_cut_and_still_distinct(names, width, shown):
    assert cut_names(names.split(), width) == shown.split()


async def test_names_are_shown_as_typed_and_the_columns_stay_in_line():
    names = ["[/b]", "Zoé", "李雷", "🎲", ":smile:", "Wolfeschlegelsteinhausenberger"]
    async with sit(new_table(*names)) as seat:
        for name in names:
            assert seat.says(name[:20])
            assert {cell_len(line) for line in seat.lines} == {80}
            assert len(seat.row("Total")) == 4
            await seat.play_a_turn()


async def test_with_twelve_players_the_current_sheet_and_the_box_names_stay_in_view():
    names = [f"P{number:02}" for number in range(12)]
    async with sit(new_table(*names)) as seat:
        for name in names:
            assert name in heading(seat)
            assert "Three of a kind" in seat.text
            await seat.press("space", "m", "enter")
        seen = set()
        for _ in names:
            await seat.press("right")
            assert "P00" in heading(seat)
            seen |= {name for name in names if name in heading(seat)}
        assert seen >= set(names[2:])
        before = heading(seat)
        await seat.wheel(60, 10, -1)
        assert heading(seat) != before
        await seat.click("›")
        assert heading(seat) == before


async def test_the_columns_their_headings_and_every_total_are_in_view():
    async with sit(play_on(new_table("Ada", "Bo", "Cléo", rules="yams4"), 4)) as seat:
        ada, bo, cleo = (card.total for card in seat.game.cards)
        assert seat.says("↓ ↕ ↑ 1st")
        assert (seat.row("Total"), seat.says(f"Cléo {cleo} Ada {ada}")) == ([str(bo)], True)
        await seat.press("right")
        assert seat.row("Total") == [str(cleo)]
        await seat.press("space")
        assert seat.row("Total") == [str(bo)]


async def test_a_letter_points_at_the_best_cell_and_again_or_an_arrow_moves_along_the_row():
    async with sit(rolled("66655", rules="triple")) as seat:
        for key, cell in [
            ("i", "Full house in column 3"),
            ("i", "Full house in column 1"),
            ("right", "Full house in column 2"),
            ("up", "Four of a kind in column 2"),
            ("left", "Four of a kind in column 1"),
        ]:
            await seat.press(key)
            assert seat.says(cell)
        await seat.click("+50")
        await seat.click("+50")
        assert seat.game.cards[0].boxes == {"full_house@2": 50}


async def test_a_first_roll_cell_is_worth_its_least_after_a_second_roll():
    async with sit(rolled("11123", rules="yams4", times=2)) as seat:
        assert seat.row("Minus") == ["·", "-8", "·", "-30"]


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (200, 55)], ids=str)
async def test_six_columns_and_a_familys_own_boxes_fit_and_stay_text(size):
    game = saved_game(*"ABCDEFGHIJKL", rules=WIDE, moves=turns("13355 odd@6"))
    async with sit(game, size) as seat:
        await seat.press("space")
        for key in "o", "left", "o":
            await seat.press(key)
            assert seat.pointer.startswith("[/b] {x}")
            assert not seat.cut_off()


async def test_a_small_card_has_the_boxes_that_score_first_and_scrolls_to_the_pointer():
    async with sit(rolled("66655"), (40, 16)) as seat:
        boxes = [line[3:18].strip() for line in seat.lines_of("ScoreCard")]
        assert boxes[1:4] == ["Full house", "Chance", "Two pairs"]
        await seat.press("down", "down")
        assert seat.pointer == "Chance"
        await seat.press("n")
        assert (seat.pointer, "Full house" in seat.text, "Total" in seat.text) == (
            "Yatzy",
            False,
            True,
        )
        await seat.press(*["pageup"] * 3)
        assert "Full house" in seat.text


async def test_a_thousand_players_take_their_turns():
    table = play_on(new_table(*(f"Player{number}" for number in range(1, 1001))), 998)
    async with sit(table) as seat:
        assert "…999" in heading(seat)
        await seat.press(*["space", "m", "enter"] * 2)
        assert (seat.says("Player1, your turn"), "Pl…1" in heading(seat)) == (True, True)
