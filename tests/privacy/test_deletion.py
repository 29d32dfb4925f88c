import logging
from contextlib import closing

import keyring
import pytest
from keyring.errors import KeyringLocked

from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.memory.folder import DATABASE
from desktop.runtime.errors import UserError
from desktop.services.startup import Services
from tests.support.every_kind_of_data import fill
from tests.support.stored_data import draft_names, files_holding
from tests.support.tailoring import draft_for, run_tool

SECRET = "Audited the Quillfeather accounts"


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
    for name in ("prefixes/a.state", "damaged/1/resume-agent.db", "staging/a", "log.txt", "log.txt.1", "window.ini"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("Odile")
    assert {"chroma", "checkpoints", "exports", "backups"} <= {path.name for path in home.iterdir()}
    assert "Odile" not in caplog.text
    assert (cli("data", "delete")[0], (home / DATABASE).exists(), bool(memory_keyring)) == (1, True, True)
    assert cli("data", "delete", "--yes")[0] == 0
    assert (home.exists(), memory_keyring) == (False, {})


def test_deleting_spares_files_that_are_not_the_apps(home, memory_keyring, closed_url):
    data = with_a_server(home, closed_url)
    (home / "thesis.docx").touch()
    data.delete_everything()
    assert [path.name for path in home.iterdir()] == ["thesis.docx"]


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
