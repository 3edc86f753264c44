"""The set-up's choices, in words."""

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.text import preferences
from yatzy_tui.text.coach import bot_name, bot_style
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.records import trouble


def draft_settings(draft: Draft) -> list[Setting]:
    bots = len(draft.bot_seats)
    computers = Setting(
        _("Computers"),
        {count: str(count) for count in (max(0, bots - 1), bots, bots + 1)},
        bots,
        lambda count: draft.set_bots(count, bot_name),
        _("Computer players get the same dice as anyone. Set each one's level in the list."),
        wraps=False,
    )
    return [
        Setting(
            _("Dice"),
            {False: _("On screen"), True: _("Real dice")},
            draft.real_dice,
            lambda chosen: setattr(draft, "real_dice", chosen),
            _("With real dice, you roll at the table and the game keeps the score."),
        ),
        Setting(
            _("Strict"),
            {False: _("No"), True: _("Yes")},
            draft.strict,
            lambda chosen: setattr(draft, "strict", chosen),
            _("A strict game has no take-back and no tips."),
        ),
        Setting(
            _("Starter"),
            {"first": _("First seat"), "random": _("By lot")},
            draft.starter,
            draft.choose_starter,
            _("Whoever begins, the order round the table stays."),
        ),
        computers,
        preferences.language(),
        preferences.theme(),
    ]


def rounds_of(rules: RuleSet) -> str:
    return ngettext("{n} round", "{n} rounds", rules.rounds).format(n=rules.rounds)


def seat_advice(draft: Draft, seat: int) -> str:
    """With the ids of bindings in braces, where their keys go."""
    player = draft.players[seat]
    if player.bot:
        keys = _("{player_adjust} changes its level. {setup_enter} renames it.")
        return f"{bot_style(player.bot)} {keys}"
    if player.young:
        return _("A young player is led by pictures. {player_adjust} turns that off.")
    if not draft.allows_tips:
        return _("{player_adjust} marks a young player. {setup_enter} renames the player.")
    if player.always_tips:
        return _("A tip comes with every roll. {player_adjust} marks a young player.")
    return _("{player_adjust} gives tips, then marks a young player. {setup_enter} renames.")


def draft_trouble(draft: Draft) -> str:
    if not draft.troubles:
        return ""
    if isinstance(error := draft.troubles[0], RecordFault):
        return trouble(error)
    from yatzy_tui.rules.bad_rules import BadRules
    from yatzy_tui.text.house_rules import bad_rules

    assert isinstance(error, BadRules)
    return bad_rules(error)
