"""Each file in `releases/` was written by that release's own code. That of 0.1.0 is from commit 346d701."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from desktop.memory.folder import DATABASE
from tests.support.every_kind_of_data import RELEASES, read_everything
from tests.support.stored_data import dump


def row_counts(home):
    """But for SQLite's search index, whose rows are not the user's."""
    return {name: len(rows) for name, rows in dump(home).items() if not name.startswith("application_search_")}


@pytest.mark.parametrize("stored", sorted(RELEASES.glob("*.db")), ids=lambda path: path.stem)
def test_the_database_of_each_release_opens_with_everything_in_it(services, home, stored):
    home.mkdir()
    shutil.copyfile(stored, home / DATABASE)
    before = row_counts(home)
    assert services.data.check()
    read_everything(services)
    assert list(services.applications.search("Kafka").values()) == [["notes", "posting"]]
    after = row_counts(home)
    assert {name: after.get(name, 0) for name, count in before.items() if after.get(name, 0) < count} == {}


def test_a_run_that_the_first_release_paused_opens_for_review_and_goes_on(services, home):
    home.mkdir()
    shutil.copyfile(RELEASES / "0.1.0.db", home / DATABASE)
    plan = json.dumps([{"tool": "tailor"}, {"tool": "save"}])
    with closing(sqlite3.connect(home / DATABASE)) as database, database:
        # That release counted seven stages of tailoring, and then the wait.
        database.execute("UPDATE run SET plan = ?, status = 'paused', position = 7", (plan,))
    (run,) = services.runs.recent()
    assert (run.status, run.position) == ("paused", 1)
    services.review.accept(services.review.pending(run.draft_id)[0])

    services.runs.proceed(run.id)
    assert services.runs.wait(60)
    assert "Saved as" in services.runs.get(run.id).notices[-1]
