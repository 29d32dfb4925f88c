"""What the data folder holds, and who is using it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, ReadWriteLock, Timeout

from desktop.runtime.errors import UserError
from desktop.runtime.files import make_private_folder, remove
from desktop.runtime.i18n import tr

DATABASE = "resume-agent.db"
# The database itself comes last, so that an interrupted move never leaves a log that another database would replay.
DATABASE_FILES = (f"{DATABASE}-shm", f"{DATABASE}-wal", f"{DATABASE}-journal", DATABASE)
BACKUPS = "backups"
DAMAGED = "damaged"
EXPORTS = "exports"
LINKS = "links"
DERIVED = ("chroma", "prefixes", "checkpoints", LINKS)

_STAGING = "staging"
_USE_LOCK = "use.lock"
_LOCKS = (_USE_LOCK, "schema.lock", "staging.lock", "chroma.lock")
# By name, because the folder may be one that the user keeps other things in.
_CONTENTS = (_STAGING, BACKUPS, DAMAGED, EXPORTS, *DERIVED, *DATABASE_FILES, "log.txt*", "window.ini*")
_WAIT_SECONDS = 1


@contextmanager
def shared_use(folder: Path) -> Iterator[None]:
    """Held by every process that has the database open."""
    with closing(ReadWriteLock(folder / _USE_LOCK, is_singleton=False)) as lock:
        lock.acquire_read()
        yield


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """A process that kept a replaced database open would store its work in a file that nobody reads again."""
    make_private_folder(folder)
    with closing(ReadWriteLock(folder / _USE_LOCK, is_singleton=False)) as lock:
        try:
            lock.acquire_write(_WAIT_SECONDS)
        except Timeout as error:
            raise UserError(
                tr("Another Resume Agent window or command is using the data. Close it, then try again.")
            ) from error
        yield


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """An empty place for work in progress, as private as the data. What a killed process left there goes first."""
    place = folder / _STAGING
    with FileLock(folder / "staging.lock"):
        remove(place)
        place.mkdir()
        try:
            yield place
        finally:
            remove(place)


def erase(folder: Path) -> None:
    """Under `sole_use`."""
    for pattern in _CONTENTS:
        for path in list(folder.glob(pattern)):
            remove(path)


def remove_if_unused(folder: Path) -> None:
    """After `erase`. The locks are empty, and a folder that holds someone else's files stays."""
    with suppress(OSError):
        for name in _LOCKS:
            remove(folder / name)
        folder.rmdir()
