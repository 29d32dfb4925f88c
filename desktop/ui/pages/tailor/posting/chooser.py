"""Where a posting comes from: pasted text, a file, or the saved ones."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from desktop.domain.posting import Posting
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.imports import ImportService
from desktop.services.postings import PostingService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row, set_tooltip
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class PostingChooser(QWidget):
    chosen = Signal(object)  # a list of saved postings
    dismissed = Signal()

    def __init__(self, workspace: Workspace, postings: PostingService, imports: ImportService) -> None:
        super().__init__()
        self._workspace = workspace
        self._postings = postings
        self._imports = imports
        self._listed: list[Posting] = []
        self.text = QPlainTextEdit(placeholderText=tr("Paste the whole job posting here"), tabChangesFocus=True)
        self.text.setAccessibleName(tr("Text of the posting"))
        self.read_button = button(tr("Read posting"), self._read_pasted, "primary")
        submit = QShortcut(QKeySequence("Ctrl+Return"), self.text, self._read_pasted)
        submit.setContext(Qt.ShortcutContext.WidgetShortcut)
        set_tooltip(self.read_button, submit.key().toString(QKeySequence.SequenceFormat.NativeText))
        self.back_button = button(tr("Back"), self.dismissed.emit, "quiet")
        self.search = QLineEdit(placeholderText=tr("Search saved postings"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search saved postings"))
        self.search.textChanged.connect(self._list_saved)
        self.saved = QListWidget()
        self.saved.setAccessibleName(tr("Saved postings"))
        self.saved.itemActivated.connect(self._use_selected)
        actions = row(button(tr("Use this posting"), self._use_selected), button(tr("Remove"), self._trash, "quiet"))
        actions.addStretch(1)
        self._saved_part = holder(column(label(tr("Saved postings"), "heading"), self.search, self.saved, actions))
        self.setLayout(
            column(
                row(label(tr("Add a posting"), "heading", wrap=False), None, self.back_button),
                label(tr("You get a copy of your resume to tailor for it. The original stays as it is."), tone="muted"),
                self.text,
                row(self.read_button, button(tr("Open files…"), self._browse), None),
                self._saved_part,
                margin=GRID * 3 // 2,
            )
        )
        Refresher(self, workspace, self._list_saved, "postings")

    def read_files(self, paths: Sequence[Path]) -> None:
        self._workspace.run(self, tr("Reading the posting"), partial(self._save_files, paths), self._files_saved)

    def _save_files(
        self, paths: Sequence[Path], cancel: CancelToken, progress: Progress
    ) -> tuple[list[Posting], list[str]]:
        """One bad file does not hold up the others."""
        postings, skipped = [], []
        for path in paths:
            try:
                postings.append(self._save(self._imports.plain_text(path, cancel, progress)))
            except UserError as error:
                if len(paths) == 1:
                    raise
                skipped.append(tr("Skipped {name}: {cause}", name=path.name, cause=error))
        return postings, skipped

    def _files_saved(self, result: tuple[list[Posting], list[str]]) -> None:
        postings, skipped = result
        if postings:
            self.chosen.emit(postings)
        if len(postings) + len(skipped) > 1:
            text = "\n".join((tr("Postings added: {count}.", count=len(postings)), *skipped))
            tailor_all = (tr("Tailor them all"), partial(self._workspace.go, "activity", tailor_all=True))
            self._workspace.notify(text, tailor_all if postings else None, "warning" if skipped else "accent")

    def _read_pasted(self) -> None:
        text = self.text.toPlainText()
        self._workspace.run(self, tr("Reading the posting"), lambda *_: [self._save(text)], self.chosen.emit)

    def _save(self, text: str) -> Posting:
        return self._postings.add(self._postings.parse(text))

    def _browse(self) -> None:
        kinds = tr("Postings") + " (*.txt *.md *.html *.htm *.pdf *.docx)"
        names, _ = QFileDialog.getOpenFileNames(self, tr("Open one or more postings"), "", kinds)
        if names:
            self.read_files([Path(name) for name in names])

    def _list_saved(self) -> None:
        postings, wanted = self._postings.all(), self.search.text().strip().casefold()
        self._listed = [p for p in postings if wanted in f"{p.label} {p.text}".casefold()]
        self.saved.clear()
        self.saved.addItems([posting.label or tr("Untitled posting") for posting in self._listed])
        self.saved.setCurrentRow(0)
        self._saved_part.setVisible(bool(postings))

    def _use_selected(self) -> None:
        if self.saved.currentRow() >= 0:
            self.chosen.emit([self._listed[self.saved.currentRow()]])

    def _trash(self) -> None:
        if self.saved.currentRow() >= 0:
            postings, posting_id = self._postings, self._listed[self.saved.currentRow()].id
            postings.set_trashed(posting_id, True)
            undo = (tr("Undo"), lambda: postings.set_trashed(posting_id, False))
            self._workspace.notify(tr("Posting removed."), undo)
