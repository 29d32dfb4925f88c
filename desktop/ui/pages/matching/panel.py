"""The Match tab: knock-outs, scores, requirements and screening, kept up to date while the user types."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.analysis.match.weights import candidate_of
from desktop.domain.match import MatchReport, Overrule
from desktop.domain.posting import Requirement
from desktop.domain.screening import Screening
from desktop.runtime.i18n import mark, tr
from desktop.services.matching import MatchService
from desktop.services.postings import PostingService
from desktop.services.screening import ScreeningService
from desktop.ui.pages.matching.overrule import OverruleDialog
from desktop.ui.pages.matching.rows import Shown, VerdictRow, shown
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import Size, button, column, discard, holder, label, row
from desktop.ui.widgets.containers import EmptyState, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_Part = Shown | tuple[str, Size]
_GROUPS = {
    "required": mark("Required"),
    "preferred": mark("Preferred"),
    "duties": mark("From the duties"),
    "soft": mark("Soft skills"),
    "inferred": mark("Probably also expected (not scored)"),
}


class MatchPanel(QWidget):
    def __init__(
        self, workspace: Workspace, postings: PostingService, matching: MatchService, screening: ScreeningService
    ) -> None:
        super().__init__()
        self._workspace, self._postings, self._matching, self._screening = workspace, postings, matching, screening
        self._task: Task | None = None
        self._drawn: list[tuple[_Part, QWidget]] = []
        self._list = ScrollColumn()
        self._empty = EmptyState(
            "target",
            tr("No posting yet"),
            tr("Paste a posting to see which of its requirements your resume shows, and where."),
            button(tr("Add a posting"), lambda: workspace.go("tailor", tab="posting"), "primary"),
        )
        actions = row(
            button(tr("Save report as PDF…"), self._export, "quiet", "file-pdf-box"),
            None,
            button(tr("Edit rules"), lambda: workspace.go("settings", tab="rules"), "quiet"),
            margin=GRID,
        )
        self._content = holder(column(self._list, actions, spacing=0))
        self.setLayout(column(self._empty, self._content))
        Refresher(self, workspace, self._refresh, "draft", "postings", "screening", "models", delay_ms=150)

    def _refresh(self) -> None:
        draft = self._workspace.draft
        posting = self._postings.get(draft.posting_id) if draft and draft.posting_id else None
        self._empty.setVisible(posting is None)
        self._content.setVisible(posting is not None)
        if self._task:
            self._task.cancel()
        if draft and posting:
            self._task = self._workspace.run(
                self,
                "",
                lambda *_: (self._matching.match(draft.resume, posting), self._screening.screen(draft.resume, posting)),
                lambda verdicts: self._draw(list(_parts(*verdicts))),
            )

    def _draw(self, parts: list[_Part]) -> None:
        """Rows that say the same as before stay, so typing causes no flicker and keeps the scroll position."""
        spare, self._drawn = dict(enumerate(self._drawn)), []
        for position, part in enumerate(parts):
            same = next((key for key, (old, _) in spare.items() if old == part), None)
            widget = self._widget(part) if same is None else spare.pop(same)[1]
            if self._list.body.indexOf(widget) != position:
                self._list.body.removeWidget(widget)
                self._list.body.insertWidget(position, widget)
            self._drawn.append((part, widget))
        for _, widget in spare.values():
            self._list.body.removeWidget(widget)
            discard(widget)

    def _widget(self, part: _Part) -> QWidget:
        if isinstance(part, Shown):
            return VerdictRow(part, self._highlight, self._overrule)
        text, size = part
        return label(text, size, "muted" if size == "small" else "text")

    def _highlight(self, said: Shown) -> None:
        self._workspace.highlight(evidence.item_id for evidence in said.evidence)

    def _overrule(self, said: Shown) -> None:
        draft = self._workspace.draft
        if overrule := said.overrule:
            self._matching.withdraw(overrule)
            self._workspace.notify(tr("Overrule taken back."), (tr("Undo"), lambda: self._matching.overrule(overrule)))
        elif draft:

            def save(verdict: str, reason: str) -> None:
                self._matching.overrule(
                    Overrule(
                        candidate=candidate_of(draft.resume.contact.name),
                        subject=said.subject,
                        label=said.title,
                        dimension=said.dimension,
                        verdict=verdict,
                        reason=reason,
                        shifts_weight=bool(said.dimension),
                    )
                )

            OverruleDialog(self, said.title, dict(said.choices), save).open()

    def _export(self) -> None:
        draft = self._workspace.draft
        name, _ = QFileDialog.getSaveFileName(self, tr("Save report"), tr("Screening report") + ".pdf", "PDF (*.pdf)")
        if not (name and draft and draft.posting_id):
            return
        resume, posting, path = draft.resume, self._postings.get(draft.posting_id), Path(name)
        self._workspace.run(
            self,
            tr("Writing the report"),
            lambda *_: self._screening.export_report(resume, posting, self._matching.match(resume, posting), path),
            lambda _: self._workspace.notify(tr("Saved {name}.", name=name)),
        )


def _group(requirement: Requirement) -> str:
    if requirement.inferred:
        return "inferred"
    return requirement.kind if requirement.stated or requirement.kind == "soft" else "duties"


def _parts(report: MatchReport, screening: Screening) -> Iterator[_Part]:
    if report.knock_outs:
        yield tr("Knock-outs"), "heading"
        yield from map(shown, report.knock_outs)
    yield tr("No score yet") if report.score is None else tr("Match {score} of 100", score=report.score), "title"
    yield report.explanation, "small"
    for question in report.questions:
        yield question, "body"
    yield from map(shown, report.scores)
    for group, heading in _GROUPS.items():
        found = [m for m in report.requirements if _group(m.requirement) == group]
        if found:
            yield tr(heading), "heading"
            yield from map(shown, found)
    if not report.questions:
        yield (
            tr("Screening") if screening.score is None else tr("Screening: {score} of 100", score=screening.score),
            "heading",
        )
        yield tr("By {rules}.", rules=screening.rules_version), "small"
        yield from map(shown, screening.scores)
        yield from map(shown, screening.flags)
