"""The choice of rule set."""

from collections.abc import Sequence
from typing import ClassVar

from textual.content import Content
from textual.widgets import Select

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui import bindings


class RulesSelect(Select[int]):
    BINDINGS: ClassVar = [*bindings.CHANGING]

    def __init__(self, rule_sets: Sequence[RuleSet], chosen: RuleSet) -> None:
        self._rule_sets = rule_sets
        super().__init__(
            self._named(), value=rule_sets.index(chosen), allow_blank=False, compact=True
        )

    @property
    def rules(self) -> RuleSet:
        return self._rule_sets[self.selection or 0]

    def relabel(self) -> None:
        """After a change of language."""
        with self.prevent(Select.Changed):
            chosen = self.selection or 0
            self.set_options(self._named())
            self.value = chosen - 1 if chosen else 1  # only a change of value redraws the label
            self.value = chosen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.expanded

    def action_change(self, by: int) -> None:
        self.value = ((self.selection or 0) + by) % len(self._rule_sets)

    def _named(self) -> list[tuple[Content, int]]:
        return [(Content(rules_name(rules)), at) for at, rules in enumerate(self._rule_sets)]
