"""The applications as a table that sorts by any column."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from desktop.analysis.tracking.channels import channel_of
from desktop.domain.application import STATUS_NAMES, Application
from desktop.runtime.i18n import mark, tr
from desktop.ui.pages.jobs.cards import Index
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.listing import Listing, day_text, one_line, places_text
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import DELETE_KEYS


class _Column(NamedTuple):
    title: str
    width: int
    value: Callable[[Application], str | int | date | None]
    order: Callable[[Application], int] | None = None


_COLUMNS = (
    _Column(mark("Company"), 21, lambda each: each.company),
    _Column(mark("Role"), 25, lambda each: each.role),
    _Column(
        mark("Status"), 13, lambda each: tr(STATUS_NAMES[each.status]), lambda each: [*STATUS_NAMES].index(each.status)
    ),
    _Column(mark("Date applied"), 13, lambda each: each.applied_on),
    _Column(mark("Last change"), 13, lambda each: each.moved_on),
    _Column(mark("Base resume"), 18, lambda each: each.sendings[-1].base_name if each.sendings else None),
    _Column(mark("Match"), 8, lambda each: each.sendings[-1].score if each.sendings else None),
    _Column(mark("Channel"), 13, channel_of),
    _Column(mark("Location"), 14, lambda each: each.location),
    _Column(mark("Salary"), 12, lambda each: each.salary),
)
_FOUND_IN = len(_COLUMNS)
_LAST_CHANGE = 4
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)


class _Model(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Application] = []
        self._listing = Listing((), {})
        self._columns = (
            *_COLUMNS,
            _Column(mark("Found in"), 0, lambda each: places_text(self._listing.hits.get(each.id, ()))),
        )

    def arrange(self, listing: Listing, section: int, descending: bool) -> None:
        """Empty cells go last, whichever way it is sorted."""
        column = self._columns[section]

        def key(application: Application) -> Any:
            value = (column.order or column.value)(application)
            return value.casefold() if isinstance(value, str) else value

        self.beginResetModel()
        self._listing = listing
        filled = [each for each in listing.applications if key(each) not in (None, "")]
        empty = [each for each in listing.applications if key(each) in (None, "")]
        self.rows = sorted(filled, key=key, reverse=descending) + empty
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return tr(self._columns[section].title) if is_title else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != _DISPLAY:
            return None
        value = self._columns[index.column()].value(self.rows[index.row()])
        return day_text(value) if isinstance(value, date) else "" if value is None else one_line(str(value))


class Table(QTableView):
    opened = Signal(str)
    picked = Signal()

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self._model = _Model()
        self._listing = Listing((), {})
        self.setAccessibleName(tr("Applications"))
        self.setModel(self._model)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.selectionModel().selectionChanged.connect(self.picked)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self._set_up(self.horizontalHeader())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    @property
    def current(self) -> Application | None:
        return self._model.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    @property
    def selected(self) -> list[Application]:
        return [self._model.rows[index.row()] for index in self.selectionModel().selectedRows()]

    def show_listing(self, listing: Listing) -> None:
        header, current, position = self.horizontalHeader(), self.current, self.verticalScrollBar().value()
        self._listing = listing
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._model.arrange(listing, header.sortIndicatorSection(), descending)
        self.setColumnHidden(_FOUND_IN, not listing.hits)
        self.select(current.id if current else None)
        self.verticalScrollBar().setValue(position)

    def select(self, application_id: str | None) -> None:
        for position, application in enumerate(self._model.rows):
            if application.id == application_id and position != self.currentIndex().row():
                self.setCurrentIndex(self._model.index(position, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DELETE_KEYS and self.selected:
            self._commands.trash(*self.selected)
        else:
            super().keyPressEvent(event)

    def _set_up(self, header: QHeaderView) -> None:
        for section, column in enumerate(_COLUMNS):
            header.resizeSection(section, column.width * GRID)
        header.resizeSection(_FOUND_IN, GRID * 20)
        header.moveSection(_FOUND_IN, 2)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(_LAST_CHANGE, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(lambda *_: self.show_listing(self._listing))

    def _open(self) -> None:
        if (application := self.current) and len(self.selected) < 2:
            self.opened.emit(application.id)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.selected:
            self._commands.fill_menu(self.selected, menu)
        sorting = menu.addMenu(tr("Sort by"))
        for section, column in enumerate(_COLUMNS):
            sorting.addAction(tr(column.title), partial(self.sortByColumn, section, Qt.SortOrder.AscendingOrder))
        menu.popup(self.viewport().mapToGlobal(point))
