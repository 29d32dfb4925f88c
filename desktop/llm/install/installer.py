"""Installing and removing catalogue models."""

import shutil
from contextlib import closing

from desktop.llm.catalogue import Entry, next_best
from desktop.llm.errors import DownloadError
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.runtime.worker import Worker


def install(entry: Entry, cancel: CancelToken, progress: Progress, mirror: str = "") -> None:
    """Runs in a process of its own, so that Cancel ends a hung connection too. Asks nothing if it is installed."""
    if entry.installed:
        return
    progress(tr("Downloading {name}", name=entry.title))
    try:
        with closing(Worker(tr("model download"))) as worker:
            worker.call(_install_job, entry, mirror, cancel=cancel, on_event=progress)
    except DownloadError as error:
        elsewhere = tr(
            "If the model hub is out of reach where you are, enter a download mirror in Settings, such as {mirror}.",
            mirror="https://hf-mirror.com",
        )
        raise DownloadError(f"{_advice(entry, cause=str(error))} {elsewhere}") from error


def remove(entry: Entry) -> None:
    try:
        for folder in filter(lambda path: path.is_dir(), (entry.staging, entry.path)):
            shutil.rmtree(folder)
        entry.path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(tr("Cannot remove {path}: {cause}.", path=entry.path, cause=error.strerror)) from error


def _install_job(entry: Entry, mirror: str, cancel: CancelToken, progress: Progress) -> None:
    from desktop.llm.install import job

    job.run(entry, mirror, cancel, progress)


def _advice(entry: Entry, cause: str) -> str:
    if other := next_best(entry):
        return tr(
            "Cannot download {name}: {cause}. Try again later, or get {other} ({id}) instead.",
            name=entry.title,
            cause=cause,
            other=other.name,
            id=other.id,
        )
    return tr(
        "Cannot download {name}: {cause}. Try again later; it resumes where it stopped.", name=entry.title, cause=cause
    )
