"""What a player can choose in the menu and in the set-up, as rows with labels and values."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from yatzy_tui import config
from yatzy_tui.config import CHANCES, EFFECTS, PACE, SORTED_DICE, THEME, Preference
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.rules.values import BadRules
from yatzy_tui.text.coach import bot_name, bot_style
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import LANGUAGES, _, current_language, use_language
from yatzy_tui.text.records import trouble

if TYPE_CHECKING:
    from yatzy_tui.host.draft import Draft


class Setting(NamedTuple):
    """A setting as it stands, in the language in use."""

    label: str
    names: Mapping[Any, str]  # by value
    value: Any
    choose: Callable[[Any], object]
    blurb: str = ""
    wraps: bool = True  # from the last value round to the first

    def step(self, by: int) -> None:
        """Choose the next value, or with -1 the previous one."""
        values = list(self.names)
        at = values.index(self.value) + by
        if self.wraps or 0 <= at < len(values):
            self.choose(values[at % len(values)])


def choose_language(code: str) -> None:
    """Change to a language, and remember it for the next start."""
    use_language(code)
    config.remember("language", code)


def language() -> Setting:
    return Setting(_("Language"), LANGUAGES, current_language(), choose_language)


def theme() -> Setting:
    return _setting(
        THEME,
        _("Theme"),
        dark=_("Dark"),
        light=_("Light"),
        felt=_("Green felt"),
        contrast=_("High contrast"),
    )


def pace() -> Setting:
    return _setting(PACE, _("Computers' pace"), slow=_("Slow"), normal=_("Normal"), fast=_("Fast"))


def effects() -> Setting:
    return _setting(EFFECTS, _("Effects"), on=_("Yes"), off=_("No"))


def sorted_dice() -> Setting:
    return _setting(SORTED_DICE, _("Sorted dice"), off=_("No"), on=_("Yes"))


def chances() -> Setting:
    return _setting(CHANCES, _("Chance to win"), off=_("No"), on=_("Yes"))


def _setting(preference: Preference, label: str, **names: str) -> Setting:
    return Setting(label, names, preference.get(), preference.set)


def draft_settings(draft: "Draft") -> list[Setting]:
    """Return the rows of the set-up's list of choices."""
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
        language(),
        theme(),
    ]


def seat_advice(draft: "Draft", seat: int) -> str:
    """Say what can be done with a player in the set-up. Bindings' ids in braces stand for keys."""
    player = draft.players[seat]
    if player.bot:
        keys = _("{player_adjust} changes its level. {setup_enter} renames it.")
        return f"{bot_style(player.bot)} {keys}"
    if player.young:
        return _("A young player is led by pictures. {player_adjust} turns that off.")
    if not draft.allows_tips:
        return _("{player_adjust} marks a young player. {setup_enter} renames the player.")
    if player.wants_tips:
        return _("A tip comes with every roll. {player_adjust} marks a young player.")
    return _("{player_adjust} gives tips, then marks a young player. {setup_enter} renames.")


def draft_trouble(draft: "Draft") -> str:
    """Say why the record or a rule file couldn't be read for the set-up, if so."""
    if not draft.troubles:
        return ""
    if isinstance(error := draft.troubles[0], RecordFault):
        return trouble(error)
    assert isinstance(error, BadRules)
    return bad_rules(error)
