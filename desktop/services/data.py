"""Backing up, exporting, restoring and deleting everything. It works when the database cannot be opened."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

from desktop.domain.backup import Backup
from desktop.llm.server.keys import erase_keys
from desktop.memory import archive
from desktop.memory.backups import Backups
from desktop.memory.database import Database, stored_revision
from desktop.memory.folder import DATABASE, EXPORTS, erase, remove_if_unused, sole_use, staging
from desktop.memory.health import explained, read_only
from desktop.memory.restore import restore
from desktop.runtime.errors import DamagedData, UserError
from desktop.runtime.files import atomic_file
from desktop.runtime.i18n import tr

_SERVER_ADDRESSES = """SELECT json_extract(server.value, '$.url') FROM setting, json_each(setting.value) AS server
    WHERE setting.key = 'servers'"""
# They may come from another system. A Windows path understands both kinds of separator.
_EXPORTED_PATHS = "SELECT path.value FROM run, json_each(run.files) AS path"


class DataService:
    """`restore`, `start_empty` and `delete_everything` need every user of the database closed, this process too."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._backups = Backups(folder)

    def check(self) -> bool:
        """Whether there is data yet. Raises what opening it would, and changes nothing."""
        with explained(self.folder):
            return stored_revision(self.folder) is not None

    def backups(self) -> list[Backup]:
        """Newest first."""
        with explained(self.folder):
            return self._backups.all()

    def last_good_backup(self) -> Backup | None:
        with explained(self.folder):
            return self._backups.last_good()

    def back_up_if_due(self) -> Backup | None:
        with explained(self.folder):
            return self._backups.make("automatic") if self._backups.is_due() else None

    def back_up(self) -> Backup:
        with self._opened(), explained(self.folder):
            return self._backups.make("manual")

    def purge_backups(self) -> Backup:
        """Replace all backups, and damaged databases, by one new backup. What was forgotten is then in none."""
        with self._opened(), explained(self.folder):
            return self._backups.purge()

    def export(self, path: Path) -> None:
        if path.resolve().is_relative_to(self.folder.resolve()):
            raise UserError(tr("An export belongs outside the data folder. Choose another place."))
        with self._opened(), explained(self.folder), staging(self.folder) as place:
            database = archive.snapshot(self.folder, place)
            documents = sorted(file for file in (self.folder / EXPORTS).glob("[!.]*") if file.is_file())
            with atomic_file(path, private=True) as file:
                archive.pack(file, database, documents)

    def verify(self, path: Path) -> None:
        """Raises what restoring this file would, so that the window need not close to find out."""
        with explained(self.folder), staging(self.folder) as place:
            archive.unpack(path, place)

    def restore(self, path: Path) -> Path | None:
        """From a backup or an export. Returns where the data that it replaced is kept."""
        with explained(self.folder):
            return restore(self.folder, path)

    def start_empty(self) -> Path | None:
        """For damaged data that has no good backup. Returns where it is kept."""
        with explained(self.folder):
            return restore(self.folder, None)

    def recover(self) -> tuple[Backup, Path | None]:
        """Replace damaged data by the last good backup. Returns that, and where the damaged data is kept."""
        backup = self.last_good_backup()
        if backup is None:
            raise DamagedData(
                tr(
                    "There is no good backup. Restore an export with `resume-agent data restore FILE`, or start "
                    "again with `resume-agent data recover --empty`. The damaged file is kept."
                )
            )
        return backup, self.restore(backup.path)

    def delete_everything(self) -> None:
        """Delete all that the app made in the folder, and the servers' keys. Models and the user's own files stay."""
        with explained(self.folder):
            with sole_use(self.folder):
                erase_keys(self._ever_stored(_SERVER_ADDRESSES))
                erase(self.folder, {PureWindowsPath(path).name for path in self._ever_stored(_EXPORTED_PATHS)})
            remove_if_unused(self.folder)

    def _opened(self) -> closing[Database]:
        return closing(Database(self.folder))

    def _ever_stored(self, query: str) -> set[str]:
        """The query's values from the database and every backup: a restore can drop a server and leave its key."""
        values: set[str] = set()
        with suppress(sqlite3.Error), read_only(self.folder / DATABASE) as connection:
            values.update(value for (value,) in connection.execute(query))
        for backup in self._backups.all():
            with suppress(UserError, sqlite3.Error), archive.in_memory(backup.path) as connection:
                values.update(value for (value,) in connection.execute(query))
        return values
