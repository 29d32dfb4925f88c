"""Notes after an interview, and the strengths and gaps that are remembered from them."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from desktop.agent.interview.debrief import Finding, Kind
from desktop.analysis.learning.describe import describe
from desktop.domain.application import Application
from desktop.domain.memory import KeptNote, Memory
from desktop.runtime.i18n import tr
from desktop.services.interviews import InterviewService
from desktop.ui.pages.prepare.subject import ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, icon_button, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.workspace import Workspace

_READ_DELAY_MS = 600
_MOST_SHOWN = 20


class FindingCard(Card):
    """A strength or gap found in the notes, to confirm. The likelier of the two is the primary button."""

    def __init__(self, finding: Finding, remember: Callable[[Finding], object]) -> None:
        super().__init__()
        self.term = QLineEdit(finding.term, placeholderText=tr("Skill or subject"))
        self.term.setAccessibleName(tr("Skill or subject"))

        def keep_as(kind: Kind, title: str) -> QWidget:
            return button(
                title,
                lambda: remember(Finding(self.term.text(), kind, finding.text)),
                "primary" if kind == finding.kind else "plain",
                "lightbulb-outline" if kind == finding.kind else "",
            )

        self.buttons = {"strength": keep_as("strength", tr("Strength")), "gap": keep_as("gap", tr("Gap"))}
        self.body.addLayout(row(self.term, *self.buttons.values()))
        self.body.addWidget(label(finding.text or tr("Add one that the notes do not name."), tone="muted"))


class DebriefTab(QWidget):
    def __init__(self, workspace: Workspace, subject: ChosenApplication, interviews: InterviewService) -> None:
        super().__init__()
        self._workspace = workspace
        self._subject = subject
        self._interviews = interviews
        self._application: Application | None = None
        self._shown: object = None
        self.cards: list[FindingCard] = []
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Notes on the interview"))
        self.editor.setPlaceholderText(tr("What did they ask? What went well, and where did you struggle?"))
        self.editor.textChanged.connect(self._keep)
        self._side = ScrollColumn(margin=0)
        self._pause = QTimer(self, singleShot=True, interval=_READ_DELAY_MS)
        self._pause.timeout.connect(self._read)
        intro = tr(
            "Write while it is fresh, then confirm each strength and gap. When a later posting asks for one, "
            "tailoring brings the strength forward, holds the gap back, and says why."
        )
        both = row(self.editor, self._side, spacing=GRID * 2)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        layout = column(label(intro, tone="muted"), both)
        layout.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(layout)
        subject.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        application = self._subject.application
        if application and not (self._application and self._application.id == application.id):
            self._application = None  # so that filling the field is not taken for typing
            self.editor.setPlainText(self._interviews.notes(application.id))
            self._side.clear()
            self.cards, self._shown = [], None
        self._application = application
        self._read()

    def _keep(self) -> None:
        if self._application:
            self._interviews.save_notes(self._application.id, self.editor.toPlainText())
            self._pause.start()

    def _read(self) -> None:
        application, text = self._application, self.editor.toPlainText()
        if application is None:
            return

        def show(findings: list[Finding]) -> None:
            if (application, text) == (self._application, self.editor.toPlainText()):
                self._show(findings, self._interviews.remembered(application.id))

        self._workspace.run(self, "", lambda _cancel, _progress: self._interviews.findings(application, text), show)

    def _show(self, findings: list[Finding], remembered: list[Memory]) -> None:
        if (findings, remembered) == self._shown:
            return
        self._shown = (findings, remembered)
        self._side.clear()
        self.cards = [FindingCard(found, self._remember) for found in (*findings[:_MOST_SHOWN], Finding("", None, ""))]
        for widget in (label(tr("To confirm"), "heading"), *self.cards):
            self._side.body.addWidget(widget)
        if remembered:
            self._side.body.addWidget(label(tr("Remembered"), "heading"))
        for memory in remembered:
            self._side.body.addWidget(self._remembered_card(memory))

    def _remembered_card(self, memory: Memory) -> Card:
        is_gap = isinstance(memory.content, KeptNote) and memory.content.note.kind == "gap"
        line = row(label(describe(memory.content)), icon_button("close", tr("Forget"), lambda: self._forget(memory)))
        line.setStretch(0, 1)
        return Card(line, tone="warning" if is_gap else "good")

    def _remember(self, finding: Finding) -> None:
        if self._application:
            self._interviews.remember(self._application, finding)
            self._read()

    def _forget(self, memory: Memory) -> None:
        """Forget a finding. It is offered again from the notes, so there is no Undo."""
        self._workspace.run(self, tr("Forgetting"), lambda _cancel, _progress: self._interviews.forget(memory))
