"""What the installing process does: download into a staging folder, convert, then move into place."""

import shutil
from pathlib import Path, PurePosixPath

import filelock
import httpx2
from huggingface_hub.errors import FileMetadataError, HfHubHTTPError, OfflineModeIsEnabled

from desktop.llm.catalogue import Entry, size_text
from desktop.llm.errors import DownloadError
from desktop.llm.install.convert import convert
from desktop.llm.install.download import download
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress

_MEGABYTE = 1_000_000


def run(entry: Entry, cancel: CancelToken, progress: Progress) -> None:
    try:
        entry.staging.parent.mkdir(parents=True, exist_ok=True)
        # Another copy of the app may be fetching the same model; this one then waits for it.
        with filelock.FileLock(entry.staging.parent / f"{entry.id}.lock"):
            if not entry.installed:
                entry.staging.mkdir(exist_ok=True)
                _check_space(entry)
                _download_files(entry, cancel, progress)
                _finished(entry, cancel, progress).replace(entry.path)
                shutil.rmtree(entry.staging, ignore_errors=True)
    except HfHubHTTPError as error:
        raise DownloadError(tr("the model hub refused (HTTP {code})", code=error.response.status_code)) from error
    except (httpx2.HTTPError, ConnectionError, FileMetadataError, OfflineModeIsEnabled) as error:
        raise DownloadError(tr("the model hub cannot be reached, or the connection broke")) from error
    except OSError as error:
        raise UserError(
            tr(
                "Cannot write in {folder}: {cause}. Free some space, or set RESUME_AGENT_MODELS to another folder.",
                folder=entry.path.parent,
                cause=error.strerror or error,
            )
        ) from error


def _check_space(entry: Entry) -> None:
    staged = sum(path.stat().st_size for path in entry.staging.iterdir()) // _MEGABYTE
    needed = entry.download_mb + (entry.installed_mb if entry.convert_to else 0) - staged
    free = shutil.disk_usage(entry.staging).free // _MEGABYTE
    if free < needed:
        raise UserError(
            tr(
                "{name} needs {needed} of disk space, and {free} is free. Free some space, "
                "or set RESUME_AGENT_MODELS to another folder.",
                name=entry.name,
                needed=size_text(needed),
                free=size_text(free),
            )
        )


def _download_files(entry: Entry, cancel: CancelToken, progress: Progress) -> None:
    stage = tr("Downloading {name}", name=entry.name)
    earlier_files = 0

    def report(size: int) -> None:
        progress(stage, min((earlier_files + size) // _MEGABYTE, entry.download_mb), entry.download_mb)

    for name in entry.files:
        target = _staged(entry, name)
        if not target.exists():
            download(entry.repository, name, target, cancel, report)
        earlier_files += target.stat().st_size


def _finished(entry: Entry, cancel: CancelToken, progress: Progress) -> Path:
    if entry.role == "embeddings":
        return entry.staging
    if entry.convert_to is None:
        return _staged(entry, entry.files[0])
    converted = entry.staging / "converted.gguf"
    stage = tr("Preparing {name}", name=entry.name)
    convert(entry.staging, converted, entry.convert_to, cancel, lambda done, total: progress(stage, done, total))
    return converted


def _staged(entry: Entry, name: str) -> Path:
    return entry.staging / PurePosixPath(name).name
