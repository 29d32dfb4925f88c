"""Short ways to use the main window as a user would."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

SLOW = 120_000
WAIT = {"timeout": SLOW}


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
    """Until a redraw that was due has started no more work."""
    qtbot.wait(50)
    while workspace.tasks.running:
        qtbot.waitUntil(lambda: not workspace.tasks.running, **WAIT)
        qtbot.wait(50)


def labels_of(widget):
    return "\n".join(each.accessibleName() or each.text() for each in widget.findChildren(QLabel) if each.isVisible())
