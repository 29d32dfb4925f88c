"""Waiting for a window's background work, and reading what it shows."""

from PySide6.QtWidgets import QLabel

SLOW = 60_000


def settle(qtbot, workspace):
    """Until a redraw that was due has started no more work."""
    while True:
        qtbot.wait(50)
        if not workspace.tasks.running:
            return
        qtbot.waitUntil(lambda: not workspace.tasks.running, timeout=SLOW)


def labels_of(widget):
    return "\n".join(each.accessibleName() or each.text() for each in widget.findChildren(QLabel) if each.isVisible())
