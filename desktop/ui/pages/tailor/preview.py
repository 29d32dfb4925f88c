"""The open draft as the PDF that an employer would get, rendered again after each change."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Resume
from desktop.domain.tree import children, places
from desktop.exporters.pdf import RenderedPdf
from desktop.runtime.i18n import sentences, tr
from desktop.services.exports import ExportService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column, icon_button, label, row
from desktop.ui.widgets.pdf_view import ZOOM_STEP, Mark, PdfView
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class Preview(QWidget):
    picked = Signal(str)  # the item that was clicked

    def __init__(self, workspace: Workspace, exports: ExportService) -> None:
        super().__init__()
        self._exports = exports
        self._workspace = workspace
        self.rendered: RenderedPdf | None = None
        self.shown_resume: Resume | None = None
        self._rendering = False
        self._marked: list[str] = []
        self.view = PdfView(tr("Preview of the PDF"))
        self.view.clicked.connect(self._pick)
        self._pages = label(size="small", tone="muted", wrap=False)
        self.warnings = label(size="small", tone="warning")
        footer = row(
            self._pages,
            self.warnings,
            icon_button("magnify-minus-outline", tr("Zoom out"), lambda: self.zoom(-1)),
            icon_button("fit-to-page-outline", tr("Fit the page's width"), lambda: self.zoom(0)),
            icon_button("magnify-plus-outline", tr("Zoom in"), lambda: self.zoom(1)),
        )
        footer.setStretch(1, 1)
        footer.setContentsMargins(GRID * 2, 2, GRID, 2)
        self.setLayout(column(self.view, footer, spacing=0))
        self._refresher = Refresher(self, workspace, self._render, "draft", delay_ms=80)
        workspace.highlighted.connect(self._highlight)
        workspace.draft_opened.connect(lambda: workspace.highlight([]))

    def zoom(self, steps: int) -> None:
        """No steps fits the width."""
        if steps:
            self.view.zoom_by(ZOOM_STEP**steps)
        else:
            self.view.fit_width()

    def _render(self) -> None:
        draft = self._workspace.draft
        if self._rendering or draft is None or draft.resume == self.shown_resume:
            return
        self._rendering, resume = True, draft.resume
        stage = tr("Drawing your Word file") if resume.design.template == ORIGINAL_TEMPLATE else ""
        self._workspace.run(
            self, stage, lambda *_: self._exports.preview(resume), lambda pdf: self._show(resume, pdf), self._fail
        )

    def _show(self, resume: Resume, rendered: RenderedPdf) -> None:
        self._rendering, self.shown_resume, self.rendered = False, resume, rendered
        self.view.show_pdf(rendered.data)
        self.view.set_marks(self._marks())
        self._pages.setText(tr("1 page") if rendered.pages == 1 else tr("{count} pages", count=rendered.pages))
        self.warnings.setText(sentences(rendered.warnings))
        # The user may have typed on meanwhile.
        self._refresher.request()

    def _fail(self, error: BaseException) -> None:
        self._rendering = False
        self._workspace.fail(error)

    def _highlight(self, item_ids: list[str]) -> None:
        self._marked = item_ids
        self.view.set_marks(self._marks(), reveal=True)

    def _marks(self) -> list[Mark]:
        if self.rendered is None or self.shown_resume is None:
            return []
        wanted, found = set(self._marked), places(self.shown_resume)
        # An entry with no heading of its own, such as a summary, is known by its bullets.
        for item_id in (wanted & found.keys()) - {box.item_id for box in self.rendered.boxes}:
            wanted.update(child.id for child in children(found[item_id].item))
        return [Mark(b.page, b.x, b.y, b.width, b.height) for b in self.rendered.boxes if b.item_id in wanted]

    def _pick(self, page: int, x: float, y: float) -> None:
        boxes = self.rendered.boxes if self.rendered else ()
        under = [b for b in boxes if b.page == page and 0 <= x - b.x <= b.width and 0 <= y - b.y <= b.height]
        if under:
            self.picked.emit(min(under, key=lambda box: box.width * box.height).item_id)
