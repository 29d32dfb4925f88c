import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from desktop.memory.folder import DATABASE, DERIVED
from desktop.runtime.errors import UserError
from desktop.runtime.files import is_private
from desktop.services.data import DataService
from tests.support.stored_data import contents, draft_names, dump, mark_as_newer, spoil_drafts
from tests.support.tailoring import resume_with


def put(path, data=b"derived"):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def zipped(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def test_an_export_moves_everything_but_what_is_derived(data, home, cli, tmp_path, monkeypatch):
    put(home / "exports" / "简历.pdf", b"%PDF")
    for name in DERIVED:
        put(home / name / "file")
    file, other = tmp_path / "all.zip", tmp_path / "other computer"
    assert cli("data", "export", file)[0] == 0
    monkeypatch.setenv("RESUME_AGENT_HOME", str(other))
    assert cli("data", "restore", file)[0] == 0
    assert dump(other) == dump(home)
    assert (other / "exports" / "简历.pdf").read_bytes() == b"%PDF"
    with zipfile.ZipFile(file) as archive:
        assert archive.namelist() == [DATABASE, "exports/简历.pdf"]
    assert (is_private(file), is_private(other)) == (True, True)


def test_an_export_holds_what_an_open_window_has_just_stored(services, tmp_path):
    services.drafts.create(resume_with(), "Fresh")
    services.data.export(tmp_path / "all.zip")
    DataService(tmp_path / "other").restore(tmp_path / "all.zip")
    assert draft_names(tmp_path / "other") == ["Fresh"]


def test_an_export_is_not_written_over_the_data(data, home):
    with pytest.raises(UserError, match="outside the data folder"):
        data.export(home / DATABASE)


def test_a_restore_can_be_taken_back_and_drops_what_was_derived_from_other_data(data, home):
    put(home / "prefixes" / f"{'0' * 16}-{'0' * 16}.state")
    replaced = data.restore(data.backups()[0].path)
    assert (draft_names(home), (home / "prefixes").exists()) == (["Backed up"], False)
    data.restore(replaced)
    assert draft_names(home) == ["Backed up", "Later"]


def test_a_restore_overwrites_no_document_and_repeats_none(data, home, tmp_path):
    put(home / "exports" / "cv.pdf", b"old")
    data.export(tmp_path / "all.zip")
    put(home / "exports" / "cv.pdf", b"new")
    for _ in range(2):
        data.restore(tmp_path / "all.zip")
    assert contents(home / "exports") == {"cv.pdf": b"new", "cv (2).pdf": b"old"}


def test_names_in_an_archive_reach_nothing_outside_the_exports(data, home, tmp_path):
    members = {DATABASE: (home / DATABASE).read_bytes(), "exports/../../../out.txt": "x", "window.ini": "x"}
    data.restore(zipped(tmp_path / "odd.zip", members))
    assert [*tmp_path.rglob("out.txt"), *tmp_path.rglob("window.ini")] == [home / "exports" / "out.txt"]


def test_a_file_that_cannot_be_restored_changes_nothing(data, home, tmp_path, cli):
    sound = (home / DATABASE).read_bytes()
    for name in ("spoiled", "newer"):
        put(tmp_path / name, sound)
    spoil_drafts(tmp_path / "spoiled")
    with closing(sqlite3.connect(tmp_path / "newer")) as connection:
        mark_as_newer(connection)
    put(tmp_path / "cut.zip", data.backups()[0].path.read_bytes()[:-40])
    messages = {
        tmp_path / "missing.zip": "Cannot read",
        tmp_path: "Cannot read",
        tmp_path / "cut.zip": "is damaged, or is no",
        zipped(tmp_path / "photos.zip", {"cat.jpg": "x"}): "is damaged, or is no",
        zipped(tmp_path / "empty.zip", {DATABASE: ""}): "is damaged, or is no",
        zipped(tmp_path / "spoiled.zip", {DATABASE: (tmp_path / "spoiled").read_bytes()}): "is damaged, or is no",
        zipped(tmp_path / "newer.zip", {DATABASE: (tmp_path / "newer").read_bytes()}): "newer Resume Agent",
    }
    before = contents(home)
    for path, expected in messages.items():
        status, _, message = cli("data", "restore", path)
        assert (status, expected in message, str(path) in message) == (1, True, True), message
    assert contents(home) == before


def test_data_that_is_in_use_is_neither_replaced_nor_deleted(data, services):
    assert len(services.drafts.all()) == 2
    for action in (data.recover, data.delete_everything):
        with pytest.raises(UserError, match="Another Resume Agent"):
            action()
    assert len(services.drafts.all()) == 2


def test_a_command_that_stores_makes_the_backup_that_is_due(cli):
    cli("config", "get")
    assert json.loads(cli("data", "backups", "--json")[1]) == []
    cli("config", "set", "banned_words", '["synergy"]')
    assert [backup["reason"] for backup in json.loads(cli("data", "backups", "--json")[1])] == ["automatic"]
