"""`import` of a CSV file: the layouts, the rules, the record's own export, and repeats."""

import csv
import errno
import io
import json
import re
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import pytest

from tests.playing import play_on, saved_game, turns
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records import games as stored
from yatzy_tui.records.awards import Feat, awards
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Change
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, use_language

MANUAL = (Path(__file__).parents[2] / "docs" / "paper.md").read_text("utf-8")
AS_ON_PAPER, BY_PLAYER, BY_BOX = re.findall(r"```csv\n(.*?)```", MANUAL, re.DOTALL)
HEADINGS, ADA, BO = BY_PLAYER.splitlines()
AMERICAN = dict.fromkeys(rule_set("american").box_ids, 0) | {"chance": 20, "yatzy": 50}
HOUSE = """name = "Cabin"
base = "junior"
[names]
yatzy = "Jackpot"
[boxes.sum]
name = "All odd"
faces = [1, 3, 5]
points = "dice"
"""


@pytest.fixture
def bring(run, tmp_path):
    """Import this text as a file."""

    def bring(text, *options):
        (path := tmp_path / "paper.csv").write_text(text, "utf-8", newline="")
        return run("import", path, *options)

    return bring


@pytest.fixture
def move_house(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("YATZY_TUI_HOME", str(tmp_path / "new home"))


def history(run):
    return json.loads(run("history", "--json", "--all").out)[::-1]


def totals(run):
    return [{p["name"]: p["total"] for p in game["players"]} for game in history(run)]


def on_paper(**cards):
    rows = [["", *cards]]
    rows += [[box, *(c.get(box, "") for c in cards.values())] for box in next(iter(cards.values()))]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def added(count, known=0):
    return f"Games added: {count}. Here already: {known}.\n"


def test_the_manuals_examples(run, bring):
    said = re.search(r"--rules junior\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert bring(AS_ON_PAPER, "--rules", "junior") == (0, said, "")
    assert bring(BY_PLAYER).out == added(1)
    assert bring(BY_BOX).out == added(1) + "1 game has no date, so it gets today's.\n"
    assert totals(run) == [{"Ada": 135, "Bo": 71}, {"Ada": 86, "Bo": 134}, {"Ada": 83}]
    days = [datetime.fromisoformat(game["started"]).astimezone().date() for game in history(run)]
    assert days == [date(2019, 12, 24), date(2019, 12, 25), date.today()]
    assert json.loads(run("evening", "--json").out)["games"] == [2]
    ada = json.loads(run("stats", "Ada", "--json").out)["players"][0]
    assert (ada["games"], ada["wins"], ada["best"], ada["yatzys"]) == (3, 1, 135, 1)
    assert json.loads(run("records", "--json").out)[0]["value"] == 135


def fill_the_record():
    for number, rules in enumerate(RULE_SETS):
        play_on(saved_game("=Ada", "12", rules=rules, seed=str(number), head_starts=[0, number]))
    play_on(saved_game("Zoé", bots=["easy", "easy"], rules="maxi"))
    jokers = turns("66666 yatzy", "55555 fives", "55555 large_straight")
    play_on(saved_game("'=Bo", rules="american", moves=jokers))
    left = play_on(saved_game("Ada", "Bo", "Cy"), 7)
    left.table.reseat(Change.AWAY, 0)
    left.table.tipped.add(1)
    play_on(left)
    early = play_on(saved_game("Ada", "Bo", rules="yams4"), 9)
    early.table.call_last_round()
    play_on(early)
    play_on(saved_game("Ada", "Bo"), 3)
    return len(RULE_SETS) + 4


def test_an_export_brings_its_finished_games_to_an_empty_record(run, bring, move_house):
    def results():
        games = [game for game in history(run) if game["finished"]]
        return [game | {"real_dice": None, "started": game["started"][:16]} for game in games]

    count, export, before = fill_the_record(), run("export", "--separator", "#").out, results()
    unfinished = "1 unfinished game is left out.\n"
    assert bring(export).out == added(0, count) + unfinished
    move_house()
    assert bring(export) == (0, added(count) + unfinished, "")
    assert results() == before
    assert bring(export).out.startswith(added(0, count))
    assert bring(run("export").out).out == added(0, count)

    # The sums are stored without a replay, and must be those that one gives.
    with Database() as database, database.writing() as connection:
        query = "SELECT seats.*, top_total, ended_early FROM seats JOIN games ON id = game"
        rows = connection.execute(query).fetchall()
        for game in range(1, count + 1):
            table = stored.read_table(connection, game)
            stored.write_moves(connection, game, table, 0, range(len(table.game.players)))
        assert connection.execute(query).fetchall() == rows


@pytest.mark.parametrize("spelling", ["%d.%m.%Y %H:%M", "%m/%d/%y %I:%M %p", "%d/%m/%Y", ""])
def test_a_file_that_a_spreadsheet_saved_again_adds_nothing(bring, spelling):
    text = BY_PLAYER.replace("2019-12-25", "2019-03-04 19:30:45")
    assert bring(text).out == added(1)
    again = BY_PLAYER.replace("2019-12-25", datetime(2019, 3, 4, 19, 30).strftime(spelling))
    assert bring(again.replace(",", ";").upper()).out.endswith(added(0, 1))


def test_games_with_the_same_scores_are_told_apart(bring):
    twice = f"{BY_PLAYER}2{ADA[1:]}\n2{BO[1:]}\n"
    assert bring(BY_PLAYER).out == added(1)
    assert bring(twice).out == added(1, 1)
    assert bring(twice).out == added(0, 2)
    assert bring(twice.replace("12-25", "12-26")).out == added(2)


def test_a_game_is_known_after_a_new_name_or_a_correction(run, bring):
    play_on(saved_game("Ada", "Cy"))
    export = run("export").out
    bring(BY_PLAYER)
    assert run("rename", "Ada", "Ida").status == run("correct", 2, "Bo", "twos", 8).status == 0
    assert bring(BY_PLAYER).out == bring(export).out == added(0, 1)


def test_an_undated_game_stays_undated_and_single_wherever_it_goes(run, bring, move_house, home):
    bring(BY_BOX)
    export = run("export").out
    move_house()
    assert bring(export).out == added(1)
    assert json.loads(run("evening", "--json").out)["games"] == []
    assert "Here already: 1." in run("import", home / "games.db").out
    assert bring(BY_BOX).out == added(0, 1)


def test_a_backup_after_its_csv_brings_the_dice_and_no_second_game(
    run, bring, move_house, monkeypatch, home, tmp_path
):
    for seed in "12":
        play_on(saved_game("Ada", "Bo", seed=seed))
    export = run("export").out
    move_house()
    bring(export)
    chance = history(run)[1]["players"][0]["boxes"]["chance"]
    assert run("correct", 2, "Ada", "chance", 7 if chance != 7 else 8).status == 0
    run("backup", copies := tmp_path / "copies.db")
    before = totals(run)
    said = run("import", home / "games.db").out
    assert said == "Games added: 0. Brought up to date: 1. Here already: 1.\n"
    assert sorted(totals(run), key=str) == sorted(before, key=str)
    games = json.loads(run("export", "--format", "json").out)
    assert {game["id"]: "on_paper" in game for game in games} == {1: False, 2: True}
    assert run("import", home / "games.db").out.endswith("date: 0. Here already: 2.\n")

    monkeypatch.setenv("YATZY_TUI_HOME", str(home))
    assert run("import", copies).out.endswith("date: 0. Here already: 2.\n")


def test_undated_games_make_no_evening_and_that_is_said(run, bring):
    bring(BY_BOX)
    for options in [], ["--plain"]:
        assert "Paper games without a date belong to none." in run("evening", *options).out


@pytest.mark.parametrize(
    "labels",
    [
        "Name;Aces;Twos;Threes;Fours;Fives;Sixes;TOTAL SCORE;Bonus if total score is 63 or over;"
        "TOTAL of Upper Section;3 of a kind;4 of a kind;Full House 25;Sm. Straight;Lg. Straight;"
        "YAHTZEE;Chance;YAHTZEE BONUS;TOTAL of Lower Section;GRAND TOTAL",
        "Kniffel 2019;1er;2er;3er;4er;5er;6er;gesamt;Bonus bei 63 oder mehr;Gesamt oben;"
        "Dreierpasch;4er Pasch;Full-House;Kl. Straße;Gr. Strasse;Kniffel 50 Punkte;Chance;"
        "Weitere Kniffel;Summe unten;Endsumme",
        "Joueurs;Total des 1;Deux;Les 3;Quatre;Cinq;Six;Sous-total;Bonus si > 62;Total 1;Brelan;"
        "Carré;Full;Petite suite;Grande suite;Yam’s;Chance;Prime Yams;Total II;Score final",
        "Namn:;1:or;2:or;3:or;4:or;5:or;6:or;S:a;Bonus 35 p;Summa övre;Triss;4 lika;Kåk;L. stege;"
        "St. stege;Yatzy (50 p);Chans;Extra Yatzy;Summa nedre;Slutsumma",
    ],
    ids=["en", "de", "fr", "sv"],
)
def test_the_labels_of_printed_pads(run, bring, labels):
    cells = ["Ada", 3, 6, 9, 12, 15, 18, 63, 35, 98, 22, 24, 25, 30, 40, 50, 21, 100, 312, 410]
    rows = map("{};{}".format, labels.split(";"), cells)
    assert bring("\n".join(rows), "--rules", "american").out.startswith(added(1))
    assert totals(run) == [{"Ada": 410}]


def test_dag_is_a_player_as_well_as_a_day(run, bring):
    text = AS_ON_PAPER.replace("Date", "Dag")
    assert bring(text.replace("Ada", "Dag")).out.endswith(added(1))
    assert bring(text.replace("Bo", "Dag")).out.endswith(added(1))
    assert totals(run) == [{"Dag": 135, "Bo": 71}, {"Ada": 135, "Dag": 71}]


def test_games_may_be_numbered_anew_each_day_and_rows_be_in_any_order(run, bring):
    later = [row.replace("12-25", "12-26") for row in (ADA, BO)]
    assert bring("\n".join([HEADINGS, ADA, later[0], "0" + BO, later[1]])).out == added(2)
    assert totals(run) == [{"Ada": 86, "Bo": 134}] * 2


def test_an_empty_cell_repeats_the_game_and_the_player_above(run, bring):
    first, second, rest = BY_BOX.split("\n", 2)
    bring("\n".join([first, second, rest.replace("1,Ada", ",")]))
    assert totals(run) == [{"Ada": 83}]


@pytest.mark.parametrize("language", LANGUAGES)
def test_boxes_go_by_their_names_in_any_language(run, bring, language):
    use_language(language)
    card = {box_name(box, rule_set("yams")).upper(): 0 for box in rule_set("yams").box_ids}
    plus, minus = list(card)[6:8]
    assert bring(on_paper(Ada=card | {plus: 26, minus: 9}), "--lang", "en").status == 0
    assert (history(run)[0]["rules"], totals(run)) == ("yams", [{"Ada": 17}])


def test_an_extra_can_decide_the_game_and_the_rules(run, bring):
    ada, bo = AMERICAN | {"large_straight": 40, "Yahtzee bonus": 100}, AMERICAN | {"sixes": 24}
    bring(on_paper(Ada=ada, Bo=bo | {"large_straight": 40}))
    bring(on_paper(Ada=AMERICAN | {"fives": 25, "extra": 50}))
    assert totals(run) == [{"Ada": 210, "Bo": 134}, {"Ada": 145}]
    assert [game["rules"] for game in history(run)] == ["american", "kniffel"]


def test_several_fitting_rule_sets_are_named(run, bring):
    status, _out, err = bring(text := on_paper(Ada=AMERICAN))
    assert status == 2
    assert "fit several rule sets: american and kniffel. Choose with --rules." in err
    assert bring("Regeln: Amerikanisch\n" + text).status == 0
    assert bring("rules,american\n" + text.replace("Ada", "Bo"), "--rules", "kniffel").status == 0
    assert [game["rules"] for game in history(run)] == ["american", "kniffel"]


@pytest.mark.parametrize("label", ["{box}@{n}", "{box} ×{n}", "{box} i kolumn {n}", None])
def test_a_card_with_several_columns(run, bring, label):
    if label:
        cells = ((box, n) for n in (1, 2, 3) for box in AMERICAN)
        text = on_paper(Ada={label.format(box=box, n=n): AMERICAN[box] * n for box, n in cells})
    else:
        rows = (f"{box},{3 * points},{2 * points},{points}\n" for box, points in AMERICAN.items())
        text = "".join([",Ada,,\n,×3,×2,×1\n", *rows, "Sum,210,140,70\nTotal,420,,\n"])
    assert bring(text).out.startswith(added(1))
    assert (history(run)[0]["rules"], totals(run)) == ("triple", [{"Ada": 420}])


def test_house_rules_are_given_or_known(run, bring, move_house, tmp_path):
    (file := tmp_path / "cabin.toml").write_text(HOUSE)
    card = dict.fromkeys(rule_set("junior").box_ids[:7], 0) | {"chance": 9}
    text = on_paper(Ada=card | {"jackpot": 50, "ALL ODD": 15, "Total": 74})
    assert "No built-in rule set fits" in bring(text).err
    assert bring(text, "--rules", file).out.startswith(added(1))
    play_on(saved_game("Bo"))
    export, before = run("export").out, totals(run)
    assert bring(export).out == added(0, 2)
    move_house()
    assert "The rules “Cabin” are not known here. Give their file" in bring(export).err
    assert bring(export, "--rules", file).out == added(2)
    assert totals(run) == before


def test_the_version_of_house_rules_is_the_one_that_gives_the_total(run, bring):
    for bonus in 10, 20:
        rules = replace(rule_set("junior"), id="house", name="Cabin", bonus=bonus, bonus_at=1)
        play_on(saved_game("Ada", rules=rules))
    before = totals(run)
    assert bring(run("export").out.replace("Ada", "Bo")).out == added(2)
    assert [game["Bo"] for game in totals(run) if "Bo" in game] == [g["Ada"] for g in before]


def test_sums_are_worked_out_again(run, bring):
    upper = {box: 3 * face for face, box in enumerate(list(AMERICAN)[:6], 1)}
    lower = {box: points for box, points in AMERICAN.items() if box not in upper}
    right = upper | {"Summa": 63, "Bonus": 35, "Total ": 98} | lower | {"Summa ": 70, "Total": 168}
    wrong = right | {"Summa": 62, "Bonus": "-", "Total": 98}
    assert bring(on_paper(Ada=right, Bo=wrong), "--rules", "american").out.splitlines()[:4] == [
        "Line 8: Bo has 62 as “Summa”, but it comes to 63.",
        "Line 9: Bo has - as “Bonus”, but it comes to 35.",
        "Line 19: Bo has 98 as “Total”, but it comes to 168.",
        added(1).strip(),
    ]
    assert totals(run) == [{"Ada": 168, "Bo": 168}]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BY_PLAYER.replace("Bo,4,6", "Bo,4,7"), "Line 3: Bo has 7 in Twos, which no dice give."),
        (BY_PLAYER.replace("Bo,4,6", "Bo,4,6.5"), "Line 3: Bo has “6.5” in twos, which is not"),
        (BY_PLAYER.replace(",25,50", ",25"), "Line 3: The row is too short"),
        (BY_PLAYER.replace(",25,50", ",25,50,3"), "Line 3: “3” stands under no heading."),
        (BY_PLAYER.replace("Bo", "ADA"), "Line 3: “ADA” is in this game twice."),
        (BY_PLAYER.replace("Bo", ""), "Line 3: A player's name is missing."),
        (BY_PLAYER.replace("Bo", "B\x1bo"), "Line 3: The name “B\\x1bo”"),
        (BY_PLAYER.replace("25,Bo", "26,Bo"), "Line 3: This game has “2019-12-26” here, but"),
        (BY_PLAYER.replace("\n1,", "\n,", 1), "Line 2: The game's number is missing."),
        (BY_PLAYER.replace("yatzy", "yatzy,extra"), "Line 2: The row is too short"),
        (BY_PLAYER.replace("player", "who"), "Line 1: The headings need “player”"),
        (BY_PLAYER + "2,,Cy,,,,,,,,\n", "Line 4: Cy has no scores."),
        (BY_PLAYER.replace("2019-12-25", "03/04/2019"), "Line 2: “03/04/2019” could be April 3"),
        (BY_PLAYER.replace("2019-12-25", "25 December"), "Line 2: “25 December” is not a date."),
        (BY_PLAYER.replace("2019", "1965"), "Line 2: “1965-12-25” is not between 1970"),
        (BY_BOX.replace("threes", "thres"), "Line 4: These rules have no box “thres”. The near"),
        (BY_BOX + "1,Ada,sevens,7\n", "Line 10: There is no box “sevens”."),
        (BY_BOX + "1,Ada,Ettor,3\n", "Line 10: Ada has “Ettor” twice in one game. The first is"),
        (BY_BOX + "1,Ada,extra,100\n", "Line 10: No further Yatzys can earn Ada 100 extra"),
        (BY_BOX + "1,Bo,ones,3\n", "Line 10: Bo has nothing for Twos."),
        (BY_BOX.replace("yatzy,0", "yatzy"), "Line 9: The row is too short"),
        (AS_ON_PAPER.replace("50,x", "50"), "Line 10: The row is too short"),
        (AS_ON_PAPER.replace("Bo", "Ada"), "Line 3: Ada has a column “2”, which these rules lack"),
        (AS_ON_PAPER.replace(",Ada,Bo\n", ""), "Line 2: A player's name is missing."),
        (AS_ON_PAPER.replace("Ones", "Uno"), "Line 3: There is no box “Uno”."),
        (AS_ON_PAPER.replace("Total", "Sum of odd"), "Line 11: There is no box “Sum of odd”."),
        (AS_ON_PAPER.replace("Total", "Sum 20"), "Line 11: There is no box “Sum 20”."),
        (AS_ON_PAPER.replace("Ada,Bo", "Game #1,Game #2"), "Line 2: “Game #1” is a game, not a"),
        (HEADINGS, "The file has headings, but no games."),
        ("a,b\n1,2\n", "No headings were found."),
        ("PK\3\4\0\0\x81\0\0\1", "This is not a text file. Save it as CSV."),
    ],
    ids=lambda value: value[:24] if value[0] != "g" else "",
)
def test_a_file_is_refused_whole_with_its_line_and_cause(bring, home, text, said):
    status, out, err = bring(text)
    assert (status, out) == (2, "")
    assert f"paper.csv: {said}" in err
    assert err.endswith("Nothing was added.\n")
    assert not (home / "games.db").exists()


def test_a_file_past_the_limit_is_refused(run, tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    assert "larger than 64 MB" in run("import", path).err


def test_a_closed_pipe_is_not_blamed_on_the_file(bring, monkeypatch):
    def closed_pipe(_sentences):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr("yatzy_tui.cli.moving_commands.print_sentences", closed_pipe)
    assert bring(BY_BOX).err == ""


def test_a_database_takes_no_rules(run, tmp_path):
    run("backup", path := tmp_path / "copy.csv")
    assert "--rules is only for CSV" in run("import", path, "--rules", "basic").err
    assert run("import", path).status == 0


def cells_changed(change):
    def changed(text):
        out = io.StringIO()
        csv.writer(out).writerows(change(row) for row in csv.reader(io.StringIO(text)))
        return out.getvalue().encode()

    return changed


SAVED_AS = {
    "semicolons": lambda text: text.replace(",", ";").encode("utf-8-sig"),
    "unicode text": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "windows": lambda text: text.encode("cp1252"),
    "old mac lines": lambda text: text.replace("\n", "\r").encode(),
    "sep line": lambda text: ("sep=:\n" + text.replace(",", ":")).encode(),
    "title": lambda text: ("Yatzy,,\nJul, hos mormor\n\n" + text).encode(),
    "empty rows": lambda text: text.replace("\n", "\n,,\n\n").encode(),
    "empty columns": cells_changed(lambda row: ["", *row[:2], "", *row[2:], ""]),
    "spaces": cells_changed(lambda row: [f" {cell}\xa0" for cell in row]),
    "decimals": cells_changed(lambda row: [f"{c}.0" if c.isdigit() else c for c in row]),
    "decimal commas": lambda text: re.sub(
        r"(;\d+)\b(?!-)", r"\1,00", text.replace(",", ";")
    ).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_each_layout_as_spreadsheets_save_it(run, tmp_path, way):
    for text in AS_ON_PAPER, BY_PLAYER, BY_BOX:
        (path := tmp_path / "saved.csv").write_bytes(SAVED_AS[way](text.replace("Ada", "Åsa")))
        assert run("import", path).err == ""
    assert totals(run) == [{"Åsa": 135, "Bo": 71}, {"Åsa": 86, "Bo": 134}, {"Åsa": 83}]


def test_nothing_claims_an_order_of_turns(run, bring):
    # In the card's order, Bo would have the best start, and Ada the comeback and the finish.
    bo = AMERICAN | {"ones": 4, "twos": 8, "threes": 12, "yatzy": 0}
    bring(on_paper(Ada=AMERICAN | {"extra": 100}, Bo=bo), "--rules", "american")
    with Database() as database:
        given = awards(SavedGame.load(database, 1))
    assert [award.feat for award in given] == [Feat.FIRST_YATZY, Feat.FINE_TURN]
    assert "Game 1 is from paper" in run("review").err
    assert json.loads(run("export", "--format", "json").out)[0]["on_paper"]
