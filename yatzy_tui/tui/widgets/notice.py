"""A line or two of advice, news or warning."""

from enum import StrEnum, auto
from typing import ClassVar

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

_NARROWEST = 38  # cells, of a notice in the smallest terminal


class Tone(StrEnum):
    """How a notice is said. Each has a component class."""

    NEWS = auto()
    HINT = auto()
    CHEER = auto()
    WARNING = auto()


class Notice(Widget):
    """Shows one thing at a time. A `str` is never read as markup, so a player's name stays text."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {f"notice--{tone}" for tone in Tone}
    DEFAULT_CSS = """
    Notice {
        height: auto;
        & > .notice--news { color: $foreground; }
        & > .notice--hint { color: $text-muted; }
        & > .notice--cheer { color: $ink-gold; text-style: bold; }
        & > .notice--warning { color: $error; text-style: bold; }
    }
    """

    # Two contents are equal if their text is, whatever their styles.
    content = reactive(Content(), always_update=True)

    def on_mount(self) -> None:
        self.auto_links = False

    def say(self, text: str | Content, tone: Tone = Tone.NEWS) -> None:
        """Show this in place of whatever was there."""
        content = toned(text, tone)
        if not content.is_same(self.content):
            self.content = content
            self.refresh(layout=self.styles.is_auto_height)

    def render(self) -> Content:
        return self.content


def stacked(*lines: Content) -> Content:
    """Return these one below the other, leaving out the empty ones."""
    return Content("\n").join(line for line in lines if line)


def beside_or_below(picture: Content, words: Content) -> Content:
    """Return words after a row of tiles or marks, or below it if they might not fit there whole.

    No-break spaces would not keep them together, since Textual wraps at those too.
    """
    fits = picture.cell_length + 1 + words.cell_length <= _NARROWEST
    return Content.assemble(picture, " " if fits else "\n", words)


def toned(text: str | Content, tone: Tone) -> Content:
    """Return text in a tone, for a notice that has several lines in different tones."""
    content = Content(text) if isinstance(text, str) else text
    return content.stylize_before(f".notice--{tone}")
