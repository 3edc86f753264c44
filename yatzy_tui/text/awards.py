"""What an award is called, and what it was given for."""

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.records.awards import Award, Feat
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.play import points_in

_TITLES = {
    # Translators: an award's title has room for two lines of 12 characters.
    Feat.FAMILY_BEST: N_("Family best"),
    Feat.FIRST_YATZY: N_("First Yatzy"),
    Feat.PERSONAL_BEST: N_("Personal best"),
    Feat.BEST_COMEBACK: N_("Best comeback"),
    Feat.BEST_TURN: N_("Best turn"),
    Feat.KINDEST_DICE: N_("Kindest dice"),
    Feat.NO_ZEROS: N_("No zeros"),
    Feat.BONUS: N_("Got the bonus"),
    Feat.BEST_FINISH: N_("Best finish"),
    Feat.BEST_START: N_("Best start"),
    Feat.STRAIGHT: N_("A straight"),
    Feat.FINE_TURN: N_("A fine turn"),
}


def award_title(award: Award) -> str:
    """Return two or three words, such as "Best comeback"."""
    if award.feat is Feat.YATZY:
        return ngettext("{n} Yatzy", "{n} Yatzys", award.figure).format(n=award.figure)
    return _(_TITLES[award.feat])


def award_reason(award: Award, rules: RuleSet) -> str:
    """Return what bears the title out, such as "from 34 behind". Some titles need nothing."""
    match award.feat:
        case Feat.FIRST_YATZY | Feat.YATZY | Feat.NO_ZEROS:
            return ""
        case Feat.FAMILY_BEST | Feat.PERSONAL_BEST:
            return _("up from {points}").format(points=award.figure)
        case Feat.BEST_COMEBACK:
            return _("from {points} behind").format(points=award.figure)
        case Feat.KINDEST_DICE:
            return _("best first rolls")
        case Feat.BEST_START | Feat.BEST_FINISH:
            return _("{points} in three turns").format(points=award.figure)
    if award.box:
        return points_in(award.figure, award.box, rules)
    return ngettext("{n} point", "{n} points", award.figure).format(n=award.figure)


def award_in_full(award: Award, rules: RuleSet) -> str:
    """Return the title with its reason: "Best comeback, from 34 behind"."""
    return ", ".join(filter(None, [award_title(award), award_reason(award, rules)]))


def award_sentence(award: Award, game: Game) -> str:
    said = _("An award for {name}: {award}.")
    return said.format(name=game.players[award.seat], award=award_in_full(award, game.rules))
