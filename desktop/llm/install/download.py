"""One file from the model hub: resumed, checked, then given its name.

`hf_hub_download` is not used because it discards a partial file, and these are gigabytes.
"""

import hashlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_raise_for_status

from desktop.llm.errors import DownloadError
from desktop.runtime.i18n import tr

_CHUNK_BYTES = 1 << 20
_TIMEOUT_SECONDS = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)


def download(url: str, sha256: str, target: Path, on_bytes: Callable[[int], None]) -> None:
    """`on_bytes` hears how much of this file is on disk."""
    size = get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS).size
    sha256 = sha256 or _stated_sha256(url)
    if size is None:
        raise DownloadError(tr("another site answered for the model hub; sign in to this network first"))
    # Named for the version, so that the halves of two versions are never joined.
    partial = target.with_name(f"{hashlib.sha256(f'{sha256} {size}'.encode()).hexdigest()[:16]}.part")
    partial.touch()
    if partial.stat().st_size < size:
        _append_rest(url, partial, on_bytes)
    if partial.stat().st_size < size:
        raise ConnectionError(url)
    if partial.stat().st_size > size or (sha256 and _sha256_of(partial) != sha256):
        partial.unlink()
        raise DownloadError(tr("the file arrived damaged"))
    partial.replace(target)


def _append_rest(url: str, partial: Path, on_bytes: Callable[[int], None]) -> None:
    start = partial.stat().st_size
    headers = {"Range": f"bytes={start}-"} if start else {}
    with get_session().stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS, follow_redirects=True) as reply:
        hf_raise_for_status(reply)
        with partial.open("ab" if reply.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as file:
            for chunk in reply.iter_bytes(_CHUNK_BYTES):
                file.write(chunk)
                on_bytes(file.tell())


def _stated_sha256(url: str) -> str:
    """Only the hub's own header is a SHA-256. A delivery network's ETag can look like one and be none."""
    reply = get_session().head(url, timeout=_TIMEOUT_SECONDS, follow_redirects=False)
    return reply.headers.get("X-Linked-Etag", "").strip('"')


def _sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
