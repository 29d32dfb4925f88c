"""The interview that gives someone with no resume a first one: a few questions on each job, course or project."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QStackedWidget, QWidget

from desktop.agent.interview.first_resume import Experience, Kind, bullets_of, first_resume
from desktop.domain.resume import Contact, Resume
from desktop.runtime.i18n import mark, tr
from desktop.text.language import Language
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import ScrollColumn
from desktop.ui.widgets.text import GrowingText


class _Script(NamedTuple):
    add: str
    heading: str
    title: str
    organization: str
    did: str
    achieved: str


_SCRIPTS: dict[Kind, _Script] = {
    "work": _Script(
        mark("Add a job"),
        mark("Tell me about a job. Part-time and unpaid work count."),
        mark("Position"),
        mark("Employer"),
        mark("What did you do on a usual day? Say how many or how often, if you know."),
        mark("What did you make better, or get trusted with? What came of it?"),
    ),
    "education": _Script(
        mark("Add a school"),
        mark("Tell me about a school or course."),
        mark("Degree"),
        mark("School"),
        mark("Which piece of coursework taught you most? What did you do in it?"),
        mark("Did you earn a prize, a scholarship or a good grade?"),
    ),
    "projects": _Script(
        mark("Add a project"),
        mark("Tell me about a project, from a class, a club or your own time."),
        mark("Project"),
        mark("Made for"),
        mark("What did you yourself make or do?"),
        mark("Who used it, or what came of it?"),
    ),
}
_CONTACT = {"name": mark("Full name"), "email": mark("Email"), "phone": mark("Phone"), "location": mark("Location")}
_STAGES = {"worker": mark("I have been working"), "student": mark("I am a student or a new graduate")}


class ExperiencePage(ScrollColumn):
    def __init__(self, kind: Kind) -> None:
        script = _SCRIPTS[kind]
        super().__init__(label(tr(script.heading), "heading"), margin=0)
        self._kind = kind
        form, self.facts = _form(script.title, script.organization, mark("Dates"))
        self.facts[-1].setPlaceholderText(tr("Mar 2022 - Present"))
        self.body.addLayout(form)
        self.answers: list[GrowingText] = []
        for question in (
            script.did,
            script.achieved,
            mark("Which tools or skills did you use? Separate them with commas."),
        ):
            self.answers.append(answer := GrowingText(tr(question), min_lines=2))
            answer.setPlaceholderText("")
            answer.edited.connect(self._show_bullets)
            self.body.addLayout(column(label(tr(question)), answer, spacing=GRID // 2))
        self.preview = label(tr("Answer in your own words. The lines for your resume appear here."), tone="muted")
        self.body.addWidget(self.preview)

    def experience(self) -> Experience:
        return Experience(
            self._kind, *(field.text() for field in self.facts), *(field.text() for field in self.answers)
        )

    def _show_bullets(self) -> None:
        self.preview.setText("\n".join(f"• {bullet}" for bullet in bullets_of(self.experience())))


class InterviewDialog(QDialog):
    """Closing it keeps whatever was answered."""

    def __init__(self, parent: QWidget, language: Language, on_done: Callable[[Resume], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Write a first resume"))
        self.resize(GRID * 88, GRID * 76)
        self._language = language
        self._on_done = on_done
        self.pages: list[ExperiencePage] = []
        form, self.contact = _form(*_CONTACT.values())
        self.stage = Choice(tr("Where you are now"), _STAGES, "worker")
        form.addRow(label(tr("Where you are now"), tone="muted", wrap=False), self.stage)
        intro = label(
            tr("A few questions about each job, course or project will give you a resume to edit."), tone="muted"
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(holder(column(label(tr("First, who are you?"), "heading"), intro, form, None)))
        self._back = button(tr("Back"), lambda: self._show(self._stack.currentIndex() - 1), "quiet")
        self.next_button = button(tr("Next"), self._next, "primary")
        self._adders = holder(
            row(*(button(tr(script.add), partial(self.add, kind)) for kind, script in _SCRIPTS.items()))
        )
        self.finish_button = button(tr("Open in the editor"), self.accept)
        buttons = row(self._back, self._adders, None, self.finish_button, self.next_button)
        self.setLayout(column(self._stack, buttons, margin=GRID * 3, spacing=GRID * 2))
        self.finished.connect(self._finish)
        self._show(0)

    def add(self, kind: Kind) -> None:
        self.pages.append(page := ExperiencePage(kind))
        self._show(self._stack.addWidget(page))
        page.facts[0].setFocus()

    def _next(self) -> None:
        if self._stack.currentIndex() < len(self.pages):
            self._show(self._stack.currentIndex() + 1)
            return
        kinds: tuple[Kind, ...] = ("education", "projects", "work") if self._is_student else ("work", "education")
        asked = {page.experience().kind for page in self.pages}
        if kind := next((kind for kind in kinds if kind not in asked), None):
            self.add(kind)
        else:
            self.accept()

    def _show(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self._back.setVisible(index > 0)
        self._adders.setVisible(index > 0)

    @property
    def _is_student(self) -> bool:
        return bool(self.stage.currentData() == "student")

    def _finish(self, result: int) -> None:
        contact = Contact().replace(**{name: f.text().strip() for name, f in zip(_CONTACT, self.contact, strict=True)})
        told = [page.experience() for page in self.pages]
        if result == QDialog.DialogCode.Accepted or contact != Contact() or not all(each.is_empty for each in told):
            self._on_done(first_resume(contact, told, is_student=self._is_student, language=self._language))


def _form(*titles: str) -> tuple[QFormLayout, list[QLineEdit]]:
    form, fields = QFormLayout(), [QLineEdit() for _ in titles]
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, field in zip(titles, fields, strict=True):
        field.setAccessibleName(tr(title))
        form.addRow(label(tr(title), tone="muted", wrap=False), field)
    return form, fields
