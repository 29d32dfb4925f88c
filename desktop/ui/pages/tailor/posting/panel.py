"""Shows the open draft's posting, or asks for one."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from desktop.domain.posting import Posting
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.imports import ImportService
from desktop.services.postings import PostingService
from desktop.ui.pages.tailor.posting.chooser import PostingChooser
from desktop.ui.pages.tailor.posting.details import PostingDetails
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class PostingPanel(QStackedWidget):
    def __init__(
        self, workspace: Workspace, postings: PostingService, drafts: DraftService, imports: ImportService
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._postings = postings
        self._drafts = drafts
        self.chooser = PostingChooser(workspace, postings, imports)
        self.details = PostingDetails(workspace, postings)
        self.addWidget(self.chooser)
        self.addWidget(self.details)
        self.chooser.chosen.connect(self._tailor_for)
        self.chooser.dismissed.connect(self._follow_draft)
        self.details.another_wanted.connect(self.enter)
        workspace.draft_opened.connect(self._follow_draft)
        Refresher(self.details, workspace, self._load_posting, "postings")
        self._follow_draft()

    def enter(self, paths: Sequence[Path] = ()) -> None:
        """Ask for a posting, or read those in these files."""
        self.setCurrentWidget(self.chooser)
        self.chooser.text.setFocus()
        if paths:
            self.chooser.read_files(paths)

    def _follow_draft(self) -> None:
        has_posting = self._load_posting()
        self.chooser.back_button.setVisible(has_posting)
        self.setCurrentWidget(self.details if has_posting else self.chooser)

    def _load_posting(self) -> bool:
        draft = self._workspace.draft
        if draft is None or draft.posting_id is None:
            return False
        self.details.show_posting(self._postings.get(draft.posting_id))
        return True

    def _tailor_for(self, postings: Sequence[Posting]) -> None:
        self.chooser.text.clear()
        if self._workspace.draft is None:
            self._workspace.notify(tr("The posting is saved. Open a resume to tailor it."))
        else:
            copies = [self._drafts.for_posting(self._workspace.draft.id, posting) for posting in postings]
            self._workspace.open_draft(copies[0].id)
