"""A stage is one named part of a tool. It is made of units, and a run can be resumed between any two."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from desktop.agent.desk import Desk
from desktop.domain.run import Event, ToolCall
from desktop.domain.settings.writing import Task

Units = Callable[[Desk, ToolCall], dict[str, Callable[[], None]]]


@dataclass(frozen=True)
class Stage:
    name: str
    title: str
    units: Units
    task: Task | None = None  # set if it is a model's work, and so is passed over without one
    instant: bool = False


class Job(NamedTuple):
    stage: Stage
    call: ToolCall
    step: int  # the call's place in the plan


def once(work: Callable[[Desk], None]) -> Units:
    return lambda desk, _call: {"all": partial(work, desk)}


def with_arguments(work: Callable[[Desk, ToolCall], None]) -> Units:
    return lambda desk, call: {"all": partial(work, desk, call)}


def each(select: Callable[[Desk], Iterable[str]], work: Callable[[Desk, str], None]) -> Units:
    return lambda desk, _call: {unit: partial(work, desk, unit) for unit in select(desk)}


def advance(desk: Desk, job: Job, position: int, done: Sequence[str]) -> str | None:
    """Do the stage's next unit and return its name, or None if there is none left."""
    desk.cancel.check()
    if desk.journal.is_skipped(position) or _lacks_model(desk, job.stage):
        return None
    started = time.monotonic()
    waiting = {name: work for name, work in job.stage.units(desk, job.call).items() if name not in done}
    for name, work in waiting.items():
        desk.journal.reach(position, len(done), len(done) + len(waiting))
        work()
        desk.journal.log(Event(kind="stage", seconds=time.monotonic() - started))
        return name
    return None


def head_start(desk: Desk, agenda: Sequence[Job], position: int) -> int:
    """Do the instant stages in front, and return where the graph takes over.

    Importing LangGraph takes a second, and rule-based cards should be on the screen by then.
    """
    while position < len(agenda) and (agenda[position].stage.instant or _lacks_model(desk, agenda[position].stage)):
        done: list[str] = []
        while unit := advance(desk, agenda[position], position, done):
            done.append(unit)
        position += 1
    return position


def _lacks_model(desk: Desk, stage: Stage) -> bool:
    return stage.task is not None and desk.writer.model(stage.task) is None
