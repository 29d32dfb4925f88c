"""The Export dialog. The files are made and checked while the user chooses, so warnings come before the export."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QWidget

from desktop.domain.draft import Draft
from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.runtime.errors import Cancelled, UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.exports import Exported, ExportService, Order, Prepared
from desktop.ui.pages.tailor.export.options import ExportOptions
from desktop.ui.pages.tailor.export.proof import Proof
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row

if TYPE_CHECKING:
    from desktop.domain.application import Application
    from desktop.services.applications import ApplicationService
    from desktop.services.letters import LetterService
    from desktop.services.postings import PostingService
    from desktop.services.submissions import SubmissionService
    from desktop.ui.tasks import Task
    from desktop.ui.workspace import Workspace

_OPTIONS_WIDTH = 300
_FIRST_PAINT_MS = 30  # work on another thread would slow it down


class ExportDialog(QDialog):
    """For the draft that is open when it is made."""

    def __init__(
        self,
        workspace: Workspace,
        exports: ExportService,
        submissions: SubmissionService,
        postings: PostingService,
        applications: ApplicationService,
        letters: LetterService,
        parent: QWidget | None = None,
    ) -> None:
        if workspace.draft is None:
            raise UserError(tr("Open a resume before you export."))
        super().__init__(parent)
        self._workspace = workspace
        self._exports = exports
        self._submissions = submissions
        self._applications = applications
        self._draft: Draft = workspace.draft
        posting_id = self._draft.posting_id
        self._letter = letters.cover_letter(posting_id) if posting_id else None
        self._earlier: Application | None = None
        self._files: Sequence[Prepared] = ()
        self._check: Task | None = None
        self._writing = False

        is_word_file = self._draft.resume.design.template == ORIGINAL_TEMPLATE
        self.options, self.proof = ExportOptions("docx" if is_word_file else "pdf"), Proof()
        self.options.setFixedWidth(_OPTIONS_WIDTH)
        self.options.name.setText(exports.stem(self._draft.resume, postings.get(posting_id) if posting_id else None))
        self.options.folder.setText(str(exports.folder()))
        self.options.letter.setVisible(self._letter is not None)
        self.options.letter.setChecked(self._letter is not None)
        self.summary = label(size="small", tone="muted")
        self.export_button = button(tr("Export"), lambda: self.export_to(self.options.chosen_folder), "primary")
        self.export_button.setDefault(True)
        footer = row(self.summary, button(tr("Cancel"), self.reject), self.export_button)
        footer.setStretch(0, 1)
        self.setLayout(
            column(row(self.options, self.proof, spacing=GRID * 3), footer, spacing=GRID * 2, margin=GRID * 2)
        )
        self.setWindowTitle(tr("Export “{name}”", name=self._draft.name))
        self.resize(920, 640)

        self.options.content_changed.connect(self._prepare)
        self.options.target_changed.connect(self._describe)
        self.export_button.setEnabled(False)
        QTimer.singleShot(_FIRST_PAINT_MS, self, self._begin)

    def export_to(self, folder: Path) -> None:
        """In the background. The dialog is accepted once the files are written, and stays open if they are not."""
        if self._writing or not self.options.chosen_formats:
            return
        self._set_writing(True)
        job = partial(self._write, self._order(), folder, self.options.name.text(), self.options.replace.isChecked())
        self._workspace.run(self, "", job, self._written, self._not_written)

    def reject(self) -> None:
        if not self._writing:
            super().reject()

    def _begin(self) -> None:
        self._prepare()
        if posting_id := self._draft.posting_id:
            self._workspace.run(self, "", lambda *_: self._applications.applied_before(posting_id), self._note_earlier)

    def _note_earlier(self, earlier: Application | None) -> None:
        self._earlier = earlier
        self._describe()

    def _order(self) -> Order:
        letter = self._letter if self.options.letter.isChecked() else None
        return Order(self._draft.resume, self.options.chosen_formats, letter, self.options.mask_contact.isChecked())

    def _prepare(self) -> None:
        if self._check:
            self._check.cancel()
        order, self._files = self._order(), ()
        self._describe()
        if not order.formats:
            self.proof.show_nothing(tr("Choose at least one format."))
            return
        self.proof.say(tr("Checking the files…"))
        self._check = self._workspace.run(
            self, "", lambda _cancel, _progress: self._exports.prepare(order), self._prepared, self._not_prepared
        )

    def _prepared(self, files: Sequence[Prepared]) -> None:
        self._files = files
        self.proof.show_files(files)
        self._describe()

    def _not_prepared(self, error: BaseException) -> None:
        if isinstance(error, UserError):
            self.proof.show_nothing(str(error))
        elif not isinstance(error, Cancelled):
            self.proof.show_nothing(tr("The files could not be made. Try another format or template."))
            self._workspace.fail(error)

    def _describe(self) -> None:
        options = self.options
        paths = partial(self._exports.paths, self._files, options.chosen_folder, options.name.text())
        options.replace.setVisible(paths(replace=True) != paths(replace=False))
        lines = [series(path.name for path in paths(replace=options.replace.isChecked()))]
        if self._draft.posting_id and not options.mask_contact.isChecked():
            lines.append(tr("A version and a copy of the files are kept with the application."))
            if self._earlier:
                lines.append(tr("You have already applied to {name}.", name=self._earlier.label))
        self.summary.setText("\n".join(lines))
        self.export_button.setEnabled(bool(self._files) and not self._writing)

    def _write(
        self, order: Order, folder: Path, stem: str, replace: bool, _cancel: CancelToken, _progress: Progress
    ) -> Sequence[Exported]:
        return self._submissions.export_order(self._draft.id, order, folder, stem, replace=replace).files

    def _written(self, files: Sequence[Exported]) -> None:
        self._set_writing(False)
        folder = files[0].path.parent
        text = tr("Exported {names} to {folder}.", names=series(file.path.name for file in files), folder=folder)
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(folder))
        self._workspace.notify(text, action=(tr("Open the folder"), show))
        self.accept()

    def _not_written(self, error: BaseException) -> None:
        self._set_writing(False)
        if isinstance(error, UserError):
            self.proof.say(str(error), "bad")
        else:
            self._workspace.fail(error)

    def _set_writing(self, writing: bool) -> None:
        self._writing = writing
        self.options.setEnabled(not writing)
        self._describe()
