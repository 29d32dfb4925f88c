"""The comparison as text: one table, so that its columns stay aligned and scroll as one."""

from collections.abc import Set
from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from desktop.domain.comparison import Row
from desktop.domain.field_names import field_name
from desktop.runtime.i18n import tr
from desktop.services.comparing import Compared
from desktop.ui.pages.versions.wording import marks_text, why_text
from desktop.ui.theme import Tokens, tokens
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


def _table(compared: Compared, takeable: Set[tuple[int, int]], changes_only: bool) -> str:
    comparison, colours = compared.comparison, tokens()
    count = len(compared.versions)
    shown = comparison.changed_rows() if changes_only and count > 1 else comparison.rows
    if not shown:
        return f'<p align="center"><br>{escape(tr("These versions read the same."))}</p>'
    wanted, lines = {(row.item_id, row.field) for row in shown}, []
    for number, row in enumerate(comparison.rows):
        if (row.item_id, row.field) in wanted:
            fill = colours.window if row.level == "section" else colours.surface
            style = f"background:{fill};padding:5px 8px;border-bottom:1px solid {colours.window}"
            cells = (
                _cell(compared, row, at, number if (number, at) in takeable else None, colours) for at in range(count)
            )
            lines.append("".join(f'<td width="{100 / count}%" style="{style}">{cell}</td>' for cell in cells))
    return f'<table width="100%" style="border-collapse:collapse"><tr>{"</tr><tr>".join(lines)}</tr></table>'


def _cell(compared: Compared, row: Row, column: int, link: int | None, colours: Tokens) -> str:
    cell = row.cells[column]
    text = pieces_html(cell.pieces)
    if row.level in ("section", "entry"):
        text = f"<b>{text}</b>"
    if row.field:
        text = f'<span style="color:{colours.muted}">{escape(field_name(row.field))}:</span> {text}'
    if cell.hidden:
        text = f'<i style="color:{colours.muted}">{text}</i>'
    notes = []
    if marks := marks_text(cell):
        notes.append(f'<b style="color:{colours.warning}">{escape(marks)}</b>')
    notes += [escape(why_text(reason, compared.versions[column].name)) for reason in compared.whys(column, row)]
    if link is not None:
        verb = tr("Leave it out") if cell.text is None else tr("Take this")
        notes.append(f'<a href="take:{link}/{column}">{escape(verb)}</a>')
    return text + "".join(f'<div style="font-size:12px;color:{colours.muted}">{note}</div>' for note in notes)
