"""The file that a backup or an export is: a zip of the database and, in an export, the exported documents."""

import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from desktop.memory.folder import DATABASE, EXPORTS
from desktop.memory.health import checked_revision, damaged, read_only
from desktop.runtime.errors import DamagedData, NewerData, UserError
from desktop.runtime.i18n import tr

# What zipfile raises for a file that is garbled, lacks the member, or wants a password.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def snapshot(folder: Path, place: Path) -> Path:
    """A checked copy of the database as of one moment, made while others go on writing."""
    copy = place / DATABASE
    with read_only(folder / DATABASE) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")
    try:
        checked_revision(copy)
    except DamagedData as error:
        raise damaged(folder) from error
    return copy


def pack(file: BinaryIO, database: Path, documents: Sequence[Path] = ()) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.write(database, DATABASE)
        for document in documents:
            archive.write(document, f"{EXPORTS}/{document.name}")


def unpack(path: Path, place: Path) -> tuple[Path, list[Path]]:
    """The database, found sound and not too new, and the documents."""
    with _opened(path) as archive:
        documents = [member for member in archive.infolist() if member.filename.startswith(f"{EXPORTS}/")]
        members = [archive.getinfo(DATABASE), *(member for member in documents if not member.is_dir())]
        if sum(member.file_size for member in members) > shutil.disk_usage(place).free:
            raise UserError(tr("The disk has too little space to unpack {path}. Free some, then try again.", path=path))
        # `extract` drops drives and ".." from names, so that nothing lands outside the place.
        database = Path(archive.extract(members[0], place))
        unpacked = [Path(archive.extract(member, place / EXPORTS)) for member in members[1:]]
    try:
        if checked_revision(database) is None:
            raise _unusable(path)
    except NewerData as error:
        raise NewerData(tr("{path} comes from a newer Resume Agent. Update the app to open it.", path=path)) from error
    except DamagedData as error:
        raise _unusable(path) from error
    return database, unpacked


@contextmanager
def in_memory(path: Path) -> Iterator[sqlite3.Connection]:
    """The archive's database, opened with no need of disk space."""
    with closing(sqlite3.connect(":memory:")) as connection:
        with _opened(path) as archive:
            connection.deserialize(archive.read(DATABASE))
        yield connection


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise UserError(tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from error
    try:
        with file, zipfile.ZipFile(file) as archive:
            yield archive
    except _UNREADABLE as error:
        raise _unusable(path) from error


def _unusable(path: Path) -> UserError:
    return UserError(tr("{path} is damaged, or is no Resume Agent backup or export. Choose another.", path=path))
