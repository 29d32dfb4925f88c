"""The drawn tree of versions. Only the rows in view are painted, so its length does not matter."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from desktop.domain.family import Node
from desktop.runtime.i18n import tr
from desktop.ui.pages.versions.wording import when
from desktop.ui.theme import GRID, icon, tokens

Index = QModelIndex | QPersistentModelIndex
_ROW_HEIGHT = GRID * 6
_LANE = GRID * 2
_LAST_LANE = 8  # deeper branches share it, to leave room for their names
_TICK_WIDTH = GRID * 4
_ROOT = QModelIndex()


class _Nodes(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.nodes: Sequence[Node] = ()
        self.ticked: Sequence[str] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.nodes)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        version = self.nodes[index.row()].version
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return f"{version.name}, {when(version.created_at)}, {version.why}"
        if role == Qt.ItemDataRole.CheckStateRole:
            return Qt.CheckState.Checked if version.id in self.ticked else Qt.CheckState.Unchecked
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Nodes) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        node, box, colours = self._model.nodes[index.row()], option.rect, tokens()
        ticked = node.version.id in self._model.ticked
        painter.save()
        painter.fillRect(box, QColor(colours.accent_soft if ticked else colours.surface))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(colours.accent))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        tick = icon("checkbox-marked", "accent") if ticked else icon("checkbox-blank-outline")
        tick.paint(painter, QRect(box.left() + GRID, box.center().y() - 9, 18, 18))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_lines(painter, node, box)
        _draw_words(painter, node, box.adjusted(int(_lane_x(node.lane)) + GRID * 3 // 2, 5, -GRID, -5), option.font)
        painter.restore()


def _lane_x(lane: int) -> float:
    return _TICK_WIDTH + _LANE * (min(lane, _LAST_LANE) + 0.5)


def _draw_lines(painter: QPainter, node: Node, box: QRect) -> None:
    colours, top, bottom = tokens(), box.top(), box.bottom() + 1
    dot = QPointF(_lane_x(node.lane), (top + bottom) / 2)
    path = QPainterPath()
    for lane in node.passing:
        path.moveTo(_lane_x(lane), top)
        path.lineTo(_lane_x(lane), bottom)
    if node.branches or node.follows:
        x = _lane_x(node.lane - node.branches)
        path.moveTo(x, top)
        path.quadTo(QPointF(x, dot.y()), dot)
    if node.continues:
        path.moveTo(dot)
        path.lineTo(dot.x(), bottom)
    painter.strokePath(path, QPen(QColor(colours.muted), 1.2))
    painter.setPen(QPen(QColor(colours.accent), 2))
    painter.setBrush(QColor(colours.surface if node.lane else colours.accent))
    painter.drawEllipse(dot, 4, 4)


def _draw_words(painter: QPainter, node: Node, box: QRect, font: QFont) -> None:
    version, bold, small = node.version, QFont(font), QFont(font)
    bold.setWeight(QFont.Weight.DemiBold)
    small.setPixelSize(12)
    for text, face, colour, edge in (
        (version.name, bold, tokens().text, Qt.AlignmentFlag.AlignTop),
        (f"{when(version.created_at)} · {version.why}", small, tokens().muted, Qt.AlignmentFlag.AlignBottom),
    ):
        painter.setFont(face)
        painter.setPen(QColor(colour))
        line = painter.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, edge, line)


class VersionTree(QTableView):
    """A click or Enter picks one version. Its box, Ctrl+click or Space ticks it for comparing."""

    picked = Signal(str)
    toggled = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._nodes = _Nodes()
        self.setModel(self._nodes)
        self.setItemDelegate(_Painter(self._nodes))
        self.setAccessibleName(tr("Versions"))
        self.setAccessibleDescription(tr("Enter shows a version. Space ticks it for comparing."))
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.verticalHeader().hide()

    @property
    def nodes(self) -> Sequence[Node]:
        return self._nodes.nodes

    def sizeHint(self) -> QSize:
        return QSize(GRID * 38, GRID * 40)

    def show_nodes(self, nodes: Sequence[Node]) -> None:
        position = self.verticalScrollBar().value()
        self._nodes.beginResetModel()
        self._nodes.nodes = nodes
        self._nodes.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(position)

    def tick(self, version_ids: Sequence[str]) -> None:
        self._nodes.ticked = version_ids
        self.viewport().update()

    def reveal(self, version_id: str) -> None:
        for number, node in enumerate(self.nodes):
            if node.version.id == version_id:
                self.setCurrentIndex(self._nodes.index(number))
                self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            adds = event.position().x() < _TICK_WIDTH or bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            self._choose(self.indexAt(event.position().toPoint()), adds)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex(), event.key() == Qt.Key.Key_Space)
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex, adds: bool) -> None:
        if index.isValid():
            (self.toggled if adds else self.picked).emit(self.nodes[index.row()].version.id)
