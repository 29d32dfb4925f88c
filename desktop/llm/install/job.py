"""What the installing process does: download into a staging folder, convert, then move into place."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePosixPath

import filelock
import httpx2
from huggingface_hub import hf_hub_url
from huggingface_hub.errors import FileMetadataError, HfHubHTTPError, OfflineModeIsEnabled

from desktop.llm.catalogue import Entry, Source, size_text
from desktop.llm.errors import DownloadError
from desktop.llm.install.download import download
from desktop.llm.proxies import prepare_proxies
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress

_MEGABYTE = 1_000_000
_NOT_TO_BE_HAD = (401, 403, 404, 410)


def run(entry: Entry, mirror: str, cancel: CancelToken, progress: Progress) -> None:
    def report(stage: str, done: int = 0, total: int = 0) -> None:
        progress(stage, done, total)
        cancel.check()

    prepare_proxies()
    try:
        entry.staging.parent.mkdir(parents=True, exist_ok=True)
        # Another copy of the app may be fetching the same model; this one then waits for it.
        with filelock.FileLock(entry.staging.parent / f"{entry.id}.lock"):
            if not entry.installed:
                entry.staging.mkdir(exist_ok=True)
                _fetch(entry, mirror, report).replace(entry.path)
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


def _fetch(entry: Entry, mirror: str, report: Progress) -> Path:
    """Returns the finished model, still in the staging folder."""
    if entry.ready:
        try:
            return _as_published(entry, entry.ready, mirror, report)
        except HfHubHTTPError as error:
            # A hub that is only busy or down is no reason to fetch three times as much.
            if error.response.status_code not in _NOT_TO_BE_HAD:
                raise
    if entry.convert_to is None:
        return _as_published(entry, entry.sources[0], mirror, report)
    _check_space(entry, entry.sources_mb + entry.installed_mb)
    _download(entry, entry.sources, mirror, report)
    return _converted(entry, entry.convert_to, report)


def _as_published(entry: Entry, source: Source, mirror: str, report: Progress) -> Path:
    _check_space(entry, source.megabytes)
    _download(entry, [source], mirror, report)
    return _staged(entry, source, *source.files) if entry.writes else entry.staging


def _check_space(entry: Entry, megabytes: int) -> None:
    needed = megabytes - sum(path.stat().st_size for path in entry.staging.rglob("*")) // _MEGABYTE
    free = shutil.disk_usage(entry.staging).free // _MEGABYTE
    if free < needed:
        raise UserError(
            tr(
                "{name} needs {needed} of disk space, and {free} is free. Free some space, "
                "or set RESUME_AGENT_MODELS to another folder.",
                name=entry.title,
                needed=size_text(needed),
                free=size_text(free),
            )
        )


def _download(entry: Entry, sources: Sequence[Source], mirror: str, report: Progress) -> None:
    stage, total = tr("Downloading {name}", name=entry.title), sum(source.megabytes for source in sources)
    earlier_files = 0

    def report_bytes(size: int) -> None:
        report(stage, min((earlier_files + size) // _MEGABYTE, total), total)

    for source in sources:
        for name, sha256 in source.files.items():
            target = _staged(entry, source, name)
            if not target.exists():
                target.parent.mkdir(exist_ok=True)
                url = hf_hub_url(source.repository, name, revision=source.revision, endpoint=mirror or None)
                download(url, sha256, target, report_bytes)
            earlier_files += target.stat().st_size


def _converted(entry: Entry, quantization: str, report: Progress) -> Path:
    from desktop.llm.install import to_gguf, to_onnx

    converted, stage = entry.staging / "converted", tr("Preparing {name}", name=entry.title)
    if quantization == "ONNX":
        for done, source in enumerate(entry.sources):
            report(stage, done, len(entry.sources))
            to_onnx.convert(entry.staging / source.folder, converted / source.folder)
    else:
        to_gguf.convert(entry.staging, converted, quantization, partial(report, stage))
    return converted


def _staged(entry: Entry, source: Source, name: str) -> Path:
    return entry.staging / source.folder / PurePosixPath(name).name
