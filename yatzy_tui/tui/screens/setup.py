"""The set-up: who plays, and by which rules."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widgets import Button

from yatzy_tui.drawing.lines import Line, Span, blank, centred, cut, wrapped
from yatzy_tui.drawing.rows import suggestion_line
from yatzy_tui.host.commands import Start
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.events import Event, Renamed
from yatzy_tui.table.players import BadName
from yatzy_tui.text.characters import loose
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.preferences import Setting, draft_settings, draft_trouble, seat_advice
from yatzy_tui.text.rules import rules_blurb
from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.keymap import key_name, key_names
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.screens.page import Page, Session, ThemeChosen
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.line_list import LineList
from yatzy_tui.tui.widgets.line_up import LineUp
from yatzy_tui.tui.widgets.logo import Logo
from yatzy_tui.tui.widgets.menu_list import MenuList
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.rules_select import RulesSelect

if TYPE_CHECKING:
    from yatzy_tui.tui.screens.rule_editor import Made

_NARROW_SHORT_BELOW = 30  # with the halves one above the other
_ALL_CHOICES_FROM = 37  # below this, rows that are high enough to tap must scroll


class SetupScreen(Page):
    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar = [*bindings.SETUP]

    def __init__(self, session: Session, draft: Draft) -> None:
        super().__init__(session)
        self.draft = draft
        self.field, self.line_up = NameField(), LineUp(draft)
        self.rules = RulesSelect(draft.rules)
        self.choices = MenuList(id="choices")
        self._start = Button(variant="primary", compact=True, action="screen.start")
        self._start.can_focus = False  # Enter presses it from anywhere
        self._suggested = Canvas(self._paint_suggestions, "suggested")
        self._advice = Canvas(self._paint_advice, "advice")
        self._renaming: int | None = None
        self._complaint, self._news = draft_trouble(draft), ""

    def content(self) -> ComposeResult:
        self._label()
        with Vertical(id="form"):
            yield Logo()
            with Horizontal(id="halves"):
                with Vertical(id="players"):
                    yield Canvas(self._paint_heading, "who")
                    yield from (self.field, self._suggested, self.line_up)
                with Vertical(id="game"):
                    yield self.rules
                    yield Canvas(self._paint_blurb, "blurb")
                    yield self.choices
            yield self._advice
            yield HorizontalGroup(self._start, id="start")
        yield from self._missing_showcase()

    def lay_out(self) -> None:
        # Breakpoints would come after the first layout, and make every start lay out twice.
        width, height = terminal = self.app.size
        is_narrow, is_roomy = width < sizes.NARROW_BELOW, sizes.is_roomy(terminal)
        self.set_class(is_narrow, "-narrow")
        self.set_class(height < (_NARROW_SHORT_BELOW if is_narrow else sizes.SHORT_BELOW), "-short")
        self.set_class(is_roomy, "-roomy")
        for rows in self.line_up, self.rules, self.choices:
            rows.row_height = sizes.TAP_HEIGHT if is_roomy else 1
        self.set_class(height >= _ALL_CHOICES_FROM, "-all-choices")
        if self.is_mounted:
            self.mount_all(self._missing_showcase())

    def _missing_showcase(self) -> ComposeResult:
        """Only a terminal that shows it waits for it."""
        if self.has_class("-roomy") and not self.query("#showcase"):
            from yatzy_tui.tui.widgets.showcase import Showcase

            yield Showcase(self.draft)

    def redraw(self, kept_seats: int = 0) -> None:
        self._label(kept_seats)
        super().redraw()

    def tell(self, notice: str) -> None:
        self._complaint = notice
        self._advice.redraw()

    def note_input(self, press: Press | None) -> None:
        super().note_input(press)
        if press is not None and (self._complaint or self._news):
            self._news = ""
            self.tell("")

    def show_event(self, event: Event) -> None:
        if isinstance(event, Renamed):
            self.draft.renamed(event.old, event.new)
        super().show_event(event)

    def on_descendant_focus(self) -> None:
        if self.focused is not self.field and self._renaming is not None:
            self._empty_field()
        self._advice.redraw()

    @on(NameField.Changed)
    @on(LineList.OptionHighlighted)
    def _follow_the_cursor(self) -> None:
        self._suggested.redraw()
        self._advice.redraw()

    @on(NameField.ListPasted)
    def _take_names(self, pasted: NameField.ListPasted) -> None:
        """Each line is a name, up to the first that is refused. The last waits in the field."""
        self._renaming = None
        *names, waiting = pasted.lines
        for name in names:
            try:
                self.draft.add(name)
            except BadName as error:
                self._complaint, waiting = name_fault(error), name
                break
        self.field.fill(waiting)
        self.redraw()
        self.line_up.action_last()

    @on(MenuList.OptionSelected, "#choices")
    def _edit_rules(self) -> None:
        from yatzy_tui.tui.screens.rule_editor import RuleEditor

        self.app.push_screen(RuleEditor(self.session, self.draft), self._take_rules)

    def _take_rules(self, made: "Made | None") -> None:
        if made:
            self.draft.adopt(made.rules, made.path)
            self.set_focus(self.field)
            self.redraw()
            if made.path:
                self._news = made.notice
            self.tell("" if made.path else made.notice)

    @on(MenuList.Changed)
    def _apply_choice(self) -> None:
        self.draft.rules = self.rules.rules
        self.post_message(ThemeChosen())
        self.redraw()
        self.refresh_bindings()

    def action_enter(self) -> None:
        """Enter on an empty field starts the game, so names and Enter are all that it takes."""
        if self.focused is self.line_up:
            self.action_rename_player()
        elif self.focused is self.field and (self.field.value or self._renaming is not None):
            self._take_name()
        elif self.focused is self.choices and isinstance(self.choices.row, str):
            self._edit_rules()
        else:
            self.action_start()

    def action_start(self) -> None:
        if (self.field.value or not self.draft.players) and not self._take_name():
            return
        self.send(Start(self.draft.setup(), recall=False))

    def action_step(self, by: int) -> None:
        """Through the rows of a list, and on to the next widget."""
        rows = self.focused
        if isinstance(rows, LineList) and 0 <= (rows.highlighted or 0) + by < rows.option_count:
            rows.highlighted = (rows.highlighted or 0) + by
        elif isinstance(rows := self.focus_next() if by > 0 else self.focus_previous(), LineList):
            rows.highlighted = 0 if by > 0 else rows.option_count - 1

    def action_complete_or_move(self) -> None:
        is_typing = self.focused is self.field and self.field.value
        suggested = next(self._suggestions(), "") if is_typing else ""
        if suggested and suggested != self.field.value:
            self.field.fill(suggested)
        else:
            self.focus_next()

    def action_pick(self, name: str) -> None:
        if not self.press.is_repeat:  # the next name moves under the mouse
            self.field.fill(name)
            self._take_name()

    def action_clear_name(self) -> None:
        self._empty_field()
        self.set_focus(self.field)

    def action_rename_player(self) -> None:
        self._renaming = self.line_up.seat
        self.field.fill(self.draft.players[self._renaming].name)
        self.field.select_all()
        self.set_focus(self.field)

    def action_adjust_player(self) -> None:
        self.draft.adjust(self.line_up.seat, bot_name)
        self.redraw()

    def action_remove_player(self) -> None:
        if not (self.press.is_kept_down or self.press.is_double_click):
            self.draft.remove(self.line_up.seat)
            if not self.draft.players:
                self.set_focus(self.field)
            self.redraw()

    def action_move_player(self, by: int) -> None:
        self.line_up.highlighted = self.draft.move(self.line_up.seat, by)
        self.redraw()

    def action_list_rules(self) -> None:
        from yatzy_tui.tui.screens.rules_list import RulesList

        self.app.push_screen(RulesList(self.draft.rule_sets, self.draft.rules), self.rules.pick)

    def action_help(self) -> None:
        from yatzy_tui.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.session, self.draft.rules, self.draft.real_dice))

    def _take_name(self) -> bool:
        self.set_focus(self.field)
        try:
            if (seat := self._renaming) is None:
                seat = self.draft.add(self.field.typed)
            else:
                self.draft.rename(seat, self.field.typed)
        except BadName as error:
            self.tell(name_fault(error))
            return False
        self._empty_field()
        self.redraw(kept_seats=seat)
        self.line_up.highlighted = seat
        return True

    def _empty_field(self) -> None:
        self._renaming = None
        self.field.fill("")

    def _suggestions(self) -> Iterator[str]:
        start = loose(self.field.value)
        return (name for name in self.draft.unseated_names() if loose(name).startswith(start))

    def _label(self, kept_seats: int = 0) -> None:
        """Put the draft, in the language in use, on the stock widgets."""
        self._keys = key_names(bindings.SETUP + bindings.LINE_UP, self.session.keymap)
        self.field.placeholder = _("Type a name, then {setup_enter}").format_map(self._keys)
        self._start.label = f"{self._keys['setup_enter']}  " + _("Start the game")
        self._start.variant = "primary" if self.draft.players else "default"
        self.line_up.show_rows(len(self.draft.players), kept_seats)
        self.line_up.can_focus = bool(self.draft.players)
        self.choices.show([_("House rules") + "…", *draft_settings(self.draft)])
        self.rules.offer(_("Rules"), self.draft.rule_sets, self.draft.rules)
        self.rules.label_width = self.choices.label_width

    def _paint_heading(self, width: int, height: int) -> list[Line]:
        count = Span(f"  {len(self.draft.players) or ''}", self.palette.quiet)
        return [[Span(_("Who is playing?"), self.palette.strong), count]]

    def _paint_suggestions(self, width: int, height: int) -> list[Line]:
        key = self._keys["setup_next"] if self.field.value else ""
        return suggestion_line(self._suggestions(), key, self.palette, width)

    def _paint_blurb(self, width: int, height: int) -> list[Line]:
        lines = wrapped(rules_blurb(self.draft.rules), width, self.palette.quiet)
        if 0 < height < len(lines):
            rest = " ".join(span.text for line in lines[height - 1 :] for span in line)
            lines[height - 1 :] = [[Span(cut(rest, width), self.palette.quiet)]]
        return lines

    def _paint_advice(self, width: int, height: int) -> list[Line]:
        style = self.palette.warning if self._complaint else self.palette.quiet
        said = wrapped(self._complaint or self._news or self._what_next(), width, style)
        return blank(height - len(said)) + [centred(line, width) for line in said]

    def _what_next(self) -> str:
        draft = self.draft
        if self.focused is self.choices and isinstance(setting := self.choices.row, Setting):
            return setting.blurb
        if self.focused is self.choices:
            return _("Make your own rules, or change them: boxes, points, bonus and columns.")
        if self.focused is self.line_up and draft.players:
            return seat_advice(draft, self.line_up.seat).format_map(self._keys)
        if self.focused is self.rules and self.has_class("-short"):
            return rules_blurb(draft.rules)
        if self.focused is self.rules:
            return _("{key} lists all the rule sets.").format(key=key_name("space"))
        if self.focused is self.field and draft.players and self._renaming is None:
            return _("Add another name, or press {setup_enter} to start.").format_map(self._keys)
        return ""
