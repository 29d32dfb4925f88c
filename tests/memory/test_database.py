import os
import sqlite3
import stat
import threading
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from desktop.domain.edit import SetField
from desktop.memory.database import Database
from desktop.memory.health import sqlite_uri
from desktop.runtime.errors import UserError
from tests.support.tailoring import resume_with


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
@pytest.mark.parametrize("existing", [False, True])
def test_the_data_folder_is_its_owners_alone(home, existing):
    if existing:
        home.mkdir()
        home.chmod(0o777)
    Database(home).close()
    assert stat.S_IMODE(home.stat().st_mode) == 0o700


@pytest.mark.parametrize("name", ["简历 #1", "50% done?", "a&b=c"])
def test_any_folder_name_will_do(tmp_path, name):
    for _ in range(2):
        with closing(Database(tmp_path / name)) as database:
            assert database.path.is_file()


def test_a_file_in_place_of_the_folder_is_explained(home):
    home.touch()
    with pytest.raises(UserError, match="Cannot use the data"):
        Database(home)


def test_a_transaction_that_fails_stores_tells_and_remembers_nothing(services):
    draft, heard = services.drafts.create(resume_with(), "Odile"), []
    services.notifier.subscribe(heard.append)

    def change_and_fail():
        with services.database.transaction():
            services.drafts.apply(draft.id, [SetField(item_id="contact", field="name", value="O")], "Rename")
            services.drafts.create(resume_with(), "Second")
            assert len(services.drafts.all()) == 2
            raise KeyError

    with pytest.raises(KeyError):
        change_and_fail()
    assert (services.drafts.get(draft.id), len(services.drafts.all())) == (draft, 1)
    assert (heard, services.drafts.undo_label(draft.id)) == ([], None)


def test_news_of_a_change_comes_once_other_threads_can_read_it(services):
    seen = []

    def look_from_another_thread(_change):
        thread = threading.Thread(target=lambda: seen.append(len(services.drafts.all())))
        thread.start()
        thread.join()

    services.notifier.subscribe(look_from_another_thread)
    with services.database.transaction():
        services.drafts.create(resume_with(), "One")
        services.drafts.create(resume_with(), "Two")
    assert seen == [2, 2]


def test_a_network_share_gives_a_uri_without_a_host(services):
    uri = sqlite_uri(PureWindowsPath(r"\\office\home\Zoë 100%\resume-agent.db"))
    assert uri == "file:////office/home/Zo%C3%AB%20100%25/resume-agent.db"
    assert sqlite_uri(PureWindowsPath(r"C:\data\a.db")) == "file:///C:/data/a.db"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # and not "invalid uri authority"
        sqlite3.connect(f"{sqlite_uri(PurePosixPath('//no-such-folder/a.db'))}?mode=ro", uri=True)
