"""The Design tab: template, page target, type and order of the open draft."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFileDialog

from desktop.domain.design import Design
from desktop.domain.diff import edits_between
from desktop.domain.draft import Draft
from desktop.domain.edit import Edit, SetField
from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Resume
from desktop.domain.run import MAX_PAGES, ToolCall
from desktop.exporters.fit import as_printed
from desktop.exporters.template import with_template
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.ui.pages.tailor.design.form import DesignForm, Number
from desktop.ui.pages.tailor.design.gallery import Gallery
from desktop.ui.pages.tailor.design.order import SectionOrder
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, label, row, set_tooltip
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.refresh import Refresher

if TYPE_CHECKING:
    from desktop.services.drafts import DraftService
    from desktop.services.exports import ExportService
    from desktop.services.imports import ImportService
    from desktop.services.originals import OriginalService
    from desktop.services.runs import RunService
    from desktop.ui.workspace import Workspace


class DesignPanel(ScrollColumn):
    def __init__(
        self,
        workspace: Workspace,
        drafts: DraftService,
        exports: ExportService,
        runs: RunService,
        imports: ImportService,
        originals: OriginalService,
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._drafts = drafts
        self._exports = exports
        self._runs = runs
        self._imports, self._originals = imports, originals
        self.gallery, self.form, self.order = Gallery(workspace), DesignForm(), SectionOrder()
        self.pages = Number(tr("Page target"), (1, MAX_PAGES), 1, "")
        self.pages.setValue(exports.page_target())
        self.fit_button = button(tr("Fit"), self._fit, icon_name="arrow-collapse-vertical")
        set_tooltip(self.fit_button, tr("Tightens the design. If that is not enough, you get suggestions to review."))
        self.keep_pages = QCheckBox(tr("Keep to it as the text changes"))
        self.keep_pages.setAccessibleName(self.keep_pages.text())
        self.reset_button = button(tr("Reset"), self._reset, "quiet")

        self.body.addWidget(self.gallery)
        self.body.addLayout(row(label(tr("Page target"), "heading", wrap=False), None, self.pages, self.fit_button))
        self.body.addWidget(self.keep_pages)
        self.body.addSpacing(GRID)
        self.body.addLayout(row(label(tr("Type and page"), "heading", wrap=False), None, self.reset_button))
        self.body.addWidget(self.form)
        self.body.addSpacing(GRID)
        self.body.addWidget(label(tr("Section order"), "heading"))
        self.body.addWidget(self.order)

        self.gallery.chosen.connect(self._choose_template)
        self.keep_pages.clicked.connect(self._keep_pages)
        self.pages.valueChanged.connect(self._keep_pages)
        self.form.edited.connect(self._set)
        self.order.moved.connect(lambda move: self._apply([move], tr("Move a section")))
        Refresher(self, workspace, self._refresh, "draft")

    def _refresh(self) -> None:
        draft = self._workspace.draft
        self.setEnabled(draft is not None)
        if draft:
            design = draft.resume.design
            self.keep_pages.setChecked(design.pages is not None)
            self.pages.setValue(design.pages or self.pages.value())
            for control in (self.form, self.keep_pages):
                control.setEnabled(design.template != ORIGINAL_TEMPLATE)
            self.form.show_design(as_printed(draft.resume))
            self.order.show_sections(draft.resume)
            self.reset_button.setEnabled(design != _plain(design))

    def _apply(self, edits: Sequence[Edit], step: str, *, typing: bool = False) -> None:
        if draft := self._workspace.draft:
            self._drafts.apply(draft.id, edits, step, origin=self, typing=typing)

    def _set(self, field: str, value: object) -> None:
        """A measure that is set by hand must show, so the design stops tightening by itself."""
        if draft := self._workspace.draft:
            is_measure = field in self.form.numbers
            design = as_printed(draft.resume).design.replace(pages=None) if is_measure else draft.resume.design
            edits = edits_between(draft.resume, draft.resume.replace(design=design.replace(**{field: value})))
            self._apply(edits, tr("Change the design"), typing=is_measure)

    def _keep_pages(self) -> None:
        pages = round(self.pages.value()) if self.keep_pages.isChecked() else None
        draft = self._workspace.draft
        if draft and pages != (draft.resume.design.pages and min(draft.resume.design.pages, MAX_PAGES)):
            self._apply([SetField(item_id="design", field="pages", value=pages)], tr("Change the design"))

    def _choose_template(self, name: str) -> None:
        draft = self._workspace.require_draft()
        if name != ORIGINAL_TEMPLATE or self._originals.of(draft.resume):
            self._apply(edits_between(draft.resume, with_template(draft.resume, name)), tr("Change the template"))
            return
        self.gallery.mark_current()
        title = tr("Choose the Word file of this resume")
        if path := QFileDialog.getOpenFileName(self, title, str(self._exports.folder()), "Word (*.docx)")[0]:
            read = partial(self._imports.read, Path(path))
            self._workspace.run(self, tr("Reading the resume"), read, partial(self._originals.give, draft.id))

    def _reset(self) -> None:
        if draft := self._workspace.draft:
            plain = draft.resume.replace(design=_plain(draft.resume.design))
            self._apply(edits_between(draft.resume, plain), tr("Reset the design"))

    def _fit(self) -> None:
        if draft := self._workspace.draft:
            pages = round(self.pages.value())
            job = partial(self._tighten, draft.resume, pages)
            self._workspace.run(self, "", job, partial(self._fitted, draft, pages))

    def _tighten(self, resume: Resume, pages: int, _cancel: CancelToken, _progress: Progress) -> Resume | None:
        """None if no readable design is enough."""
        fitted = self._exports.fit(resume, pages)
        return fitted if self._exports.count_pages(fitted) <= pages else None

    def _fitted(self, draft: Draft, pages: int, fitted: Resume | None) -> None:
        if fitted is None:
            self._runs.start(draft.id, (ToolCall(tool="fit", pages=pages),))
            self._workspace.go("tailor", tab="suggestions")
            self._workspace.notify(tr("The design alone cannot meet the page target. Review the suggestions."))
        elif fitted == draft.resume:
            self._workspace.notify(tr("The resume already meets the page target of {pages}.", pages=pages))
        else:
            self._drafts.apply(draft.id, edits_between(draft.resume, fitted), tr("Fit to the page target"))
            undo = partial(self._drafts.apply, draft.id, edits_between(fitted, draft.resume), tr("Change the design"))
            text = tr("A tighter design meets the page target of {pages}. No word changed.", pages=pages)
            self._workspace.notify(text, action=(tr("Undo"), undo))


def _plain(design: Design) -> Design:
    return Design(template=design.template, nearest_template=design.nearest_template, original=design.original)
