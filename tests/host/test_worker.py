"""The real worker, with real processes."""

import asyncio
import os
import sys
import threading
from functools import partial

import psutil
import pytest

from tests.playing import new_table, play_on
from yatzy_tui.host.reviews import review_table
from yatzy_tui.host.worker import JobFailed, Worker

pytestmark = pytest.mark.own_cache


def process_id(progress):
    progress(0.5)
    return os.getpid()


def never_ends(progress):
    progress(os.getpid())
    threading.Event().wait()


def hangs_the_first_time(mark, progress):
    if not mark.exists():
        mark.touch()
        never_ends(progress)
    return os.getpid()


def runs_out_of_memory(progress):
    raise MemoryError("no room for the table")


def kill(process):
    psutil.Process(process).kill()


@pytest.fixture
async def worker(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=os.pathsep)
    yield (worker := Worker())
    await worker.close()


async def test_jobs_take_turns_in_one_other_process_and_report_their_progress(worker):
    shares = []
    first, second = await asyncio.gather(*(worker.run(process_id, shares.append) for _ in "12"))
    assert os.getpid() != first == second
    assert shares == [0.5, 0.5]


async def test_a_review_comes_back_whole(worker):
    table = play_on(new_table(rules="forced"))
    assert await worker.run(partial(review_table, table)) == review_table(table)


async def test_a_job_whose_process_is_killed_gets_a_new_one(worker, tmp_path):
    killed = []
    job = partial(hangs_the_first_time, tmp_path / "mark")
    second = await worker.run(job, lambda process: (killed.append(process), kill(process)))
    assert len({os.getpid(), *killed, second}) == 3


async def test_a_process_that_died_between_jobs_is_replaced(worker):
    kill(first := await worker.run(process_id))
    assert await worker.run(process_id) != first


async def test_a_job_that_is_killed_twice_fails_with_the_cause(worker):
    with pytest.raises(JobFailed, match="exit" if sys.platform == "win32" else "SIGKILL"):
        await worker.run(never_ends, kill)
    assert await worker.run(process_id)


async def test_a_job_that_raises_fails_with_its_error_and_prints_nothing(worker, capfd):
    with pytest.raises(JobFailed, match=r"^MemoryError: no room for the table$"):
        await worker.run(runs_out_of_memory)
    assert capfd.readouterr() == ("", "")


async def test_a_process_that_cannot_start_is_a_failure(worker, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "no python"))
    with pytest.raises(JobFailed, match=r"No such file|not found|cannot find"):
        await worker.run(process_id)


async def test_cancelling_a_job_ends_its_process(worker):
    started = asyncio.Queue()
    job = asyncio.create_task(worker.run(never_ends, started.put_nowait))
    process = await started.get()
    job.cancel()
    await asyncio.wait([job])
    assert not psutil.pid_exists(process)
