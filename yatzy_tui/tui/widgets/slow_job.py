"""A progress bar that runs a job in the background, and shows only while it does."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from textual import work
from textual.message import Message
from textual.reactive import var

from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.host.background import Background, Job, Stopped
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas


class SlowJob(Canvas):
    """It has a process of its own, so that leaving the screen can stop the job."""

    share = var(0.0, init=False)

    @dataclass
    class Done(Message):
        result: Any

    def __init__(self, doing: str) -> None:
        super().__init__(self._paint, "progress")
        self._doing = doing
        self.background = Background()
        self.display = False

    def begin(self, job: Job[object], after: Job[None] | None = None) -> None:
        """`after` is something to wait for first, under the same bar."""
        self.display = True
        self._wait_for(job, after)

    def watch_share(self) -> None:
        self.redraw()

    def on_slow_job_done(self) -> None:
        self.display = False

    def on_unmount(self) -> None:
        self.background.close()

    @work(thread=True)
    def _wait_for(self, job: Job[object], after: Job[None] | None) -> None:
        report = partial(self.call_later, setattr, self, "share")
        if after:
            after(report)
        with suppress(Stopped):
            self.post_message(self.Done(self.background.run(job, report)))

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = palette_of(self.app.theme)
        bar = progress_bar(self.share, min(width, 50), palette)
        return [*wrapped(self._doing, width, palette.quiet), bar]
