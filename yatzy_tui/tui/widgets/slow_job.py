"""A progress bar that runs a job in the background, and shows only while it does."""

from dataclasses import dataclass
from typing import Any

from textual import work
from textual.message import Message
from textual.reactive import var

from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.host.worker import Job, JobFailed, Runner
from yatzy_tui.text.events import coach_failed
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas


class SlowJob(Canvas):
    """Has a runner of its own, so that leaving the screen stops the job."""

    share = var(0.0, init=False)

    @dataclass
    class Done(Message):
        result: Any

    def __init__(self, doing: str, runner: Runner) -> None:
        super().__init__(self._paint, "progress")
        self._doing = doing
        self.runner = runner
        self.display = False

    def begin(self, job: Job[object]) -> None:
        self.display = True
        self._wait_for(job)

    def watch_share(self) -> None:
        self.redraw()

    def on_slow_job_done(self) -> None:
        self.display = False

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self.runner.close()

    @work
    async def _wait_for(self, job: Job[object]) -> None:
        try:
            self.post_message(self.Done(await self.runner.run(job, self._note_progress)))
        except JobFailed as failure:
            self._doing = coach_failed(str(failure))
            self.redraw()

    def _note_progress(self, share: float) -> None:
        self.share = share

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = palette_of(self.app.theme)
        bar = progress_bar(self.share, min(width, 50), palette)
        return [*wrapped(self._doing, width, palette.quiet), bar]
