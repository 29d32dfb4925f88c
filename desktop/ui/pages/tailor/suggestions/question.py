"""Questions in place of claims: one that the user answers in words, and one that shows the line a yes applies."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from desktop.domain.resume import Resume
from desktop.domain.suggestion import Question, Suggestion
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.ui.widgets.basics import button, column, holder, label, row
from desktop.ui.widgets.containers import Card, reveal
from desktop.ui.widgets.text import DiffLabel, GrowingText


class QuestionCard(Card):
    confirmed = Signal(object, str, object)  # the question, the answer, and its job or project or None
    denied = Signal(object)
    put_off = Signal(object)

    def __init__(self, question: Question, resume: Resume) -> None:
        super().__init__(label(question.text), tone="warning")
        self.question = question
        self.where = QComboBox()
        self.where.setAccessibleName(tr("Where"))
        self.where.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        # Nothing is chosen in advance, or a fact would slip into the wrong job.
        self.where.setPlaceholderText(tr("Choose the job or project"))
        for entry in resume.visible().entries("work", "projects", "education"):
            self.where.addItem(entry.label, entry.id)
        self.where.addItem(tr("Elsewhere: add it to my skills"), None)
        needs_words = question.entry_id or question.item_id
        prompt = tr("Your answer, in a few words") if needs_words else tr("Details to print beside it, if any")
        self.answer = GrowingText(prompt, min_lines=2, submits=True)
        self.answer.submitted.connect(self._confirm)
        self.save_button = button(tr("Save answer"), self._confirm, "primary")
        self._hint = label(tr("Choose where this was."), size="small", tone="bad")
        self._form = holder(column(self.where, self._hint, self.answer))
        self.yes_button = button(tr("Answer") if question.item_id else tr("Yes"), self._open)
        self.no_button = button(
            tr("Nothing to add") if question.item_id else tr("No"), lambda: self.denied.emit(question)
        )
        later = button(tr("Not now"), lambda: self.put_off.emit(question), "quiet")
        self.body.addWidget(self._form)
        self.body.addLayout(row(self.yes_button, self.save_button, self.no_button, None, later))
        self._asks_where = question.entry_id is not None and question.item_id is None
        self.where.setVisible(self._asks_where)
        self._hint.hide()
        self._form.hide()
        self.save_button.hide()

    def _open(self) -> None:
        self._form.show()
        self.save_button.show()
        self.yes_button.hide()
        reveal(self)
        (self.where if self._asks_where else self.answer).setFocus()

    def _confirm(self) -> None:
        if self._asks_where and self.where.currentIndex() < 0:
            self._hint.show()
            self.where.setFocus()
        else:
            entry_id = self.where.currentData() if self._asks_where else self.question.entry_id
            self.confirmed.emit(self.question, self.answer.text(), entry_id)


class OfferCard(Card):
    decided = Signal(object, bool, object)  # the question, the answer, and the user's own wording or None
    put_off = Signal(object)

    def __init__(self, question: Question, offer: Suggestion) -> None:
        super().__init__(label(question.text), tone="warning")
        self.question = question
        self._offer = offer
        self.editor = GrowingText(tr("Your wording"), offer.after, submits=True)
        self.editor.submitted.connect(lambda: self._decide(True))
        self.editor.hide()
        self.yes_button = button(tr("Yes, use this"), lambda: self._decide(True))
        self.no_button = button(tr("No"), lambda: self._decide(False))
        self.edit_button = button(tr("Edit"), self._edit, "quiet")
        later = button(tr("Not now"), lambda: self.put_off.emit(question), "quiet")
        evidence = label("\n".join(offer.evidence[:1]), "small", "muted")
        for part in (DiffLabel(plain(offer.before), plain(offer.after)), self.editor, evidence):
            self.body.addWidget(part)
        evidence.setVisible(bool(offer.evidence))
        self.body.addLayout(row(self.yes_button, self.no_button, self.edit_button, None, later))

    def _edit(self) -> None:
        self.editor.show()
        self.editor.setFocus()

    def _decide(self, is_true: bool) -> None:
        text = self.editor.text()
        self.decided.emit(self.question, is_true, None if text == self._offer.after else text)
