"""What the data folder holds, and who is using it."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, ReadWriteLock, Timeout

from desktop.domain.backup import REASONS
from desktop.runtime.errors import UserError
from desktop.runtime.files import PART_FILES, make_private_folder, remove
from desktop.runtime.i18n import tr

DATABASE = "resume-agent.db"
# The database itself comes last, so that an interrupted move never leaves a log that another database would replay.
DATABASE_FILES = (f"{DATABASE}-shm", f"{DATABASE}-wal", f"{DATABASE}-journal", DATABASE)
BACKUPS = "backups"
DAMAGED = "damaged"
EXPORTS = "exports"
INDEX = "chroma"
LINKS = "links"
NEWS = "changed-by-a-command"
DERIVED = (INDEX, "prefixes", "checkpoints", LINKS)

_STAGING = ".resume-agent-staging"
_USE_LOCK = "use.lock"
_LOCKS = (_USE_LOCK, "schema.lock", "staging.lock", f"{INDEX}.lock")
_HEX = "[0-9a-f]"
_STAMP = "????-??-??_??-??-??.??????"
_PARTS = (PART_FILES, f".{_HEX * 32}.part")
# The files that the app makes in each subfolder. The user may keep others there, or own a folder of the same name.
_OWN_FILES: dict[str, tuple[str, ...]] = {
    BACKUPS: tuple(f"{_STAMP}_{reason}.zip" for reason in REASONS),
    DAMAGED: tuple(f"{_STAMP}/{name}" for name in DATABASE_FILES),
    EXPORTS: _PARTS,  # the documents have no fixed names, so the database says which are ours
    INDEX: ("seal", "chroma.sqlite3*", f"{_HEX * 8}-????-????-????-{_HEX * 12}"),
    "prefixes": (f"{_HEX * 16}-{_HEX * 16}.state", *_PARTS),
    LINKS: (_HEX * 64, *_PARTS),
    "checkpoints": (f"{_HEX * 12}*.db", f"{_HEX * 12}*.db-*"),
    # Release 0.1.0 staged backups and restores here, and left them if it was killed.
    "staging": (*DATABASE_FILES, *(f"incoming/{name}" for name in DATABASE_FILES), f"{_STAMP}_*.zip", *_PARTS),
    ".": (_STAGING, NEWS, "log.txt", "log.txt.1", "window.ini", "window.ini.lock", *DATABASE_FILES),
}
_WAIT_SECONDS = 1


@contextmanager
def shared_use(folder: Path) -> Iterator[None]:
    """Held by every process that has the database open."""
    with closing(ReadWriteLock(folder / _USE_LOCK, is_singleton=False)) as lock:
        lock.acquire_read()
        yield


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Held while the database is replaced or deleted. Refused while any other process has it open."""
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


def own_files(folder: Path, subfolder: str) -> list[Path]:
    return [path for pattern in _OWN_FILES[subfolder] for path in (folder / subfolder).glob(pattern)]


def remove_own_files(folder: Path, subfolder: str) -> None:
    """Delete what the app made in a subfolder, and the subfolder too if nothing else is in it."""
    found = own_files(folder, subfolder)
    for path in found:
        remove(path)
    for parent in (*{path.parent for path in found}, folder / subfolder):
        with suppress(OSError):
            parent.rmdir()


def erase(folder: Path, exported: Collection[str]) -> None:
    """Delete all that the app made, given the names of the documents that it exported. Call it under `sole_use`."""
    for name in exported:
        if (document := folder / EXPORTS / name).is_file():
            remove(document)
    for subfolder in _OWN_FILES:
        remove_own_files(folder, subfolder)


def remove_if_unused(folder: Path) -> None:
    """Delete the lock files after `erase`, and the folder unless the user has files of their own in it."""
    with suppress(OSError):
        for name in _LOCKS:
            remove(folder / name)
        folder.rmdir()
