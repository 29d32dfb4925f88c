"""The comparison as PDF pages, with the changes marked and the columns scrolling in step."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.domain.comparison import Row
from desktop.domain.field_names import field_name
from desktop.runtime.i18n import tr
from desktop.services.comparing import Compared
from desktop.services.exports import ExportService
from desktop.ui.pages.versions.wording import marks_text, why_text
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import clear, column, icon_button, label, row
from desktop.ui.widgets.pdf_view import ZOOM_STEP, Mark, PdfView
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.exporters.pdf import RenderedPdf


class PdfMode(QWidget):
    def __init__(self, workspace: Workspace, exports: ExportService) -> None:
        super().__init__()
        self._exports = exports
        self._workspace = workspace
        self._compared: Compared | None = None
        self._following = False
        self.views: list[PdfView] = []
        self._columns = row(spacing=1)
        self.explanation = label("", "small", "muted")
        foot = row(
            self.explanation,
            icon_button("magnify-minus-outline", tr("Zoom out"), partial(self._zoom, ZOOM_STEP**-2)),
            icon_button("magnify-plus-outline", tr("Zoom in"), partial(self._zoom, ZOOM_STEP**2)),
        )
        foot.setStretch(0, 1)
        whole = column(self._columns, foot, spacing=GRID // 2)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def show_pages(self, compared: Compared) -> None:
        def render(*_: object) -> "list[RenderedPdf]":
            return [self._exports.preview(resume) for resume in compared.comparison.resumes]

        if compared is not self._compared:
            self._compared = compared
            self._workspace.run(self, tr("Drawing the pages"), render, partial(self._show, compared))

    def _show(self, compared: Compared, pdfs: "Sequence[RenderedPdf]") -> None:
        if compared is not self._compared:
            return
        clear(self._columns)
        self.views = [PdfView(version.name) for version in compared.versions]
        for number, (view, pdf) in enumerate(zip(self.views, pdfs, strict=True)):
            self._columns.addWidget(view, 1)
            view.show_pdf(pdf.data)
            marked = [
                (Mark(*box[1:], tone), line)
                for line in compared.comparison.rows
                if (tone := _tone(line, number))
                for box in pdf.boxes
                if box.item_id == line.item_id
            ]
            view.set_marks(list(dict.fromkeys(mark for mark, _ in marked)))
            view.clicked.connect(partial(self._explain, compared, number, marked))
            view.verticalScrollBar().valueChanged.connect(partial(self._follow, view))
            view.horizontalScrollBar().valueChanged.connect(partial(self._follow, view))
        self.explanation.setText(
            tr("Blue is changed, green added, amber moved, and red left out elsewhere. Click a mark to see why.")
        )

    def _follow(self, leader: PdfView, _value: int) -> None:
        """A shorter document stops at its end, and must not pull the leader back."""
        if not self._following:
            self._following = True
            for view in self.views:
                view.verticalScrollBar().setValue(leader.verticalScrollBar().value())
                view.horizontalScrollBar().setValue(leader.horizontalScrollBar().value())
            self._following = False

    def _zoom(self, factor: float) -> None:
        self._following = True
        for view in self.views:
            view.zoom_by(factor)
        self._following = False

    def _explain(
        self, compared: Compared, number: int, marked: list[tuple[Mark, Row]], page: int, x: float, y: float
    ) -> None:
        hits = [
            (m, line) for m, line in marked if m.page == page and 0 <= x - m.x <= m.width and 0 <= y - m.y <= m.height
        ]
        if not hits:
            return
        line = min(hits, key=lambda hit: hit[0].width * hit[0].height)[1]
        at = number if line.cells[number].marks else next(at for at, cell in enumerate(line.cells) if cell.marks)
        what = marks_text(line.cells[at], has_base=compared.base is not None) or tr("Changed")
        parts = (compared.versions[at].name, field_name(line.field), what, *map(why_text, compared.whys(at, line)))
        self.explanation.setText(" · ".join(filter(None, parts)))


def _tone(line: Row, number: int) -> Tone | None:
    """What a version dropped can only be marked in those that have it."""
    if own := set(line.cells[number].marks):
        return "good" if own & {"added", "shown"} else "accent" if "changed" in own else "warning"
    return "bad" if any({"removed", "hidden"} & set(cell.marks) for cell in line.cells) else None
