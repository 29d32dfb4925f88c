"""Stored estimates of links, one small file for each resume and posting. They hold numbers and no text."""

import os
from contextlib import suppress
from pathlib import Path

from desktop.memory.folder import LINKS, own_files
from desktop.runtime.errors import UserError
from desktop.runtime.files import make_private_folder, write_atomically

_MOST_FILES = 3000


class LinkCache:
    """Anything in it can be worked out again, so a file that cannot be read or written is no error."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / LINKS

    def get(self, key: str) -> bytes | None:
        with suppress(OSError):
            return (self._folder / key).read_bytes()
        return None

    def put(self, key: str, value: bytes) -> None:
        with suppress(OSError, UserError):
            make_private_folder(self._folder)
            write_atomically(self._folder / key, value)
            if len(paths := own_files(self._folder.parent, LINKS)) > _MOST_FILES:
                for path in sorted(paths, key=os.path.getmtime)[: _MOST_FILES // 3]:
                    path.unlink()
