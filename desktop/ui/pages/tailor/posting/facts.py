"""A posting's title, company and other single facts, each open to correction."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from desktop.domain.posting import Degree, Posting, Seniority
from desktop.runtime.i18n import mark, tr
from desktop.ui.widgets.basics import label
from desktop.ui.widgets.choices import Choice

_UNSTATED = mark("Not stated")
_SENIORITIES: dict[Seniority | None, str] = {
    None: _UNSTATED,
    "intern": mark("Intern"),
    "junior": mark("Junior"),
    "mid": mark("Mid-level"),
    "senior": mark("Senior"),
    "lead": mark("Lead or manager"),
}
_DEGREES: dict[Degree | None, str] = {
    None: _UNSTATED,
    "secondary": mark("Secondary school"),
    "associate": mark("Associate degree"),
    "bachelor": mark("Bachelor's degree"),
    "master": mark("Master's degree"),
    "doctorate": mark("Doctorate"),
}
_YEARS: dict[int | None, str] = {None: _UNSTATED} | {years: str(years) for years in range(31)}


class FactsForm(QWidget):
    edited = Signal(str, object)  # a field of Posting, and its new value

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, QLineEdit] = {}
        self.choices = {
            "seniority": Choice(tr("Seniority"), _SENIORITIES, None),
            "min_years": Choice(tr("Minimum years"), _YEARS, None),
            "degree": Choice(tr("Degree"), _DEGREES, None),
        }
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        names = {"title": tr("Job title"), "company": tr("Company"), "location": tr("Location"), "salary": tr("Salary")}
        for field, name in names.items():
            self.texts[field] = line = QLineEdit(placeholderText=tr(_UNSTATED))
            line.setAccessibleName(name)
            line.textEdited.connect(partial(self._type, field))
            form.addRow(label(name, tone="muted", wrap=False), line)
        for field, choice in self.choices.items():
            choice.activated.connect(partial(self._choose, field))
            form.addRow(label(choice.accessibleName(), tone="muted", wrap=False), choice)

    def show_posting(self, posting: Posting) -> None:
        for field, line in self.texts.items():
            if line.text().strip() != getattr(posting, field):
                line.setText(getattr(posting, field))
                line.setCursorPosition(0)
        for field, choice in self.choices.items():
            choice.choose(getattr(posting, field))

    def _type(self, field: str, text: str) -> None:
        self.edited.emit(field, text.strip())

    def _choose(self, field: str, index: int) -> None:
        self.edited.emit(field, self.choices[field].itemData(index))
