import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.playing import new_table, play_on
from yatzy_tui.host.background import Background, Stopped
from yatzy_tui.host.reviews import review_table

pytestmark = pytest.mark.own_cache


def process_id(progress):
    progress(0.5)
    return os.getpid()


def never_ends(progress):
    progress(0)
    threading.Event().wait()


@pytest.fixture
def background(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=os.pathsep)
    yield (background := Background())
    background.close()


def test_jobs_share_another_process_and_report_their_progress(background):
    shares = []
    background.start(process_id)
    first = background.run(process_id, shares.append)
    assert os.getpid() != first == background.run(process_id, print)
    assert shares == [0.5, 0.5]


def test_a_review_comes_back_whole(background):
    table = play_on(new_table(rules="forced"))
    assert background.run(partial(review_table, table), print) == review_table(table)


def test_without_a_process_the_job_runs_here(background, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "no python"))
    assert background.run(process_id, print) == os.getpid()


def test_closing_stops_a_job(background):
    running = threading.Event()
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(background.run, never_ends, lambda share: running.set())
        assert running.wait(60)
        background.close()
        assert isinstance(waiting.exception(60), Stopped)
