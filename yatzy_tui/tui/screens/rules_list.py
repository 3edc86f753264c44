"""Every rule set, with what it is and how long it takes."""

from collections.abc import Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import OptionList

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rounds_of, rules_blurb, rules_name
from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.screens.dialog import Dialog


class RulesList(Dialog[int]):
    """Its result is the place of the rule set that was picked."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar = [*bindings.RULES_LIST]
    CSS_PATH = "rules_list.tcss"

    def __init__(self, rule_sets: Sequence[RuleSet], chosen: RuleSet) -> None:
        super().__init__()
        self._rule_sets, self._chosen = rule_sets, chosen

    def compose(self) -> ComposeResult:
        between = [None] * sizes.is_roomy(self.app.size)
        rows = [each for rules in self._rule_sets for each in (*between, _entry(rules))]
        self.list = OptionList(*rows[len(between) :])
        self.list.border_title = _("Rules")
        yield self.list

    def on_mount(self) -> None:
        self.list.highlighted = self._rule_sets.index(self._chosen)
        self.call_after_refresh(self.list.scroll_to_highlight)

    def action_pick(self) -> None:
        self.dismiss(self.list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:  # beside the list
            self.dismiss()


def _entry(rules: RuleSet) -> Table:
    title = Table.grid(expand=True)
    title.add_column(ratio=1, overflow="fold")
    title.add_column(justify="right")
    title.add_row(Text(rules_name(rules), "bold"), Text(f" {rounds_of(rules)}"))
    entry = Table.grid(expand=True)
    entry.add_row(title)
    entry.add_row(Text(rules_blurb(rules), "not bold dim"))
    return entry
