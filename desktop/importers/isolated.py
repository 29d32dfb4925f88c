"""Reading files in a worker process, where a broken one can cost only a message."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from desktop.importers import limits
from desktop.importers.result import Imported
from desktop.runtime.files import read_bytes
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.runtime.worker import Limits, Worker

T = TypeVar("T")

_LIMITS = Limits(limits.SECONDS_IN_ALL, limits.SECONDS_PER_PAGE, limits.MEMORY_BYTES)
_IDLE_SECONDS = 20.0


class IsolatedReader:
    """The worker ends when it has been idle for a while, since OCR leaves it holding most of a gigabyte."""

    def __init__(self, idle_seconds: float = _IDLE_SECONDS) -> None:
        self._worker = Worker(tr("file reader"), idle_seconds)

    @property
    def pid(self) -> int | None:
        return self._worker.pid

    def resume(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> Imported:
        data = _load(path)
        return replace(self._call(_resume, (data, path.name), cancel, progress), data=data)

    def pasted_resume(self, text: str) -> Imported:
        limits.check_characters(len(text))
        data = text.encode("utf-8", "replace")
        return replace(self._call(_resume, (data, ""), None, no_progress), data=data)

    def plain_text(self, path: Path, cancel: CancelToken | None = None, progress: Progress = no_progress) -> str:
        return self._call(_plain_text, (_load(path), path.name), cancel, progress)

    def original(self, imported: Imported, cancel: CancelToken | None = None) -> bytes:
        """A PDF that the boxes of its fields refer to. Empty for a format that has no pages."""
        if not imported.page_sizes:
            return b""
        if imported.format == "pdf" and not imported.scans:
            return imported.data
        return self._call(_source_preview, (imported,), cancel, no_progress)

    def close(self) -> None:
        self._worker.close()

    def _call(
        self, job: Callable[..., T], args: tuple[object, ...], cancel: CancelToken | None, progress: Progress
    ) -> T:
        return self._worker.call(job, *args, cancel=cancel, on_event=progress, limits=_LIMITS)


def _load(path: Path) -> bytes:
    if path.is_file():
        limits.check_file_size(path.stat().st_size)
    return read_bytes(path)


def _resume(data: bytes, name: str, cancel: CancelToken, progress: Progress) -> Imported:
    from desktop.importers.read import read_resume

    return read_resume(data, name, cancel, progress)


def _source_preview(imported: Imported, cancel: CancelToken, progress: Progress) -> bytes:
    from desktop.importers.source_preview import draw_source_preview

    return draw_source_preview(imported)


def _plain_text(data: bytes, name: str, cancel: CancelToken, progress: Progress) -> str:
    from desktop.importers.read import read_plain_text

    return read_plain_text(data, name, cancel, progress)
