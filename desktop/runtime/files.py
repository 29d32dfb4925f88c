"""Reading and writing the user's files, with errors that name the cause."""

import os
import shutil
import stat
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_PART_PREFIX = ".resume-agent-"
PART_FILES = f"{_PART_PREFIX}*-*.part"
_BUSY_PAUSES = (0.05, 0.2, 0.75, 2.0)  # seconds


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from error


def decode_text(data: bytes) -> str | None:
    """The text in whatever encoding it was saved, or None if the bytes are no text."""
    # Nothing else is valid UTF-8 by chance, except UTF-16, which has zero bytes. A guess could still prefer another.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import charset_normalizer

    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=0.5).best()
    return None if best is None else str(best)


def refuse_to_replace(output: Path, inputs: Iterable[Path]) -> None:
    """Raises if the output is one of the inputs, also through a link or, where the disk ignores it, in another case."""
    for path in inputs:
        with suppress(OSError):
            if output.samefile(path):
                raise UserError(tr("That would replace the original, {path}. Choose another name.", path=path))


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


@contextmanager
def atomic_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Either the whole new file is there afterwards, or the old one is untouched. Its permissions carry over."""
    staged = path.parent / f"{_PART_PREFIX}{os.getpid()}-{uuid.uuid4().hex}.part"
    try:
        _remove_abandoned_parts(path.parent)
        replaces = path.is_file()
        staged.touch(0o600 if private or replaces else 0o666, exist_ok=False)
        with staged.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if replaces and not private and os.name != "nt":
            with suppress(OSError):  # a memory stick has no permissions
                shutil.copymode(path, staged)
        staged.replace(path)
        _sync_folder(path.parent)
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


def _remove_abandoned_parts(folder: Path) -> None:
    """A process that was killed while writing leaves its unfinished file, whose name holds the process id."""
    for part in folder.glob(PART_FILES):
        import psutil

        with suppress(OSError, ValueError, OverflowError):
            if not psutil.pid_exists(int(part.name.removeprefix(_PART_PREFIX).partition("-")[0])):
                part.unlink()


def _sync_folder(folder: Path) -> None:
    """Until its folder is on the disk, a power cut can undo a rename. Windows cannot open a folder for this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
    # A memory stick's file system has no owners, and refuses. `doctor` says so.
    with suppress(PermissionError):
        if not is_private(folder):
            folder.chmod(folder.stat().st_mode & stat.S_IRWXU)


def is_private(path: Path) -> bool:
    """Whether only the owner has access. Always true on Windows, where the user's profile is private."""
    return os.name == "nt" or not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def remove(path: Path) -> None:
    """Delete a file, a link or a whole folder, if it is there.

    Windows refuses while a file is open, and Chroma and virus scanners let go of theirs a moment late, so it waits.
    """
    for pause in _BUSY_PAUSES:
        with suppress(PermissionError):
            return _remove(path)
        time.sleep(pause)
    return _remove(path)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
