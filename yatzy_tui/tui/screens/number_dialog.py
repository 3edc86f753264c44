"""Asks for a number and, for a box's points, which dice are added to it."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Button, Label

from yatzy_tui.rules.values import BadRules, Counts, Scale, Worth
from yatzy_tui.text.file_faults import bad_rules
from yatzy_tui.text.language import _
from yatzy_tui.text.preferences import Setting
from yatzy_tui.text.rule_editor import counts_names
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.dialog import Dialog, dialog_buttons
from yatzy_tui.tui.widgets.menu_list import MenuList
from yatzy_tui.tui.widgets.name_field import NameField


class NumberDialog(Dialog[None]):
    """It stays open until `take` takes the answer without raising `BadRules`."""

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar = [*bindings.NUMBER]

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
        self._number, self._field, self._dice = number, NameField(), MenuList()
        self._complaint = Label(markup=False, classes="complaint")

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._asking, markup=False)
            yield self._field
            if self._counts is not None:
                yield self._dice
            yield self._complaint
            yield dialog_buttons(_("Set"))

    def on_mount(self) -> None:
        self._field.fill(str(self._number))
        self._field.select_all()
        if self._counts is not None:
            self._count(self._counts)

    def action_step(self) -> None:
        is_typing = self.focused is self._field and self._counts is not None
        self.set_focus(self._dice if is_typing else self._field)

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

    def _count(self, counts: Counts) -> None:
        self._counts, self._field.visible = counts, counts is not Counts.MINUS
        self._dice.show([Setting("+", counts_names(), counts, self._count)])
