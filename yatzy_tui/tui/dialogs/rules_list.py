"""The list of rule sets, which the set-up and the rule editor both offer."""

from collections.abc import Sequence
from typing import ClassVar, Final, Literal

from rich.cells import cell_len
from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Label, OptionList

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rounds_of, rules_blurb, rules_name
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import DialogBox, Pick
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.key_bar import KeyButton

MAKE_YOUR_OWN: Final = "make your own"
_ROW_WIDTH = 33  # cells, which the narrowest terminal has room for


class RulesList(Pick[RuleSet | Literal["make your own"]]):
    """Every rule set, with how long it takes. Only the one that is pointed at is described."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.RULES_LIST)
    DEFAULT_CSS = """
    RulesList > DialogBox { width: 42; height: 100%; max-height: 24; }
    RulesList DialogBox > OptionList { height: 1fr; }
    RulesList #blurb { min-height: 3; margin-top: 1; padding: 0 1; color: $text-muted; }
    RulesList KeyButton { width: 100%; }
    """

    def __init__(self, rule_sets: Sequence[RuleSet], chosen: RuleSet, offers_editor: bool) -> None:
        rows: list[tuple[Content, RuleSet | Literal["make your own"]]] = [
            (_row(each), each) for each in rule_sets
        ]
        if offers_editor:
            rows.insert(0, (Content(_("Make your own…")), MAKE_YOUR_OWN))
        super().__init__(_("Rules"), rows)
        self._chosen = [value for _row, value in rows].index(chosen)
        self._blurb = Label(id="blurb", markup=False)
        self._sheet = KeyButton("sheet", keys_of(Place.RULES_LIST)["rules_sheet"], _("Blank sheet"))

    def on_mount(self) -> None:
        self.query_one(DialogBox).mount(self._blurb, self._sheet)
        self.query_one(OptionList).highlighted = self._chosen

    @on(OptionList.OptionHighlighted)
    def _describe(self, event: OptionList.OptionHighlighted) -> None:
        _label, pointed_at = self._rows[event.option_index]
        self._sheet.visible = isinstance(pointed_at, RuleSet)
        if isinstance(pointed_at, RuleSet):
            self._blurb.update(rules_blurb(pointed_at))
        else:
            self._blurb.update(_("Choose the boxes, the points, the bonus and the columns."))

    def action_sheet(self) -> None:
        from yatzy_tui.tui.dialogs.sharing import SheetDialog

        _label, pointed_at = self._rows[self.query_one(OptionList).highlighted or 0]
        if isinstance(pointed_at, RuleSet):
            self.app.push_screen(SheetDialog(pointed_at))


def _row(rules: RuleSet) -> Content:
    name, rounds = rules_name(rules), rounds_of(rules)
    gap = " " * max(1, _ROW_WIDTH - cell_len(name + rounds))
    return Content.assemble((name, "bold"), gap, (rounds, "not bold"))
