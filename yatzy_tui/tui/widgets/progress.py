"""Waiting for the coach."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Label, ProgressBar

from yatzy_tui.host.worker import Job, JobFailed, Runner
from yatzy_tui.text.events import coach_failed

T = TypeVar("T")


class Progress(VerticalGroup):
    """Says what the coach is doing, and how far it has come. It is hidden while nothing is."""

    DEFAULT_CSS = """
    Progress {
        display: none;
        & > Label { width: 100%; color: $text-muted; }
        & > ProgressBar { max-width: 50; }
        & ProgressBar, & Bar { width: 1fr; }
        & .bar--bar, & .bar--complete { color: $text-muted; background: $rule; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._label, self._bar = Label(), ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._bar

    def show(self, doing: str, share: float = 0) -> None:
        """Appear with these words, and the bar this full."""
        self._label.update(Content(doing), layout=not self.display)
        self.display = True
        self._bar.update(progress=share)

    async def run(self, runner: Runner, job: Job[T], doing: str) -> T | None:
        """Show while a job runs, and return its result. If it fails, say why and return None.

        Await it in one of the screen's workers, so that leaving the screen ends the job.
        """
        self.show(doing)
        self._bar.display = True
        try:
            result = await runner.run(job, lambda share: self._bar.update(progress=share))
        except JobFailed as failure:
            self._label.update(Content(coach_failed(str(failure))))
            self._bar.display = False
            return None
        self.display = False
        return result
