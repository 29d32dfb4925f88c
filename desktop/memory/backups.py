"""Making backups, and thinning them so that the recent past is kept closely and the distant past loosely."""

import re
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from desktop.domain.backup import REASONS, Backup, Reason
from desktop.domain.base import now
from desktop.memory import archive
from desktop.memory.folder import BACKUPS, DAMAGED, DATABASE, remove_own_files, staging
from desktop.memory.health import read_only
from desktop.runtime.errors import UserError
from desktop.runtime.files import atomic_file

STAMP = "%Y-%m-%d_%H-%M-%S.%f"
INTERVAL = timedelta(minutes=30)
_NAME = re.compile(r"(?P<stamp>[\d_.-]+)_(?P<reason>[a-z]+)\.zip")
_LATEST_KEPT = 5  # of each reason
# Only periods that have a backup count, so a long absence deletes nothing.
_PERIODS: tuple[tuple[Callable[[datetime], Hashable], int], ...] = (
    (lambda at: at.date(), 7),
    (lambda at: at.isocalendar()[:2], 4),
    (lambda at: (at.year, at.month), 12),
)


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[Backup]:
        """Newest first."""
        found = filter(None, map(_described, (self._folder / BACKUPS).glob("*.zip")))
        return sorted(found, key=lambda backup: backup.at, reverse=True)

    def is_due(self) -> bool:
        # One that is dated ahead, by a clock that was wrong, must not hold up the next.
        last = next((backup.at for backup in self.all() if backup.at <= now()), None)
        if last is None:
            return self._holds_anything()
        return now() - last >= INTERVAL and self._changed_since(last)

    def make(self, reason: Reason) -> Backup:
        """Make a checked backup and thin the older ones. Damaged data raises `DamagedData` and thins none."""
        with staging(self._folder) as place:
            return self.make_in(place, reason)

    def make_in(self, place: Path, reason: Reason) -> Backup:
        """Like `make`, for a caller that already holds the staging folder."""
        at = now()
        name = f"{at:{STAMP}}_{reason}.zip"
        database = archive.snapshot(self._folder, place)
        with atomic_file(place / name, private=True) as file:
            archive.pack(file, database)
        (self._folder / BACKUPS).mkdir(exist_ok=True)
        path = (place / name).replace(self._folder / BACKUPS / name)
        for backup in surplus([backup for backup in self.all() if backup.at <= at]):
            backup.path.unlink(missing_ok=True)
        return Backup(path=path, at=at, reason=reason, size=path.stat().st_size)

    def purge(self) -> Backup:
        """Leave one new backup, and no earlier state of the data."""
        with staging(self._folder) as place:
            fresh = self.make_in(place, "manual")
            for backup in set(self.all()) - {fresh}:
                backup.path.unlink()
            remove_own_files(self._folder, DAMAGED)
        return fresh

    def last_good(self) -> Backup | None:
        for backup in self.all():
            with suppress(UserError, sqlite3.Error), archive.in_memory(backup.path) as connection:
                if connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
                    return backup
        return None

    def _changed_since(self, moment: datetime) -> bool:
        for name in (f"{DATABASE}-wal", DATABASE):
            with suppress(FileNotFoundError):
                status = (self._folder / name).stat()
                if status.st_size and status.st_mtime > moment.timestamp():
                    return True
        return False

    def _holds_anything(self) -> bool:
        """Whether any table has a row. Backing up an empty database would delay the first useful backup."""
        if not (self._folder / DATABASE).exists():
            return False
        with read_only(self._folder / DATABASE) as connection:
            listed = connection.execute("PRAGMA main.table_list").fetchall()
            names = {name for _, name, kind, *_ in listed if kind == "table" and not name.startswith("sqlite_")}
            return any(connection.execute(f'SELECT 1 FROM "{name}"').fetchone() for name in names - {"alembic_version"})


def surplus(newest_first: Sequence[Backup]) -> list[Backup]:
    kept: set[Backup] = set()
    for reason in REASONS:
        kept.update([backup for backup in newest_first if backup.reason == reason][:_LATEST_KEPT])
    for period_of, count in _PERIODS:
        last_of_each: dict[Hashable, Backup] = {}
        for backup in newest_first:
            last_of_each.setdefault(period_of(backup.at), backup)
        kept.update(list(last_of_each.values())[:count])
    return [backup for backup in newest_first if backup not in kept]


def _described(path: Path) -> Backup | None:
    """The backup that a file's name describes. None for any other file, or one that was just deleted."""
    with suppress(ValueError, FileNotFoundError):
        if name := _NAME.fullmatch(path.name):
            at = datetime.strptime(name["stamp"], STAMP).replace(tzinfo=UTC)
            return Backup(path=path, at=at, reason=name["reason"], size=path.stat().st_size)
    return None
