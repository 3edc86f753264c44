from itertools import product

import pytest
from rich.cells import cell_len

from tests.playing import dice, new_table, play_on, same_dice_throughout, saved_game, turns
from yatzy_tui.engine import Roll, Write, rule_set
from yatzy_tui.records.awards import Award, Feat, _shared_out, awards
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Change, PadScore
from yatzy_tui.text.awards import award_in_full, award_title
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.text.results import short_result

HIGH, MIDDLE, LOW, YATZY = "66655", "22345", "11234", "66666"  # 136, 36 and 24 in every box
BESTS = {Feat.FAMILY_BEST, Feat.PERSONAL_BEST}
SUPERLATIVES = {
    Feat.BEST_COMEBACK,
    Feat.BEST_TURN,
    Feat.KINDEST_DICE,
    Feat.BEST_START,
    Feat.BEST_FINISH,
}


def finished(rules="basic", head_starts=(), **faces):
    moves = same_dice_throughout(*faces.values(), rules=rules)
    return saved_game(*faces, moves=moves, rules=rules, head_starts=head_starts)


def on_the_pad(head_starts=(), **cards):
    """A game of points alone. Whatever a card doesn't name is as low as it can be."""
    rules = rule_set("basic")
    moves = [
        PadScore(box, card.get(box, 5 if box == "chance" else 0))
        for box in rules.box_ids
        for card in cards.values()
    ]
    return saved_game(*cards, moves=moves, real_dice=True, head_starts=head_starts)


def said(saved):
    game = saved.table.game
    return {game.players[each.seat]: award_in_full(each, game.rules) for each in awards(saved)}


def feats(saved):
    return {award.feat for award in awards(saved)}


def test_an_unfinished_game_has_none():
    assert awards(play_on(saved_game(), 20)) == []


def test_bests_need_an_earlier_game_under_the_same_rules():
    assert not feats(finished(Ada=LOW, Bo=MIDDLE)) & BESTS
    assert said(finished(Ada=MIDDLE, Bo=HIGH, Cy=HIGH)) == {
        "Bo": "Family best, up from 36",
        "Cy": "Family best, up from 36",
        "Ada": "Personal best, up from 24",
    }
    assert not feats(finished(Bo=HIGH)) & BESTS
    assert not feats(finished("scandinavian", Ada=HIGH)) & BESTS


def test_an_old_game_keeps_the_awards_that_it_had():
    finished(Ada=LOW, Bo=LOW)
    old = on_the_pad(Ada={"sixes": 30, "chance": 30}, Bo={"yatzy": 50})
    finished(Ada=YATZY, Bo=YATZY)
    assert said(SavedGame.load(old.database, old.id)) == {
        "Ada": "Family best, up from 24",
        "Bo": "First Yatzy",
    }


def test_a_yatzy_is_the_first_only_once_even_if_its_game_was_never_finished():
    assert said(on_the_pad(Ada={"yatzy": 50})) == {"Ada": "First Yatzy"}
    assert said(on_the_pad(Ada={"yatzy": 50})) == {"Ada": "1 Yatzy"}
    saved_game("Bo", rules="scandinavian", moves=turns("66666 yatzy"))
    assert said(on_the_pad(Bo={"yatzy": 50})) == {"Bo": "1 Yatzy"}


def test_a_head_start_neither_sets_a_best_nor_stands_in_the_way_of_one():
    finished(Bo=MIDDLE)
    assert not feats(finished(Bo=LOW, head_starts=[500])) & BESTS
    assert said(finished(Bo="33345", head_starts=[10])) == {"Bo": "Family best, up from 36"}


def test_a_game_that_was_left_neither_sets_nor_beats_a_best():
    finished(Ada=LOW, Bo=LOW)
    left = saved_game(moves=same_dice_throughout(HIGH, LOW)[:-2])
    left.table.reseat(Change.AWAY, 0)
    left.table.roll()
    left.table.write(*left.table.game.options())
    left.save()
    assert said(left)["Ada"].startswith(("Best", "Got", "A "))
    assert said(finished(Ada="33345"))["Ada"].startswith("Family best")


def test_a_comeback_is_the_gap_to_someone_who_was_then_beaten():
    early, late = {"fives": 20, "sixes": 18}, {"full_house": 28, "chance": 30}
    assert said(on_the_pad(Ada=early, Bo=late))["Bo"] == "Best comeback, from 38 behind"
    assert Feat.BEST_COMEBACK not in feats(on_the_pad(Cy=early, Di={"chance": 30}))


def test_neither_catching_up_with_a_head_start_nor_winning_by_one_is_a_comeback():
    assert Feat.BEST_COMEBACK not in feats(on_the_pad(Ada={}, Bo={"yatzy": 50}, head_starts=[30]))
    ahead = on_the_pad(Cy={"chance": 30}, Di={"fives": 20, "sixes": 18}, head_starts=[15])
    assert Feat.BEST_COMEBACK not in feats(ahead)


def test_no_superlative_is_given_for_a_tie_or_to_a_player_alone():
    assert not feats(finished(Ada=HIGH, Bo=HIGH)) & SUPERLATIVES
    assert not feats(finished(Cy=HIGH)) & SUPERLATIVES


def test_a_computer_gets_none_but_must_be_beaten():
    game = saved_game("Ada", bots=["easy"], moves=same_dice_throughout(HIGH, YATZY))
    assert list(said(game)) == ["Ada"]
    assert not feats(game) & {Feat.BEST_TURN, Feat.KINDEST_DICE, Feat.BEST_FINISH}


def test_the_kindest_dice_go_by_first_rolls_whatever_was_made_of_them():
    thrown_away = [Roll(dice(YATZY)), Roll(dice(LOW))]
    boxes = rule_set("basic").box_ids
    moves = [move for box in boxes for move in (*thrown_away, Write(box), *turns(f"{HIGH} {box}"))]
    assert said(saved_game(moves=moves)) == {
        "Bo": "Best comeback, from 11 behind",
        "Ada": "Kindest dice, best first rolls",
    }


def test_a_correction_moves_an_award():
    game = on_the_pad(Ada={"chance": 30}, Bo={"chance": 29})
    assert said(game)["Ada"] == "Best turn, 30 in Chance"
    game.table.correct(0, "chance", "chance", points=28)
    assert said(game)["Bo"] == "Best turn, 29 in Chance"


def test_a_latecomer_gets_one_and_a_game_that_is_not_stored_has_no_firsts():
    table = play_on(new_table(moves=turns("66666 yatzy")), 8)
    table.add_player(new_table("Cy").player)
    unsaved = SavedGame(Database(), play_on(table))
    assert set(said(unsaved)) == {"Ada", "Bo", "Cy"}
    assert Feat.FIRST_YATZY not in feats(unsaved)


def test_as_many_different_feats_are_given_as_any_choice_could_give():
    some = [Feat.BEST_TURN, Feat.BONUS, Feat.STRAIGHT]
    subsets = [[f for at, f in enumerate(some) if bits >> at & 1] for bits in range(1, 8)]
    for earned in product(subsets, repeat=3):
        claims = [Award(seat, feat) for seat, own in enumerate(earned) for feat in own]
        given = _shared_out(claims)
        assert sorted(award.seat for award in given) == [0, 1, 2]
        assert set(given) <= set(claims)
        assert len({award.feat for award in given}) == max(map(len, map(set, product(*earned))))


@pytest.mark.parametrize("rules", ["scandinavian", "maxi", "yams4", "junior"])
def test_everyone_gets_one_under_other_rules(rules):
    assert len(awards(play_on(saved_game("Ada", "Bo", "Cy", rules=rules)))) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_fits_under_the_narrowest_step(language):
    use_language(language)
    for feat in Feat:
        assert max(map(cell_len, award_title(Award(0, feat, 2)).split(" "))) <= 12


def test_the_short_result():
    finished(Ada=LOW)
    assert short_result(finished(**{"Ada": MIDDLE, "[b]Bo": HIGH})) == [
        "[b]Bo wins!",
        "1. [b]Bo 136 · Family best, up from 24",
        "2. Ada 36 · Personal best, up from 24",
    ]
    assert short_result(on_the_pad(Cy={"yatzy": 50})) == ["Well played, Cy!", "Cy 55 · First Yatzy"]


def test_a_crowds_short_result_stays_short():
    lines = short_result(play_on(saved_game(*(f"P{n}" for n in range(30)), rules="junior")))
    assert (len(lines), lines[-1]) == (10, "22 more players")


def test_a_game_that_ended_early_stands_in_the_way_of_no_best():
    finished(Ada=LOW)
    early = finished(Ada=HIGH)
    with early.database.writing() as connection:
        connection.execute("UPDATE games SET ended_early = 1 WHERE id = ?", [early.id])
    assert said(finished(Ada=MIDDLE)) == {"Ada": "Family best, up from 24"}
