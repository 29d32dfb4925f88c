"""One file from the model hub: resumed, checked, then given its name.

`hf_hub_download` is not used because it discards a partial file, and these are gigabytes.
"""

import hashlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url, hf_raise_for_status

from desktop.llm.errors import DownloadError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

_CHUNK_BYTES = 1 << 20
_SHA256_DIGITS = 64
_TIMEOUT_SECONDS = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)


def download(repository: str, name: str, target: Path, cancel: CancelToken, on_bytes: Callable[[int], None]) -> None:
    """`on_bytes` hears how much of this file is on disk."""
    url = hf_hub_url(repository, name)
    remote = get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS)
    if remote.etag is None or remote.size is None:
        raise DownloadError(tr("another site answered for the model hub; sign in to this network first"))
    # Named for the version, so that the halves of two versions are never joined.
    partial = target.with_name(f"{hashlib.sha256(remote.etag.encode()).hexdigest()[:16]}.part")
    partial.touch()
    if partial.stat().st_size < remote.size:
        _append_rest(url, partial, cancel, on_bytes)
    if partial.stat().st_size < remote.size:
        raise ConnectionError(url)
    if partial.stat().st_size > remote.size or not _matches(partial, remote.etag):
        partial.unlink()
        raise DownloadError(tr("the file arrived damaged"))
    partial.replace(target)


def _append_rest(url: str, partial: Path, cancel: CancelToken, on_bytes: Callable[[int], None]) -> None:
    start = partial.stat().st_size
    headers = {"Range": f"bytes={start}-"} if start else {}
    with get_session().stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS, follow_redirects=True) as reply:
        hf_raise_for_status(reply)
        with partial.open("ab" if reply.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            for chunk in reply.iter_bytes(_CHUNK_BYTES):
                file.write(chunk)
                on_bytes(file.tell())
                cancel.check()


def _matches(path: Path, etag: str) -> bool:
    """The hub's tag of a large file is its SHA-256. Small files are checked by size alone."""
    if len(etag) != _SHA256_DIGITS:
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == etag
