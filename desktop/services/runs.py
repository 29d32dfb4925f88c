"""The queue of runs, and the controls over each."""

import importlib
import logging
import threading
import traceback
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import psutil

from desktop.domain.base import now
from desktop.domain.run import Event, Outcome, Run, RunStatus, ToolCall, Totals
from desktop.memory.database import Database
from desktop.memory.runs import KEPT_TIMELINES, RunRepository
from desktop.runtime.errors import Cancelled, UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.changes import Changed, Notifier
from desktop.services.tailoring import Subject, TailoringService

TAILOR = (ToolCall(tool="tailor"),)
_DOUBLE_CLICK = timedelta(milliseconds=700)
_log = logging.getLogger(__name__)


class Underway(NamedTuple):
    run_id: str
    stage: str
    done: int
    total: int


class RunService:
    """Runs take turns at the model. Up to its first call they are in a lane of their own, and never wait for it."""

    def __init__(self, database: Database, notifier: Notifier, tailoring: TailoringService) -> None:
        self._runs = RunRepository(database)
        self._notifier = notifier
        self._tailoring = tailoring
        self._rule_lane = ThreadPoolExecutor(1, "rules")
        self._model_lane = ThreadPoolExecutor(1, "agent")
        self._state = threading.Condition()
        self._tokens: dict[str, CancelToken] = {}
        self._underway: dict[str, Underway] = {}
        self._closing = False

    def start(self, draft_id: str, plan: Sequence[ToolCall] = TAILOR, *, always: bool = False) -> Run:
        """Queue a plan. Unless `always`, asking again for one that is under way returns that run."""
        with self._state:
            twins = (run for run in self._runs.recent(draft_id, limit=10) if run.plan == tuple(plan))
            for run in () if always else twins:
                if run.id in self._tokens or (run.status == "done" and now() - run.created_at < _DOUBLE_CLICK):
                    return run
            return self._launch(self._tailoring.prepare(self._tailoring.subject(draft_id), plan))

    def warm_up(self) -> None:
        """Importing LangGraph takes a second, which can pass while the user pastes a posting."""
        self._rule_lane.submit(importlib.import_module, "desktop.agent.graph")

    def run_now(
        self, subject: Subject, model: str | None, progress: Progress, plan: Sequence[ToolCall] = TAILOR
    ) -> Outcome:
        """On the caller's thread and with no pause for review, as the command line does."""
        run = self._tailoring.prepare(subject, plan).replace(model_choice=model, status="running")
        self._runs.add(run, _this_process())
        status: RunStatus = "failed"
        try:
            while self._tailoring.advance(run.id, subject, CancelToken(), progress) != "done":
                continue
            status = "done"
            return self._tailoring.outcome(run.id)
        except KeyboardInterrupt:
            status = "cancelled"
            raise
        finally:
            self._end(run, status)

    def repeat_from(self, run_id: str, position: int) -> Run:
        """A new run of the same plan from that step on, in which the model words afresh."""
        old = self.get(run_id)
        if old.draft_id is None:
            raise UserError(tr("This run was on a file and was not saved. Run the command again."))
        fresh = self._tailoring.prepare(self._tailoring.subject(old.draft_id), old.plan)
        seed = max(run.seed for run in self._runs.recent(old.draft_id)) + 1
        return self._launch(fresh.replace(position=position, skipped=range(position), seed=seed))

    def proceed(self, run_id: str) -> None:
        """Go on with a plan that paused for review."""
        with self._state:
            run = self.get(run_id)
            if run.status == "paused":
                self._take_up(run)

    def resume_interrupted(self) -> None:
        """Take up the runs of a process that was closed or killed."""
        for run, owner in self._runs.active():
            if _is_alive(owner):
                continue
            if run.draft_id:
                self._take_up(run)
            else:
                self._end(run, "cancelled")

    def skip(self, run_id: str, position: int) -> None:
        run = self.get(run_id)
        self._runs.update(run_id, skipped=run.skipped | {position})
        if position == run.position:
            self.proceed(run_id)
        self._announce(run)

    def cancel(self, run_id: str) -> None:
        with self._state:
            run = self.get(run_id)
            if token := self._tokens.get(run_id):
                token.cancel()
            if run.status == "paused" or (run.active and run_id not in self._underway):
                self._end(run, "cancelled")

    def rate(self, run_id: str, good: bool) -> None:
        self._tailoring.rate(run_id, good)

    def get(self, run_id: str) -> Run:
        return self._runs.get(run_id)

    def recent(self, draft_id: str | None = None, limit: int = KEPT_TIMELINES) -> list[Run]:
        """Newest first."""
        return self._runs.recent(draft_id, limit)

    def untailored(self) -> list[str]:
        """The drafts that have a posting, and neither a run nor a version."""
        return self._runs.drafts_never_run()

    def timeline(self, run_id: str) -> list[Event]:
        return self._runs.timeline(run_id)

    def totals(self) -> Totals:
        return self._runs.totals()

    def current(self) -> Underway | None:
        with self._state:
            return next(iter(self._underway.values()), None)

    def underway(self, run_id: str) -> Underway | None:
        return self._underway.get(run_id)

    def wait(self, timeout: float | None = None) -> bool:
        """Until every run of this process has ended or paused."""
        with self._state:
            return self._state.wait_for(lambda: not self._tokens, timeout)

    def close(self) -> None:
        """Unfinished runs stay queued, and go on at the next start."""
        with self._state:
            self._closing = True
            for token in self._tokens.values():
                token.cancel()
        self._rule_lane.shutdown()
        self._model_lane.shutdown()

    def _launch(self, run: Run) -> Run:
        self._runs.add(run, _this_process())
        self._submit(run, has_model_turn=False)
        return run

    def _take_up(self, run: Run) -> None:
        self._runs.update(run.id, status="queued", owner=_this_process())
        self._submit(run, has_model_turn=True)

    def _submit(self, run: Run, *, has_model_turn: bool) -> None:
        with self._state:
            token = self._tokens.setdefault(run.id, CancelToken())
        (self._model_lane if has_model_turn else self._rule_lane).submit(self._work, run, has_model_turn, token)
        self._announce(run)

    def _work(self, run: Run, has_model_turn: bool, cancel: CancelToken) -> None:
        try:
            with self._state:
                cancel.check()
                self._underway[run.id] = Underway(run.id, tr("Starting"), 0, 0)
            self._runs.update(run.id, status="running")
            subject, progress = self._tailoring.subject(run.draft_id or ""), partial(self._report, run)
            status = self._tailoring.advance(run.id, subject, cancel, progress, has_model_turn=has_model_turn)
            if status == "queued":
                self._runs.update(run.id, status=status)
                with self._state:
                    del self._underway[run.id]
                    cancel.check()
                    self._submit(run, has_model_turn=True)
            else:
                self._end(run, status)
        except Cancelled:
            if run.id in self._tokens:
                self._end(run, "queued" if self._closing else "cancelled")
        except UserError as error:
            self._end(run, "failed", str(error))
        except Exception as error:
            # The message may quote the resume, so only the place is logged.
            _log.error("%s in a run\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            self._end(run, "failed", tr("The run failed unexpectedly. Its finished cards are kept. Try again."))

    def _report(self, run: Run, stage: str, done: int = 0, total: int = 0, /) -> None:
        with self._state:
            self._underway[run.id] = Underway(run.id, stage, done, total)
        self._announce(run)

    def _end(self, run: Run, status: RunStatus, notice: str = "") -> None:
        with self._state:
            try:
                stored = self.get(run.id)
                self._runs.update(
                    run.id,
                    status=status,
                    owner="",
                    position=len(run.plan) if status == "done" else stored.position,
                    notices=(*stored.notices, notice) if notice else stored.notices,
                )
                if status not in ("queued", "paused"):
                    self._tailoring.clear_away(run)
            finally:
                self._tokens.pop(run.id, None)
                self._underway.pop(run.id, None)
                self._state.notify_all()
        self._announce(run)

    def _announce(self, run: Run) -> None:
        self._notifier.publish(Changed("runs", run.draft_id))


def _this_process() -> str:
    return _identity(psutil.Process())


def _identity(process: psutil.Process) -> str:
    """With its start time, because process ids are used again."""
    return f"{process.pid}:{process.create_time():.0f}"


def _is_alive(owner: str) -> bool:
    try:
        return bool(owner) and _identity(psutil.Process(int(owner.partition(":")[0]))) == owner
    except psutil.Error:
        return False
