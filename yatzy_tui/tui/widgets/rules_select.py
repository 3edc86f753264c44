"""The choice of rule set: ← and → step through them, and Space opens the list."""

from collections.abc import Sequence

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.widgets.canvas import Pressed
from yatzy_tui.tui.widgets.menu_list import MenuList


class RulesSelect(MenuList):
    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self.rules = rules

    def offer(self, label: str, rule_sets: Sequence[RuleSet], chosen: RuleSet) -> None:
        self.rules, self.rule_sets = chosen, rule_sets
        names = dict(enumerate(map(rules_name, rule_sets)))
        self._setting = Setting(label, names, rule_sets.index(chosen), self._choose)
        self.show([self._setting])

    def value_action(self, row: int) -> str:
        return "select"

    def action_select(self) -> None:
        self.post_message(Pressed("list_rules"))

    def pick(self, at: int | None) -> None:
        """Takes the list's answer."""
        if at is not None:
            self._choose(at)
            self.post_message(self.Changed(self._setting))

    def _choose(self, at: int) -> None:
        self.rules = self.rule_sets[at]
