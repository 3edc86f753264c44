"""The set-up's words: the animals, the kinds of help, and the choices for a game."""

from functools import partial
from typing import TYPE_CHECKING

from yatzy_tui.records.faults import RecordFault
from yatzy_tui.rules.values import BadRules
from yatzy_tui.table.players import Animal, Help, Player
from yatzy_tui.text.coach import bot_style
from yatzy_tui.text.language import N_, _, pgettext
from yatzy_tui.text.preferences import Setting, language, theme
from yatzy_tui.text.records import trouble
from yatzy_tui.text.rules import rules_blurb, rules_name

if TYPE_CHECKING:
    from yatzy_tui.host.draft import Draft

_ANIMALS = {
    Animal.FOX: N_("Fox"),
    Animal.BEAR: N_("Bear"),
    Animal.FROG: N_("Frog"),
    Animal.OWL: N_("Owl"),
    Animal.LION: N_("Lion"),
    Animal.PENGUIN: N_("Penguin"),
    Animal.PIG: N_("Pig"),
    Animal.RABBIT: N_("Rabbit"),
    Animal.CAT: N_("Cat"),
    Animal.DOG: N_("Dog"),
    Animal.PANDA: N_("Panda"),
    Animal.MOUSE: N_("Mouse"),
}
_HELP_BLURBS = {
    Help.ALONE: N_("Plays without help."),
    Help.TIPS: N_("Gets a tip with every roll."),
    Help.CHILD: N_("Holds dice and picks among pictures."),
}


def animal_name(animal: Animal) -> str:
    """Return what an animal is called, which will also do for a player's name."""
    return _(_ANIMALS[animal])


def help_names() -> dict[Help, str]:
    """Return a word for each kind of help."""
    # Translators: three buttons beside a player's name, with room for 15 characters in all.
    return {
        Help.ALONE: pgettext("help", "Alone"),
        Help.TIPS: pgettext("help", "Tips"),
        Help.CHILD: pgettext("help", "Child"),
    }


def seat_advice(player: Player) -> str:
    """Say how a player plays, and how to change that. Actions' ids in braces stand for keys."""
    blurb = bot_style(player.bot) if player.bot else _(_HELP_BLURBS[player.help])
    return blurb + " " + _("{player_adjust} changes that. {setup_enter} renames.")


def rules_setting(draft: "Draft") -> Setting:
    """Return the choice among the built-in rule sets and the house rules."""
    names = {rules: rules_name(rules) for rules in draft.rule_sets}
    choose = partial(setattr, draft, "rules")
    return Setting(_("Rules"), names, draft.rules, choose, rules_blurb(draft.rules))


def dice_setting(draft: "Draft") -> Setting:
    """Return the choice between dice on the screen and real ones."""
    return Setting(
        _("Dice"),
        {False: _("On screen"), True: _("Real dice")},
        draft.real_dice,
        partial(setattr, draft, "real_dice"),
        _("With real dice, you roll at the table and the game keeps the score."),
    )


def more_settings(draft: "Draft") -> list[Setting]:
    """Return the choices that few games need to change."""
    return [
        Setting(
            _("Strict"),
            {False: _("No"), True: _("Yes")},
            draft.strict,
            partial(setattr, draft, "strict"),
            _("A strict game has no take-back and no tips."),
        ),
        Setting(
            _("Starter"),
            {"first": _("First seat"), "random": _("By lot")},
            draft.starter,
            draft.choose_starter,
            _("Whoever begins, the order round the table stays."),
        ),
        language(),
        theme(),
    ]


def draft_trouble(draft: "Draft") -> str:
    """Say why the record or a rule file couldn't be read for the set-up, if so."""
    if not draft.troubles:
        return ""
    if isinstance(error := draft.troubles[0], RecordFault):
        return trouble(error)
    from yatzy_tui.text.file_faults import bad_rules

    assert isinstance(error, BadRules)
    return bad_rules(error)
