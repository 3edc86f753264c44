import json
import re

import pytest

from tests.faults import full_disk
from tests.playing import host_of, new_table, play_on, saved_game
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.commands import RollDice
from yatzy_tui.plain.conversation import Conversation
from yatzy_tui.plain.parsing import Request, Vocabulary
from yatzy_tui.plain.words import Verb, verb_words
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, use_language

PAD = ("play", "Ada", "Bo", "--plain", "--real-dice")
SEEDED = ("play", "Ada", "Bo", "--plain", "--seed", "1")  # first roll: 1 2 2 3 5


def latest(run):
    return json.loads(run("export", "--format", "json").out)[0]


def boxes(run):
    return [player["boxes"] for player in latest(run)["players"]]


def at_terminal(saved, *lines):
    said = []
    Conversation(host_of(saved), said.append, at_terminal=True).follow(lines)
    return " ".join(said)


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_a_whole_game_in_sentences(run, rules):
    lines = [
        f"roll\n{turn.box}\n"
        for turn in play_on(
            new_table(rules=rules, seed=str(SEEDED[SEEDED.index("--seed") + 1]))
        ).turns
    ]
    status, out, _ = run(
        *SEEDED, "--rules", rules.id, typed="help\nrules\n" + "".join(lines) + "card\n"
    )
    game = latest(run)
    assert (status, game["finished"]) == (0, True)
    assert all(f"Place 1 goes to {name}," in out for name in game["winners"])
    assert all(each.isascii() or each.isalpha() for each in out.replace("×", ""))
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", out)
    assert all(line[-1] in ".!" for line in out.splitlines())


def test_hold_keeps_those_faces_and_roll_throws_them_all(run):
    run(*SEEDED, typed="roll\nhold 2 2\nroll\n")
    first, second, third = latest(run)["moves"]
    assert [first["dice"][die] for die in second["held"]] == [2, 2]
    assert third["held"] == []


@pytest.mark.parametrize(
    "typed",
    [
        "66655 full house",
        "6 6 6 5 5 full_house",
        "6-6-6-5-5 Full-House",
        "6,6,6,5,5 FULLHOUSE",
        "6, 6, 6, 5, 5, l",
        "full house 66655",
        "66655\nL\n",
        "11111\n66655 full house",
        "\ufeff\r\n  \r\n 66655 \t full  house \r\n",
        "66655 full house\r\n".encode("utf-16"),
        "66655\rfull house\r",
    ],
)
def test_dice_and_boxes_however_they_are_typed(run, typed):
    assert run(*PAD, typed=typed).status == 0
    assert boxes(run) == [{"full_house": 28}, {}]
    assert len(latest(run)["moves"]) == 2


@pytest.mark.parametrize(
    ("language", "typed", "box"),
    [
        ("fr", "66665 CARRE", "four_of_a_kind"),
        ("fr", "66665 carré".encode("cp1252"), "four_of_a_kind"),
        ("fr", "6 6 6 6 5 les 6", "sixes"),
        ("fr", "66665 four of a kind", "four_of_a_kind"),
        ("da", "6 6 6 6 5 4 ens", "four_of_a_kind"),
        ("da", "66665\n3 ens", "three_of_a_kind"),
        ("de", "23456 grosse strasse", "large_straight"),
        ("de", "23456 Fuenfer", "fives"),
        ("sv", "66655 kak", "full_house"),
        ("no", "66655 hus", "full_house"),
        ("fi", "66655 TAYSKASI", "full_house"),
    ],
)
def test_words_in_the_games_language_or_english(run, language, typed, box):
    assert run(*PAD, "--rules", "scandinavian", "--lang", language, typed=typed).status == 0
    assert list(boxes(run)[0]) == [box]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.id)
def test_no_word_has_two_meanings(language, rules):
    english = {box: box_name(box) for box in rules.box_ids}
    use_language(language)
    vocabulary = Vocabulary(rules)
    for box in rules.box_ids:
        assert {vocabulary.parse(word) for word in (box, english[box], box_name(box))} == {
            Request(box=box)
        }
    for verb, word in verb_words().items():
        assert vocabulary.parse(word) == vocabulary.parse(verb) == Request(Verb[verb.upper()])


def test_the_dice_alone_list_what_each_box_would_score(run):
    out = run(*PAD, typed="66655").out
    assert "would score: Full house 28, Chance 28, Two pairs 22" in out
    assert "would take a 0: Ones, Twos" in out


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        (PAD, "6665 chance", "These rules use 5 dice"),
        (PAD, "66657 chance", "A die shows 1 to 6"),
        (PAD, "66655 villa", "no box called Villa"),
        (PAD, "66655 ful house", "not a command or a box"),
        (PAD, "chance", "Type the dice first"),
        (PAD, "roll", "uses real dice"),
        (PAD, "\x1b[2J", "“\\x1b[2J” is not a command"),
        (SEEDED, "chance", "Roll first"),
        (SEEDED, "hold 6", "Roll first"),
        (SEEDED, "hold", "Type hold 6 6"),
        (SEEDED, "66655 chance", "rolls its own dice"),
        (SEEDED, "undo", "nothing to take back"),
    ],
)
def test_a_bad_line_from_a_pipe_stops_the_game(run, game, line, cause):
    status, _, err = run(*game, typed=f"card\n\n{line}\nroll\n11111 ones\n")
    assert status == 2
    assert "Line 3: " in err
    assert cause in err
    assert latest(run)["moves"] == []


def test_the_end_of_input_saves_and_resume_goes_on(run):
    assert run(*SEEDED, typed="roll\nyatzy\nroll\n").status == 0
    assert "2 rolls are left" in run("resume", "--plain", typed="a\nquit\nnonsense").out
    assert [list(own) for own in boxes(run)] == [["yatzy"], ["ones"]]


def test_with_real_dice_undo_goes_back_any_number_of_turns(run):
    run(*PAD, typed="11111 ones\n22222 twos\n33333 threes\n44444\nundo\nundo\n22221 twos\n")
    assert boxes(run) == [{"ones": 5}, {"twos": 8}]


def test_at_a_terminal_a_bad_line_gets_another_try_and_a_zero_is_confirmed():
    saved = saved_game()
    said = at_terminal(saved, "rol", "roll", "hold 6 6", "yatzy", "no", "sixes", "yes")
    assert "“rol” is not a command" in said
    assert "The dice don't show those faces" in said
    assert "Write a 0 in Yatzy?" in said
    assert saved.table.game.cards[0].boxes == {"sixes": 0}


@pytest.mark.parametrize(
    ("language", "answer", "written"), [("en", "n", False), ("en", "Y", True), ("de", "j", True)]
)
def test_a_letter_after_a_question_is_an_answer_and_not_a_box(language, answer, written):
    use_language(language)
    saved = saved_game()
    at_terminal(saved, "roll", "yatzy", "what", answer)
    assert saved.table.game.cards[0].boxes == ({"yatzy": 0} if written else {})


def test_a_question_lapses_when_another_window_has_played_on(monkeypatch):
    saved = saved_game()
    conversation = Conversation(host_of(saved), lambda said: None, at_terminal=True)

    def lines():
        with full_disk(monkeypatch):
            yield from ("roll", "yatzy")
        host_of(play_on(SavedGame.load(Database(), 1), 1)).send(RollDice())
        conversation.keep_saving()
        yield "yes"

    conversation.follow(lines())
    assert (saved.table.game.current, saved.table.game.card.boxes) == (1, {})


def test_quit_works_in_a_window_that_has_fallen_behind():
    saved = saved_game()
    play_on(SavedGame.load(Database(), 1), 1)
    assert "caught up" not in at_terminal(saved, "quit", "help")


@pytest.mark.parametrize("strict", [[], ["--strict"]])
def test_a_move_after_the_end_is_a_bad_line(run, strict):
    lines = "".join(f"roll\n{letter}\n" for letter in "abcdefghijklmn")
    status, _, err = run("play", "Ada", "--plain", *strict, typed=lines + "roll\n")
    assert (status, "Line 29: The game is over." in err) == (2, True)
    assert run("resume", 1, "--plain", typed="undo").status == 2
    assert latest(run)["finished"]


def test_a_joker_is_explained(run):
    status, _, err = run(
        *PAD[:2], *PAD[3:], "--rules", "american", typed="44444 yatzy\n44444 chance"
    )
    assert status == 2
    assert "Chance is not on offer. Joker! It must go in Fours. It earns 100 extra." in err


def test_a_game_that_cannot_be_saved_is_played_under_a_warning(run, home):
    home.write_text("a file, where the folder should be")
    status, out, err = run(*PAD, typed="66655 chance")
    assert status == 1
    assert "Ada wrote 28" in out
    assert "Not saved!" in err


def test_a_game_resumes_under_its_own_rules_after_the_file_has_gone(run, tmp_path):
    file = tmp_path / "cabin.toml"
    file.write_text("four_alike_is_two_pairs = true")
    assert "Two pairs, or four dice alike" in run("rules", file).out
    run(*PAD, "--rules", file)
    file.unlink()
    assert "can't be read" in run("rules", file).err
    run("resume", "--plain", typed="12222 two pairs")
    assert boxes(run)[0] == {"two_pairs": 8}
    assert (latest(run)["rules"], latest(run)["rules_name"]) == ("house", "cabin")


def test_holding_by_face_keeps_the_dice_that_were_held():
    table = new_table()
    table.roll()
    twins = [die for die, face in enumerate(table.game.dice) if face == 2]
    table.toggle_hold(twins[1])
    table.hold_faces([2])
    assert table.held == {twins[1]}


def test_the_last_word_on_a_game_that_was_saved_in_the_end_says_so(monkeypatch):
    def lines():
        with full_disk(monkeypatch):
            yield "roll"
            yield from saved.table.game.options()
        yield "card"

    saved, said = play_on(saved_game("Ada"), 13), []
    Conversation(host_of(saved), said.append, True).follow(lines())
    assert [line for line in said if "aved" in line or "Saving" in line][-1].startswith(
        "Saving works"
    )


def test_the_menus_entries_are_lines(run):
    lines = "roll\nrename ann marie: Ida\npace fast\nlanguage svenska\nnew\n"
    status, out, _ = run("play", "Ann", "Ann Marie", "--plain", typed=lines)
    assert (status, "Computers' pace: Fast." in out, "Språk: Svenska." in out) == (0, True, True)
    assert [player["name"] for player in latest(run)["players"]] == ["Ida", "Ann"]


def test_saved_rolls_go_down_as_they_are_spent(run):
    lines = "roll\nchance\n" + "roll\n" * 4 + "card\n"
    out = run("play", "Ada", "--plain", "--rules", "maxi", typed=lines).out
    assert out.rindex("Ada has 1 saved roll.") > out.rindex("Ada has 2 saved rolls.")
