"""The cards in one column of the board: their model, and how each is drawn."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.analysis.tracking.follow_ups import FollowUp
from desktop.domain.application import APPOINTMENT_NAMES, Application, Place
from desktop.runtime.i18n import tr
from desktop.ui.pages.jobs.listing import day_text, one_line, places_text
from desktop.ui.theme import GRID, Tone, tokens

Index = QModelIndex | QPersistentModelIndex
_LINE = 18


class BoardCard(NamedTuple):
    application: Application
    found_in: Sequence[Place]
    follow_up: FollowUp | None

    def remark(self) -> tuple[str, Tone]:
        """Worded when it is painted, since few of the cards are in view."""
        application, found_in, follow_up = self
        if found_in:
            return tr("In {places}", places=places_text(found_in)), "accent"
        if follow_up and follow_up.appointment:
            text = f"{tr(APPOINTMENT_NAMES[follow_up.appointment.kind])} {day_text(follow_up.on)}"
            return text, "warning" if follow_up.on <= date.today() else "accent"
        if follow_up:
            return tr("Follow up"), "warning"
        if application.is_open and application.snoozed_until and application.snoozed_until > date.today():
            return tr("Snoozed to {day}", day=day_text(application.snoozed_until)), "muted"
        score = application.sendings[-1].score if application.sendings else None
        parts = (day_text(application.moved_on), "" if score is None else tr("Match {score}", score=score))
        return " · ".join(filter(None, parts)), "muted"


class CardModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.cards: Sequence[BoardCard] = ()

    def set_cards(self, cards: Sequence[BoardCard]) -> None:
        self.beginResetModel()
        self.cards = cards
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        card = self.cards[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return card.application.label
        return card.remark()[0] if role == Qt.ItemDataRole.AccessibleDescriptionRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled


class CardDelegate(QStyledItemDelegate):
    def __init__(self, model: CardModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(GRID * 8, 3 * _LINE + GRID * 5 // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = self._model.cards[index.row()]
        application, (remark, tone) = card.application, card.remark()
        colours, selected = tokens(), bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent if selected else colours.border), 2 if selected else 1))
        painter.setBrush(QColor(colours.accent_soft if selected else colours.surface))
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -3.5), 6, 6)
        bold = QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        lines = (
            (application.company or application.label, bold, colours.text),
            (application.role if application.company else "", option.font, colours.text),
            (remark, option.font, getattr(colours, tone)),
        )
        box = QRect(option.rect.left() + GRID + 2, option.rect.top() + GRID + 1, option.rect.width() - GRID * 2, _LINE)
        for text, font, colour in lines:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            fitted = painter.fontMetrics().elidedText(one_line(text), Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, fitted)
            box.translate(0, _LINE)
        painter.restore()
