"""What several benchmarks share."""

import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from desktop.services.startup import Services


@contextmanager
def scratch_services() -> Iterator[Services]:
    """On an empty data folder, which worker processes use too."""
    with tempfile.TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
        os.environ["RESUME_AGENT_HOME"] = folder
        yield services


def start_offscreen() -> None:
    from desktop.ui.app import make_application
    from desktop.ui.theme import apply_theme

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(make_application(), "light")


def wait(milliseconds: int) -> None:
    """With Qt's event loop running, and other threads free to."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def watch_memory(*, with_this_process: bool) -> list[int]:
    """The list grows by the bytes that all child processes hold, ten times a second."""
    samples: list[int] = []
    ours = psutil.Process()

    def watch() -> None:
        while True:
            with suppress(psutil.Error):
                processes = ours.children(recursive=True) + [ours] * with_this_process
                samples.append(sum(process.memory_info().rss for process in processes))
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    return samples
