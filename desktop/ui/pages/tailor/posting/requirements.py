"""One requirement as a line that opens into a small form."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.domain.posting import Category, Requirement, RequirementKind
from desktop.runtime.i18n import mark, series, tr
from desktop.text.splitting import split_list
from desktop.ui.widgets.basics import button, clear, column, icon_button, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import Card
from desktop.ui.widgets.text import GrowingText

KINDS: dict[RequirementKind, str] = {
    "required": mark("Required"),
    "preferred": mark("Preferred"),
    "soft": mark("Soft skills"),
}
_CATEGORIES: dict[Category, str] = {
    "skill": mark("Skill"),
    "experience": mark("Experience"),
    "degree": mark("Degree"),
    "licence": mark("Licence"),
    "language": mark("Language"),
    "permit": mark("Work permit"),
    "graduation": mark("Graduation year"),
    "detail": mark("Personal detail"),
}


class RequirementEditor(Card):
    saved = Signal(object)
    cancelled = Signal()

    def __init__(self, requirement: Requirement) -> None:
        self._requirement = requirement
        self.terms = QLineEdit(series(requirement.terms))
        self.terms.setAccessibleName(tr("Terms"))
        self.wording = GrowingText(tr("The posting's wording"), "" if requirement.inferred else requirement.text)
        self.kind = Choice(tr("Importance"), KINDS, requirement.kind)
        self.category = Choice(tr("Kind of requirement"), _CATEGORIES, requirement.category)
        self.save_button = button(tr("Save"), self._save, "primary")
        super().__init__(
            label(tr("Terms, with commas between. Any one of them meets it."), "small", "muted"),
            self.terms,
            self.wording,
            row(self.kind, self.category),
            row(self.save_button, button(tr("Cancel"), self._cancel, "quiet"), None),
        )
        self.terms.returnPressed.connect(self._save)

    def _save(self) -> None:
        terms = split_list(self.terms.text())
        text = self.wording.text().strip() or series(terms)
        if not text:
            self.terms.setFocus()
            return
        choices = {"kind": self.kind.currentData(), "category": self.category.currentData()}
        self.saved.emit(self._requirement.replace(terms=terms, text=text, stated=True, inferred=False, **choices))

    def _cancel(self) -> None:
        self.cancelled.emit()


class RequirementRow(QWidget):
    saved = Signal(object)
    removed = Signal(object)

    def __init__(self, requirement: Requirement) -> None:
        super().__init__()
        self.requirement = requirement
        self._box = column()
        self.setLayout(self._box)
        self._show_line()

    def edit(self) -> RequirementEditor:
        clear(self._box)
        editor = RequirementEditor(self.requirement)
        editor.saved.connect(self.saved)
        editor.cancelled.connect(self._show_line)
        self._box.addWidget(editor)
        editor.terms.setFocus()
        return editor

    def _show_line(self) -> None:
        clear(self._box)
        requirement = self.requirement
        name = requirement.text
        if len(requirement.choices) > 1:
            name = tr("One of: {terms}", terms=series(requirement.choices))
        elif requirement.choices:
            name = requirement.terms[0]
        words = column(label(name), spacing=0)
        if requirement.inferred:
            words.addWidget(label(requirement.text, "small", "muted"))
        elif requirement.category != "skill":
            words.addWidget(label(tr(_CATEGORIES[requirement.category]), "small", "muted"))
        line = row(
            words,
            icon_button("pencil-outline", tr("Correct “{name}”", name=name), self.edit),
            icon_button("close", tr("Remove “{name}”", name=name), lambda: self.removed.emit(requirement)),
            spacing=0,
        )
        line.setStretch(0, 1)
        self._box.addLayout(line)
