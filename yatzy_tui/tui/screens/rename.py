"""Mends a mistyped player. A name that is already in the record merges the two."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.records.players import Obstacle, PlayerFault, merge, rename
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, enter_key, escape_key
from yatzy_tui.tui.widgets.name_field import NameField


class RenameScreen(Page):
    AUTO_FOCUS = "NameField"
    KEYS: ClassVar = {"enter": "rename", "escape": "close"}

    def __init__(self, player: str, done: Callable[[str], None]) -> None:
        super().__init__()
        self._player, self._done = player, done
        self.field = NameField()

    def content(self) -> ComposeResult:
        yield Vertical(Canvas(self._paint, "asking"), self.field, id="dialog")

    def hints(self) -> list[Hint]:
        return [Hint(enter_key(), _("rename"), "rename"), Hint(escape_key(), _("back"), "close")]

    def _paint(self, width: int, height: int) -> list[Line]:
        asking = _("What should “{name}” be called? Another player's name merges the two.")
        return [*wrapped(asking.format(name=self._player), width, self.palette.strong), []]

    def action_rename(self) -> None:
        try:
            self._finish(rename(self.yatzy.database, self._player, self.field.typed))
        except PlayerFault as fault:
            if fault.obstacle is not Obstacle.EXISTS:
                raise
            self._offer_merge(fault.other)

    def _offer_merge(self, into: str) -> None:
        question = _("Give all the games of “{name}” to “{other}”? This can't be undone.")
        self.app.push_screen(
            Question(
                question.format(name=self._player, other=into),
                _("Merge"),
                lambda: self._finish(merge(self.yatzy.database, self._player, into)),
            )
        )

    def _finish(self, name: str) -> None:
        self.action_close()
        self._done(name)
