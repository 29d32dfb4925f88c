"""Every field of an import as a tree, with the doubtful ones and the unplaced text marked."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from desktop.domain.resume import Entry, Section, SectionKind
from desktop.exporters.layout.dates import format_period
from desktop.importers.fragment import Box
from desktop.importers.import_check import ImportCheck
from desktop.importers.result import Leftover
from desktop.runtime.i18n import mark, tr
from desktop.text.emphasis import plain
from desktop.ui.theme import icon, tokens

KIND_NAMES: dict[SectionKind, str] = {
    "summary": mark("Summary"),
    "work": mark("Experience"),
    "education": mark("Education"),
    "projects": mark("Projects"),
    "skills": mark("Skills"),
    "certificates": mark("Certificates"),
    "custom": mark("Other section"),
}
CONTACT_FIELDS = {
    "name": mark("Full name"),
    "credentials": mark("Credentials"),
    "headline": mark("Headline"),
    "email": mark("Email"),
    "phone": mark("Phone"),
    "location": mark("Location"),
}
_TITLES: dict[SectionKind, tuple[str, str]] = {
    "work": (mark("Job title"), mark("Employer")),
    "education": (mark("Degree"), mark("School")),
    "projects": (mark("Project"), mark("Made for")),
    "skills": (mark("Group"), mark("Organisation")),
    "certificates": (mark("Certificate"), mark("Issuer")),
}
_ENTRY_FIELDS = {"dates": mark("Dates"), "location": mark("Location"), "detail": mark("Detail"), "url": mark("Link")}
_REASONS = {
    "unplaced": mark("Not placed"),
    "hidden": mark("Hidden text"),
    "margin": mark("Page margin"),
    "label": mark("Label"),
}
_TO_CHECK = ("unplaced", "hidden")
_NAME_WIDTH = 190


class Field(NamedTuple):
    name: str
    text: str = ""
    item_id: str = ""
    key: str = ""
    boxes: tuple[Box, ...] = ()
    doubtful: bool = False
    leftover: Leftover | None = None
    cause: str = ""


class FieldTree(QTreeWidget):
    chosen = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Fields that were read"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.setColumnWidth(0, _NAME_WIDTH)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(lambda at: self.menu_wanted.emit(self.viewport().mapToGlobal(at)))
        self.currentItemChanged.connect(lambda: self.chosen.emit())
        self.fields: list[Field] = []
        self._rows: list[QTreeWidgetItem] = []

    @property
    def position(self) -> int:
        """Of the chosen field among `fields`, or -1."""
        row = self.currentItem()
        return int(row.data(0, Qt.ItemDataRole.UserRole)) if row else -1

    @property
    def field(self) -> Field | None:
        return self.fields[self.position] if self.position >= 0 else None

    def choose(self, position: int) -> None:
        self.setCurrentItem(self._rows[position])

    def show_check(self, check: ImportCheck) -> None:
        """Keeps the chosen field, or its place if it is gone."""
        chosen, position, scrolled = self.field, self.position, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.fields, self._rows = [], []
        parents = [self.invisibleRootItem()]
        for depth, field in _outline(check):
            del parents[depth + 1 :]
            parents.append(QTreeWidgetItem(parents[depth]))
            parents[-1].setData(0, Qt.ItemDataRole.UserRole, len(self.fields))
            self.fields.append(field)
            self._rows.append(parents[-1])
            self._draw(parents[-1], field, depth)
        self.expandAll()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if chosen:
            same = (i for i, f in enumerate(self.fields) if f.key and f[2:4] == chosen[2:4])
            self.choose(next(same, min(position, len(self.fields) - 1)))
        self.blockSignals(False)
        self.chosen.emit()

    def retype(self, text: str) -> None:
        """Show typing in the chosen field without building the tree again."""
        row, field = self._rows[self.position], self.fields[self.position]._replace(text=text, doubtful=False)
        self.fields[self.position] = field
        self._draw(row, field, depth=1 if row.parent() else 0)

    def _draw(self, row: QTreeWidgetItem, field: Field, depth: int) -> None:
        row.setText(0, tr("{name} (check)", name=field.name) if field.doubtful and field.key else field.name)
        row.setText(1, " ".join(plain(field.text).split()))
        row.setData(0, Qt.ItemDataRole.DecorationRole, icon("alert-outline", "warning") if field.doubtful else None)
        row.setForeground(0, QColor(tokens().warning if field.doubtful else tokens().muted))
        if depth == 0 or field.key == "title":
            font = QFont(self.font())
            font.setBold(True)
            for column in (0, 1)[bool(depth) :]:
                row.setFont(column, font)


def _outline(check: ImportCheck) -> Iterator[tuple[int, Field]]:
    """Each field with its depth in the tree."""
    contact = check.resume.contact
    yield from _left_out(check, tr("Left out"), *_TO_CHECK)
    yield 0, Field(tr("Contact"))
    for key, name in CONTACT_FIELDS.items():
        yield 1, _field(check, name, getattr(contact, key), contact.id, key)
    yield 1, _field(check, mark("Links"), "\n".join(contact.links), contact.id, "links")
    if details := "\n".join(f"{detail.label}: {detail.value}" for detail in contact.details):
        yield 1, _field(check, mark("Details"), details, contact.id, "details")
    for section in check.resume.sections:
        yield 0, _field(check, KIND_NAMES[section.kind], section.title, section.id, "title")
        for entry in section.entries:
            yield from _entry_fields(check, entry, section)
    yield from _left_out(check, tr("Not needed"), "margin", "label")


def _field(check: ImportCheck, name: str, text: str, item_id: str, key: str) -> Field:
    source = check.sources.get((item_id, key))
    doubtful = source.doubtful if source else key == "name" and not text
    boxes, cause = (source.boxes, source.cause) if source else ((), "")
    return Field(tr(name), text, item_id, key, boxes, doubtful, cause=cause)


def _entry_fields(check: ImportCheck, entry: Entry, section: Section) -> Iterator[tuple[int, Field]]:
    title, organization = _TITLES.get(section.kind, (mark("Title"), mark("Organisation")))
    usual = {"organization", "dates"} if section.kind in {"work", "education"} else set()
    values = dict(entry) | {"dates": format_period(entry, section.kind, "short", check.resume.language)}
    headed = bool(usual or entry.title or entry.organization or values["dates"] or not entry.bullets)
    if headed:
        yield 1, _field(check, title, entry.title, entry.id, "title")
    for key, name in {"organization": organization, **_ENTRY_FIELDS}.items():
        if values[key] or key in usual:
            yield 1 + headed, _field(check, name, values[key], entry.id, key)
    name = {"skills": mark("Skill"), "summary": mark("Paragraph")}.get(section.kind, mark("Bullet"))
    yield from ((1 + headed, _field(check, name, bullet.text, bullet.id, "text")) for bullet in entry.bullets)


def _left_out(check: ImportCheck, title: str, *reasons: str) -> Iterator[tuple[int, Field]]:
    if found := [one for one in check.leftovers if one.reason in reasons]:
        yield 0, Field(title)
    for one in found:
        yield 1, Field(tr(_REASONS[one.reason]), one.text, "", "", one.boxes, one.reason in _TO_CHECK, one)
