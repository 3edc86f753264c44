"""What all screens share: keys, a key bar, repainting, and the size that they need."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from yatzy_tui.drawing.lines import Line, blank, centred, wrapped
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.text.language import _
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, key_bar

if TYPE_CHECKING:
    from yatzy_tui.tui.app import YatzyApp


class Page(Screen[None]):
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    # Actions by key: a lower-case character, or Textual's name for any other key.
    KEYS: ClassVar[Mapping[str, str]] = {}

    def __init__(self) -> None:
        super().__init__()
        self.key_bar = Canvas(self._paint_keys, "keys")
        self._size_notice = Canvas(self._paint_size_notice, "too-small")
        self.canvases: list[Canvas] = []
        self.notice = ""

    @property
    def yatzy(self) -> "YatzyApp":
        return cast("YatzyApp", self.app)

    @property
    def palette(self) -> Palette:
        return self.yatzy.palette

    @property
    def needs(self) -> Size:
        return Size(80, 22)

    @property
    def fits(self) -> bool:
        return self.app.size.width >= self.needs.width and self.app.size.height >= self.needs.height

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        raise NotImplementedError

    def lay_out(self) -> None:
        """Adapt to the terminal's size, for screens that need more than the stylesheet."""

    def renamed(self, old: str, new: str) -> None:
        """A player has been renamed in the record, while this screen was behind."""

    def action_for(self, key: str) -> str | None:
        return self.KEYS.get(key)

    async def perform(self, action: str, time: float) -> None:
        """Keys and clicks both end here."""
        self.notice = ""
        await self.app.run_action(action, self)

    def tell(self, notice: str) -> None:
        """Show this until the next key."""
        self.notice = notice

    def repaint(self) -> None:
        for canvas in self.canvases:
            canvas.repaint()

    def compose(self) -> ComposeResult:
        self._adapt()
        yield from self.content()
        yield self.key_bar
        yield self._size_notice

    def on_mount(self) -> None:
        self.canvases = list(self.query(Canvas))

    def on_resize(self) -> None:
        if self.app.size != self._laid_out_for:
            self._adapt()
            self.repaint()

    def on_screen_resume(self) -> None:
        if self.is_active:  # not if it was only uncovered on its way out
            self.repaint()

    def action_close(self) -> None:
        self.app.pop_screen()

    def _compositor_refresh(self) -> None:
        # During the start's batch, Textual would draw the first frame only to throw it away.
        if self.app._batch_count:
            self.refresh()
        else:
            super()._compositor_refresh()

    def _adapt(self) -> None:
        self._laid_out_for = self.app.size
        self._size_notice.display = not self.fits
        self.lay_out()

    def _paint_keys(self, width: int, height: int) -> list[Line]:
        notice = wrapped(self.notice, width - 2, self.palette.warning)
        return [centred(line, width) for line in notice] + key_bar(
            self.hints(), self.palette, width
        )

    def _paint_size_notice(self, width: int, height: int) -> list[Line]:
        said = _("Make the window bigger: the game needs {needed}, and this is {actual}.").format(
            needed="{}x{}".format(*self.needs), actual="{}x{}".format(*self.app.size)
        )
        lines = [centred(line, width) for line in wrapped(said, width - 2, self.palette.heading)]
        return blank((height - len(lines)) // 2) + lines
