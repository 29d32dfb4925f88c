"""Bringing a database to the schema of this release."""

import importlib
import pkgutil
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Engine, MetaData, inspect
from sqlmodel import SQLModel

from desktop.memory import tables
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

MIGRATIONS = Path(__file__).parent / "migrations"


def known_revisions() -> list[str]:
    """Read from the file names, which spares every ordinary start the import of Alembic."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))


def declared_tables() -> MetaData:
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    return SQLModel.metadata


def bring_up_to_date(engine: Engine, folder: Path) -> None:
    # The window and the command line may start at the same moment.
    with FileLock(folder / "schema.lock"):
        revision, known = _stored_revision(engine), known_revisions()
        if revision is not None and revision not in known:
            raise UserError(
                tr("The data in {folder} comes from a newer Resume Agent. Update the app to open it.", folder=folder)
            )
        if revision != known[-1]:
            _migrate(engine)


def _stored_revision(engine: Engine) -> str | None:
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config

    with engine.begin() as connection:
        # Python's sqlite3 opens no transaction for DDL, and half a migration must never be stored.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
