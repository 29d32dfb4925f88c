"""Cards, scrolling columns, tabs that are built when first shown, and what an empty page says."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QTabWidget, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID, Tone, icon
from desktop.ui.widgets.basics import Part, clear, column, holder, label, row

_LAID_OUT_MS = 50


class Card(QFrame):
    def __init__(self, *parts: Part, tone: Tone = "text") -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.body = column(*parts, margin=GRID * 3 // 2)
        self.setLayout(self.body)


class ScrollColumn(QScrollArea):
    """Add to `body`; its content stays at the top."""

    def __init__(self, *parts: Part, margin: int = GRID * 3 // 2) -> None:
        super().__init__()
        self.body = column(*parts)
        self.setWidget(holder(column(self.body, None, margin=margin)))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def clear(self) -> None:
        clear(self.body)


def reveal(widget: QWidget) -> None:
    """Scroll to a widget in a column, once the layout has made room for it."""
    area = widget.parentWidget()
    while area is not None and not isinstance(area, ScrollColumn):
        area = area.parentWidget()
    if area is not None:
        QTimer.singleShot(_LAID_OUT_MS, widget, partial(area.ensureWidgetVisible, widget))


class EmptyState(QWidget):
    """Says what is missing and offers the next step."""

    def __init__(self, icon_name: str, title: str, advice: str, *buttons: QWidget) -> None:
        super().__init__()
        picture = QLabel()
        picture.setPixmap(icon(icon_name).pixmap(QSize(40, 40), self.devicePixelRatio()))
        lines = (picture, label(title, "heading"), label(advice, tone="muted"))
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, *lines, row(None, *buttons, None), None, margin=GRID * 3))


class Deferred(QWidget):
    """Builds its content when that is first shown or asked for."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._content: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)

    @property
    def content(self) -> QWidget:
        if self._content is None:
            self._content = self._build()
            self._box.addWidget(self._content)
        return self._content

    def enter(self, **arguments: object) -> None:
        content = self.content
        if arguments:
            content.enter(**arguments)  # type: ignore[attr-defined]

    def showEvent(self, event: QShowEvent) -> None:
        self.content.show()
        super().showEvent(event)


class Tab(NamedTuple):
    title: str
    build: Callable[[], QWidget]


class Tabs(QTabWidget):
    def __init__(self, tabs: Mapping[str, Tab]) -> None:
        super().__init__()
        self.panels = {key: Deferred(tab.build) for key, tab in tabs.items()}
        self.tabBar().setDrawBase(False)
        self.tabBar().setAccessibleName(", ".join(tr(tab.title) for tab in tabs.values()))
        for key, tab in tabs.items():
            self.addTab(self.panels[key], tr(tab.title))

    def enter(self, tab: str, **arguments: object) -> None:
        self.setCurrentWidget(self.panels[tab])
        self.panels[tab].enter(**arguments)
