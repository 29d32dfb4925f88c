"""All waiting suggestions at a glance: the page before and after, and the requirements that it then covers."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from desktop.domain.resume import Resume
from desktop.domain.suggestion import Suggestion
from desktop.exporters.pdf import RenderedPdf, render_pdf
from desktop.runtime.i18n import captioned, series, tr
from desktop.services.outlook import Outlook
from desktop.ui.pages.tailor.suggestions.accepted import in_one_line
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.pdf_view import Mark, PdfView
from desktop.ui.workspace import Workspace


class PlanDialog(QDialog):
    def __init__(
        self,
        workspace: Workspace,
        suggestions: Sequence[Suggestion],
        outlook: Callable[[Sequence[Suggestion]], Outlook],
        accept_all: Callable[[Sequence[Suggestion]], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("The plan"))
        self.resize(parent.window().size() * 0.96)
        self._workspace = workspace
        self._suggestions = suggestions
        self._outlook = outlook
        self.changes = QListWidget()
        self.changes.setWordWrap(True)
        self.changes.setSpacing(2)
        self.changes.setAccessibleName(tr("Changes"))
        self.changes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.changes.setTextElideMode(Qt.TextElideMode.ElideNone)
        for suggestion in suggestions:
            QListWidgetItem(in_one_line(suggestion), self.changes).setCheckState(Qt.CheckState.Checked)
        self.changes.itemChanged.connect(self._work_out)
        self.before, self.after = PdfView(tr("Before")), PdfView(tr("After"))
        self.coverage = label()
        self.accept_button = button("", self.accept, "primary")
        self.accepted.connect(lambda: accept_all(self._chosen()))
        panes = row(
            column(label(tr("Changes"), "heading"), self.changes),
            column(label(tr("Before"), "heading"), self.before),
            column(label(tr("After"), "heading"), self.after),
        )
        for index, share in enumerate((3, 5, 5)):
            panes.setStretch(index, share)
        key = label(tr("Red leaves the page, green is new wording, and blue moves up."), "small", "muted", wrap=False)
        buttons = row(key, None, button(tr("Go card by card"), self.reject), self.accept_button)
        self.setLayout(column(self.coverage, panes, buttons, margin=GRID * 2))
        self._work_out()

    def _chosen(self) -> list[Suggestion]:
        return [
            s for n, s in enumerate(self._suggestions) if self.changes.item(n).checkState() == Qt.CheckState.Checked
        ]

    def _work_out(self) -> None:
        chosen = self._chosen()
        self.accept_button.setText(tr("Accept {count} of {total}", count=len(chosen), total=len(self._suggestions)))

        def render(*_: object) -> tuple[Outlook, RenderedPdf, RenderedPdf]:
            outlook = self._outlook(chosen)
            return outlook, render_pdf(outlook.before), render_pdf(outlook.after)

        # An earlier choice may finish later.
        self._workspace.run(self, "", render, lambda made: self._show(*made) if chosen == self._chosen() else None)

    def _show(self, outlook: Outlook, before: RenderedPdf, after: RenderedPdf) -> None:
        old, new = _texts(outlook.before), _texts(outlook.after)
        reworded = {item_id for item_id, text in new.items() if text != old.get(item_id)}
        self.before.show_pdf(before.data)
        self.before.set_marks(_marks(before, old.keys() - new.keys(), "bad"))
        self.after.show_pdf(after.data)
        risen = _risen(outlook.before, outlook.after) - reworded
        self.after.set_marks([*_marks(after, reworded, "good"), *_marks(after, risen, "accent")])
        counts = {"before": len(outlook.said_before), "after": len(outlook.said_after), "total": outlook.asked}
        gained = [term for term in outlook.said_after if term not in outlook.said_before]
        lines = (
            tr("Requirements in the posting's own words: {before} before and {after} after, of {total}.", **counts),
            captioned(tr("Newly said"), series(gained)) if gained else "",
            captioned(tr("Still missing"), series(outlook.missing)) if outlook.missing else "",
        )
        self.coverage.setText("\n".join(filter(None, lines)) if outlook.asked else "")


def _texts(resume: Resume) -> dict[str, str]:
    texts = {passage.bullet.id: passage.bullet.text for passage in resume.visible().passages()}
    return texts | {resume.contact.id: resume.contact.headline}


def _risen(before: Resume, after: Resume) -> set[str]:
    """The bullets that have overtaken another."""
    places = {passage.bullet.id: place for place, passage in enumerate(before.passages())}
    risen, lowest = set(), len(places)
    for _, _, bullet in reversed(list(after.visible().passages())):
        if places.get(bullet.id, -1) > lowest:
            risen.add(bullet.id)
        lowest = min(lowest, places.get(bullet.id, lowest))
    return risen


def _marks(pdf: RenderedPdf, item_ids: Collection[str], tone: Tone) -> list[Mark]:
    return [Mark(b.page, b.x, b.y, b.width, b.height, tone) for b in pdf.boxes if b.item_id in item_ids]
