import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from desktop.memory import archive, schema
from desktop.memory.backups import Backups
from desktop.memory.database import Database, stored_revision
from desktop.memory.folder import DATABASE
from tests.support.tailoring import resume_with


def test_the_migrations_make_exactly_the_declared_tables(services):
    with services.database.session() as session:
        connection = session.connection()
        listed = connection.exec_driver_sql("PRAGMA main.table_list")
        search = {row.name for row in listed if row.type in ("virtual", "shadow")}
        options = {"include_name": lambda name, kind, _: kind != "table" or name not in search}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), schema.declared_tables()) == []


def test_file_names_give_the_revision_that_alembic_reaches(services, home):
    assert stored_revision(services.database.folder) == schema.known_revisions()[-1]


@pytest.fixture
def next_release(services, tmp_path, monkeypatch):
    """Stores a resume with this release, then adds a migration that runs the given statements."""
    services.drafts.create(resume_with(), "Odile")
    services.close()

    def add(*statements):
        migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (migrations / "versions" / "9000_next.py").write_text(
            f"from alembic import op\nrevision, down_revision = '9000', '{schema.known_revisions()[-1]}'\n"
            f"def upgrade():\n    for statement in {statements!r}:\n        op.execute(statement)\n"
        )
        monkeypatch.setattr(schema, "MIGRATIONS", migrations)

    return add


def names(connection):
    return [name for (name,) in connection.execute("SELECT name FROM draft")]


def test_a_backup_is_made_before_a_migration(home, next_release):
    next_release("UPDATE draft SET name = 'Migrated'")
    Database(home).close()
    (backup,) = Backups(home).all()
    with archive.in_memory(backup.path) as before, closing(sqlite3.connect(home / DATABASE)) as after:
        assert (backup.reason, names(before), names(after)) == ("upgrade", ["Odile"], ["Migrated"])


def test_a_migration_that_fails_leaves_no_part_of_itself(home, next_release):
    before = stored_revision(home)
    next_release("CREATE TABLE half (id)", "UPDATE draft SET name = 'Migrated'", "UPDATE draft SET id = NULL")
    with pytest.raises(Exception, match="NOT NULL"):
        Database(home)
    with closing(sqlite3.connect(home / DATABASE)) as after:
        assert (stored_revision(home), names(after)) == (before, ["Odile"])
        assert not after.execute("SELECT 1 FROM sqlite_master WHERE name = 'half'").fetchall()


def test_an_export_of_an_earlier_release_is_migrated_as_it_is_restored(services, home, tmp_path, next_release):
    services.data.export(tmp_path / "old.zip")
    services.data.delete_everything()
    next_release("UPDATE draft SET name = 'Migrated'")
    services.data.restore(tmp_path / "old.zip")
    with closing(sqlite3.connect(home / DATABASE)) as after:
        assert (stored_revision(home), names(after)) == ("9000", ["Migrated"])
