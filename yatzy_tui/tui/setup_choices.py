"""What the set-up lets players choose, besides who they are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from yatzy_tui.coach.coach import can_solve
from yatzy_tui.text.language import LANGUAGES, _, current_language
from yatzy_tui.text.rules import rules_blurb, rules_name
from yatzy_tui.tui.draft import Draft
from yatzy_tui.tui.widgets.setup_panels import Choice

if TYPE_CHECKING:
    from yatzy_tui.tui.app import YatzyApp

T = TypeVar("T")


def cycled(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)]


def choices_for(draft: Draft, app: "YatzyApp") -> list[Choice]:
    def change_rules(by: int) -> None:
        draft.rules = cycled(draft.rule_sets, draft.rules, by)

    def change_dice(by: int) -> None:
        draft.real_dice = not draft.real_dice

    def change_strict(by: int) -> None:
        draft.strict = not draft.strict

    def change_language(by: int) -> None:
        app.speak(cycled(list(LANGUAGES), current_language(), by))

    dice = _("Real dice") if draft.real_dice else _("On screen")
    about_dice = _("With real dice, you roll at the table and the game keeps the score.")
    about_strict = _("A strict game has no take-back and no tips.")
    about_bots = _(
        "Computer players get the same dice as anyone. Set each one's level in the list."
    )
    theme = _("Light") if app.theme_name == "light" else _("Dark")
    bots = Choice(_("Computers"), str(len(draft.bot_seats)), draft.change_bots, about_bots)
    return [
        Choice(_("Rules"), rules_name(draft.rules), change_rules, rules_blurb(draft.rules)),
        Choice(_("Dice"), dice, change_dice, about_dice),
        Choice(_("Strict"), _("Yes") if draft.strict else _("No"), change_strict, about_strict),
        *([bots] if can_solve(draft.rules) else []),
        Choice(_("Language"), LANGUAGES[current_language()], change_language),
        Choice(_("Theme"), theme, lambda by: app.action_switch_theme()),
    ]
