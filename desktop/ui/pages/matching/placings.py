"""A ranking as a table that sorts by any column."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from desktop.domain.match import Placing
from desktop.runtime.i18n import mark, series, tr
from desktop.ui.theme import GRID

# Each with its width. The last takes what is left.
_COLUMNS = {
    mark("Place"): 8,
    mark("Name"): 38,
    mark("Match"): 9,
    mark("Skills shown"): 14,
    mark("Compared by"): 14,
    mark("Must-haves not met"): 22,
    mark("Missing"): 0,
}
_ID = Qt.ItemDataRole.UserRole


class PlacingsTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self._placings: dict[str, Placing] = {}
        self.setAccessibleName(tr("Ranking"))
        self.setHeaderLabels([tr(title) for title in _COLUMNS])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for section, width in enumerate(_COLUMNS.values()):
            self.setColumnWidth(section, width * GRID)

    @property
    def current(self) -> Placing | None:
        item = self.currentItem()
        return self._placings.get(item.data(0, _ID)) if item else None

    def show_placings(self, placings: Sequence[Placing]) -> None:
        """The chosen row and the scroll position stay."""
        chosen, position = self.current, self.verticalScrollBar().value()
        self.clear()
        self._placings = {placing.id: placing for placing in placings}
        items = {placing.id: _item(place, placing) for place, placing in enumerate(placings, 1)}
        self.addTopLevelItems(list(items.values()))
        if item := items.get(chosen.id if chosen else "") or self.topLevelItem(0):
            self.setCurrentItem(item)
        self.verticalScrollBar().setValue(position)


def _item(place: int, placing: Placing) -> QTreeWidgetItem:
    count = len(placing.shown) + len(placing.listed) + len(placing.missing)
    cells = (
        place,
        " ".join(placing.name.split()),
        placing.score,
        tr("{count} of {total}", count=len(placing.shown), total=count),
        tr("Meaning") if placing.by_meaning else tr("Words only"),
        series(placing.unmet),
        series(placing.missing),
    )
    item = QTreeWidgetItem()
    item.setData(0, _ID, placing.id)
    for section, value in enumerate(cells):
        item.setData(section, Qt.ItemDataRole.DisplayRole, value)
    return item
