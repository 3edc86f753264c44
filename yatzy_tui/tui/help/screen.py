"""The help screen, and the lists that it is made of."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Grid, ItemGrid, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.config import CHANCES
from yatzy_tui.host.host import Host
from yatzy_tui.text.coach import how_they_are_reckoned
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.rules import Example, examples, rules_in_brief, rules_title
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.keymap import hints
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.paint import tiles
from yatzy_tui.tui.widgets.score_card import ScoreCard

_NARROWEST_EXAMPLE = 36  # cells


class HelpScreen(BaseScreen):
    """The keys of the screen that it was opened from, and then the rules."""

    PLACE = Place.HELP
    AUTO_FOCUS = "HelpText"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, screen: BaseScreen) -> None:
        super().__init__(host)
        self._subject = screen
        active = (each.binding for each in screen.active_bindings.values())
        self._hints = hints(active, self._words_for, every_key=True)

    def _words_for(self, binding: Binding) -> str:
        """Return what a key does. A card that only shows has no pointer, so the arrows scroll."""
        focused = self._subject.focused
        if isinstance(focused, ScoreCard) and not focused.keys and binding.id in ("up", "down"):
            return N_("scroll")
        return binding.tooltip or binding.description

    def compose(self) -> ComposeResult:
        rules = self._subject.rules
        with HelpText(), Container(id="columns"):
            with VerticalGroup(id="keys"):
                yield Label(Content(_("Keys")), classes="title")
                yield TermList((hint.keys, hint.does) for hint in self._hints)
                for note in self._notes():
                    yield Label(Content(note), classes="note")
            with VerticalGroup(id="rules"):
                yield Label(Content(rules_title(rules)), classes="title")
                yield TermList(("•", line) for line in rules_in_brief(rules))
                with ItemGrid(min_column_width=_NARROWEST_EXAMPLE):
                    yield from map(BoxExample, examples(rules))
        yield from super().compose()

    def _notes(self) -> Iterator[str]:
        """Yield what else needs a word on that screen: the mouse, and the chances of winning."""
        place, table = self._subject.PLACE, self._subject.table
        if place in Place.DICE | Place.PUZZLE:
            yield _("A click holds a die, rolls, or points at a box; a second click writes it.")
        elif place is Place.CHILD:
            yield _("Dice worth holding glow. A click holds a die, rolls, chooses or writes.")
        is_playing = place in Place.DICE | Place.PAD
        if is_playing and table and table.has_chances and CHANCES.get() == "on":
            estimates = _("~ marks an estimate.")
            yield f"{how_they_are_reckoned()} {estimates}"


class HelpText(VerticalScroll):
    """Scrolls the help, by keys that the settings can change."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.HELP_TEXT)


class TermList(Grid):
    """Short terms, each with some words that wrap beside it."""

    DEFAULT_CSS = """
    TermList {
        height: auto;
        grid-size: 2;
        grid-columns: auto 1fr;
        grid-rows: auto;
        grid-gutter: 0 1;
        & > .term { text-style: bold; }
        & > .words { width: 100%; }
    }
    """

    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        super().__init__()
        self._rows = list(rows)

    def compose(self) -> ComposeResult:
        for term, words in self._rows:
            yield Label(Content(term), classes="term")
            yield Label(Content(words), classes="words")


class BoxExample(Grid):
    """A box's name, dice that fit it and their points, and its rule."""

    DEFAULT_CSS = """
    BoxExample {
        height: auto;
        grid-size: 1;
        grid-rows: auto;
        & > .name { width: 100%; text-style: bold; }
        & > .rule { width: 100%; color: $text-muted; }
    }
    """

    def __init__(self, example: Example) -> None:
        super().__init__()
        self._example = example

    def compose(self) -> ComposeResult:
        example = self._example
        dice = [
            tiles(example.counted, "bold $pip on $die"),
            tiles(example.others, "$foreground on $panel"),
        ]
        points = Content.styled(f"{example.points:>4}", "bold")
        yield Label(Content(example.name), classes="name")
        yield Label(Content(" ").join(filter(None, dice)) + points)
        if example.box.face in (None, 1):  # Ones explains all the upper boxes
            yield Label(Content(example.rule), classes="rule")
