"""One set of tokens, from which the palette, the style sheet and the icon tints are made."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template
from typing import Literal

import qtawesome
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from desktop.runtime.paths import resource

GRID = 8

Tone = Literal["text", "muted", "accent", "good", "warning", "bad"]


@dataclass(frozen=True)
class Tokens:
    window: str
    surface: str
    desk: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_soft: str
    ticked: str  # under a white tick
    good: str
    good_soft: str
    warning: str
    warning_soft: str
    bad: str
    bad_soft: str


LIGHT = Tokens(
    window="#f5f6f8",
    surface="#ffffff",
    desk="#dfe2e7",
    border="#d5d9e0",
    text="#1b2028",
    muted="#5b6472",
    accent="#2458c9",
    on_accent="#ffffff",
    accent_soft="#e3ebfc",
    ticked="#2458c9",
    good="#176b3a",
    good_soft="#d9f2e1",
    warning="#855400",
    warning_soft="#fdf0cf",
    bad="#b0261e",
    bad_soft="#fce2df",
)
DARK = Tokens(
    window="#1a1d22",
    surface="#24282f",
    desk="#111317",
    border="#3b414c",
    text="#e8eaee",
    muted="#a0a8b5",
    accent="#86adff",
    on_accent="#0e1626",
    accent_soft="#26365a",
    ticked="#4677e0",
    good="#7ad69c",
    good_soft="#1c3b29",
    warning="#efc263",
    warning_soft="#413516",
    bad="#ff9d94",
    bad_soft="#4a2321",
)


def tokens() -> Tokens:
    """The current theme's colours. Call it on each paint, because the theme can change."""
    return DARK if QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128 else LIGHT


class _Tint(QIconEngine):
    """Looks its colour up when it is painted, so that it follows the theme."""

    def __init__(self, name: str, tone: str) -> None:
        super().__init__()
        self._name = name
        self._tone = tone

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        tone = "border" if mode == QIcon.Mode.Disabled else "accent" if state == QIcon.State.On else self._tone
        _drawn(self._name, getattr(tokens(), tone)).paint(painter, rect)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        made = QPixmap(size)
        if not made.isNull():
            made.fill(Qt.GlobalColor.transparent)
            with QPainter(made) as painter:
                self.paint(painter, made.rect(), mode, state)
        return made

    def clone(self) -> QIconEngine:
        return _Tint(self._name, self._tone)


@cache
def icon(name: str, tone: Tone | Literal["on_accent"] = "muted") -> QIcon:
    """A Material Design icon by name."""
    # An unknown name raises here, and not in the middle of painting.
    _drawn(name, getattr(tokens(), tone))
    return QIcon(_Tint(name, tone))


@cache
def _drawn(name: str, colour: str) -> QIcon:
    made: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour)
    return made


def apply_theme(app: QApplication, mode: Literal["system", "light", "dark"]) -> None:
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if mode == "dark" or (mode == "system" and system_is_dark) else LIGHT
    template = Template(resource("theme.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(asdict(chosen), icons=resource("icons").as_posix())
    if sheet != app.styleSheet():
        app.setPalette(_palette(chosen))
        app.setStyleSheet(sheet)


def _palette(chosen: Tokens) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.surface, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.muted))
    return palette
