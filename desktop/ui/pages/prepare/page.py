"""Choosing an application, and the ways of preparing for it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from desktop.domain.application import STATUS_NAMES, Application
from desktop.runtime.i18n import mark, tr, with_aside
from desktop.services.applications import ApplicationService
from desktop.services.interviews import InterviewService
from desktop.services.letters import LetterService
from desktop.services.mentor import MentorService
from desktop.ui.pages.prepare.debrief import DebriefTab
from desktop.ui.pages.prepare.forms import FormsTab
from desktop.ui.pages.prepare.letters import LettersTab
from desktop.ui.pages.prepare.mentor import MentorTab
from desktop.ui.pages.prepare.questions import QuestionsTab
from desktop.ui.pages.prepare.subject import ApplicationFrame, ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Tab, Tabs
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class PreparePage(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        applications: ApplicationService,
        interviews: InterviewService,
        letters: LetterService,
        mentor: MentorService,
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._applications = applications
        self._listed: dict[str, Application] = {}
        self._followed: str | None = None  # the posting of the draft that was open at the last refresh
        self.subject = subject = ChosenApplication(self, workspace, interviews)
        self.chooser = _searchable_list(tr("Application"))
        self.chooser.activated.connect(lambda: self._choose(self.chooser.currentData()))
        self.draft_button = button(tr("Use the open resume"), self._use_open_draft)

        def framed(title: str, build: Callable[[], QWidget], *, needs_resume: bool = True) -> Tab:
            return Tab(title, lambda: ApplicationFrame(workspace, subject, build, needs_resume=needs_resume))

        self.tabs = Tabs(
            {
                "questions": framed(mark("Questions"), lambda: QuestionsTab(workspace, subject, interviews)),
                "letters": framed(mark("Letters"), lambda: LettersTab(workspace, subject, letters)),
                "forms": framed(mark("Form answers"), lambda: FormsTab(workspace, subject, letters)),
                "debrief": framed(
                    mark("After the interview"), lambda: DebriefTab(workspace, subject, interviews), needs_resume=False
                ),
                "mentor": Tab(mark("Mentor"), lambda: MentorTab(workspace, mentor)),
            }
        )
        self.tabs.currentChanged.connect(self._show_chooser)
        top = row(label(tr("Prepare"), "title", wrap=False), None, self.draft_button, self.chooser)
        self.setLayout(column(top, self.tabs, margin=GRID * 3))
        Refresher(self, workspace, self._refresh, "applications", "postings", "memory", "screening")
        Refresher(self, workspace, self._follow_draft, "draft")

    def enter(self, application_id: str | None = None, tab: str | None = None) -> None:
        if application_id:
            self._refresh(application_id)
        if tab:
            self.tabs.enter(tab)

    def _refresh(self, wanted: str | None = None) -> None:
        applications = sorted(self._applications.all(), key=lambda a: (a.status != "interview", not a.is_open))
        self._listed = {application.id: application for application in applications}
        self.chooser.clear()
        for application in applications:
            self.chooser.addItem(with_aside(application.label, tr(STATUS_NAMES[application.status])), application.id)
        current, in_hand = self.subject.application, self._posting_in_hand()
        of_draft = next((a.id for a in applications if in_hand and a.posting_id == in_hand), None)
        if in_hand and in_hand != self._followed:
            current = None
        self._followed = in_hand
        # A job in hand with no application yet shows none, or its letter would be written to another employer.
        choices = (wanted, current.id if current else None, of_draft, *(() if in_hand else self._listed))
        self._choose(next((choice for choice in choices if choice in self._listed), None))
        self._show_chooser()

    def _posting_in_hand(self) -> str | None:
        return self._workspace.draft.posting_id if self._workspace.draft else None

    def _follow_draft(self) -> None:
        if self._posting_in_hand() != self._followed:
            self._refresh()
        self._show_chooser()

    def _choose(self, application_id: str | None) -> None:
        self.chooser.setCurrentIndex(self.chooser.findData(application_id))
        if field := self.chooser.lineEdit():
            field.setCursorPosition(0)
        self.subject.load(self._listed.get(application_id or ""))

    def _show_chooser(self) -> None:
        """Hide the choice of application on the Mentor tab, which works on the open resume."""
        is_about_a_job = self.tabs.currentWidget() is not self.tabs.panels["mentor"]
        self.chooser.setVisible(is_about_a_job and bool(self._listed))
        self.draft_button.setVisible(is_about_a_job and self._is_draft_unsent())

    def _is_draft_unsent(self) -> bool:
        """Whether the open draft could still become its application's resume, as for writing a cover letter."""
        draft = self._workspace.draft
        if draft is None or draft.posting_id is None:
            return False
        own = next((a for a in self._listed.values() if a.posting_id == draft.posting_id), None)
        if own is None or own.version_id is None:
            return True
        return own.status == "saved" and (own.version_id != draft.version_id or bool(draft.steps))

    def _use_open_draft(self) -> None:
        draft = self._workspace.draft
        if draft:
            self._workspace.run(
                self,
                tr("Saving"),
                lambda _cancel, _progress: self._applications.record_draft(draft, {}),
                lambda application: self._refresh(application.id if application else None),
            )


def _searchable_list(name: str) -> QComboBox:
    box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
    box.setAccessibleName(name)
    box.setFixedWidth(GRID * 64)
    if completer := box.completer():
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    return box
