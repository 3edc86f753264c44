"""The real worker, with real processes."""

import asyncio
import os
import signal
import sys
import threading
from functools import partial

import psutil
import pytest

from tests.playing import new_table, play_on
from yatzy_tui.host.reviews import review_table
from yatzy_tui.host.worker import BlockingLoop, InlineRunner, JobFailed, Worker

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


async def test_closing_cancels_the_job_in_hand_and_those_in_line(worker):
    started = asyncio.Queue()
    jobs = [asyncio.create_task(worker.run(never_ends, started.put_nowait)) for _ in "12"]
    process = await started.get()
    await worker.close()
    assert [job.cancelled() for job in jobs] == [True, True]
    assert not psutil.pid_exists(process)


@pytest.fixture
def blocking_loop():
    """A loop in a program that SIGTERM ends by an exception, as the commands are."""
    previous = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    yield (loop := BlockingLoop())
    loop.close()
    signal.signal(signal.SIGTERM, previous)


def test_a_signal_takes_effect_only_once_the_work_has_tidied_up(blocking_loop):
    done = []

    async def work():
        signal.raise_signal(signal.SIGTERM)
        done.append("the step in hand")
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            done.append("tidying up")

    with pytest.raises(SystemExit, match="143"):
        blocking_loop.run(work())
    assert done == ["the step in hand", "tidying up"]


def test_a_signal_does_not_wait_for_an_inline_job(blocking_loop):
    done = []

    def job(progress):
        signal.raise_signal(signal.SIGTERM)
        done.append("the rest of a long build")

    with pytest.raises(SystemExit, match="143"):
        blocking_loop.run(InlineRunner().run(job))
    assert done == []
