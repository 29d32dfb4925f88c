"""Labels, buttons and layouts in the app's style. Text given to them is always shown as text."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from desktop.ui.theme import GRID, Tone, icon

Size = Literal["title", "heading", "body", "small"]
# The key that a Mac labels "delete" sends Backspace.
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)

Part = QWidget | QLayout | None  # None is stretch
_Box = TypeVar("_Box", bound=QBoxLayout)


def label(text: str = "", size: Size = "body", tone: Tone = "text", *, wrap: bool = True) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    if wrap:
        # Or one long address would widen the whole panel.
        made.setMinimumWidth(1)
    made.setProperty("tone", tone)
    made.setProperty("textSize", size)
    return made


def button(
    text: str,
    on_click: Callable[[], object],
    kind: Literal["plain", "primary", "quiet"] = "plain",
    icon_name: str = "",
) -> QPushButton:
    made = QPushButton(without_mnemonic(text))
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    if icon_name:
        made.setIcon(icon(icon_name, "on_accent" if kind == "primary" else "accent" if kind == "quiet" else "muted"))
    made.clicked.connect(lambda: on_click())
    return made


def icon_button(icon_name: str, name: str, on_click: Callable[[], object]) -> QToolButton:
    made = _tool_button(icon_name, name)
    made.clicked.connect(lambda: on_click())
    return made


def menu_button(name: str, fill: Callable[[QMenu], object], icon_name: str = "dots-vertical") -> QToolButton:
    """The menu is filled anew each time that it opens."""
    made = _tool_button(icon_name, name)
    menu = QMenu(made)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def row(*parts: Part, spacing: int = GRID, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = GRID, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def holder(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def set_tooltip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<p>{html.escape(text)}</p>" if text else "")


def without_mnemonic(text: str) -> str:
    """Escape ampersands, which buttons, tabs and menus read as shortcuts: "R&D" gives "R&&D"."""
    return text.replace("&", "&&")


def _tool_button(icon_name: str, name: str) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(icon_name))
    made.setAccessibleName(name)
    set_tooltip(made, name)
    return made


def _fill(box: _Box, parts: tuple[Part, ...], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
