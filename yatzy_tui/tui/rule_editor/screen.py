"""The editor of house rules, with the card that they make beside it."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Label, Tab, Tabs

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.rules.editing import NUMBERS, RuleEdit
from yatzy_tui.rules.values import BadRules
from yatzy_tui.table.players import BadName, Player, clean_name, name_key
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import _
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.rule_editor import column_settings, not_written, saved_as, turn_settings
from yatzy_tui.text.rules import box_rule, rounds_of, rules_blurb, rules_name
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Question
from yatzy_tui.tui.dialogs.rules_list import RulesList
from yatzy_tui.tui.rule_editor.lists import BoxList, SettingList
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.notice import Notice, Tone
from yatzy_tui.tui.widgets.score_card import ScoreCard
from yatzy_tui.tui.widgets.setting_field import SettingField


class Made(NamedTuple):
    """The rules that the editor hands back to the set-up."""

    rules: RuleSet
    path: Path | None  # None if they couldn't be saved
    notice: str


class RuleEditor(BaseScreen[Made]):
    """The screen where house rules are changed, named and saved."""

    PLACE = Place.EDITOR
    AUTO_FOCUS = "BoxList"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, draft: Draft) -> None:
        super().__init__(host)
        self._draft, self._base = draft, draft.rules
        # One for each base that was tried, so that a look at another loses nothing.
        self._edits: dict[RuleSet, RuleEdit] = {}
        self._edit = self._edit_of(self._base)
        self._base_field = SettingField(opens="screen.list_rules")
        self._boxes = BoxList(lambda: self._edit)
        self._on_the_card = self._edit.last_playable()
        self._card = ScoreCard(self._blank_table())
        self._card.id, self._card.can_focus = "card", False
        self._pages: dict[Widget, str] = {
            self._boxes: _("Boxes"),
            SettingList(lambda: turn_settings(self._edit), "turn", [*NUMBERS.values()]): _("Play"),
            SettingList(lambda: column_settings(self._edit), "columns"): _("Columns"),
            self._card: _("Card"),
        }
        self._page: Widget = self._boxes
        self._tabs = Tabs(*(Tab(title, id=f"to-{page.id}") for page, title in self._pages.items()))
        self._tabs.can_focus = False
        self._rounds, self._advice = Label(id="rounds"), Notice()
        self._field, self._save = NameField(_("Name these rules")), KeyButton("save")

    def compose(self) -> ComposeResult:
        with Horizontal(id="editor"):
            with Vertical(id="form"):
                yield Label(_("House rules"), id="title")
                yield HorizontalGroup(Label(_("Start from")), self._base_field, id="base")
                yield self._tabs
                yield from (page for page in self._pages if page is not self._card)
            yield Vertical(self._card, self._rounds, id="preview")
        yield self._advice
        yield HorizontalGroup(self._field, self._save, id="naming")
        yield from super().compose()

    def on_mount(self) -> None:
        self._field.fill(self._edit.house.name)
        self._turn_to(self._boxes)
        self._show_rules()

    def on_resize(self) -> None:
        self.call_after_refresh(self._leave_the_card_if_in_sight)

    # Moving about

    def action_step(self, by: int) -> None:
        """Go through the rows of the page, between the base above it and the name below."""
        rows = self.focused
        if isinstance(rows, SettingList) and 0 <= (rows.highlighted or 0) + by < rows.option_count:
            rows.highlighted = (rows.highlighted or 0) + by
        elif self._page is self._card:
            self._card.action_step(by)
        else:
            self.focus_next() if by > 0 else self.focus_previous()

    def action_turn_page(self, by: int) -> None:
        """Go to the next page. The name comes after the last, and then the base."""
        pages = [page for page in self._pages if page is not self._card or self._is_narrow()]
        stops = [self._base_field, *pages, self._field]
        at = stops.index(self.focused if self.focused in stops else self._page)
        self._go_to(stops[(at + by) % len(stops)])

    @on(Tabs.TabActivated)
    def _follow_the_tabs(self) -> None:
        page = next(page for page in self._pages if self._tabs.active == f"to-{page.id}")
        if page is not self._page:
            self._go_to(page)

    def _go_to(self, stop: Widget) -> None:
        if stop in self._pages:
            self._turn_to(stop)
        self.set_focus(None if stop is self._card else stop)
        self._show_advice()

    def _turn_to(self, shown: Widget) -> None:
        self._page = shown
        for page in self._pages:
            self.set_class(page is shown, f"-at-{page.id}")
        self._tabs.active = f"to-{shown.id}"

    def _is_narrow(self) -> bool:
        return not (self.has_class("-medium") or self.has_class("-wide"))

    def _leave_the_card_if_in_sight(self) -> None:
        if self._page is self._card and not self._is_narrow():
            self._go_to(self._boxes)

    # Changing the rules

    @work
    async def action_list_rules(self) -> None:
        rules_list = RulesList(self._draft.rule_sets, self._base, offers_editor=False)
        if isinstance(picked := await self.app.push_screen_wait(rules_list), RuleSet):
            self._start_from(picked)
            self._show_rules()

    def _start_from(self, base: RuleSet) -> None:
        edit = self._edit_of(base)
        if not (base.name or self._edit.file):  # a name that was typed first is kept
            edit.set("name", self._edit.house.name)
        self._base, self._edit = base, edit
        self._field.fill(edit.house.name)

    def _edit_of(self, rules: RuleSet) -> RuleEdit:
        if rules not in self._edits:
            path = self._draft.files.get(rules)
            try:
                self._edits[rules] = RuleEdit(rules, path, translated_box_names)
            except BadRules as error:  # the file has changed since the set-up read it
                self._edits[rules] = RuleEdit(rules)
                self.call_later(self.tell, bad_rules(error))
        return self._edits[rules]

    @on(NameField.Changed)
    def _take_name(self) -> None:
        self._edit.set("name", self._field.typed)

    @on(NameField.Submitted)
    def action_save(self) -> None:
        if self._edit.fault():  # the advice says why
            self.app.bell()
            return
        if complaint := self._name_complaint():
            self._go_to(self._field)
            self.tell(complaint)
            return
        self._edit.set("name", clean_name(self._field.typed))
        rules = self._edit.rules()
        try:
            saved = self._edit.save()
        except OSError as error:
            self.dismiss(Made(rules, None, not_written(error)))
        else:
            self.dismiss(Made(rules, saved.path, saved_as(saved)))

    def _name_complaint(self) -> str:
        try:
            name = clean_name(self._field.typed)
        except BadName as error:
            return name_fault(error)
        taken = {name_key(rules.name) for rules in self._draft.files} - {name_key(self._base.name)}
        if name_key(name) in taken:
            return _("Other rules are called “{name}”. Choose another name.").format(name=name)
        return ""

    @work
    async def action_leave(self) -> None:
        question = Question(_("These changes aren't saved. Leave without them?"), _("Discard"))
        is_changed = any(edit.is_changed for edit in self._edits.values())
        if not is_changed or await self.app.push_screen_wait(question):
            self.dismiss()

    # Showing them

    @on(SettingList.Changed)
    @on(SettingField.Changed)
    def _show_rules(self) -> None:
        names = {rules: rules_name(rules) for rules in self._draft.rule_sets}
        self._base_field.setting = Setting("", names, self._base, self._start_from)
        for rows in self.query(SettingList):
            rows.reload()
        is_playable = not self._edit.fault()
        self._card.pointer = None  # its box may be gone
        self._on_the_card = self._edit.last_playable()
        self._card.show(self._blank_table())
        self._card.set_class(not is_playable, "-outdated")
        self._rounds.update(rounds_of(self._on_the_card) if is_playable else "")
        self._save.show(self.keys["editor_save"], _("Save"), "gold" if is_playable else None)
        self._show_advice()

    @on(SettingList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _show_advice(self) -> None:
        if fault := self._edit.fault():
            self._advice.say(bad_rules(fault), Tone.WARNING)
            return
        self._advice.say(self._about_the_row(), Tone.HINT)
        box, rules = self._boxes.box.id if self.focused is self._boxes else "", self._on_the_card
        self._card.pointer = rules.cells_of(box)[0].id if box in rules.box_ids else None

    def _about_the_row(self) -> str:
        if self.focused is self._base_field:
            return rules_blurb(self._base)
        if self.focused is self._boxes:
            return box_rule(self._boxes.box)
        if isinstance(self.focused, SettingList):
            return self.focused.setting.blurb
        if self.focused is self._field and self._edit.file:
            return _("Under a new name, the rules get a new file and the old one stays.")
        return ""

    def _blank_table(self) -> Table:
        return Table.showing(Game.new(self._on_the_card, [_("You")]), [Player(_("You"))])
