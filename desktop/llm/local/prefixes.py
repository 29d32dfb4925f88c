"""Evaluated prompt prefixes on disk, so that a restart does not pay for them again.

A file is one line of JSON (the tokens and a checksum) and then llama.cpp's state. The tokens spell out the user's
examples and facts, so the files live in the data folder and go whenever something is forgotten.
"""

import contextlib
import hashlib
import json
import zlib
from collections.abc import Sequence
from pathlib import Path

from desktop.runtime.errors import UserError
from desktop.runtime.files import PART_FILES, remove, write_atomically

_MOST_BYTES = 500_000_000
_OWN_FILES = f"{'[0-9a-f]' * 16}-{'[0-9a-f]' * 16}.state"


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def purge(folder: Path) -> None:
    for path in (*folder.glob(_OWN_FILES), *folder.glob(PART_FILES)):
        remove(path)


class PrefixStore:
    """Only ever a saving: a file that cannot be read or written is done without."""

    def __init__(self, folder: Path, model_identity: str, most_bytes: int = _MOST_BYTES) -> None:
        self._folder = folder
        self._model = _digest(model_identity)
        self._most_bytes = most_bytes

    def has(self, tokens: list[int]) -> bool:
        return self._path(tokens).exists()

    def save(self, tokens: list[int], state: bytes) -> None:
        header = json.dumps({"tokens": tokens, "checksum": zlib.crc32(state)}).encode()
        with contextlib.suppress(OSError, UserError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path(tokens), b"\n".join((header, state)))
            self._drop_least_used()

    def best_for(self, prompt: list[int], *, better_than: int) -> tuple[list[int], bytes] | None:
        """The saved tokens that share most with the prompt, and their state."""
        shared = {path: shared_length(_saved_tokens(path), prompt) for path in self._folder.glob(f"{self._model}-*")}
        path = max(shared, key=shared.__getitem__, default=None)
        if path is None or shared[path] <= better_than:
            return None
        with contextlib.suppress(OSError):
            with path.open("rb") as file:
                header, state = json.loads(file.readline()), file.read()
            if path == self._path(header["tokens"]) and zlib.crc32(state) == header.get("checksum"):
                path.touch()
                return header["tokens"], state
            path.unlink()
        return None

    def _path(self, tokens: list[int]) -> Path:
        return self._folder / f"{self._model}-{_digest(str(tokens))}.state"

    def _drop_least_used(self) -> None:
        total = 0
        for path in sorted(self._folder.glob(_OWN_FILES), key=lambda path: -path.stat().st_mtime_ns):
            total += path.stat().st_size
            if total > self._most_bytes:
                path.unlink()


def _saved_tokens(path: Path) -> list[int]:
    with contextlib.suppress(OSError):
        try:
            with path.open("rb") as file:
                return list(json.loads(file.readline())["tokens"])
        except (ValueError, KeyError, TypeError):
            path.unlink()
    return []


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
