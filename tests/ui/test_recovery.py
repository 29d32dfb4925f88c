import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog, QPushButton

from desktop.memory.folder import DATABASE
from desktop.services.startup import Services
from desktop.ui.recovery import RecoveryDialog, open_data
from tests.support.stored_data import contents, mark_as_newer, spoil_drafts
from tests.support.tailoring import resume_with


@pytest.fixture
def backup(home):
    with closing(Services(home)) as services:
        services.drafts.create(resume_with(), "Odile")
        return services.data.back_up()


@pytest.fixture
def answer(monkeypatch):
    """Has each dialog answered by these buttons, and returns the list of dialogs that were shown."""
    shown = []

    def press(*names, first=lambda: None):
        def run(dialog):
            shown.append(dialog)
            first()
            for name in names:
                next(button for button in dialog.findChildren(QPushButton) if button.text() == name).click()
            return dialog.result()

        monkeypatch.setattr(RecoveryDialog, "exec", run)
        return shown

    return press


def names(services):
    return [draft.name for draft in services.drafts.all()]


def test_sound_data_opens_with_no_dialog(services, backup, answer):
    shown = answer("Quit")
    assert (open_data(services), shown) == (True, [])


def test_damaged_data_offers_the_last_good_backup(services, home, backup, answer):
    spoil_drafts(home / DATABASE)
    shown = answer("Restore the backup")
    assert (open_data(services), names(services)) == (True, ["Odile"])
    assert backup.when in shown[0].text.text()
    assert list(home.glob(f"damaged/*/{DATABASE}"))


def test_a_wrong_file_is_explained_and_the_user_may_start_again(services, home, backup, answer, monkeypatch):
    spoil_drafts(home / DATABASE)
    backup.path.write_text("damaged too")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(backup.path), ""))
    shown = answer("Restore from a file…", "Start with no data")
    assert (open_data(services), names(services)) == (True, [])
    assert "Choose another" in shown[0].problem.text()


def test_newer_data_can_only_be_left(services, home, backup, answer):
    with closing(sqlite3.connect(home / DATABASE)) as connection:
        mark_as_newer(connection)
    before, shown = contents(home), answer("Quit")
    assert (open_data(services), contents(home)) == (False, before)
    assert [button.text() for button in shown[0].findChildren(QPushButton)] == ["Quit"]


def test_a_folder_that_cannot_be_used_can_be_tried_again(services, home, answer):
    home.touch()
    shown = answer("Try again", first=home.unlink)
    assert (open_data(services), str(home) in shown[0].text.text()) == (True, True)
