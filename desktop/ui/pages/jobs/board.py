"""A column of cards for each status. A card moves by drag, by keyboard or from its menu."""

from datetime import date

from PySide6.QtCore import QItemSelectionModel, QMimeData, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QListView, QMenu, QScrollArea, QWidget

from desktop.analysis.tracking.follow_ups import follow_ups
from desktop.domain.application import STATUS_NAMES, Application, Status
from desktop.runtime.i18n import sentences, tr
from desktop.ui.pages.jobs.cards import BoardCard, CardDelegate, CardModel
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.listing import Listing
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import DELETE_KEYS, column, holder, label, row

CARD_TYPE = "application/x-resume-agent-application"
_STATUSES = tuple(STATUS_NAMES)
_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Lane(QListView):
    opened = Signal(str)
    stepped = Signal(int)

    def __init__(self, status: Status, commands: Commands) -> None:
        super().__init__()
        self.status = status
        self.cards = CardModel()
        self.heading = label(size="heading", wrap=False)
        self._commands = commands
        self.setAccessibleName(tr(STATUS_NAMES[status]))
        self.setObjectName("lane")
        self.setModel(self.cards)
        self.setItemDelegate(CardDelegate(self.cards))
        self.setUniformItemSizes(True)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setMinimumWidth(GRID * 19)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    @property
    def current(self) -> Application | None:
        index = self.currentIndex()
        return self.cards.cards[index.row()].application if index.isValid() else None

    @property
    def selected(self) -> list[Application]:
        return [self.cards.cards[index.row()].application for index in self.selectedIndexes()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        application, step = self.current, _SIDEWAYS.get(event.key())
        number = event.key() - Qt.Key.Key_1
        if step and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.stepped.emit(step)
        elif application and (step or number in range(len(_STATUSES))):
            target = _STATUSES.index(self.status) + step if step else number
            if target in range(len(_STATUSES)) and len(self.selected) > 1:
                self._commands.move_all([each.id for each in self.selected], _STATUSES[target])
            elif target in range(len(_STATUSES)):
                self._commands.move(application.id, _STATUSES[target], passing=bool(step))
        elif application and event.key() in DELETE_KEYS:
            self._commands.trash(*(self.selected or [application]))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if application := self.current:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self._commands.fill_menu(self.selected or [application], menu)
            menu.popup(event.globalPos())

    def startDrag(self, actions: Qt.DropAction) -> None:
        if application := self.current:
            drag, data = QDrag(self), QMimeData()
            data.setData(CARD_TYPE, " ".join(each.id for each in self.selected or [application]).encode())
            drag.setMimeData(data)
            drag.setPixmap(self.viewport().grab(self.visualRect(self.currentIndex())))
            drag.exec(Qt.DropAction.MoveAction)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CARD_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CARD_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        event.accept()
        self._commands.move_all(bytes(event.mimeData().data(CARD_TYPE).data()).decode().split(), self.status)

    def _open(self) -> None:
        if (application := self.current) and len(self.selected) < 2:
            self.opened.emit(application.id)


class Board(QWidget):
    opened = Signal(str)
    picked = Signal()

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.lanes = {status: Lane(status, commands) for status in _STATUSES}
        self._selected: str | None = None
        lanes = row()
        for lane in self.lanes.values():
            lanes.addLayout(column(lane.heading, lane), 1)
            lane.opened.connect(self.opened)
            lane.stepped.connect(lambda step, lane=lane: self._step(lane, step))
            lane.selectionModel().selectionChanged.connect(lambda *_, lane=lane: self._follow(lane))
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(holder(lanes))
        hint = tr("Drag a card to move it, or press Shift+Left, Shift+Right or a column's number, 1 to 7.")
        several = tr("To select several, click with Ctrl or Shift.")
        self.setLayout(column(self._scroll, label(sentences((hint, several)), "small", "muted")))

    @property
    def selected(self) -> list[Application]:
        """They are of one column. The table selects across statuses."""
        return [each for lane in self.lanes.values() for each in lane.selected]

    def show_listing(self, listing: Listing) -> None:
        today = date.today()
        next_up = {each.application.id: each for each in reversed(follow_ups(listing.applications, today))}
        by_status: dict[Status, list[BoardCard]] = {status: [] for status in _STATUSES}
        for each in sorted(listing.applications, key=lambda each: each.moved_on or date.min, reverse=True):
            by_status[each.status].append(BoardCard(each, listing.hits.get(each.id, ()), next_up.get(each.id)))
        for status, lane in self.lanes.items():
            cards = by_status[status]
            lane.heading.setText(f"{tr(STATUS_NAMES[status])}  {len(cards)}")
            if cards != lane.cards.cards:
                position = lane.verticalScrollBar().value()
                lane.cards.set_cards(cards)
                lane.doItemsLayout()
                lane.verticalScrollBar().setValue(position)
        self.select(self._selected)

    def select(self, application_id: str | None) -> None:
        """Select an application's card, and focus it if the board has the focus."""
        self._selected = application_id
        for lane in self.lanes.values():
            for position, card in enumerate(lane.cards.cards):
                if card.application.id == application_id:
                    flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
                    lane.selectionModel().setCurrentIndex(lane.cards.index(position), flag)
                    self._scroll.ensureWidgetVisible(lane, 0, 0)
                    if any(each.hasFocus() for each in self.lanes.values()):
                        lane.setFocus()

    def _follow(self, lane: Lane) -> None:
        if lane.selectedIndexes():
            self._selected = lane.cards.cards[lane.selectedIndexes()[0].row()].application.id
            for other in self.lanes.values():
                if other is not lane:
                    other.selectionModel().clear()
        self.picked.emit()

    def _step(self, lane: Lane, step: int) -> None:
        lanes = list(self.lanes.values())[::step]
        for beside in lanes[lanes.index(lane) + 1 :]:
            if cards := beside.cards.cards:
                self.select(cards[min(max(lane.currentIndex().row(), 0), len(cards) - 1)].application.id)
                return
