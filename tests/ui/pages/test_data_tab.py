import subprocess
import sys

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from desktop.ui.pages.settings.data import DataTab
from tests.support.busy_user import RESUME_TEXT, headline_input
from tests.support.stored_data import draft_names
from tests.support.tailoring import POSTING, resume_with


@pytest.fixture
def restarts():
    return []


@pytest.fixture
def tab(qtbot, services, workspace, restarts):
    services.drafts.create(resume_with(), "Odile")
    shown = DataTab(workspace, services.data, restarts.append)
    qtbot.addWidget(shown)
    shown.show()
    return shown


@pytest.fixture
def press(qtbot, workspace, tab):
    def click(name):
        named(tab, name).click()
        qtbot.waitUntil(lambda: not workspace.tasks.running, timeout=60_000)

    return click


def named(parent, name):
    return next(button for button in parent.findChildren(QPushButton) if button.text() == name)


def test_the_chosen_backup_is_restored_once_the_window_has_closed(tab, press, services, home, restarts):
    assert not named(tab, "Restore this backup").isEnabled()
    press("Back up now")
    services.drafts.create(resume_with(), "Later")
    press("Back up now")
    tab.list.setCurrentItem(tab.list.topLevelItem(1))
    press("Restore this backup")
    services.close()
    restarts.pop()()
    assert draft_names(home) == ["Odile"]


def test_an_export_can_be_restored_and_a_wrong_file_closes_nothing(press, tmp_path, monkeypatch, restarts, notices):
    file = tmp_path / "all.zip"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(file), ""))
    file.write_text("A letter")
    press("Restore from a file…")
    assert ("Choose another" in notices[-1], restarts) == (True, [])
    press("Export everything…")
    press("Restore from a file…")
    assert ("all.zip" in notices[-1], len(restarts)) == (True, 1)


def test_deleting_asks_first_and_enter_means_no(press, services, home, monkeypatch, restarts):
    monkeypatch.setattr(QMessageBox, "exec", lambda box: box.defaultButton().click())
    press("Delete all my data…")
    assert restarts == []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: named(box, "Delete all my data").click())
    press("Delete all my data…")
    services.close()
    restarts.pop()()
    assert not home.exists()


def test_earlier_backups_give_way_to_one_new_one(tab, press, services, monkeypatch):
    press("Back up now")
    press("Back up now")
    earlier = set(services.data.backups())
    monkeypatch.setattr(QMessageBox, "exec", lambda box: named(box, "Delete earlier backups").click())
    press("Delete earlier backups…")
    assert (tab.list.topLevelItemCount(), earlier & set(services.data.backups())) == (1, set())


def test_typing_goes_on_while_the_command_line_tailors_saves_and_backs_up(window, services, tmp_path, notices):
    resume, posting = tmp_path / "resume.txt", tmp_path / "posting.txt"
    resume.write_text(RESUME_TEXT)
    posting.write_text(POSTING)
    draft, typed = services.drafts.create(resume_with(), "Typed"), ""
    field = headline_input(window, draft.id)
    arguments = ["tailor", resume, posting, "--model", "none", "--accept-all", "--save"]
    with subprocess.Popen([sys.executable, "-m", "desktop", *arguments]) as command:
        while command.poll() is None:
            QTest.keyClicks(field, "a")
            typed += "a"
            QTest.qWait(200)
    assert (command.returncode, notices) == (0, [])
    assert services.drafts.get(draft.id).resume.contact.headline == typed
    assert (len(services.applications.all()), len(services.data.backups())) == (1, 1)
