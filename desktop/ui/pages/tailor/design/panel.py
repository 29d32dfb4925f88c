"""The Design tab: template, page target, type and order of the open draft."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from desktop.domain.design import Design
from desktop.domain.diff import edits_between
from desktop.domain.draft import Draft
from desktop.domain.edit import Edit, SetField
from desktop.domain.resume import Resume
from desktop.domain.run import MAX_PAGES, ToolCall
from desktop.exporters.template import restyled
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
    from desktop.services.runs import RunService
    from desktop.ui.workspace import Workspace


class DesignPanel(ScrollColumn):
    def __init__(self, workspace: Workspace, drafts: DraftService, exports: ExportService, runs: RunService) -> None:
        super().__init__()
        self._workspace = workspace
        self._drafts = drafts
        self._exports = exports
        self._runs = runs
        self.gallery, self.form, self.order = Gallery(workspace), DesignForm(), SectionOrder()
        self.pages = Number(tr("Page target"), (1, MAX_PAGES), 1, "")
        self.pages.setValue(exports.page_target())
        self.fit_button = button(tr("Fit"), self._fit, icon_name="arrow-collapse-vertical")
        set_tooltip(self.fit_button, tr("Tightens the design. If that is not enough, you get suggestions to review."))
        self.reset_button = button(tr("Reset"), self._reset, "quiet")

        self.body.addWidget(self.gallery)
        self.body.addLayout(row(label(tr("Page target"), "heading", wrap=False), None, self.pages, self.fit_button))
        self.body.addSpacing(GRID)
        self.body.addLayout(row(label(tr("Type and page"), "heading", wrap=False), None, self.reset_button))
        self.body.addWidget(self.form)
        self.body.addSpacing(GRID)
        self.body.addWidget(label(tr("Section order"), "heading"))
        self.body.addWidget(self.order)

        self.gallery.chosen.connect(self._choose_template)
        self.form.edited.connect(self._set)
        self.order.moved.connect(lambda move: self._apply([move], tr("Move a section")))
        Refresher(self, workspace, self._refresh, "draft")

    def _refresh(self) -> None:
        draft = self._workspace.draft
        self.setEnabled(draft is not None)
        if draft:
            self.form.show_design(draft.resume)
            self.order.show_sections(draft.resume)
            self.reset_button.setEnabled(draft.resume.design != Design(template=draft.resume.design.template))

    def _apply(self, edits: Sequence[Edit], step: str, *, typing: bool = False) -> None:
        if draft := self._workspace.draft:
            self._drafts.apply(draft.id, edits, step, origin=self, typing=typing)

    def _set(self, field: str, value: object) -> None:
        edit = SetField(item_id="design", field=field, value=value)
        self._apply([edit], tr("Change the design"), typing=field in self.form.numbers)

    def _choose_template(self, name: str) -> None:
        if draft := self._workspace.draft:
            self._apply(edits_between(draft.resume, restyled(draft.resume, name)), tr("Change the template"))

    def _reset(self) -> None:
        if draft := self._workspace.draft:
            plain = draft.resume.replace(design=Design(template=draft.resume.design.template))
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
