"""Reading and writing the user's files, with errors that name the cause."""

import os
import uuid
from pathlib import Path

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
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=0.5).best()
    return None if best is None else str(best)


def write_atomically(path: Path, data: bytes) -> None:
    """Either the whole new file is there afterwards, or the old one is untouched."""
    staged = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        with staged.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        staged.replace(path)
    except OSError as error:
        if os.path.lexists(staged):
            staged.unlink()
        raise UserError(
            tr(
                "Cannot write {path}: {cause}. Close any program that has it open, free some space, "
                "or choose another folder.",
                path=path,
                cause=error.strerror,
            )
        ) from error
