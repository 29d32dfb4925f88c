"""A drop-down list of translated choices, and lists of names typed into one field."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from desktop.runtime.i18n import tr

T = TypeVar("T")


class Choice(QComboBox):
    def __init__(self, name: str, titles: Mapping[T, str], value: T) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for key, title in titles.items():
            self.addItem(tr(title), key)
        self.choose(value)

    def choose(self, value: object) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, so that scrolling the page changes no value."""
        event.ignore()
