"""Bar charts. Every bar has its count beside it, and a screen reader is given the same in words."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.runtime.i18n import tr
from desktop.ui.theme import GRID, tokens

_ROW = GRID * 4
_LINE = GRID * 5 // 2
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Bar(NamedTuple):
    name: str
    share: float | None  # of the longest possible bar; None draws no bar
    caption: str


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self.setAccessibleName(name)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.caption}" for bar in bars))
        self.update()


class RowChart(_Chart):
    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.setFixedHeight(_ROW * len(bars))
        super().show_bars(bars)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.fontMetrics().horizontalAdvance
        names = min(max((width(bar.name) for bar in self.bars), default=0) + GRID * 2, self.width() // 3)
        captions = max((width(bar.caption) for bar in self.bars), default=0) + GRID * 2
        length = max(self.width() - names - captions, 0)
        with QPainter(self) as painter:
            for position, bar in enumerate(self.bars):
                top = position * _ROW
                name = self.fontMetrics().elidedText(bar.name, Qt.TextElideMode.ElideRight, names - GRID)
                _write(painter, QRectF(0, top, names, _ROW), name, tokens().text, _LEFT)
                if bar.share is None:
                    _write(painter, QRectF(names, top, length, _ROW), tr("Too few for a rate"), tokens().muted, _LEFT)
                else:
                    _fill(painter, QRectF(names, top + GRID, length, GRID * 2), tokens().window)
                    _fill(painter, QRectF(names, top + GRID, length * bar.share, GRID * 2), tokens().accent)
                _write(painter, QRectF(names + length + GRID, top, captions, _ROW), bar.caption, tokens().text, _LEFT)


class ColumnChart(_Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMinimumHeight(GRID * 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor = self.width() / max(len(self.bars), 1), self.height() - _LINE
        widest = max((self.fontMetrics().horizontalAdvance(bar.name) for bar in self.bars), default=0)
        every = int((widest + GRID) // step) + 1
        with QPainter(self) as painter:
            _fill(painter, QRectF(0, floor, self.width(), 1), tokens().border)
            for position, bar in enumerate(self.bars):
                left, height = position * step, (floor - _LINE) * (bar.share or 0)
                _fill(painter, QRectF(left + step * 0.15, floor - height, step * 0.7, height), tokens().accent)
                _write(painter, QRectF(left, floor - height - _LINE, step, _LINE), bar.caption, tokens().text)
                if position % every == 0:
                    box = QRectF(left, floor, step * every, _LINE)
                    _write(painter, box, bar.name, tokens().muted, _LEFT if every > 1 else Qt.AlignmentFlag.AlignCenter)


def _write(
    painter: QPainter, box: QRectF, text: str, colour: str, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter
) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(box, align, text)


def _fill(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 3, 3)
