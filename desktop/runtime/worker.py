"""A persistent child process, so that a crash, hang or memory blow-up costs a message and not the draft."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

import psutil

from desktop.runtime.errors import Cancelled, UserError, WorkerError, WrongProcessor
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

T = TypeVar("T")

_CANCEL_GRACE_SECONDS = 2.0
_POLL_SECONDS = 0.05
_EXIT_SECONDS = 1.0
_IDLE_SECONDS = 600.0
_WINDOWS_ILLEGAL_INSTRUCTION = 0xC000001D
_CAUGHT_ILLEGAL_INSTRUCTION = 128 + signal.SIGILL
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, _WINDOWS_ILLEGAL_INSTRUCTION, _CAUGHT_ILLEGAL_INSTRUCTION)  # exit codes
# Forking a process that has threads, as the window does, can deadlock the child.
_SPAWN = multiprocessing.get_context("spawn")


@dataclass(frozen=True)
class Limits:
    total_seconds: float = float("inf")
    silent_seconds: float = float("inf")
    memory_bytes: float = float("inf")


class _SharedFlag:
    """A flag shared with the child process. It has no lock, which a killed child would never release."""

    def __init__(self) -> None:
        self._cell = _SPAWN.RawValue(ctypes.c_bool, False)

    def set(self) -> None:
        self._cell.value = True

    def clear(self) -> None:
        self._cell.value = False

    def is_set(self) -> bool:
        return bool(self._cell.value)


class Worker:
    """Runs one job at a time. The child starts on demand and keeps its module state between jobs.

    After `idle_seconds` with no job it ends, which gives its memory back.
    """

    def __init__(self, name: str, idle_seconds: float = _IDLE_SECONDS) -> None:
        self._name = name
        self._idle_seconds = idle_seconds
        self._idle_timer: threading.Timer | None = None
        self._turn = threading.Lock()
        self._cancel_flag = _SharedFlag()
        self._child: tuple[BaseProcess, Connection] | None = None

    @property
    def pid(self) -> int | None:
        return self._child[0].pid if self._child else None

    def call(
        self,
        job: Callable[..., T],
        *args: object,
        cancel: CancelToken | None = None,
        on_event: Callable[..., None] | None = None,
        limits: Limits | None = None,
    ) -> T:
        """Run the module-level function `job(*args, cancel, emit)` in the child.

        Each `emit(...)` there becomes `on_event(...)` here, and counts as a sign of life.
        """
        cancel = cancel or CancelToken()
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            cancel.check()
        try:
            cancel.check()
            failed, outcome = self._exchange(job, args, cancel, on_event, limits or Limits())
        except BaseException:
            self.close()
            raise
        else:
            self._restart_idle_timer()
        finally:
            self._turn.release()
        if failed:
            raise outcome
        result: T = outcome
        return result

    def close(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        child, self._child = self._child, None
        if child:
            process, pipe = child
            process.kill()
            process.join()
            pipe.close()

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = threading.Timer(self._idle_seconds, self._end_if_idle)
        self._idle_timer.daemon = True
        self._idle_timer.start()

    def _end_if_idle(self) -> None:
        with self._turn:
            # A job that ran meanwhile has started another timer.
            if self._idle_timer is threading.current_thread():
                self.close()

    def _exchange(
        self,
        job: Callable[..., object],
        args: tuple[object, ...],
        cancel: CancelToken,
        on_event: Callable[..., None] | None,
        limits: Limits,
    ) -> tuple[bool, Any]:
        process, pipe = self._running_child()
        self._cancel_flag.clear()
        started = last_heard = time.monotonic()
        kill_at = float("inf")
        try:
            pipe.send((job, args))
            while True:
                if pipe.poll(_POLL_SECONDS):
                    kind, payload = pipe.recv()
                    if kind != "event":
                        return kind == "error", payload
                    last_heard = time.monotonic()
                    if on_event:
                        on_event(*payload)
                now = time.monotonic()
                if cancel.cancelled:
                    self._cancel_flag.set()
                    kill_at = min(kill_at, now + _CANCEL_GRACE_SECONDS)
                if now > kill_at:
                    raise Cancelled
                self._enforce(limits, process, running=now - started, silent=now - last_heard)
        except (EOFError, OSError, psutil.Error) as error:
            process.join(_EXIT_SECONDS)
            kind_of_crash = WrongProcessor if process.exitcode in _ILLEGAL_INSTRUCTION else WorkerError
            raise kind_of_crash(tr("The {name} stopped unexpectedly. Try again.", name=self._name)) from error

    def _enforce(self, limits: Limits, process: BaseProcess, running: float, silent: float) -> None:
        if running > limits.total_seconds or silent > limits.silent_seconds:
            raise WorkerError(tr("The {name} took too long and was stopped. Try again.", name=self._name))
        if psutil.Process(process.pid).memory_info().rss > limits.memory_bytes:
            raise WorkerError(tr("The {name} needed too much memory and was stopped.", name=self._name))

    def _running_child(self) -> tuple[BaseProcess, Connection]:
        if self._child and not self._child[0].is_alive():
            self.close()
        if self._child is None:
            ours, theirs = _SPAWN.Pipe()
            process = _SPAWN.Process(target=_serve, args=(theirs, self._cancel_flag), daemon=True)
            process.start()
            theirs.close()
            self._child = (process, ours)
        return self._child


def _serve(pipe: Connection, cancel_flag: _SharedFlag) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Libraries print, and the parent's standard output may be JSON that a script reads.
    with contextlib.suppress(OSError):
        os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            job, args = pipe.recv()
            try:
                reply = ("result", job(*args, CancelToken(cancel_flag), lambda *event: pipe.send(("event", event))))
            except (UserError, Cancelled) as error:
                reply = ("error", error)
            except Exception as error:
                if _is_illegal_instruction(error):
                    os._exit(_CAUGHT_ILLEGAL_INSTRUCTION)  # which also frees the library's file for replacing
                reply = ("error", RuntimeError(traceback.format_exc()))
            pipe.send(reply)


def _is_illegal_instruction(error: BaseException | None) -> bool:
    """On Windows ctypes catches the fault and raises an OSError, which a library may wrap in its own error."""
    if error is None:
        return False
    code = (getattr(error, "winerror", None) or 0) & 0xFFFFFFFF
    return code == _WINDOWS_ILLEGAL_INSTRUCTION or _is_illegal_instruction(error.__context__)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
