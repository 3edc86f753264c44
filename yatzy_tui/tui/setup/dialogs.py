"""The set-up's dialogs: the list of rules, and the rest of the choices."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final, Literal

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Label, OptionList

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.draft import Draft
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rounds_of, rules_blurb, rules_name
from yatzy_tui.text.setup import more_settings
from yatzy_tui.tui.actions import Place, SettingsChanged, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, Pick
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.choice_list import ChoiceList
from yatzy_tui.tui.widgets.key_bar import KeyButton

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


class MoreDialog(Dialog[None]):
    """The choices that the set-up has no room for. Each takes effect at once."""

    AUTO_FOCUS = "ChoiceList"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.MENU)
    DEFAULT_CSS = """
    MoreDialog > DialogBox { width: 50; }
    MoreDialog #blurb { height: 2; margin: 1 0; color: $text-muted; }
    MoreDialog KeyButton { width: 100%; }
    """

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._choices = ChoiceList(partial(more_settings, draft))

    def compose(self) -> ComposeResult:
        yield DialogBox("", self._choices, Label(id="blurb", markup=False), KeyButton("dismiss"))

    def on_mount(self) -> None:
        self._label()

    @on(ChoiceList.OptionHighlighted)
    def _label(self) -> None:
        self.query_one(DialogBox).heading.update(_("Settings"))
        self.query_one("#blurb", Label).update(self._choices.setting.blurb)
        self.query_one(KeyButton).show(keys_of(Place.MENU)["back"], _("Back"))

    @on(ChoiceList.Changed)
    def _apply(self) -> None:
        self._label()
        self.app.post_message(SettingsChanged())
