"""The rule editor's lists: the boxes, and settings whose numbers can be typed."""

from typing import ClassVar

from textual.message import Message

from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.rule_editor import box_row
from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.editing import NUMBERS, RuleEdit
from yatzy_tui.rules.values import POINTS, Worth
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.preferences import Setting
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.number_dialog import NumberDialog
from yatzy_tui.tui.widgets.line_list import LineList
from yatzy_tui.tui.widgets.menu_list import MenuList


class BoxList(LineList):
    """Every box that the card can have, with a tick and its points."""

    BINDINGS: ClassVar = [*bindings.EDITOR_BOXES]

    class Changed(Message):
        """A box was ticked, or got other points."""

    def __init__(self, edit: RuleEdit) -> None:
        super().__init__("boxes")
        self.show(edit)

    @property
    def box(self) -> Box:
        return self._boxes[self.highlighted or 0]

    def show(self, edit: RuleEdit) -> None:
        self._edit, self._boxes = edit, list(edit.boxes.values())
        self._shown = edit.last_playable()
        self.show_rows(len(self._boxes))

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> list[Line]:
        box = self._boxes[row]
        return [
            box_row(
                box,
                self._name_of(box),
                box.id in self._edit.house.card(),
                pointed_at,
                palette,
                width,
            )
        ]

    def action_tick(self) -> None:
        self._edit.tick(self.box.id)
        self.post_message(self.Changed())

    def action_change(self, by: int) -> None:
        worth = Worth.of(self.box)
        numbers = POINTS.around(worth.number)
        if not self.box.face:
            self._set(worth._replace(number=numbers[0 if by < 0 else -1]))

    def action_open(self) -> None:
        box = self.box
        if box.face:
            self.action_tick()
            return
        number, counts = Worth.of(box)
        title = _("Points for {box}").format(box=self._name_of(box))
        self.app.push_screen(NumberDialog(title, POINTS, number, self._set, counts))

    def _name_of(self, box: Box) -> str:
        return box.name or box_name(box.id, self._shown)

    def _set(self, worth: Worth) -> None:
        self._edit.set_worth(self.box.id, worth)
        self.post_message(self.Changed())


class SettingList(MenuList):
    """A list of settings. With `has_numbers`, its first rows are the `NUMBERS`, to be typed."""

    BINDINGS: ClassVar = [*bindings.EDITOR_SETTINGS]

    def __init__(self, id: str, has_numbers: bool = False) -> None:
        super().__init__(id=id)
        self._scales = list(NUMBERS.values()) if has_numbers else []

    def value_action(self, row: int) -> str:
        return "open"

    def action_open(self) -> None:
        row, setting = self.highlighted or 0, self.row
        if row >= len(self._scales) or not isinstance(setting, Setting):
            self.action_change(1)
            return

        def take(worth: Worth) -> None:
            setting.choose(worth.number)
            self.post_message(self.Changed(setting))

        self.app.push_screen(NumberDialog(setting.label, self._scales[row], setting.value, take))
