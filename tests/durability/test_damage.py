import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from desktop.memory.database import Database
from desktop.memory.folder import DATABASE
from desktop.runtime.errors import DamagedData, NewerData
from desktop.services.data import DataService
from tests.support.stored_data import contents, draft_names, mark_as_newer, overwrite, spoil_drafts

HARMS = {
    "other file": lambda path: path.write_text("Dear Sir or Madam\n" * 400),
    "emptied": lambda path: os.truncate(path, 0),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "header": lambda path: overwrite(path, 40, 24),
    "schema": lambda path: overwrite(path, 4000, 96),
    "one table": spoil_drafts,
}


@pytest.mark.parametrize("harm", HARMS)
def test_damage_is_named_and_recovery_keeps_the_damaged_file(data, home, cli, harm):
    HARMS[harm](home / DATABASE)
    before = contents(home)
    status, _, message = cli("config", "get")
    assert (status, message.count("\n"), "data recover" in message) == (1, 1, True)
    assert contents(home) == before
    assert cli("data", "recover")[0] == 0
    assert draft_names(home) == ["Backed up"]
    assert [path.read_bytes() for path in home.glob(f"damaged/*/{DATABASE}")] == [before[DATABASE]]


def test_a_database_that_vanished_is_not_silently_replaced_by_an_empty_one(data, home):
    (home / DATABASE).unlink()
    with pytest.raises(DamagedData):
        Database(home)
    data.recover()
    assert draft_names(home) == ["Backed up"]


def test_a_damaged_backup_is_passed_over(data, home):
    overwrite(data.back_up().path, 200, 50)
    spoil_drafts(home / DATABASE)
    data.recover()
    assert draft_names(home) == ["Backed up"]


def test_with_no_good_backup_the_user_may_start_empty(data, home, cli):
    os.truncate(data.backups()[0].path, 100)
    spoil_drafts(home / DATABASE)
    status, _, message = cli("data", "recover")
    assert (status, "--empty" in message) == (1, True)
    assert cli("data", "recover", "--empty")[0] == 0
    assert (draft_names(home), len(list(home.glob(f"damaged/*/{DATABASE}")))) == ([], 1)


@pytest.mark.parametrize("options", [[], ["--empty"]])
def test_recovery_leaves_sound_data_alone(data, home, cli, options):
    assert cli("data", "recover", *options)[0] == 0
    assert draft_names(home) == ["Backed up", "Later"]


def test_damage_while_the_app_runs_is_named_and_never_backed_up(data, home, services, monkeypatch):
    monkeypatch.setattr("desktop.memory.backups.Backups.is_due", lambda _: True)
    drafts, backups = services.drafts, data.backups()
    spoil_drafts(home / DATABASE)
    for use in (drafts.all, data.back_up_if_due):
        with pytest.raises(DamagedData):
            use()
    assert data.backups() == backups


@pytest.mark.parametrize("ending", ["closed", "killed"])
def test_newer_data_is_refused_with_not_a_byte_changed(data, home, tmp_path, ending):
    newer = tmp_path / "newer"
    with closing(sqlite3.connect(home / DATABASE)) as connection:
        mark_as_newer(connection)
        # Copied while it is open, the change is still in the write-ahead log, as after a kill.
        shutil.copytree(home, newer)
    folder = home if ending == "closed" else newer
    (folder / "prefixes").mkdir()
    (folder / "prefixes" / "state").write_bytes(b"kept")
    before, service = contents(folder), DataService(folder)
    uses = (
        lambda: Database(folder),
        service.back_up,
        service.start_empty,
        service.purge_backups,
        lambda: service.export(tmp_path / "all.zip"),
        lambda: service.restore(service.backups()[0].path),
    )
    for use in uses:
        with pytest.raises(NewerData, match="Update the app"):
            use()
    assert contents(folder) == before
