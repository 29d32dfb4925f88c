"""The application in hand, which the tabs share, and what a tab shows while there is none."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop.agent.dossier import Dossier
from desktop.domain.application import Application
from desktop.domain.interview import InterviewQuestion
from desktop.runtime.i18n import tr
from desktop.services.interviews import Briefing, InterviewService
from desktop.ui.widgets.basics import button
from desktop.ui.widgets.containers import Deferred, EmptyState
from desktop.ui.workspace import Workspace


class ChosenApplication(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, workspace: Workspace, interviews: InterviewService) -> None:
        super().__init__(parent)
        self.application: Application | None = None
        self.dossier: Dossier | None = None  # None while it is read, and if the application has no resume
        self.questions: list[InterviewQuestion] = []
        self._workspace = workspace
        self._interviews = interviews
        self._asked = 0

    def load(self, application: Application | None) -> None:
        """Switch to an application. A reload keeps the old dossier until the new one is ready, to avoid flicker."""
        if not (application and self.application and application.id == self.application.id):
            self.dossier = None
        self.application = application
        self._asked += 1
        asked = self._asked
        self.changed.emit()

        def keep(briefing: Briefing) -> None:
            if asked == self._asked:
                self.dossier, self.questions = briefing
                self.changed.emit()

        if application and application.version_id:
            self._workspace.run(self, "", lambda _cancel, _progress: self._interviews.brief(application), keep)


class ApplicationFrame(QStackedWidget):
    """Shows a tab once there is an application that it can work on."""

    def __init__(
        self, workspace: Workspace, subject: ChosenApplication, build: Callable[[], QWidget], *, needs_resume: bool
    ) -> None:
        super().__init__()
        self._subject = subject
        self._needs_resume = needs_resume
        self.tab = Deferred(build)
        self._nothing = EmptyState(
            "briefcase-outline",
            tr("No application yet"),
            tr("Tailor a resume to a posting, then export it or choose “Use the open resume” above."),
            button(tr("Tailor a resume"), lambda: workspace.go("tailor"), "primary"),
            button(tr("Go to Jobs"), lambda: workspace.go("jobs")),
        )
        self._no_resume = EmptyState(
            "file-document-outline",
            tr("Which resume did they get?"),
            tr("Questions and letters come from the resume that you sent. Attach it to this application first."),
            button(tr("Open the application"), lambda: self._open_application(workspace), "primary"),
        )
        for view in (self._nothing, self._no_resume, self.tab):
            self.addWidget(view)
        subject.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        application = self._subject.application
        if application is None:
            self.setCurrentWidget(self._nothing)
        else:
            self.setCurrentWidget(self._no_resume if self._needs_resume and not application.version_id else self.tab)

    def _open_application(self, workspace: Workspace) -> None:
        if self._subject.application:
            workspace.go("jobs", application_id=self._subject.application.id)
