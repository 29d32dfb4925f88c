"""Looking into a data folder, and harming one."""

import sqlite3
import zipfile
from contextlib import closing

from desktop.memory.folder import DATABASE
from desktop.services.startup import Services


def draft_names(home):
    with closing(Services(home)) as services:
        return sorted(draft.name for draft in services.drafts.all())


def dump(home):
    """Every row of every table."""
    with closing(sqlite3.connect(home / DATABASE)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: connection.execute(f'SELECT * FROM "{name}"').fetchall() for (name,) in tables}


def contents(folder):
    """But for the empty lock files, and SQLite's shared memory, which holds no data."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith((".lock", "-shm")))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def files_holding(folder, text):
    found = {name for name, data in contents(folder).items() if text.encode() in data}
    for path in folder.rglob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            if any(text.encode() in archive.read(name) for name in archive.namelist()):
                found.add(str(path.relative_to(folder)))
    return found


def overwrite(path, start, length):
    data = bytearray(path.read_bytes())
    data[start : start + length] = b"\xa5" * length
    path.write_bytes(data)


def spoil_drafts(path):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'draft'").fetchone()
    overwrite(path, (page - 1) * 4096, 4096)


def mark_as_newer(connection):
    with connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
