"""The keys, and the rules in play."""

from itertools import chain
from typing import ClassVar

from rich.cells import cell_len
from textual import actions
from textual.app import ComposeResult

from yatzy_tui.drawing.columns import (
    GUTTER,
    balanced,
    column_width,
    columns_in,
    side_by_side,
    spread,
)
from yatzy_tui.drawing.lines import Line, Span, beside, wrapped
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.rules import illustrated_boxes, rules_in_words
from yatzy_tui.engine import RuleSet
from yatzy_tui.text.coach import how_they_are_reckoned, who_plays_to_win
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.keymap import hints, remapped
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.widgets.sheet import Sheet

_WIDEST_WORDS = 50
_NARROWEST_BOXES = 66


class HelpScreen(Page):
    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar = [*bindings.HELP]

    def __init__(self, session: Session, rules: RuleSet, real_dice: bool) -> None:
        super().__init__(session)
        self._rules, self._real_dice = rules, real_dice

    def content(self) -> ComposeResult:
        yield Sheet(self._draw)

    def _draw(self, palette: Palette, width: int, height: int) -> list[Line]:
        """The words have the first column, and the boxes the others."""
        columns = columns_in(width)
        words_width = width if columns == 1 else min(column_width(width, columns), _WIDEST_WORDS)
        keys, rules = (
            self._keys(palette, words_width),
            rules_in_words(self._rules, palette, words_width),
        )
        coach = self._coach(palette, words_width)
        if columns == 1:
            boxes = list(illustrated_boxes(self._rules, palette, width))
            return [*spread([*keys, [[]], *rules], 0), [], *chain(*boxes), [], *chain(*coach)]
        words = spread([*keys, [[]], *rules, [[]], *coach], 0)
        if len(airy := spread([*keys, [], *rules, [], *coach], 1)) <= height:
            words = airy
        rest = width - words_width - GUTTER
        columns = max(1, rest // _NARROWEST_BOXES)
        each = column_width(rest, columns)
        boxes = list(illustrated_boxes(self._rules, palette, each, every_box=columns > 1))
        return [[], *side_by_side([words, balanced(boxes, columns, each, height)], words_width)]

    def _keys(self, palette: Palette, width: int) -> list[list[Line]]:
        """The title, each key, and the mouse."""
        at_the_table = bindings.SCORE_PAD if self._real_dice else bindings.TABLE
        usable = (
            binding
            for binding in remapped(at_the_table + bindings.APP, self.session.keymap)
            if bindings.applies(*actions.parse(binding.action)[1:], self._rules)
        )
        keys = hints(usable, lambda binding: binding.tooltip, every_key=True)
        key_width = min(max(cell_len(hint.key) for hint in keys) + 2, width * 2 // 5)
        blocks = [[[Span(_("Keys"), palette.heading)]]]
        for key, does, _action in keys:
            named = wrapped(key, key_width - 2, palette.strong)
            blocks.append(beside(named, key_width, wrapped(does, width - key_width)))
        mouse = _("A click holds a die, rolls, or points at a box; a second click writes it.")
        if self._real_dice:
            mouse = _(
                "A click on a box offers its scores. With the faces typed or clicked, "
                "it points at the box, and a second click writes it."
            )
        return [*blocks, wrapped(mouse, width, palette.quiet)]

    def _coach(self, palette: Palette, width: int) -> list[list[Line]]:
        said = _("The menu can show each player's chance to win, except in a strict game.")
        chances = f"{said} {how_they_are_reckoned()} " + _("~ marks an estimate.")
        title = [[Span(_("Playing to win"), palette.heading)]]
        return [title, wrapped(chances, width), wrapped(who_plays_to_win(), width)]
