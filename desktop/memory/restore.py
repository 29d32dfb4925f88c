"""Putting another database in the place of the present one, which is always kept."""

import filecmp
import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

from desktop.domain.base import now
from desktop.memory import archive
from desktop.memory.backups import STAMP, Backups
from desktop.memory.database import stored_revision
from desktop.memory.folder import (
    DAMAGED,
    DATABASE,
    DATABASE_FILES,
    DERIVED,
    EXPORTS,
    remove_own_files,
    sole_use,
    staging,
)
from desktop.memory.schema import migrate
from desktop.runtime.errors import DamagedData


def restore(folder: Path, source: Path | None) -> Path | None:
    """From a backup or an export or, with None, to an empty database. Returns where the replaced data is kept."""
    with sole_use(folder), staging(folder) as place:
        incoming = place / "incoming"
        incoming.mkdir()
        # First, since the backup that is made next may thin away the very one that is being restored.
        database, documents = archive.unpack(source, incoming) if source else (incoming / DATABASE, [])
        migrate(database)
        kept = _keep_present(folder, place)
        for document in documents:
            _add_document(folder / EXPORTS, document)
        for name in DERIVED:
            remove_own_files(folder, name)
        database.replace(folder / DATABASE)
    return kept


def _keep_present(folder: Path, place: Path) -> Path | None:
    try:
        if stored_revision(folder) is None:
            return _set_aside(folder)
        backup = Backups(folder).make_in(place, "restore")
    except DamagedData:
        return _set_aside(folder)
    # Its log must be folded in and gone, or it would be replayed into the database that takes the name.
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
    return backup.path


def _set_aside(folder: Path) -> Path | None:
    files = [path for name in DATABASE_FILES if (path := folder / name).exists()]
    if not files:
        return None
    kept = folder / DAMAGED / f"{now():{STAMP}}"
    kept.mkdir(parents=True)
    for path in files:
        path.replace(kept / path.name)
    return kept


def _add_document(exports: Path, document: Path) -> None:
    """Move a document into `exports`. If a different file has its name, it is numbered: "cv (2).pdf"."""
    exports.mkdir(exist_ok=True)
    numbered = (f"{document.stem} ({number}){document.suffix}" for number in itertools.count(2))
    for name in itertools.chain([document.name], numbered):
        target = exports / name
        if not target.exists() or filecmp.cmp(document, target, shallow=False):
            document.replace(target)
            return
