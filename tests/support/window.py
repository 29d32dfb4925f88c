"""Short ways to use the main window as a user would."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

WAIT = {"timeout": 120_000}


def page(window, key):
    return window.pages.holders[key].content


def panel(window, key):
    window.workspace.go("tailor", tab=key)
    tailor = page(window, "tailor")
    return (tailor.sources.panels | tailor.advice.panels)[key].content


def field_of(window, item_id):
    """The input that a click on this item in the preview leads to."""
    window.workspace.go("tailor", tab="sections", item_id=item_id)
    return QApplication.focusWidget()


def press(qtbot, keys):
    qtbot.keySequence(QApplication.focusWidget(), keys)


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))


def settle(qtbot, workspace):
    qtbot.wait(50)
    qtbot.waitUntil(lambda: not workspace.tasks.running, **WAIT)
