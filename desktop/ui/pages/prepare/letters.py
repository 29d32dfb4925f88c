"""Drafting and editing an application's cover letter and messages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from desktop.domain.application import Application
from desktop.domain.letter import LENGTH_TITLES, LETTER_TITLES, TONE_TITLES, Letter, LetterKind
from desktop.runtime.i18n import mark, sentences, series, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.letters import Drafted, LetterService
from desktop.ui.pages.prepare.subject import ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.saving import save_as
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_CHECK_DELAY_MS = 500
_PERSONAL: dict[LetterKind, str] = {
    "cover": mark("Why this employer? One sentence that only you could write."),
    "greeting": mark("Anything to add, such as when you can start?"),
    "outreach": mark("How did you come across this person?"),
    "follow_up": mark("Is there any news since you applied?"),
    "thanks": mark("What did you enjoy discussing?"),
}


class LettersTab(QWidget):
    def __init__(self, workspace: Workspace, subject: ChosenApplication, letters: LetterService) -> None:
        super().__init__()
        self._workspace = workspace
        self._subject = subject
        self._letters = letters
        self._letter: Letter | None = None
        self.kind = Choice(tr("Kind of letter"), LETTER_TITLES, "cover")
        self.length = Choice(tr("Length"), LENGTH_TITLES, "standard")
        self.tone = Choice(tr("Tone"), TONE_TITLES, "formal")
        self.recipient = _line(tr("Recipient's name"))
        self.personal = GrowingText(tr("Your own sentence"), min_lines=2)
        self._personal_hint = label(tone="muted")
        self.draft_button = button(tr("Draft"), self._draft, "primary")
        self.redo_button = button(tr("Reword this paragraph"), self._redraft, icon_name="refresh")
        self.subject_line = _line(tr("Subject"))
        self.editor = QPlainTextEdit(placeholderText=tr("Choose Draft, or write your own."), tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Letter"))
        self.doubts = label(tone="warning")
        self.export_button = button(tr("Export"), self._export, icon_name="export")
        self._sources = column()
        brief = (
            self.kind,
            row(self.length, self.tone),
            self.recipient,
            self._personal_hint,
            self.personal,
            self.draft_button,
        )
        side = ScrollColumn(*brief, self._sources, margin=0)
        side.setFixedWidth(GRID * 46)
        copy = button(tr("Copy"), self._copy, icon_name="content-copy")
        top = row(self.subject_line, self.redo_button, copy, self.export_button)
        layout = row(side, column(top, self.doubts, self.editor), spacing=GRID * 2)
        layout.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(layout)
        self._pause = QTimer(self, singleShot=True, interval=_CHECK_DELAY_MS)
        self._pause.timeout.connect(self._check)
        for edited in (self.recipient.textEdited, self.subject_line.textEdited, self.personal.edited):
            edited.connect(self._keep)
        for changed in (self.editor.textChanged, self.length.currentIndexChanged, self.tone.currentIndexChanged):
            changed.connect(self._keep)
        self.kind.currentIndexChanged.connect(self._refresh)
        subject.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        application = self._subject.application
        letter = self._letters.get(application, self.kind.currentData()) if application else None
        if letter and letter != self._letter:
            self._letter = None  # so that filling the fields is not taken for typing
            self.recipient.setText(letter.recipient)
            self.recipient.setVisible(letter.kind != "greeting")
            self.length.choose(letter.length)
            self.length.setVisible(letter.kind == "cover")
            self.tone.choose(letter.tone)
            self.personal.set_text(letter.personal)
            self._personal_hint.setText(tr(_PERSONAL[letter.kind]))
            self.subject_line.setText(letter.subject)
            self.editor.setPlainText(letter.text)
        self._letter = letter
        self._check()

    def _keep(self) -> None:
        if self._letter:
            self._letter = self._letter.replace(
                recipient=self.recipient.text(),
                personal=self.personal.text(),
                length=self.length.currentData(),
                tone=self.tone.currentData(),
                subject=self.subject_line.text(),
                text=self.editor.toPlainText(),
            )
            self._letters.save(self._letter)
            self._pause.start()

    def _check(self) -> None:
        letter, dossier = self._letter, self._subject.dossier
        clear(self._sources)
        doubts = self._letters.doubts(letter, dossier) if letter and dossier else []
        self.doubts.setText(tr("Not in the resume or your confirmed facts: {items}.", items=series(doubts)))
        self.doubts.setVisible(bool(doubts))
        self.draft_button.setText(tr("Draft again") if letter and letter.text.strip() else tr("Draft"))
        self.redo_button.setEnabled(bool(letter and letter.paragraphs))
        if claims := [claim for claim in letter.claims if claim.text in letter.text] if letter else []:
            self._sources.addWidget(label(tr("What it rests on"), "heading"))
        for claim in claims:
            worded = tr("Worded by {model}", model=claim.model) if claim.model else ""
            origin = " · ".join(filter(None, (claim.evidence.where, worded)))
            self._sources.addWidget(
                Card(label(claim.evidence.text), label(origin, "small", "muted") if origin else None)
            )

    def _draft(self) -> None:
        self._write(self._letters.draft)

    def _redraft(self) -> None:
        # Qt counts UTF-16 units, so the characters before the cursor are counted instead.
        before = self.editor.textCursor()
        before.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        position = len(before.selectedText())
        self._write(lambda application, letter, *task: self._letters.redraft(application, letter, position, *task))

    def _write(self, write: Callable[[Application, Letter, CancelToken, Progress], Drafted]) -> None:
        application, blank = self._subject.application, self._letter
        if not (application and blank):
            return

        def adopt(drafted: Drafted) -> None:
            replaced, cursor = (
                self._letters.get(application, blank.kind),
                self.editor.textCursor().block().blockNumber(),
            )
            self._put(drafted.letter.replace(recipient=replaced.recipient, personal=replaced.personal))
            if (block := self.editor.document().findBlockByNumber(cursor)).isValid():
                self.editor.setTextCursor(QTextCursor(block))
            undo = (tr("Undo"), lambda: self._put(replaced)) if replaced.text.strip() else None
            self._workspace.notify(sentences((tr("Drafted. Read it before you send it."), *drafted.notices)), undo)

        self._workspace.run(self, tr("Drafting the letter"), partial(write, application, blank), adopt)

    def _put(self, letter: Letter) -> None:
        self._letters.save(letter)
        self._refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.editor.toPlainText())
        self._workspace.notify(tr("Copied."))

    def _export(self) -> None:
        application, letter = self._subject.application, self._letter
        if not (application and letter):
            return
        name = f"{tr(LETTER_TITLES[letter.kind])} - {application.label}"
        write = partial(self._letters.export, application, letter)
        save_as(self, self._workspace, name, (".pdf", ".docx"), write, self._letters.folder())


def _line(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name)
    field.setAccessibleName(name)
    return field
