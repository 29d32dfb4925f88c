"""How soon the window opens, how long it stalls, and how much memory it holds: `python -m benchmarks.window [MODEL]`.

A stall is the longest wait of a timer that is due every 2 ms on the main thread.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

import psutil
from PySide6.QtCore import QTimer

from benchmarks.support import wait
from desktop.runtime.paths import resource
from desktop.services.startup import Services
from desktop.ui.app import make_application, open_window
from desktop.ui.shell.window import MainWindow

_STARTS = 7
_TAILORINGS = 100
_WARM_AFTER = 10
_IDLE_MS = 25_000  # until the file reader and the grammar checker have ended
_RESUME = resource("samples", "engineer.txt")
_POSTING = resource("samples", "backend-posting.txt").read_text("utf-8")
# The real command, told to leave as soon as its window is drawn and takes input.
_START = """
import os
from desktop.__main__ import main
from desktop.ui.shell.window import MainWindow
MainWindow.start = lambda window, _file: (window.repaint(), os._exit(0))
main()
"""


class User:
    def __init__(self, window: MainWindow, services: Services) -> None:
        self._window, self._workspace, self._services = window, window.workspace, services

    def do(self, action: Callable[[], object]) -> None:
        """From the event loop, as a click would, and on until all that it started has ended."""
        QTimer.singleShot(0, action)
        quiet = 0
        while quiet < 6:
            wait(50)
            quiet = 0 if self._workspace.tasks.running else quiet + 1

    def import_file(self, path: Path) -> None:
        from desktop.ui.pages.import_check.page import ImportCheckPage

        self.do(lambda: self._window.intake.read_file(path))
        (check,) = self._window.findChildren(ImportCheckPage)
        self.do(check.finish_button.click)

    def add_posting(self, number: int) -> None:
        postings, drafts = self._services.postings, self._services.drafts
        base = next(info for info in drafts.all() if info.kind == "base")

        def store(*_: object) -> str:
            posting = postings.add(postings.parse(_POSTING.replace("Northwind", f"Carrier {number}")))
            return drafts.for_posting(base.id, posting).id

        self.do(lambda: self._workspace.run(self._window, "", store, self._workspace.open_draft))

    def tailor(self) -> None:
        self.do(self._window.commands["tailor"].trigger)
        self.do(lambda: self._workspace.run(self._window, "", lambda *_: self._services.runs.wait()))

    def accept(self, count: int) -> None:
        from desktop.ui.pages.tailor.suggestions.panel import SuggestionsPanel

        (panel,) = self._window.findChildren(SuggestionsPanel)
        for card in list(panel.cards.values())[:count]:
            self.do(card.accept_button.click)

    def export(self, folder: Path) -> None:
        from desktop.ui.pages.tailor.export.dialog import ExportDialog

        self.do(self._window.commands["export"].trigger)
        dialog = self._window.findChildren(ExportDialog)[-1]
        self.do(lambda: dialog.options.formats["docx"].setChecked(True))
        self.do(lambda: dialog.export_to(folder))


@contextmanager
def _stalls(name: str) -> Iterator[None]:
    beats = [time.perf_counter()]
    timer = QTimer(interval=2)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    yield
    timer.stop()
    longest = max(after - before for before, after in pairwise(beats))
    print(f"longest stall, {name}: {longest * 1000:.0f} ms")


def _megabytes(process: psutil.Process) -> int:
    return round(process.memory_info().rss / 1e6)


def _report_memory(when: str) -> None:
    workers = sum(map(_megabytes, psutil.Process().children(recursive=True)))
    print(f"memory {when}: {_megabytes(psutil.Process())} MB, and {workers} MB in worker processes")


def _start_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", _START], check=True)
    return time.perf_counter() - started


def _use(user: User, services: Services, folder: Path, model: str) -> None:
    user.do(lambda: None)
    _report_memory("idle after the start")
    with _stalls("import"):
        user.import_file(folder / "resume.pdf")
    with _stalls("adding a posting"):
        user.add_posting(0)
    _report_memory("with a resume and a posting open")
    with _stalls("tailoring by rules"):
        user.tailor()
    with _stalls("accepting"):
        user.accept(5)
    with _stalls("export"):
        user.export(folder)
    for number in range(1, _TAILORINGS + 1):
        user.add_posting(number)
        user.tailor()
        if number in (_WARM_AFTER, _TAILORINGS):
            wait(_IDLE_MS)
            _report_memory(f"idle after {number} tailorings")
    if model != "none":
        services.settings.set("model", model)
        user.add_posting(_TAILORINGS + 1)
        with _stalls(f"tailoring with {model}"):
            user.tailor()


def main(model: str = "none") -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["RESUME_AGENT_HOME"] = str(folder / "data")
        for arguments in (("export", _RESUME, "-o", folder / "resume.pdf"), ("config", "set", "model", '"none"')):
            subprocess.run([sys.executable, "-m", "desktop", *arguments], check=True, stdout=subprocess.DEVNULL)
        print(f"warm start: {statistics.median(_start_seconds() for _ in range(_STARTS)):.2f} s")
        app = make_application()
        with closing(Services(folder / "data")) as services, open_window(app, services) as window:
            _use(User(window, services), services, folder, model)


if __name__ == "__main__":
    main(*sys.argv[1:])
