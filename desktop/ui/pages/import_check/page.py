"""The original on one side, and on the other the fields that were read from it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QSplitter, QStackedLayout, QWidget

from desktop.domain.resume import Resume
from desktop.importers.fragment import Box
from desktop.importers.import_check import DoubtfulLine, ImportCheck
from desktop.importers.result import Imported
from desktop.runtime.i18n import sentences, tr
from desktop.services.imports import LABELLING_TASK, ImportService
from desktop.services.models import ModelService
from desktop.ui.pages.import_check.fields import FieldTree
from desktop.ui.pages.import_check.mends import MENDS, Choice, choices, typed
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import button, column, holder, icon_button, label, row, set_tooltip, without_mnemonic
from desktop.ui.widgets.containers import Card, EmptyState
from desktop.ui.widgets.pdf_view import Mark, PdfView
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace


class ImportCheckPage(QWidget):
    def __init__(self, workspace: Workspace, imports: ImportService, models: ModelService) -> None:
        super().__init__()
        self._workspace, self._imports, self._models = workspace, imports, models
        self._imported = Imported(Resume())
        self.check = ImportCheck.of(self._imported)
        self._earlier: list[ImportCheck] = []
        self._typing = False
        self._build_parts()
        self._lay_out()
        self.tree.chosen.connect(self._show_field)
        self.tree.menu_wanted.connect(lambda at: self._offer(self._choices(), at))
        self.tree.activated.connect(lambda: self.editor.setFocus())
        self.editor.edited.connect(self._type)
        self.editor.submitted.connect(self.tree.setFocus)
        self.original.clicked.connect(self._choose_at)
        QShortcut(QKeySequence("F8"), self, self._next_doubt)

    def enter(self, imported: Imported) -> None:
        self._imported, self._earlier = imported, []
        self._pages.setCurrentIndex(1)
        self._title.setText(tr("Check {name}", name=imported.name) if imported.name else tr("Check the pasted text"))
        self.warnings.setText(sentences(imported.warnings))
        self.warnings.setVisible(bool(imported.warnings))
        self.seen_before.setVisible(imported.earlier_draft_id is not None)
        self.original.show_pdf(b"")
        self.original.setVisible(bool(imported.page_sizes))
        self.tree.clear()
        self._show(ImportCheck.of(imported))
        self._workspace.run(
            self, "", lambda cancel, _: self._imports.original(imported, cancel), partial(self._show_pdf, imported)
        )

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _build_parts(self) -> None:
        self.original = PdfView(tr("The original"))
        self.tree = FieldTree()
        self.editor = GrowingText(tr("Choose a field to correct it here"), min_lines=2, submits=True)
        self.mend_buttons = {
            key: button(tr(text), partial(self._mend, key), "quiet", icon) for key, (text, icon) in MENDS.items()
        }
        self.finish_button = button(tr("Use this resume"), self._finish, "primary")
        self.next_button = button(tr("Next to check"), self._next_doubt, icon_name="alert-outline")
        set_tooltip(self.next_button, "F8")
        self.label_button = button(tr("Let the model label doubtful lines"), self._label, "quiet")
        self.undo_button = icon_button("undo", tr("Undo"), self.undo)
        self.summary, self.warnings, self._title = label(tone="muted"), label(tone="warning"), label(size="title")
        self.cause = label(tone="warning")
        self.open_earlier_button = button(tr("Open that resume"), lambda: self._open(self._imported.earlier_draft_id))
        told = label(tr("You have imported this file before."), wrap=False)
        self.seen_before = Card(row(told, None, self.open_earlier_button), tone="accent")

    def _lay_out(self) -> None:
        head = row(column(self._title, self.summary, spacing=0), button(tr("Cancel"), self._leave), self.finish_button)
        head.setStretch(0, 1)
        tools = row(self.next_button, self.label_button, None, self.undo_button)
        fields = column(tools, self.tree, self.cause, self.editor, row(*self.mend_buttons.values(), None, spacing=0))
        fields.setContentsMargins(GRID, 0, 0, 0)
        halves = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        halves.addWidget(self.original)
        halves.addWidget(holder(fields))
        halves.setSizes([1000, 1000])
        whole = column(head, self.seen_before, self.warnings, halves, margin=GRID * 2)
        whole.setStretchFactor(halves, 1)
        advice = tr("Import a resume, and check here how it was read.")
        back = button(tr("Go to Resumes"), self._leave, "primary")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(EmptyState("file-search-outline", tr("Nothing to check"), advice, back))
        self._pages.addWidget(holder(whole))

    def _show_pdf(self, imported: Imported, data: bytes) -> None:
        if imported is self._imported:
            self.original.show_pdf(data)
            self._mark_original()

    def _change(self, check: ImportCheck) -> None:
        self._earlier.append(self.check)
        self._show(check)

    def _show(self, check: ImportCheck) -> None:
        self.check = check
        self.tree.show_check(check)
        self.label_button.setVisible(any(check.doubtful_lines()) and self._has_model())

    def _has_model(self) -> bool:
        model = self._models.for_task(LABELLING_TASK)
        return model is not None and self.check.resume.language in model.languages

    def _show_field(self) -> None:
        field, self._typing = self.tree.field, False
        self.editor.set_text(field.text if field else "")
        self.editor.setReadOnly(not (field and field.key))
        self._show_state()

    def _show_state(self) -> None:
        doubts = sum(field.doubtful for field in self.tree.fields)
        self.summary.setText(
            tr("To check: {count}. Click a field to see where it came from.", count=doubts)
            if doubts
            else tr("Nothing looks doubtful. Click a field to see where it came from.")
        )
        chosen = self.tree.field
        self.cause.setText(chosen.cause if chosen and chosen.doubtful else "")
        self.cause.setVisible(bool(self.cause.text()))
        self.next_button.setEnabled(bool(doubts))
        self.undo_button.setEnabled(bool(self._earlier))
        offered = self._choices()
        for key, mend_button in self.mend_buttons.items():
            texts = [choice.text for choice in offered if choice.mend == key]
            mend_button.setEnabled(bool(texts))
            set_tooltip(mend_button, texts[0] if len(texts) == 1 else "")
        self._mark_original()

    def _mark_original(self) -> None:
        chosen = self.tree.field
        marks = self._marks(chosen.boxes, "accent") if chosen else []
        doubts = [box for field in self.tree.fields if field.doubtful and field is not chosen for box in field.boxes]
        self.original.set_marks(marks + self._marks(doubts, "warning"), reveal=bool(marks))

    def _marks(self, boxes: Sequence[Box], tone: Tone) -> list[Mark]:
        placed = map(self._imported.on_paper, boxes)
        return [Mark(box.page, box.left, box.top, box.width, box.bottom - box.top, tone) for box in placed]

    def _choose_at(self, page: int, x: float, y: float) -> None:
        for position, field in enumerate(self.tree.fields):
            for box in map(self._imported.on_paper, field.boxes):
                if box.page == page and box.left - 2 <= x <= box.right + 2 and box.top - 1 <= y <= box.bottom + 1:
                    self.tree.choose(position)
                    return

    def _next_doubt(self) -> None:
        if doubts := [position for position, field in enumerate(self.tree.fields) if field.doubtful]:
            self.tree.choose(next((position for position in doubts if position > self.tree.position), doubts[0]))

    def _type(self, text: str) -> None:
        if (field := self.tree.field) and field.key:
            self._earlier += [] if self._typing else [self.check]
            self.check, self._typing = typed(self.check, field, text), True
            self.tree.retype(text)
            self._show_state()

    def _choices(self) -> list[Choice]:
        field = self.tree.field
        return list(choices(self.check, field, self.editor.textCursor().position())) if field else []

    def _mend(self, key: str) -> None:
        offered = [choice for choice in self._choices() if choice.mend == key]
        if len(offered) == 1:
            self._apply(offered[0])
        else:
            self._offer(offered, self.mend_buttons[key].mapToGlobal(self.mend_buttons[key].rect().bottomLeft()))

    def _offer(self, offered: list[Choice], at: QPoint) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        moves = menu.addMenu(tr("Move to")) if {"move"} < {choice.mend for choice in offered} else menu
        for choice in offered:
            action = (moves if choice.mend == "move" else menu).addAction(without_mnemonic(choice.text))
            action.triggered.connect(lambda _=False, choice=choice: self._apply(choice))
        menu.popup(at)

    def _apply(self, choice: Choice) -> None:
        self._change(choice.apply())
        self.tree.setFocus()

    def _label(self) -> None:
        if notice := self._models.privacy_notice(LABELLING_TASK):
            self._workspace.notify(notice, action=(tr("Send"), self._start_labelling), tone="warning")
        else:
            self._start_labelling()

    def _start_labelling(self) -> None:
        job = partial(self._imports.label_lines, list(self.check.doubtful_lines()), self.check.resume)
        self._workspace.run(self, tr("Labelling doubtful lines"), job, self._take_labels)

    def _take_labels(self, labels: dict[DoubtfulLine, str]) -> None:
        check, changed = self.check, 0
        for line, chosen in labels.items():
            before, check = check, check.labelled(line, chosen)
            changed += check is not before
        if changed:
            self._change(check)
            self._workspace.notify(tr("Lines that the model moved: {count}.", count=changed), (tr("Undo"), self.undo))
        else:
            self._workspace.notify(tr("The model would change nothing."))

    def _finish(self) -> None:
        imported, resume = self._imported, self.check.resume
        self.finish_button.setEnabled(False)

        def adopt(*_: object) -> str:
            return self._imports.adopt(imported, resume).id

        self._workspace.run(self, "", adopt, self._open, self._not_adopted)

    def _not_adopted(self, error: BaseException) -> None:
        self.finish_button.setEnabled(True)
        self._workspace.fail(error)

    def _open(self, draft_id: str | None) -> None:
        self.finish_button.setEnabled(True)
        self._pages.setCurrentIndex(0)
        self._workspace.open_draft(draft_id)
        self._workspace.go("tailor")
        if (draft := self._workspace.draft) and draft.resume.design.original and not draft.resume.design.template:
            show = partial(self._workspace.go, "tailor", tab="design")
            self._workspace.notify(
                tr("To keep the design of your Word file, choose My original."), (tr("Design"), show)
            )

    def _leave(self) -> None:
        self._workspace.go("resumes")
