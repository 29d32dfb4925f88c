"""One question: why it may be asked, what answers it, the user's answer and feedback on that."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QVBoxLayout

from desktop.domain.interview import PART_TITLES, Answer, InterviewQuestion, Part, Practice
from desktop.runtime.i18n import mark, tr
from desktop.services.interviews import InterviewService
from desktop.ui.pages.prepare.subject import ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, holder, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_FEEDBACK_DELAY_MS = 500
_PROMPTS: dict[Part, str] = {
    "situation": mark("Where and when, and what was at stake?"),
    "task": mark("What did you yourself have to achieve?"),
    "action": mark("What did you do, step by step?"),
    "result": mark("What changed, and how do you know?"),
}


class PracticePanel(ScrollColumn):
    answered = Signal(object)

    def __init__(
        self,
        workspace: Workspace,
        subject: ChosenApplication,
        interviews: InterviewService,
        remove: Callable[[Practice], object],
    ) -> None:
        super().__init__(margin=GRID)
        self._workspace = workspace
        self._subject = subject
        self._interviews = interviews
        self._remove = remove
        self._practice: Practice | None = None
        self.fields: dict[Part, GrowingText] = {}
        self._pause = QTimer(self, singleShot=True, interval=_FEEDBACK_DELAY_MS)
        self._pause.timeout.connect(self._show_feedback)

    def show_practice(self, practice: Practice | None) -> None:
        if practice == self._practice:
            return
        self._practice = practice
        self.clear()
        if practice is None:
            return
        self.body.addLayout(_briefing(practice.question))
        if practice.carried_from:
            source = tr("From your answer for {application}.", application=practice.carried_from)
            self.body.addWidget(label(source, "small", "accent"))
        self.body.addWidget(holder(self._make_form(practice)))
        self._remarks = column(spacing=GRID // 2)
        self.follow_up = label(tone="accent")
        self.probe_button = button(tr("What would they ask next?"), self._probe, "quiet", "creation")
        self.probe_button.setEnabled(self._interviews.has_model())
        actions = row(self.probe_button, None)
        if practice.question.origin == "own" or practice.question.model:
            actions.addWidget(button(tr("Remove question"), lambda: self._practice and self._remove(self._practice)))
        self.body.addLayout(column(self._remarks, actions, self.follow_up))
        self._show_feedback()

    def _make_form(self, practice: Practice) -> QFormLayout:
        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.fields = {}
        wants_story = practice.question.wants_story
        parts: list[Part] = list(PART_TITLES) if wants_story else ["action"]
        for part in parts:
            name = tr(PART_TITLES[part]) if wants_story else tr("Your answer")
            lines = 1 if part != "action" else 3 if wants_story else 5
            self.fields[part] = field = GrowingText(name, getattr(practice.answer, part), min_lines=lines)
            field.setPlaceholderText(tr(_PROMPTS[part]) if wants_story else tr("Write it as you would say it."))
            field.edited.connect(self._keep)
            form.addRow(label(name, tone="muted", wrap=False), field)
        return form

    def _keep(self) -> None:
        if self._practice:
            answer = Answer(**{str(part): field.text() for part, field in self.fields.items()})
            self._practice = self._practice.replace(answer=answer)
            self.answered.emit(self._practice)
            self._pause.start()

    def _show_feedback(self) -> None:
        if not (self._practice and self._subject.dossier):
            return
        clear(self._remarks)
        for good, text in self._interviews.feedback(self._practice, self._subject.dossier):
            self._remarks.addWidget(label(f"✓ {text}" if good else f"→ {text}", tone="good" if good else "warning"))

    def _probe(self) -> None:
        practice, dossier = self._practice, self._subject.dossier
        if practice and dossier:
            self._workspace.run(
                self.follow_up,
                tr("Thinking of a follow-up"),
                lambda cancel, _progress: self._interviews.probe(practice, dossier, cancel),
                self.follow_up.setText,
            )


def _briefing(question: InterviewQuestion) -> QVBoxLayout:
    made = column(label(question.text, "heading"))
    if question.model:
        made.addWidget(label(tr("Asked by {model}", model=question.model), "small", "muted"))
    if question.why:
        made.addWidget(label(tr("Why they may ask: {why}", why=question.why), tone="muted"))
        made.addWidget(label(tr("How to answer: {advice}", advice=question.advice), tone="muted"))
    if question.evidence:
        card = Card(label(tr("Evidence to draw on"), "small", "muted"))
        for evidence in question.evidence:
            card.body.addWidget(label(f"{evidence.text} — {evidence.where}" if evidence.where else evidence.text))
        made.addWidget(card)
    elif question.origin != "own" and question.wants_story:
        made.addWidget(label(tr("Nothing in the resume answers this, so prepare it with care."), tone="warning"))
    return made
