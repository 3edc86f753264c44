"""The rule editor's lists of boxes and settings, and the dialog in which a number is typed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import Button, Label

from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.editing import RuleEdit
from yatzy_tui.rules.values import POINTS, BadRules, Counts, Scale, Worth
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import _
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.rule_editor import box_settings, counts_names
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, dialog_buttons
from yatzy_tui.tui.widgets.choice_list import ChoiceList
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.paint import clickable


class SettingList(ChoiceList):
    """Settings whose arrows can be clicked. The first rows, one for each scale, can be typed."""

    BINDINGS: ClassVar[list[BindingType]] = [*bindings(Place.EDITOR_SETTINGS), ("space", "tick")]

    def __init__(
        self, settings: Callable[[], Sequence[Setting]], id: str, scales: Sequence[Scale] = ()
    ) -> None:
        super().__init__(settings, id)
        self.auto_links = False
        self._scales = scales

    def action_select(self) -> None:
        """Do nothing, since each part of a row has its own action for a click."""

    def action_tick(self) -> None:
        self.action_change(1)

    def action_open(self) -> None:
        row, setting = self.highlighted or 0, self.setting
        if row >= len(self._scales):
            self.action_change(1)
            return

        def take(worth: Worth) -> None:
            setting.choose(worth.number)
            self.post_message(self.Changed())

        self.app.push_screen(NumberDialog(setting.label, self._scales[row], setting.value, take))

    def _row(self, setting: Setting, width: int) -> Content:
        value = Content(setting.names[setting.value])
        if value:
            less, more = (
                clickable(Content("‹ "), "change(-1)"),
                clickable(Content(" ›"), "change(1)"),
            )
            value = less + clickable(value, "open") + more
        room = max(2, width - value.cell_length)
        label = Content(setting.label).truncate(room - 1, ellipsis=True, pad=True).pad_right(1)
        return clickable(label, "tick") + value


class BoxList(SettingList):
    """Every box that the card can have, with a tick and its points."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.EDITOR_BOXES)

    def __init__(self, edit: Callable[[], RuleEdit]) -> None:
        """`edit` returns the rules that are being changed just now."""
        super().__init__(lambda: box_settings(edit()), "boxes")
        self._edit = edit

    @property
    def box(self) -> Box:
        """The box that is pointed at."""
        return list(self._edit().boxes.values())[self.highlighted or 0]

    def action_tick(self) -> None:
        self._edit().tick(self.box.id)
        self.post_message(self.Changed())

    def action_open(self) -> None:
        if (box := self.box).face:
            self.action_tick()
            return
        name = box.name or box_name(box.id, self._edit().last_playable())
        asking, (number, counts) = _("Points for {box}").format(box=name), Worth.of(box)
        self.app.push_screen(NumberDialog(asking, POINTS, number, partial(self._set, box), counts))

    def _set(self, box: Box, worth: Worth) -> None:
        self._edit().set_worth(box.id, worth)
        self.post_message(self.Changed())


class NumberDialog(Dialog[None]):
    """Asks for a number and, for a box's points, which dice are added to it.

    It stays open until `take` takes the answer without raising `BadRules`.
    """

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.NUMBER | Place.DIALOG)
    DEFAULT_CSS = """
    NumberDialog ChoiceList { margin-top: 1; }
    """

    def __init__(
        self,
        asking: str,
        scale: Scale,
        number: int,
        take: Callable[[Worth], object],
        counts: Counts | None = None,
    ) -> None:
        super().__init__()
        self._asking, self._scale, self._take, self._counts = asking, scale, take, counts
        self._number, self._field = number, NameField()
        self._complaint = Label(markup=False, classes="complaint")

    def compose(self) -> ComposeResult:
        dice = [] if self._counts is None else [ChoiceList(self._dice_settings)]
        yield DialogBox(self._asking, self._field, *dice, self._complaint, dialog_buttons(_("Set")))

    def on_mount(self) -> None:
        self._field.fill(str(self._number))
        self._field.select_all()
        self._count(self._counts)

    def action_step(self) -> None:
        self.focus_next("NameField, ChoiceList")

    @on(Button.Pressed, "#agree")
    def action_agree(self) -> None:
        typed, (least, most, _step) = self._field.value.strip() or "0", self._scale
        if self.focused is not None and self.focused.id == "cancel":
            self.dismiss()
        elif not (typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            said = _("Type a whole number from {least} to {most}.")
            self._complaint.update(said.format(least=least, most=most))
        else:
            try:
                self._take(Worth(int(typed), self._counts or Counts.NONE))
                self.dismiss()
            except BadRules as error:
                self._complaint.update(bad_rules(error))

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()

    def _dice_settings(self) -> list[Setting]:
        return [Setting("+", counts_names(), self._counts, self._count)]

    def _count(self, counts: Counts | None) -> None:
        self._counts, self._field.visible = counts, counts is not Counts.MINUS
