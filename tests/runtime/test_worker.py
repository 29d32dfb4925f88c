import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from desktop.llm.errors import UnknownInstruction
from desktop.llm.jobs import run_job
from desktop.runtime.errors import Cancelled, UserError, WorkerError
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Limits, Worker
from tests.support import worker_jobs as jobs


@pytest.fixture
def worker():
    with closing(Worker("reader")) as opened:
        yield opened


def test_one_child_serves_every_job_and_outlives_their_errors(worker, capfd):
    events = []
    value, pid = worker.call(jobs.echo, "简历", on_event=lambda *event: events.append(event))
    with pytest.raises(UserError, match="Choose another file"):
        worker.call(jobs.refuse)
    with pytest.raises(RuntimeError, match="have_a_bug"):
        worker.call(jobs.have_a_bug)
    assert (value, events, worker.call(jobs.echo, 1)) == ("简历", [("half", 1)], (1, pid))
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("job", "limits", "message"),
    [
        (jobs.crash, Limits(), "stopped unexpectedly"),
        (jobs.hang, Limits(silent_seconds=0.3), "took too long"),
        (jobs.work_until_cancelled, Limits(total_seconds=0.3), "took too long"),
        (jobs.hoard, Limits(memory_bytes=200e6), "too much memory"),
    ],
)
def test_a_child_that_fails_costs_one_message(worker, job, limits, message):
    _, first = worker.call(jobs.echo, 1)
    with pytest.raises(WorkerError, match=message):
        worker.call(job, limits=limits)
    assert not psutil.pid_exists(first)
    assert worker.call(jobs.echo, 2)[0] == 2


@pytest.mark.parametrize(("job", "survives"), [(jobs.work_until_cancelled, True), (jobs.hang, False)])
def test_cancel_kills_only_a_child_that_does_not_listen(worker, job, survives):
    _, first = worker.call(jobs.echo, 1)
    cancel = CancelToken()
    with pytest.raises(Cancelled):
        worker.call(job, cancel=cancel, on_event=cancel.cancel)
    assert (worker.call(jobs.echo, 1)[1] == first) == survives


def test_a_busy_child_ends_with_its_killed_parent():
    program = (
        "from desktop.runtime.worker import Worker; from tests.support.worker_jobs import hang\n"
        "worker = Worker('reader'); worker.call(hang, on_event=lambda: print(flush=True))"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        # The child shares the parent's standard error, which so closes only when both are gone.
        parent.communicate(timeout=30)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("job", [jobs.meet_an_unknown_instruction, jobs.meet_an_unknown_instruction_on_windows])
def test_an_illegal_instruction_is_told_from_other_crashes(worker, job):
    with pytest.raises(UnknownInstruction, match="newer processor"):
        run_job(worker, job, name="Model", stall_seconds=60)


def test_an_idle_child_ends_and_the_next_job_starts_another():
    with closing(Worker("reader", idle_seconds=0.2)) as worker:
        _, first = worker.call(jobs.echo, 1)
        psutil.wait_procs([child for child in psutil.Process().children() if child.pid == first], timeout=30)
        assert worker.call(jobs.echo, 2)[1] != first
