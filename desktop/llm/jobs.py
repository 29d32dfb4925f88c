"""Running a model's job in a worker process, with a stall told apart from a crash."""

import time
from collections.abc import Callable
from typing import TypeVar

from desktop.llm.errors import ModelStalled, ModelUnavailable, UnknownInstruction
from desktop.runtime.errors import WorkerError, WrongProcessor
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Limits, Worker

T = TypeVar("T")

# A job sends each new piece of its answer, or "" to show that it is still at work.
Emit = Callable[[str], None]


def run_job(
    worker: Worker,
    job: Callable[..., T],
    *args: object,
    name: str,
    stall_seconds: float,
    cancel: CancelToken | None = None,
    on_text: Emit | None = None,
) -> T:
    last_heard = time.monotonic()

    def hear(text: str) -> None:
        nonlocal last_heard
        last_heard = time.monotonic()
        if text and on_text:
            on_text(text)

    try:
        return worker.call(job, *args, cancel=cancel, on_event=hear, limits=Limits(silent_seconds=stall_seconds))
    except WrongProcessor as error:
        raise UnknownInstruction(tr("{name} needs a newer processor than this computer has.", name=name)) from error
    except WorkerError as error:
        if time.monotonic() - last_heard >= stall_seconds:
            raise ModelStalled(
                tr(
                    "{name} made no progress for {seconds} seconds and was stopped. "
                    "Try again, or raise the stall time-out in Settings.",
                    name=name,
                    seconds=stall_seconds,
                )
            ) from error
        raise ModelUnavailable(
            tr("{name} stopped unexpectedly. Try again; if memory is short, choose a smaller model.", name=name)
        ) from error
