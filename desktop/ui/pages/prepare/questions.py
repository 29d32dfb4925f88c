"""The list of likely questions, beside the one that is being practised."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from desktop.domain.interview import LEVEL_TITLES, Practice
from desktop.runtime.i18n import tr
from desktop.services.interviews import Asked, InterviewService
from desktop.ui.pages.prepare.practice import PracticePanel
from desktop.ui.pages.prepare.subject import ChosenApplication
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.saving import save_as
from desktop.ui.workspace import Workspace

_QUESTION = Qt.ItemDataRole.UserRole


class QuestionsTab(QWidget):
    def __init__(self, workspace: Workspace, subject: ChosenApplication, interviews: InterviewService) -> None:
        super().__init__()
        self._workspace = workspace
        self._subject = subject
        self._interviews = interviews
        self._application_id = ""
        self._practices: dict[str, Practice] = {}
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setSpacing(2)
        self.list.setAccessibleName(tr("Questions"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.currentItemChanged.connect(self._select)
        self.own = QLineEdit(placeholderText=tr("Add a question of your own"))
        self.own.setAccessibleName(tr("Add a question of your own"))
        self.own.returnPressed.connect(self._add_own)
        self.panel = PracticePanel(workspace, subject, interviews, self._remove)
        self.panel.answered.connect(self._save)
        self.count = label(tone="muted", wrap=False)
        self.more_button = button(tr("More from the model"), self._ask_more, icon_name="creation")
        self.export_button = button(tr("Export prep sheet"), self._export, "primary")
        both = row(column(self.list, self.own), self.panel, spacing=GRID * 2)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        layout = column(row(self.count, None, self.more_button, self.export_button), both)
        layout.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(layout)
        subject.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self, wanted: str | None = None) -> None:
        application, dossier = self._subject.application, self._subject.dossier
        application_id = application.id if application else ""
        practices = (
            self._interviews.practices(application_id, self._subject.questions, dossier.answers) if dossier else []
        )
        for widget in (self.more_button, self.export_button, self.own):
            widget.setEnabled(dossier is not None)
        if (application_id, practices) != (self._application_id, list(self._practices.values())):
            self._application_id = application_id
            self._practices = {practice.question.id: practice for practice in practices}
            self._fill(wanted or self._selected())
        self._show_count()

    def _fill(self, wanted: str) -> None:
        self.list.blockSignals(True)
        self.list.clear()
        items = {}
        for level, title in LEVEL_TITLES.items():
            if of_level := [p for p in self._practices.values() if p.question.level == level]:
                _heading(tr(title), self.list)
            for practice in of_level:
                items[practice.question.id] = item = QListWidgetItem(_line(practice), self.list)
                item.setData(_QUESTION, practice.question.id)
        if items:
            self.list.setCurrentItem(items.get(wanted, next(iter(items.values()))))
        self.list.blockSignals(False)
        self._select()

    def _selected(self) -> str:
        item = self.list.currentItem()
        return (item.data(_QUESTION) if item else None) or ""

    def _select(self) -> None:
        self.panel.show_practice(self._practices.get(self._selected()))

    def _show_count(self) -> None:
        answered = sum(bool(practice.answer.text) for practice in self._practices.values())
        progress = tr("{answered} of {count} answered", answered=answered, count=len(self._practices))
        self.count.setText(progress if self._practices else tr("Reading the resume and the posting…"))

    def _save(self, practice: Practice) -> None:
        self._interviews.save(self._application_id, practice)
        self._practices[practice.question.id] = practice
        self.list.currentItem().setText(_line(practice))
        self._show_count()

    def _add_own(self) -> None:
        """Add the typed question, at the level of the selected one."""
        beside = self._practices.get(self._selected())
        level = beside.question.level if beside else "basic"
        added = self._interviews.add_own(self._application_id, self.own.text(), level)
        self.own.clear()
        self._refresh(added.question.id)

    def _remove(self, practice: Practice) -> None:
        application_id = self._application_id

        def undo() -> None:
            self._interviews.save(application_id, practice)
            self._refresh(practice.question.id)

        self._interviews.remove(application_id, practice.question.id)
        self._refresh()
        self._workspace.notify(tr("The question was removed."), (tr("Undo"), undo))

    def _ask_more(self) -> None:
        application_id, dossier = self._application_id, self._subject.dossier
        if not self._interviews.has_model():
            choose = (tr("Choose a model"), lambda: self._workspace.go("settings", tab="models"))
            self._workspace.notify(tr("No model is installed. These questions need none, but more do."), choose)
        elif dossier:
            self._workspace.run(
                self,
                tr("Thinking of questions"),
                lambda cancel, progress: self._interviews.ask_more(application_id, dossier, cancel, progress),
                self._show_more,
            )

    def _show_more(self, asked: Asked) -> None:
        self._refresh(asked.questions[0].id if asked.questions else None)
        added = tr("Questions added: {count}.", count=len(asked.questions))
        self._workspace.notify(
            " ".join(asked.notices or [added if asked.questions else tr("The model has no more to ask.")])
        )

    def _export(self) -> None:
        application, dossier, practices = self._subject.application, self._subject.dossier, [*self._practices.values()]
        if not (application and dossier):
            return
        write = partial(self._interviews.export_sheet, dossier, practices)
        save_as(self, self._workspace, f"{tr('Interview prep')} - {application.label}", (".pdf", ".docx"), write)


def _heading(title: str, questions: QListWidget) -> None:
    item = QListWidgetItem(title, questions)
    font = item.font()
    font.setBold(True)
    item.setFont(font)
    item.setFlags(Qt.ItemFlag.NoItemFlags)


def _line(practice: Practice) -> str:
    return f"✓ {practice.question.text}" if practice.answer.text else practice.question.text
