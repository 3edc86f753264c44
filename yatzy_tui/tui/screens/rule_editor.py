"""The editor of house rules, with the card that they make beside it."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Button, Label, Tab, Tabs

from yatzy_tui.drawing.lines import Line, blank, centred, wrapped
from yatzy_tui.drawing.rule_editor import blank_card
from yatzy_tui.engine import RuleSet
from yatzy_tui.host.draft import Draft
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.values import BadRules
from yatzy_tui.table.players import BadName, clean_name, name_key
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import _
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.rule_editor import column_settings, not_written, saved_as, turn_settings
from yatzy_tui.text.rules import box_rule, rounds_of, rules_blurb
from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.keymap import key_names
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.screens.editor_lists import BoxList, SettingList
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.screens.rules_list import RulesList
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.line_list import LineList
from yatzy_tui.tui.widgets.menu_list import MenuList
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.rules_select import RulesSelect

_PAGES_SIDE_BY_SIDE_FROM = 140


class Made(NamedTuple):
    """The rules that the editor hands back to the set-up."""

    rules: RuleSet
    path: Path | None  # None if they couldn't be saved
    notice: str


class RuleEditor(Page[Made]):
    """The screen where house rules are changed, named and saved."""

    AUTO_FOCUS = "BoxList"
    BINDINGS: ClassVar = [*bindings.EDITOR]
    CSS_PATH = "rule_editor.tcss"  # its own, so that the game's start doesn't wait for it

    def __init__(self, session: Session, draft: Draft) -> None:
        super().__init__(session)
        self._draft, self._complaint, self._first_row = draft, "", 0
        # One for each start that was tried, so that a look at another loses nothing.
        self._edits: dict[RuleSet, RuleEdit] = {}
        self.edit = self._edit_of(draft.rules)
        self.start, self.field = RulesSelect(draft.rules), NameField(_("Name these rules"))
        self.boxes, self.turn = BoxList(self.edit), SettingList("turn", has_numbers=True)
        self.columns = SettingList("columns")
        self.card = Canvas(self._paint_card, "blank-card", wheel="scroll_rows")
        self._advice = Canvas(self._paint_advice, "editor-advice")
        self._save = Button(compact=True, action="screen.save")
        self._save.can_focus = False  # Enter in the name's field presses it
        self._save.active_effect_duration = 0  # it would miss a second click
        self._page: Widget = self.boxes
        titles = _("Boxes"), _("Play"), _("Columns"), _("Card")
        self._pages = dict(
            zip((self.boxes, self.turn, self.columns, self.card), titles, strict=True)
        )
        self._tabs = Tabs(*(Tab(title, id=f"to-{page.id}") for page, title in self._pages.items()))
        self._tabs.can_focus = False

    def content(self) -> ComposeResult:
        self._label()
        for page, title in self._pages.items():
            page.border_title = title
        with Horizontal(id="editor"):
            with Vertical(id="sheet-form"):
                yield Label(_("House rules"), id="editor-title")
                yield from (self.start, self._tabs)
                with Horizontal(id="pages"):
                    yield self.boxes
                    yield Vertical(self.turn, self.columns, id="settings")
            yield self.card
        yield self._advice
        yield HorizontalGroup(self.field, self._save, id="naming")

    def on_mount(self) -> None:
        self.field.fill(self.edit.house.name)

    def lay_out(self) -> None:
        width, height = terminal = self.app.size
        is_spread = sizes.is_roomy(terminal) and width >= _PAGES_SIDE_BY_SIDE_FROM
        self.set_class(width < sizes.NARROW_BELOW, "-narrow")
        self.set_class(height < sizes.SHORT_BELOW, "-short")
        self.set_class(is_spread, "-spread")
        self.start.row_height = self.turn.row_height = sizes.TAP_HEIGHT if is_spread else 1
        self.boxes.row_height = self.columns.row_height = 2 if is_spread and height >= 50 else 1
        self._turn_to(self._page if self._page in self._pages_on_offer() else self.boxes)

    def redraw(self) -> None:
        self._label()
        super().redraw()

    def tell(self, notice: str) -> None:
        self._complaint = notice
        self._advice.redraw()

    def note_input(self, press: Press | None) -> None:
        super().note_input(press)
        if press is not None and self._complaint:
            self.tell("")

    @on(LineList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _follow_the_cursor(self) -> None:
        if self.focused in self._pages and self.focused is not None:
            self._turn_to(self.focused)
        self._advice.redraw()
        self.card.redraw()

    @on(Tabs.TabActivated)
    def _follow_the_tabs(self) -> None:
        page = next(page for page in self._pages if self._tabs.active == f"to-{page.id}")
        if page is not self._page:
            self._go_to(page)

    @on(BoxList.Changed)
    @on(MenuList.Changed)
    def _show_the_change(self) -> None:
        if (edit := self._edit_of(self.start.rules)) is not self.edit:
            if not (self.start.rules.name or self.edit.file):  # a name typed first is kept
                edit.set("name", self.edit.house.name)
            self.edit = edit
            self.field.fill(edit.house.name)
        self.redraw()

    @on(NameField.Changed)
    def _take_name(self) -> None:
        self.edit.set("name", self.field.typed)

    def action_step(self, by: int) -> None:
        """Through the rows of the page, between the start above it and the name below."""
        rows = self.focused
        if isinstance(rows, LineList) and 0 <= (rows.highlighted or 0) + by < rows.option_count:
            rows.highlighted = (rows.highlighted or 0) + by
        elif self._page is self.card:
            self.action_scroll_rows(by)
        else:
            stops = [self.start, self._page, self.field]
            self.set_focus(stops[((stops.index(rows) if rows in stops else 0) + by) % len(stops)])

    def action_turn_page(self, by: int) -> None:
        """The name comes after the last page."""
        stops = [self.start, *self._pages_on_offer(), self.field]
        at = stops.index(self.focused if self.focused in (self.start, self.field) else self._page)
        self._go_to(stops[(at + by) % len(stops)])

    def action_scroll_rows(self, by: int) -> None:
        self._first_row += by
        if self.focused is self.boxes:  # the card would follow the pointer straight back
            self.action_step(by)
        self.card.redraw()

    @on(NameField.Submitted)
    def action_save(self) -> None:
        edit = self.edit
        if edit.fault():  # it is on the screen
            self.app.bell()
            return
        try:
            name = clean_name(self.field.typed)
        except BadName as error:
            self._ask_for_a_name(name_fault(error))
            return
        others = (rules for rules in self._draft.files if rules != self.start.rules)
        is_own = name_key(name) == name_key(self.start.rules.name)
        if not is_own and any(name_key(rules.name) == name_key(name) for rules in others):
            said = _("Other rules are called “{name}”. Choose another name.")
            self._ask_for_a_name(said.format(name=name))
            return
        edit.set("name", name)
        rules = edit.rules()
        try:
            saved = edit.save()
        except OSError as error:
            self.dismiss(Made(rules, None, not_written(error)))
        else:
            self.dismiss(Made(rules, saved.path, saved_as(saved)))

    def action_list_rules(self) -> None:
        self.app.push_screen(RulesList(self._draft.rule_sets, self.start.rules), self.start.pick)

    def action_leave(self) -> None:
        def answered(yes: bool | None) -> None:
            if yes:
                self.dismiss()

        if any(edit.is_changed for edit in self._edits.values()):
            asked = _("These changes aren't saved. Leave without them?")
            self.app.push_screen(Question(asked, _("Discard")), answered)
        else:
            self.dismiss()

    def _ask_for_a_name(self, complaint: str) -> None:
        self._go_to(self.field)
        self.tell(complaint)

    def _edit_of(self, rules: RuleSet) -> RuleEdit:
        if rules not in self._edits:
            path = self._draft.files.get(rules)
            try:
                self._edits[rules] = RuleEdit(rules, path, translated_box_names)
            except BadRules as error:  # the file has changed since the set-up read it
                self._edits[rules], self._complaint = RuleEdit(rules), bad_rules(error)
        return self._edits[rules]

    def _pages_on_offer(self) -> list[Widget]:
        return [page for page in self._pages if page is not self.card or self.has_class("-narrow")]

    def _go_to(self, stop: Widget) -> None:
        if stop in self._pages:
            self._turn_to(stop)
        self.set_focus(None if stop is self.card else stop)
        self._advice.redraw()

    def _turn_to(self, shown: Widget) -> None:
        self._page = shown
        for page in self._pages:
            self.set_class(page is shown, f"-at-{page.id}")
        if self._tabs.is_mounted:
            self._tabs.active = f"to-{shown.id}"

    def _label(self) -> None:
        edit, key = self.edit, key_names(bindings.EDITOR, self.session.keymap)["editor_save"]
        self._rules, self._fault = edit.last_playable(), edit.fault()
        self.start.offer(_("Start from"), self._draft.rule_sets, self.start.rules)
        self.boxes.show(edit)
        self.turn.show(turn_settings(edit))
        self.columns.show(column_settings(edit))
        widest = max(rows.label_width for rows in (self.turn, self.columns))
        self.turn.label_width = self.columns.label_width = widest
        self._save.label = ("" if self.has_class("-narrow") else f"{key}  ") + _("Save")
        self._save.variant = "default" if self._fault else "primary"

    def _paint_card(self, width: int, height: int) -> list[Line]:
        near = self.boxes.box.id if self.focused is self.boxes else ""
        card, self._first_row = blank_card(
            self._rules, near, self._first_row, self.palette, width, height - 1
        )
        if self._fault:
            card = [[s._replace(style=self.palette.quiet) for s in line] for line in card]
        (rounds,) = wrapped(rounds_of(self._rules), width, self.palette.quiet)
        return [*card, [] if self._fault else centred(rounds, width)]

    def _paint_advice(self, width: int, height: int) -> list[Line]:
        trouble = self._complaint or (bad_rules(self._fault) if self._fault else "")
        style = self.palette.warning if trouble else self.palette.quiet
        said = wrapped(trouble or self._about_the_row(), width, style)
        return [centred(line, width) for line in said] + blank(height - len(said))

    def _about_the_row(self) -> str:
        rows = self.focused
        if rows is self.start:
            return rules_blurb(self.start.rules)
        if rows is self.boxes:
            return box_rule(self.boxes.box)
        if isinstance(rows, MenuList) and isinstance(rows.row, Setting):
            return rows.row.blurb
        if rows is self.field and self.edit.file:
            return _("Under a new name, the rules get a new file and the old one stays.")
        return ""
