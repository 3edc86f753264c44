"""The keys, and the rules in play."""

from typing import ClassVar

from rich.cells import cell_len

from yatzy_tui.drawing.lines import Line, Span, beside, wrapped
from yatzy_tui.drawing.rules import illustrated_rules
from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import letter_range
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.tui.screens.sheet import SHEET_KEYS, Sheet
from yatzy_tui.tui.widgets.controls import Hint, enter_key, space_key


class HelpScreen(Sheet):
    KEYS: ClassVar = {**SHEET_KEYS, "?": "close", "f1": "close", "enter": "close"}

    def __init__(self, rules: RuleSet, real_dice: bool) -> None:
        super().__init__()
        self._rules, self._real_dice = rules, real_dice

    def hints(self) -> list[Hint]:
        return [*super().hints(), Hint("F2", _("theme"), "app.switch_theme")]

    def draw(self, width: int) -> list[Line]:
        keys, palette = self._keys(), self.palette
        key_width = max(cell_len(hint.key) for hint in keys) + 2
        lines = [[Span(_("Keys"), palette.heading)]]
        for key, does, _action in keys:
            lines += beside(
                [[Span(key, palette.strong)]], key_width, wrapped(does, width - key_width)
            )
        mouse = _("A click holds a die, rolls, or points at a box; a second click writes it.")
        if self._real_dice:
            mouse = _("A click types a face or points at a box; a second click writes the box.")
        lines += wrapped(mouse, width, palette.quiet)
        return [*lines, [], *illustrated_rules(self._rules, palette, width)]

    def _keys(self) -> list[Hint]:
        backspace = pgettext("key", "Backspace")
        if self._real_dice:
            dice_keys = [
                Hint("1-6", _("type the dice as they finally lie")),
                Hint(backspace, _("mend the last die typed")),
                Hint("U", _("take back the last box, as many times as needed")),
            ]
        else:
            dice_keys = [
                Hint(f"{space_key()}, R", _("roll the dice that aren't held")),
                Hint(f"1-{self._rules.dice}", _("hold or release that die")),
                Hint(f"U, {backspace}", _("take back the last box")),
            ]
        return [
            *dice_keys[:-1],
            Hint(f"{letter_range(self._rules)}, ↑ ↓", _("point at a free box")),
            Hint(enter_key(), _("write the box pointed at")),
            Hint("← →", _("scroll the players, when they don't all fit")),
            dice_keys[-1],
            Hint("T", _("ask the coach for a tip")),
            Hint("S", _("show the history and the statistics")),
            Hint("F2", _("switch between the dark and the light theme")),
            Hint("?, F1", _("show the keys and the rules")),
            Hint("Q, Ctrl+C", _("quit")),
        ]
