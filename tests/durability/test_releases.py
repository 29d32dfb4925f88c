import shutil

import pytest

from desktop import __version__
from desktop.memory.folder import DATABASE
from tests.support.every_kind_of_data import RELEASES, empty_tables, read_everything


@pytest.mark.parametrize("release", sorted({__version__, *(path.stem for path in RELEASES.glob("*.db"))}))
def test_the_database_of_each_release_opens_with_everything_in_it(services, home, release):
    home.mkdir()
    shutil.copyfile(RELEASES / f"{release}.db", home / DATABASE)
    empty = empty_tables(services)
    assert not empty or release != __version__
    read_everything(services)
