"""The schema of this release, and bringing a database to it."""

import importlib
import pkgutil
from pathlib import Path

from sqlalchemy import URL, MetaData, NullPool, create_engine
from sqlmodel import SQLModel

from desktop.memory import tables

MIGRATIONS = Path(__file__).parent / "migrations"


def known_revisions() -> list[str]:
    """The schema's revisions, oldest first. They are read from file names, so a start need not import Alembic."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))


def declared_tables() -> MetaData:
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    return SQLModel.metadata


def migrate(path: Path) -> None:
    """Apply all pending migrations in one transaction."""
    from alembic import command
    from alembic.config import Config

    # A connection of its own has foreign keys off, so a table that is rebuilt keeps the rows that point to it.
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool, hide_parameters=True)
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
        # Python's sqlite3 opens no transaction for DDL.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
