import logging
from contextlib import closing
from pathlib import Path

import keyring
import pytest
from keyring.errors import KeyringLocked

from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.memory.folder import DATABASE
from desktop.memory.index import VectorIndex
from desktop.runtime.errors import UserError
from desktop.services.startup import Services
from tests.support.every_kind_of_data import fill
from tests.support.stored_data import contents, draft_names, dump, files_holding
from tests.support.tailoring import draft_for, resume_with, run_tool

SECRET = "Audited the Quillfeather accounts"
LEFT_BY_THE_APP = (
    f"prefixes/{'a' * 16}-{'1' * 16}.state",
    "damaged/2026-01-02_03-04-05.000006/resume-agent.db",
    ".resume-agent-staging/a",
    "staging/resume-agent.db",
    f"links/{'b' * 64}",
    "exports/.resume-agent-1-a.part",
    "log.txt",
    "log.txt.1",
    "window.ini",
)
USERS_FOLDERS = (".", "staging", "backups", "exports", "damaged", "chroma", "prefixes", "checkpoints", "links")


def with_a_server(home, url):
    with closing(Services(home)) as services:
        services.drafts.create(Resume(), "Odile")
        services.models.save_server(url, url, "any", key="secret")
    return services.data


def test_deleting_leaves_nothing_of_a_well_used_folder(home, cli, memory_keyring, closed_url, caplog):
    caplog.set_level(logging.DEBUG, "desktop")
    with closing(Services(home)) as services:
        fill(services)
        run_tool(services, services.drafts.all()[0], "export", format="docx")
        services.memories.update_index()
        services.models.save_server("Own", closed_url, "any", key="secret")
        services.data.back_up()
    for name in LEFT_BY_THE_APP:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("Odile")
    assert {"chroma", "checkpoints", "exports", "backups"} <= {path.name for path in home.iterdir()}
    assert "Odile" not in caplog.text
    assert (cli("data", "delete")[0], (home / DATABASE).exists(), bool(memory_keyring)) == (1, True, True)
    assert cli("data", "delete", "--yes")[0] == 0
    assert (home.exists(), memory_keyring) == (False, {})


def test_the_users_own_files_outlive_backing_up_forgetting_restoring_and_deleting(home, cli, memory_keyring):
    own = [home / folder / name for folder in USERS_FOLDERS for name in ("thesis.zip", "log.txt.old", "old/cv.pdf")]
    for path in own:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    before = contents(home)
    with closing(Services(home)) as services:
        run_tool(services, draft_for(services), "export", format="docx")
        services.memories.remember(Fact(term="Kafka", text=SECRET))
        services.memories.update_index()
        services.memories.forget(services.memories.search("", "fact"))
    services.data.restore(services.data.purge_backups().path)
    assert "did not make" in cli("data", "delete", "--yes")[2]
    assert contents(home) == before


def test_forgetting_waits_for_an_index_file_that_is_still_open(services, home, monkeypatch):
    """Windows refuses to delete an open file, and Chroma closes its own in the background."""
    refusals, unlink = [PermissionError(13, "In use")] * 2, Path.unlink

    def as_on_windows(path, **options):
        if path.name == "chroma.sqlite3" and refusals:
            raise refusals.pop()
        unlink(path, **options)

    services.memories.remember(Fact(term="Kafka", text=SECRET))
    services.memories.update_index()
    facts = services.memories.search("", "fact")
    monkeypatch.setattr(Path, "unlink", as_on_windows)
    services.memories.forget(facts)
    assert (refusals, (home / "chroma" / "chroma.sqlite3").exists()) == ([], False)
    assert not files_holding(home, "Quillfeather")


def test_the_text_is_scrubbed_even_if_the_index_cannot_be_deleted(services, home, monkeypatch):
    def in_use(_):
        raise PermissionError(13, "In use")

    services.memories.remember(Fact(term="Kafka", text=SECRET))
    monkeypatch.setattr(VectorIndex, "erase", in_use)
    with pytest.raises(UserError, match="In use"):
        services.memories.forget(services.memories.search("", "fact"))
    assert not files_holding(home, "Quillfeather")


def test_a_word_file_goes_with_the_last_resume_that_uses_it(services, home, tmp_path):
    services.exports.export(resume_with(SECRET), tmp_path / "cv.docx")
    imported = services.imports.read(tmp_path / "cv.docx")
    base = services.imports.adopt(imported, imported.resume)
    copy = services.drafts.create(base.resume, "Copy")
    for draft, files_left in ((base, 1), (copy, 0)):
        services.drafts.set_trashed(draft.id, True)
        services.drafts.delete_for_good(draft.id)
        assert len(dump(home)["imported_file"]) == files_left
        assert services.imports.read(tmp_path / "cv.docx").earlier_draft_id is None


def test_a_resume_deleted_for_good_is_in_no_file(services, home):
    draft = services.drafts.create(resume_with(f"Was responsible for work that {SECRET}"), "Odile")
    run_tool(services, draft, "review")
    services.versions.save(draft.id)
    with pytest.raises(UserError, match="trash first"):
        services.drafts.delete_for_good(draft.id)
    services.drafts.set_trashed(draft.id, True)
    services.drafts.delete_for_good(draft.id)
    assert not files_holding(home, "Quillfeather") | files_holding(home, "quillfeather")


def test_keys_that_only_a_backup_knows_of_go_too(home, memory_keyring, closed_url):
    data = with_a_server(home, closed_url)
    data.back_up()
    (home / DATABASE).write_text("damaged")
    data.delete_everything()
    assert (home.exists(), memory_keyring) == (False, {})


def test_a_locked_keyring_is_named_and_the_deletion_can_be_tried_again(home, memory_keyring, closed_url, monkeypatch):
    def locked(*_):
        raise KeyringLocked

    data = with_a_server(home, closed_url)
    monkeypatch.setattr(keyring, "get_password", locked)
    with pytest.raises(UserError, match="keyring is locked"):
        data.delete_everything()
    assert draft_names(home) == ["Odile"]


def test_what_is_forgotten_stays_in_earlier_backups_alone_until_they_are_deleted(services, home):
    draft = draft_for(services)
    services.memories.remember(Fact(term="Kafka", text=SECRET, entry_id=draft.resume.sections[0].entries[0].id))
    assert any("Quillfeather" in card.after for card in run_tool(services, draft).suggestions)
    services.memories.update_index()
    earlier = services.data.back_up()
    services.memories.forget(services.memories.search("", "fact"))
    services.data.back_up()
    assert files_holding(home, "Quillfeather") == {str(earlier.path.relative_to(home))}
    fresh = services.data.purge_backups()
    assert (files_holding(home, "Quillfeather"), services.data.backups()) == (set(), [fresh])
