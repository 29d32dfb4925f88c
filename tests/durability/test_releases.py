"""Each file in `releases/` was written by that release's own code. That of 0.1.0 is from commit 346d701."""

import shutil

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
    after = row_counts(home)
    assert {name: after.get(name, 0) for name, count in before.items() if after.get(name, 0) < count} == {}
