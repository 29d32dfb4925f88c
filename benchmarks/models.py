"""What the local models cost: `python -m benchmarks.models [MODEL]`, by default the installed smollm3-3b."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil

from benchmarks.support import wait, watch_memory
from desktop.domain.reading_models import ReadingModels
from desktop.llm.provider import LanguageModel, Message, ModelError, Request
from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services
from desktop.ui.app import make_application, open_window
from desktop.ui.shell.pages import PAGES
from desktop.ui.shell.window import MainWindow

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
_LINES = [f"{bullet} in {year}" for bullet in _BULLETS for year in range(2015, 2025)]


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _show_every_page(window: MainWindow) -> None:
    window.commands["sample"].trigger()
    for page in PAGES:
        wait(300)
        while window.workspace.tasks.running:
            wait(100)
        window.workspace.go(page)


def _read(reading: ReadingModels) -> None:
    encoders: dict[str, Callable[[list[str]], object]] = {
        "English encoder": partial(reading.embed, language="en"),
        "multilingual encoder": partial(reading.embed, language="zh"),
        "entailment": lambda lines: reading.infer([(line, "This work involves planning.") for line in lines]),
    }
    for name, read in encoders.items():
        loading, all_lines = _seconds(partial(read, ["Hello"])), _seconds(partial(read, _LINES))
        print(f"{name}: {loading:.1f} s to load, then {all_lines / len(_LINES) * 1000:.0f} ms a line")


def _write(model: LanguageModel, start: str) -> None:
    requests = (Request((*_PREFIX, Message("user", bullet)), max_tokens=48) for bullet in _BULLETS)
    first, *later = (_seconds(partial(model.complete, request, CancelToken())) for request in requests)
    print(f"{start}: first bullet {first:.1f} s with loading, later ones {sum(later) / len(later):.1f} s each")


def main(choice: str = "smollm3-3b") -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    samples = watch_memory(with_this_process=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RESUME_AGENT_HOME"] = folder
        app = make_application()
        for start in ("first start", "after a restart"):
            with closing(Services(Path(folder))) as services:
                if start == "first start" and (reading := services.models.reading()):
                    _read(reading)
                    held = max(child.memory_info().rss for child in psutil.Process().children())
                    print(f"the reading models hold {held / 1e9:.2f} GB")
                model = services.models.for_task("rewrite", choice=choice)
                if model is None:
                    raise ModelError("Name a model.")
                with open_window(app, services) as window:
                    _show_every_page(window)
                    _write(model, start)
    print(f"peak memory of all processes, with the window: {max(samples) / 1e9:.2f} GB (target: under 4)")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ModelError as error:
        print(f"skipped: {error}")
