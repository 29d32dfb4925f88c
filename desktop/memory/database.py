"""The SQLite database: the one source of truth."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, event
from sqlmodel import Session, create_engine

from desktop.memory.backups import Backups
from desktop.memory.folder import DATABASE, shared_use
from desktop.memory.health import LOCK_WAIT_SECONDS, checked_revision, damaged, explained
from desktop.memory.schema import known_revisions, migrate
from desktop.runtime.files import make_private_folder


@dataclass
class _Transaction:
    connection: Connection
    on_commit: list[Callable[[], object]] = field(default_factory=list)
    afterwards: list[Callable[[], object]] = field(default_factory=list)
    durable: bool = False


class _ThreadState(threading.local):
    transaction: _Transaction | None = None


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / DATABASE
        self._writer = threading.Lock()
        self._thread = _ThreadState()
        # Parameters are the user's text, and an error may end up in a log.
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": LOCK_WAIT_SECONDS},
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        with explained(folder), ExitStack() as held:
            make_private_folder(folder)
            held.enter_context(shared_use(folder))
            held.callback(self._engine.dispose)
            # The window and the command line may start at the same moment.
            with FileLock(folder / "schema.lock"):
                self._bring_up_to_date()
                self._engine.connect().close()
            self._held = held.pop_all()

    @contextmanager
    def session(self) -> Iterator[Session]:
        """Committed if the block ends normally. Inside `transaction`, it is a part of that."""
        bind = self._thread.transaction.connection if self._thread.transaction else self._engine
        with (
            explained(self.folder),
            Session(bind, expire_on_commit=False, join_transaction_mode="create_savepoint") as session,
        ):
            yield session
            session.commit()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """This thread's sessions are stored all together or not at all, and no thread or process writes between them.

        Others wait meanwhile, so the block must be brief.
        """
        if self._thread.transaction:
            yield
            return
        with self._writer:
            with explained(self.folder), self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                transaction = self._thread.transaction = _Transaction(connection)
                try:
                    yield
                finally:
                    self._thread.transaction = None
            for call in transaction.on_commit:
                call()
        for call in transaction.afterwards:
            call()
        if transaction.durable:
            self._flush_to_disk()

    def make_durable(self) -> None:
        """Have the open transaction survive a power cut. Others skip that wait for the disk, so typing stays quick."""
        assert self._thread.transaction
        self._thread.transaction.durable = True

    def on_commit(self, call: Callable[[], object]) -> None:
        """Run the call once the open transaction commits, before the next begins. It keeps a cache in step."""
        assert self._thread.transaction
        self._thread.transaction.on_commit.append(call)

    def after_transaction(self, call: Callable[[], object]) -> None:
        """Run the call once the open transaction has committed and others may write again, or now if none is open."""
        if transaction := self._thread.transaction:
            transaction.afterwards.append(call)
        else:
            call()

    def scrub(self) -> None:
        """Leave no deleted text in the file or its write-ahead log."""
        with explained(self.folder), self._engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._held.close()

    def _flush_to_disk(self) -> None:
        """SQLite cannot change `synchronous` inside a transaction. One more, tiny commit syncs the whole log."""
        with explained(self.folder), closing(sqlite3.connect(self.path, LOCK_WAIT_SECONDS)) as connection:
            connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA user_version=0")

    def _bring_up_to_date(self) -> None:
        revision = stored_revision(self.folder)
        if revision != known_revisions()[-1]:
            if revision is not None:
                Backups(self.folder).make("upgrade")
            migrate(self.path)


def stored_revision(folder: Path) -> str | None:
    """None before the first use. A database that is missing or emptied beside its backups counts as damaged."""
    revision = checked_revision(folder / DATABASE)
    if revision is None and Backups(folder).all():
        raise damaged(folder)
    return revision


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
