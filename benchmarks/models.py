"""What a local model costs: `python -m benchmarks.models [MODEL]`, by default the installed smollm2-1.7b."""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.support import watch_memory
from desktop.llm.provider import Completion, Message, ModelError, Request
from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services

_PREFIX = (
    Message("system", "Rewrite the resume bullet to start with a strong verb. Keep every fact and add nothing."),
    Message("user", "Responsible for training 4 new cashiers on the till system"),
    Message("assistant", "Trained 4 new cashiers on the till system"),
    Message("user", "Helped with the planning of the yearly stock count"),
    Message("assistant", "Helped plan the yearly stock count"),
)
_BULLETS = (
    "Duties included preparing monthly cash flow reports for the finance director",
    "Was responsible for the scheduling of 14 nurses across two surgical wards",
    "Worked on moving the customer database from spreadsheets to PostgreSQL",
    "Tasked with answering about 60 supplier calls a day and logging each complaint",
)


def _rewrite_all(folder: Path, choice: str) -> list[tuple[float, Completion]]:
    timed = []
    with closing(Services(folder)) as services:
        model = services.models.for_task("rewrite", choice=choice)
        if model is None:
            raise ModelError("Name a model.")
        for bullet in _BULLETS:
            started = time.perf_counter()
            completion = model.complete(Request((*_PREFIX, Message("user", bullet)), max_tokens=48), CancelToken())
            timed.append((time.perf_counter() - started, completion))
    return timed


def main(choice: str = "smollm2-1.7b") -> None:
    samples = watch_memory(with_this_process=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RESUME_AGENT_HOME"] = folder
        for start in ("first start", "after a restart"):
            (seconds, first), *later = _rewrite_all(Path(folder), choice)
            print(f"{start}: first bullet {seconds:.1f} s with loading, {first.prompt_tokens} prompt tokens evaluated")
            print(f"  later bullets: {sum(seconds for seconds, _ in later) / len(later):.2f} s each")
    print(f"peak memory of all processes, without the window: {max(samples) / 1e9:.2f} GB (target: under 2.5)")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ModelError as error:
        print(f"skipped: {error}")
