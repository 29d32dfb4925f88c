"""Reading and writing the user's files, with errors that name the cause."""

import os
import shutil
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from error


def decode_text(data: bytes) -> str | None:
    """The text in whatever encoding it was saved, or None if the bytes are no text."""
    import charset_normalizer

    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
    matches = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=0.5)
    # Other encodings are not valid UTF-8 by chance, but they may score better on text that holds Word's bullets.
    best = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    return None if best is None else str(best)


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


@contextmanager
def atomic_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Either the whole new file is there afterwards, or the old one is untouched."""
    staged = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        staged.touch(0o600 if private else 0o666, exist_ok=False)
        with staged.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        staged.replace(path)
    except OSError as error:
        raise UserError(
            tr(
                "Cannot write {path}: {cause}. Close any program that has it open, free some space, "
                "or choose another folder.",
                path=path,
                cause=error.strerror,
            )
        ) from error
    finally:
        with suppress(OSError):
            staged.unlink()


def make_private_folder(folder: Path) -> None:
    folder.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
    # A memory stick's file system has no owners, and refuses. `doctor` says so.
    with suppress(PermissionError):
        if not is_private(folder):
            folder.chmod(folder.stat().st_mode & stat.S_IRWXU)


def is_private(path: Path) -> bool:
    """Windows has no such mode; there the user's profile is private already."""
    return os.name == "nt" or not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def remove(path: Path) -> None:
    """A file, a link or a whole folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
