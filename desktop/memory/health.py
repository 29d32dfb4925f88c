"""Looking at a database without changing it, and saying what is wrong with one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from sqlalchemy.exc import DBAPIError

from desktop.memory.schema import known_revisions
from desktop.runtime.errors import DamagedData, NewerData, UserError
from desktop.runtime.i18n import tr

LOCK_WAIT_SECONDS = 15
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_STORAGE = (sqlite3.OperationalError, OSError)


def read_only(path: Path, *, at_rest: bool = False) -> closing[sqlite3.Connection]:
    """Open a database read-only. Use `at_rest` only if nobody can write: it makes no side files."""
    mode = "immutable=1" if at_rest else "mode=ro"
    return closing(sqlite3.connect(f"{sqlite_uri(path.absolute())}?{mode}", uri=True, timeout=LOCK_WAIT_SECONDS))


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a network share goes in the path: file:////server/share/x.db."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def checked_revision(path: Path) -> str | None:
    """None if there is no database yet. Raises `NewerData` or `DamagedData`.

    The caller keeps others from opening the database meanwhile.
    """
    if not path.exists():
        return None
    at_rest = not path.with_name(f"{path.name}-wal").exists()
    with explained(path.parent), read_only(path, at_rest=at_rest) as connection:
        try:
            return _checked_revision(connection, path.parent)
        except (sqlite3.OperationalError, UnicodeDecodeError) as error:
            # A garbled header or schema is reported as a mere error, such as "unsupported file format".
            if _code(error) in (sqlite3.SQLITE_ERROR, None):
                raise damaged(path.parent) from error
            raise


def damaged(folder: Path) -> DamagedData:
    return DamagedData(
        tr(
            "The data in {folder} is damaged. Start the app again, or run `resume-agent data recover`, to go back "
            "to the last good backup. The damaged file is kept.",
            folder=folder,
        )
    )


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turn a failure of the disk or the file into a message. A broken constraint is a bug, and passes."""
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if _code(cause) in _DAMAGE:
            raise damaged(folder) from error
        if _code(cause) == sqlite3.SQLITE_BUSY:
            raise UserError(
                tr("Another program is keeping the data in {folder} locked. Close it, then try again.", folder=folder)
            ) from error
        if not isinstance(cause, _STORAGE):
            raise
        raise UserError(
            tr(
                "Cannot use the data in {folder}: {cause}. Check that the disk has space and the folder can be "
                "written to.",
                folder=folder,
                cause=getattr(cause, "strerror", None) or cause,
            )
        ) from error


def _checked_revision(connection: sqlite3.Connection, folder: Path) -> str | None:
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        return None
    (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    known = revision in known_revisions()
    if not known and isinstance(revision, str) and revision.isprintable():
        raise NewerData(
            tr("The data in {folder} comes from a newer Resume Agent. Update the app to open it.", folder=folder)
        )
    if not known or connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise damaged(folder)
    return str(revision)


def _code(error: BaseException | None) -> int | None:
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return extended and extended & 0xFF
