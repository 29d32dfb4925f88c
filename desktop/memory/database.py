"""The SQLite database: the one source of truth."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, event
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, create_engine

from desktop.memory.schema import bring_up_to_date
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

FILE_NAME = "resume-agent.db"
_LOCK_WAIT_SECONDS = 15


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        # Parameters are the user's text, and an error may end up in a log.
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": _LOCK_WAIT_SECONDS},
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o700)
            bring_up_to_date(self._engine, folder)
        except (OSError, OperationalError) as error:
            raise self._storage_error(error) from error

    @contextmanager
    def session(self) -> Iterator[Session]:
        """One transaction, committed if the block ends normally."""
        try:
            with Session(self._engine, expire_on_commit=False) as session:
                yield session
                session.commit()
        except OperationalError as error:
            raise self._storage_error(error) from error

    def scrub(self) -> None:
        """Leave no deleted text in the file or its write-ahead log."""
        with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    def _storage_error(self, error: OSError | OperationalError) -> UserError:
        cause = error.strerror if isinstance(error, OSError) else error.orig
        return UserError(
            tr(
                "Cannot use the data in {folder}: {cause}. Check that the disk has space and the folder can be "
                "written to.",
                folder=self.folder,
                cause=cause,
            )
        )


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
