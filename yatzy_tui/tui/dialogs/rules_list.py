"""The list of rule sets, which the set-up and the rule editor both offer."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal

from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rounds_of, rules_blurb, rules_name
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Pick

MAKE_YOUR_OWN: Final = "make your own"


class RulesList(Pick[RuleSet | Literal["make your own"]]):
    """Every rule set, with what it is and how long it takes."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.RULES_LIST)
    DEFAULT_CSS = """
    RulesList > DialogBox { width: 78; height: 100%; max-height: 28; padding: 0 1; }
    RulesList DialogBox > OptionList { height: 1fr; text-wrap: wrap; }
    """

    def __init__(self, rule_sets: Sequence[RuleSet], chosen: RuleSet, offers_editor: bool) -> None:
        rows: list[tuple[Content, RuleSet | Literal["make your own"]]] = [
            (self._row(rules_name(each), rules_blurb(each), rounds_of(each)), each)
            for each in rule_sets
        ]
        if offers_editor:
            blurb = _("Choose the boxes, the points, the bonus and the columns.")
            rows.insert(0, (self._row(_("Make your own…"), blurb), MAKE_YOUR_OWN))
        super().__init__(_("Rules"), rows)
        self._chosen = [value for _row, value in rows].index(chosen)

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._chosen

    def _row(self, name: str, blurb: str, rounds: str = "") -> Content:
        return Content.assemble((name, "bold"), (f"  {rounds}\n{blurb}", "not bold"))
