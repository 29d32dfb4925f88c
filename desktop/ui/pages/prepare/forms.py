"""Answering the questions of an application form."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QMenu, QSpinBox, QWidget

from desktop.agent.dossier import Story
from desktop.agent.letters.forms import length_of
from desktop.domain.application import Application
from desktop.domain.interview import Answer, Practice
from desktop.runtime.i18n import tr
from desktop.services.letters import LetterService
from desktop.ui.pages.prepare.subject import ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, icon_button, label, restyle, row, without_mnemonic
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_LONGEST_LIMIT = 10_000
_EXAMPLES_OFFERED = 20
_MENU_CHARACTERS = 90


class FormsTab(QWidget):
    def __init__(self, workspace: Workspace, subject: ChosenApplication, letters: LetterService) -> None:
        super().__init__()
        self._workspace = workspace
        self._subject = subject
        self._letters = letters
        self._shown_for = ""
        self.fields: list[GrowingText] = []
        self.question = QLineEdit(placeholderText=tr("Paste a question from the application form"))
        self.question.setAccessibleName(self.question.placeholderText())
        self.question.returnPressed.connect(self._ask)
        self.limit = QSpinBox(maximum=_LONGEST_LIMIT, singleStep=50)
        self.limit.setSpecialValueText(tr("No limit"))
        self.limit.setAccessibleName(tr("Most words"))
        self.draft_button = button(tr("Draft an answer"), self._ask, "primary")
        self._cards = ScrollColumn(margin=0)
        top = row(self.question, label(tr("Most words"), tone="muted", wrap=False), self.limit, self.draft_button)
        layout = column(top, self._cards)
        layout.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(layout)
        subject.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._subject.application and self._subject.application.id != self._shown_for:
            self._refresh()

    def _refresh(self) -> None:
        self._cards.clear()
        self.fields = []
        if application := self._subject.application:
            self._shown_for = application.id
            for practice in self._letters.form_answers(application.id):
                self._cards.body.addWidget(self._card(application, practice))
        if not self.fields:
            hint = tr("Answers come from your resume and your earlier answers, and are kept for the next form.")
            self._cards.body.addWidget(label(hint, tone="muted"))

    def _card(self, application: Application, practice: Practice) -> Card:
        question, count = practice.question, label("", "small", "muted", wrap=False)
        self.fields.append(field := GrowingText(tr("Your answer"), practice.answer.action, min_lines=3))

        def show_count() -> None:
            length, limit = length_of(field.text()), practice.limit
            count.setText(tr("Length: {count}", count=f"{length} / {limit}" if limit else length))
            restyle(count, "tone", "warning" if 0 < limit < length else "muted")

        def keep(text: str) -> None:
            self._letters.keep_answer(application.id, practice.replace(answer=Answer(action=text)))
            show_count()

        def offer_examples(menu: QMenu) -> None:
            menu.clear()
            for story in self._subject.dossier.stories[:_EXAMPLES_OFFERED] if self._subject.dossier else ():
                text = story.text if len(story.text) <= _MENU_CHARACTERS else story.text[:_MENU_CHARACTERS] + "…"
                menu.addAction(without_mnemonic(text), partial(self._draft, question.text, practice.limit, story))

        field.edited.connect(keep)
        show_count()
        choose = button(tr("Choose an example"), lambda: None, "quiet")
        choose.setMenu(menu := QMenu(choose))
        menu.aboutToShow.connect(partial(offer_examples, menu))
        copy = button(tr("Copy"), lambda: self._copy(field.text()), "quiet", "content-copy")
        remove = icon_button("delete-outline", tr("Remove question"), partial(self._remove, application, question.id))
        source = tr("From your answer for {application}.", application=practice.carried_from)
        return Card(
            label(question.text, "heading"),
            *([label(question.advice, tone="warning")] if question.advice else []),
            *([label(source, "small", "muted")] if practice.carried_from else []),
            field,
            row(count, None, choose, copy, remove),
        )

    def _ask(self) -> None:
        self._draft(self.question.text(), self.limit.value())

    def _draft(self, question: str, limit: int, example: Story | None = None) -> None:
        application = self._subject.application
        if application is None:
            return

        def adopt(practice: Practice) -> None:
            replaced = self._stored(application, practice.question.id)
            self._put(application, practice)
            if self.question.text() == question:
                self.question.clear()
            if replaced and replaced.answer.text:
                undo = (tr("Undo"), partial(self._put, application, replaced))
                self._workspace.notify(tr("Drafted. Read it before you send it."), undo)

        self._workspace.run(
            self,
            tr("Drafting the answer"),
            lambda cancel, _progress: self._letters.answer(application, question, limit, cancel, example),
            adopt,
        )

    def _stored(self, application: Application, question_id: str) -> Practice | None:
        return next((p for p in self._letters.form_answers(application.id) if p.question.id == question_id), None)

    def _put(self, application: Application, practice: Practice) -> None:
        self._letters.keep_answer(application.id, practice)
        self._refresh()

    def _remove(self, application: Application, question_id: str) -> None:
        if practice := self._stored(application, question_id):
            self._letters.remove_answer(application.id, practice)
            self._refresh()
            self._workspace.notify(
                tr("The question was removed."), (tr("Undo"), partial(self._put, application, practice))
            )

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._workspace.notify(tr("Copied."))
