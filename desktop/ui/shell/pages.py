"""The pages, and the rail that switches between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedWidget, QToolButton, QWidget

from desktop.runtime.i18n import mark, tr
from desktop.ui.parts import Parts
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import column, row
from desktop.ui.widgets.containers import Deferred


class Page(NamedTuple):
    title: str
    icon: str
    build: Callable[[Parts], QWidget]


PAGES = {
    "resumes": Page(mark("Resumes"), "file-account-outline", Parts.resumes),
    "tailor": Page(mark("Tailor"), "content-cut", Parts.tailor),
    "versions": Page(mark("Versions"), "source-branch", Parts.versions),
    "jobs": Page(mark("Jobs"), "briefcase-outline", Parts.jobs),
    "prepare": Page(mark("Prepare"), "forum-outline", Parts.prepare),
    "memory": Page(mark("Memory"), "lightbulb-outline", Parts.memory),
    "activity": Page(mark("Activity"), "timeline-clock-outline", Parts.activity),
    "settings": Page(mark("Settings"), "cog-outline", Parts.settings),
}


class Pages(QWidget):
    switched = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.current = "resumes"
        self.holders = {key: Deferred(partial(page.build, parts)) for key, page in PAGES.items()}
        # Checking an import is a step of adding a resume, with no place of its own on the rail.
        self.holders["import_check"] = Deferred(parts.import_check)
        self.buttons = {key: _rail_button(page) for key, page in PAGES.items()}
        self._stack = QStackedWidget()
        for holder in self.holders.values():
            self._stack.addWidget(holder)
        group = QButtonGroup(self)
        for key, button in self.buttons.items():
            group.addButton(button)
            button.clicked.connect(lambda _checked, key=key: self.go(key, {}))
        self.buttons[self.current].setChecked(True)
        *working, settings = self.buttons.values()
        rail = QFrame()
        rail.setObjectName("rail")
        rail.setLayout(column(*working, None, settings, spacing=GRID // 2, margin=GRID // 2))
        self.setLayout(row(rail, self._stack, spacing=0))

    def go(self, key: str, arguments: dict[str, object]) -> None:
        self.current = key
        button = self.buttons.get(key, self.buttons["resumes"])
        button.setChecked(True)
        if any(other.hasFocus() for other in self.buttons.values()):
            button.setFocus()
        self.holders[key].enter(**arguments)
        self._stack.setCurrentWidget(self.holders[key])
        self.switched.emit()


def _rail_button(page: Page) -> QToolButton:
    made = QToolButton()
    made.setText(tr(page.title))
    made.setIcon(icon(page.icon))
    made.setIconSize(QSize(22, 22))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setCheckable(True)
    return made
