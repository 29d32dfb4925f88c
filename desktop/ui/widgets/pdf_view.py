"""PDF pages on a grey desk, with marks. A new document takes the old one's place without a flash or a jump."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QAbstractScrollArea

from desktop.ui.theme import GRID, LIGHT, Tone, tokens

_GAP = GRID * 2
_ZOOM_RANGE = (0.4, 3.0)
ZOOM_STEP = 1.15


class Mark(NamedTuple):
    """A box in points from the top left of a page, which is counted from 0."""

    page: int
    x: float
    y: float
    width: float
    height: float
    tone: Tone = "accent"


class PdfView(QAbstractScrollArea):
    clicked = Signal(int, float, float)  # page, x and y, as in a Mark

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(self.Shape.NoFrame)
        # A bar that came and went would change the width that the pages are fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(GRID * 4)
        self.marks: Sequence[Mark] = ()
        self._buffer = QBuffer(self)
        self._document = QPdfDocument(self)
        self._sizes: list[QSizeF] = []
        self._images: dict[int, QImage] = {}
        self._zoom = 1.0  # 1 fits the width

    @property
    def page_count(self) -> int:
        return len(self._sizes)

    def show_pdf(self, data: bytes) -> None:
        self._document.close()
        self._buffer.close()
        self._buffer.setData(data)
        self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
        self._document.load(self._buffer)
        self._sizes = [self._document.pagePointSize(page) for page in range(self._document.pageCount())]
        self._lay_out()

    def set_marks(self, marks: Sequence[Mark], *, reveal: bool = False) -> None:
        self.marks = [mark for mark in marks if mark.page < self.page_count]
        if reveal and self.marks and not QRectF(self.viewport().rect()).contains(box := self.box_of(self.marks[0])):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + int(box.top() - self.viewport().height() / 3))
        self.viewport().update()

    def zoom_by(self, factor: float) -> None:
        bar = self.verticalScrollBar()
        zoom = min(max(self._zoom * factor, _ZOOM_RANGE[0]), _ZOOM_RANGE[1])
        position, self._zoom = bar.value() * zoom / self._zoom, zoom
        self._lay_out()
        bar.setValue(round(position))

    def fit_width(self) -> None:
        self.zoom_by(1 / self._zoom)

    def box_of(self, mark: Mark) -> QRectF:
        """Where a mark lies in the viewport."""
        scale = self._scale()
        corner = self._page_boxes()[mark.page].topLeft() + QPointF(mark.x, mark.y) * scale
        return QRectF(corner, QSizeF(mark.width, mark.height) * scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(tokens().desk))
            for page, box in enumerate(self._page_boxes()):
                if box.intersects(QRectF(self.viewport().rect())):
                    painter.fillRect(box, Qt.GlobalColor.white)
                    painter.drawImage(box.topLeft(), self._image(page, box))
                else:
                    self._images.pop(page, None)
            for mark in self.marks:
                # Paper is white in both themes.
                colour = QColor(getattr(LIGHT, mark.tone))
                painter.setPen(colour)
                colour.setAlpha(30)
                painter.setBrush(colour)
                painter.drawRoundedRect(self.box_of(mark).adjusted(-2, -1, 2, 1), 2, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for page, box in enumerate(self._page_boxes()):
            if box.contains(event.position()):
                point = (event.position() - box.topLeft()) / self._scale()
                self.clicked.emit(page, point.x(), point.y())

    def _scale(self) -> float:
        widest = max((size.width() for size in self._sizes), default=1.0)
        return max(self.viewport().width() - 2 * _GAP, 1) / widest * self._zoom

    def _page_boxes(self) -> list[QRectF]:
        boxes, top, scale = [], _GAP - self.verticalScrollBar().value(), self._scale()
        for size in self._sizes:
            width, height = round(size.width() * scale), round(size.height() * scale)
            left = max(_GAP, (self.viewport().width() - width) // 2) - self.horizontalScrollBar().value()
            boxes.append(QRectF(left, top, width, height))
            top += height + _GAP
        return boxes

    def _lay_out(self) -> None:
        self._images.clear()
        boxes, view = self._page_boxes(), self.viewport()
        height = sum(box.height() + _GAP for box in boxes) + _GAP
        width = max((box.width() for box in boxes), default=0) + 2 * _GAP
        for bar, length, shown in (
            (self.verticalScrollBar(), height, view.height()),
            (self.horizontalScrollBar(), width, view.width()),
        ):
            bar.setRange(0, max(0, int(length) - shown))
            bar.setPageStep(shown)
        view.update()

    def _image(self, page: int, box: QRectF) -> QImage:
        if page not in self._images:
            ratio = self.devicePixelRatio()
            image = self._document.render(page, QSize(round(box.width() * ratio), round(box.height() * ratio)))
            image.setDevicePixelRatio(ratio)
            self._images[page] = image
        return self._images[page]
