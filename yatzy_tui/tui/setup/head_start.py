"""The dialog in which a player's head start is set."""

from collections.abc import Callable

from textual.containers import HorizontalGroup

from yatzy_tui.rules.values import Scale
from yatzy_tui.table.players import MOST_HEAD_START, Player
from yatzy_tui.text.language import _
from yatzy_tui.tui.rule_editor.lists import NumberDialog
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.name_field import NameField

_STEPS = (-50, -10, -1, 1, 10, 50)


class HeadStartDialog(NumberDialog):
    """Asks for the points, which are typed, or stepped to with the mouse."""

    DEFAULT_CSS = """
    HeadStartDialog #steps { margin-top: 1; layout: grid; grid-size: 6; grid-gutter: 0 1; }
    HeadStartDialog #steps > KeyButton { width: 100%; }
    """

    def __init__(self, player: Player, take: Callable[[int], object]) -> None:
        asking = _("Head start for {name}").format(name=player.name)
        scale = Scale(0, MOST_HEAD_START, 1)
        super().__init__(asking, scale, player.head_start, lambda worth: take(worth.number))

    def on_mount(self) -> None:
        steps = (KeyButton(f"add({by})", label=f"{by:+}") for by in _STEPS)
        self.mount(HorizontalGroup(*steps, id="steps"), after=self.query_one(NameField))

    def action_add(self, by: int) -> None:
        field = self.query_one(NameField)
        try:
            points = int(field.value)
        except ValueError:
            points = 0
        field.fill(str(max(0, min(points + by, MOST_HEAD_START))))
        field.select_all()
