"""The comparison as text: one table, so that its columns stay aligned and scroll as one."""

from collections.abc import Sequence, Set
from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from desktop.domain.comparison import Row
from desktop.domain.field_names import field_name
from desktop.runtime.i18n import tr
from desktop.services.comparing import Compared
from desktop.ui.pages.versions.wording import marks_text, why_text
from desktop.ui.theme import tokens
from desktop.ui.widgets.text import pieces_html


class TextMode(QTextBrowser):
    take_asked = Signal(int, int)  # the row's number and the column's

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Compared, Set[tuple[int, int]], bool] | None = None
        self.setAccessibleName(tr("Comparison"))
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.anchorClicked.connect(self._follow)

    def show_table(self, compared: Compared, takeable: Set[tuple[int, int]], changes_only: bool) -> None:
        same_view = self._shown is not None and (self._shown[0].versions, self._shown[2]) == (
            compared.versions,
            changes_only,
        )
        position = self.verticalScrollBar().value() if same_view else 0
        self._shown = compared, takeable, changes_only
        self.setHtml(_table(compared, takeable, changes_only))
        if position:
            # A long table is laid out bit by bit, and the bar would not yet reach that far.
            self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
            self.verticalScrollBar().setValue(position)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._shown:
            self.show_table(*self._shown)

    def _follow(self, link: QUrl) -> None:
        self.take_asked.emit(*map(int, link.path().split("/")))


def table_html(rows: Sequence[tuple[Sequence[str], bool]], if_empty: str) -> str:
    """Columns of equal width. Each row is its cells, and whether it is a heading."""
    if not rows:
        return f'<p align="center"><br>{escape(if_empty)}</p>'
    colours, lines = tokens(), []
    for cells, is_heading in rows:
        fill = colours.window if is_heading else colours.surface
        style = f"background:{fill};padding:5px 8px;border-bottom:1px solid {colours.window}"
        lines.append("".join(f'<td width="{100 / len(cells)}%" style="{style}">{cell}</td>' for cell in cells))
    return f'<table width="100%" style="border-collapse:collapse"><tr>{"</tr><tr>".join(lines)}</tr></table>'


def note_html(html: str) -> str:
    return f'<div style="font-size:12px;color:{tokens().muted}">{html}</div>'


def _table(compared: Compared, takeable: Set[tuple[int, int]], changes_only: bool) -> str:
    comparison, columns = compared.comparison, range(len(compared.versions))
    shown = comparison.changed_rows() if changes_only and len(columns) > 1 else comparison.rows
    wanted = {(row.item_id, row.field) for row in shown}
    rows = [
        ([_cell(compared, row, at, n if (n, at) in takeable else None) for at in columns], row.level == "section")
        for n, row in enumerate(comparison.rows)
        if (row.item_id, row.field) in wanted
    ]
    return table_html(rows, tr("These versions read the same."))


def _cell(compared: Compared, row: Row, column: int, link: int | None) -> str:
    """The version's own text, so that it can be read as it would be sent."""
    cell, colours = row.cells[column], tokens()
    text = pieces_html(piece for piece in cell.pieces if piece.kind != "removed")
    if row.level in ("section", "entry"):
        text = f"<b>{text}</b>"
    if row.field:
        text = f'<span style="color:{colours.muted}">{escape(field_name(row.field))}:</span> {text}'
    if cell.hidden:
        text = f'<i style="color:{colours.muted}">{text}</i>'
    notes = []
    if marks := marks_text(cell, has_base=compared.base is not None):
        notes.append(f'<b style="color:{colours.warning}">{escape(marks)}</b>')
    notes += [escape(why_text(reason, compared.versions[column].name)) for reason in compared.whys(column, row)]
    if link is not None:
        verb = tr("Leave it out") if cell.text is None else tr("Take this")
        notes.append(f'<a href="take:{link}/{column}">{escape(verb)}</a>')
    return text + "".join(map(note_html, notes))
