import traceback
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from desktop.ui.shell.pages import PAGES
from desktop.ui.shell.palette import Palette
from desktop.ui.shell.window import MainWindow
from desktop.ui.widgets.dialogs import FormDialog
from tests.support.tailoring import draft_for
from tests.support.window import WAIT, drop, page, settle

_INPUTS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QTextEdit)


@pytest.fixture
def stray_windows(qapp, window):
    """A widget that is shown before it has a parent flashes up as a window of its own."""
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Show and isinstance(watched, QWidget) and watched.parent() is None:
                shown.append(traceback.extract_stack(limit=2)[0])
            return False

    qapp.installEventFilter(watcher := Watcher())
    yield shown
    qapp.removeEventFilter(watcher)


def test_no_two_actions_share_a_shortcut(window):
    used = Counter(keys.toString() for action in window.commands.values() for keys in action.shortcuts())
    assert [keys for keys, count in used.items() if keys and count > 1] == []


def test_the_palette_offers_what_can_be_done_and_does_it(qtbot, window):
    window.commands["palette"].trigger()
    palette = window.findChild(Palette)
    qtbot.keyClicks(palette.query, "save version\r")
    assert palette.isVisible()
    palette.query.clear()
    qtbot.keyClicks(palette.query, "SAMPLE op\r")
    qtbot.waitUntil(lambda: window.pages.current == "tailor")
    assert window.commands["save"].isEnabled()


@pytest.mark.parametrize("filled", [False, True])
def test_every_page_opens_fits_a_small_screen_and_names_its_inputs(
    qtbot, services, window, notices, stray_windows, filled
):
    if filled:
        window.workspace.open_draft((draft := draft_for(services)).id)
        services.applications.record(services.versions.save(draft.id).id, draft.posting_id, {"cv.txt": b"Odile"})
    nameless = set()
    for key in PAGES:
        window.workspace.go(key)
        for tabs in window.pages.holders[key].findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                settle(qtbot, window.workspace)
                nameless |= _nameless(window, key)
        nameless |= _nameless(window, key)
        assert (key, window.width(), window.height()) == (key, 1366, 740)
    assert nameless == set()
    assert notices == stray_windows == []


def _nameless(window, key):
    parts_of_others = (QAbstractSpinBox, QComboBox, QLineEdit, QAbstractItemView, QTabBar)
    return {
        (key, type(widget.parent()).__name__, type(widget).__name__)
        for widget in window.findChildren(QWidget)
        if isinstance(widget, _INPUTS)
        and widget.isVisible()
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), parts_of_others)
        and not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))
    }


def test_the_next_start_shows_the_same_page_and_draft(qtbot, services, workspace, window):
    draft = draft_for(services)
    workspace.open_draft(draft.id)
    workspace.go("versions")
    window.close()
    workspace.open_draft(None)
    again = MainWindow(workspace, services)
    qtbot.addWidget(again)
    again.start()
    qtbot.waitUntil(lambda: again.pages.current == "versions", **WAIT)
    assert workspace.draft.id == draft.id
    settle(qtbot, workspace)
    assert services.data.backups()


def test_a_bad_file_is_named_and_nothing_is_stored(qtbot, services, window, tmp_path):
    (tmp_path / "resume.pdf").write_bytes(b"")
    drop(window, tmp_path / "resume.pdf")
    qtbot.waitUntil(window.toast.isVisible, **WAIT)
    assert "empty" in window.toast.message.text()
    assert services.drafts.all() == []


def test_pasted_text_goes_to_review(qtbot, window):
    window.commands["paste"].trigger()
    dialog = window.findChild(FormDialog)
    dialog.findChild(QPlainTextEdit).setPlainText("Odile Marsh\nodile@example.com\n\nSKILLS\nExcel, Payroll")
    dialog.done_button.click()
    qtbot.waitUntil(lambda: window.pages.current == "import_check", **WAIT)


@pytest.mark.parametrize(("language", "name"), [("en", "Imani Castell"), ("zh", "沈知夏")])
def test_the_sample_is_in_the_language_of_the_window_and_is_stored_once(
    qtbot, services, window, monkeypatch, language, name
):
    monkeypatch.setenv("RESUME_AGENT_LANGUAGE", language)
    for _ in range(2):
        window.commands["sample"].trigger()
        settle(qtbot, window.workspace)
    assert window.workspace.draft.resume.contact.name == name
    assert sorted(info.kind for info in services.drafts.all()) == ["base", "tailored"]


def test_resumes_are_renamed_trashed_and_restored(qtbot, services, window):
    draft_for(services, posting=None)
    listing = page(window, "resumes").list
    qtbot.waitUntil(listing.isVisible)
    listing.buttons["rename"].click()
    qtbot.keyClicks(window.findChild(FormDialog).findChild(QLineEdit), "R&D <main>\r")
    qtbot.waitUntil(lambda: listing.tree.currentItem().text(0) == "R&D <main>")
    listing.buttons["delete"].click()
    assert services.drafts.all() == []
    listing.trash_button.click()
    listing.buttons["restore"].click()
    assert [info.name for info in services.drafts.all()] == ["R&D <main>"]
    qtbot.waitUntil(lambda: listing.hint.isVisible() and listing.hint.text() == "The trash is empty.")


def test_deleting_a_resume_for_good_asks_first_and_says_what_stays(qtbot, services, window, monkeypatch):
    draft_for(services, posting=None)
    listing = page(window, "resumes").list
    qtbot.waitUntil(listing.isVisible)
    assert listing.buttons["erase"].isHidden()
    listing.buttons["delete"].click()
    listing.trash_button.click()
    asked = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: (asked.append(box.text()), box.defaultButton().click()))
    listing.buttons["erase"].click()
    assert "An application keeps its record and the file that was sent" in asked[0]
    assert len(services.drafts.all(trashed=True)) == 1
    monkeypatch.setattr(
        QMessageBox, "exec", lambda box: next(b for b in box.buttons() if b.text() == "Delete for good").click()
    )
    listing.buttons["erase"].click()
    qtbot.waitUntil(lambda: listing.hint.text() == "The trash is empty.", **WAIT)
    assert services.drafts.all(trashed=True) == []


def test_slow_work_shows_its_stage_and_can_be_cancelled(qtbot, window, notices):
    def endless(cancel, progress):
        progress("Reading page 2", 3 << 30, 4 << 30)
        while True:
            cancel.check()

    window.workspace.run(window, "Reading", endless)
    qtbot.waitUntil(lambda: window.status.stage.text() == "Reading page 2")
    window.status.cancel_button.click()
    qtbot.waitUntil(lambda: not window.status.cancel_button.isVisible())
    assert notices == []


def test_a_bug_is_logged_without_its_message(workspace, notices, caplog):
    workspace.fail(KeyError("Odile Marsh"))
    assert "KeyError" in caplog.text
    assert "Odile" not in caplog.text + notices[0]


def test_tailoring_hands_the_keyboard_to_the_first_card_and_chat_to_its_input(qtbot, services, workspace, window):
    workspace.open_draft(draft_for(services).id)
    window.commands["tailor"].trigger()
    suggestions = page(window, "tailor").advice.panels["suggestions"].content
    qtbot.waitUntil(lambda: any(card.hasFocus() for card in list(suggestions.cards.values())[:1]), **WAIT)
    window.commands["show_chat"].trigger()
    assert page(window, "tailor").advice.panels["chat"].content.input.hasFocus()


def test_an_error_goes_when_another_draft_opens(services, workspace, window):
    workspace.notify("There is no posting yet.", tone="bad")
    workspace.open_draft(draft_for(services).id)
    assert window.toast.isHidden()
