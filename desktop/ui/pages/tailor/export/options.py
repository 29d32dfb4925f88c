"""What to export, under which name, and where."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QWidget

from desktop.exporters.formats import Format
from desktop.runtime.i18n import mark, tr
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import column, icon_button, label, row

_FORMATS: dict[Format, str] = {
    "pdf": mark("PDF, to send"),
    "docx": mark("Word (DOCX), to edit"),
    "txt": mark("Plain text, for web forms"),
    "md": mark("Markdown"),
    "json": mark("JSON Resume"),
}


class ExportOptions(QWidget):
    content_changed = Signal()
    target_changed = Signal()

    def __init__(self, first_format: Format) -> None:
        super().__init__()
        self.formats = {format: _tick(tr(title)) for format, title in _FORMATS.items()}
        self.formats[first_format].setChecked(True)
        self.letter = _tick(tr("Include the cover letter"))
        self.mask_contact = _tick(tr("Mask contact details, for sharing"))
        self.replace = _tick(tr("Replace files of the same name"))
        self.name, self.folder = QLineEdit(), QLineEdit()
        self.name.setAccessibleName(tr("File name"))
        self.folder.setAccessibleName(tr("Folder"))
        browse = icon_button("folder-open-outline", tr("Choose a folder"), self._browse)
        groups = (
            (label(tr("Formats"), "heading"), *self.formats.values()),
            (label(tr("Content"), "heading"), self.letter, self.mask_contact),
            (label(tr("File name"), "heading"), self.name),
            (label(tr("Folder"), "heading"), row(self.folder, browse), self.replace),
        )
        self.setLayout(column(*(column(*parts, spacing=GRID * 3 // 4) for parts in groups), None, spacing=GRID * 2))
        for tick in (*self.formats.values(), self.letter, self.mask_contact):
            tick.toggled.connect(self.content_changed)
        for changed in (self.name.textChanged, self.folder.textChanged, self.replace.toggled):
            changed.connect(self.target_changed)

    @property
    def chosen_formats(self) -> tuple[Format, ...]:
        return tuple(format for format, tick in self.formats.items() if tick.isChecked())

    @property
    def chosen_folder(self) -> Path:
        """A name alone is a folder in the user's home. Windows puts quotes around a copied path."""
        typed = self.folder.text().strip().strip('"')
        return Path.home() / (typed[2:] if typed[:2] in ("~", "~/", "~\\") else typed)

    def _browse(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, tr("Choose a folder"), str(self.chosen_folder)):
            self.folder.setText(str(Path(chosen)))


def _tick(text: str) -> QCheckBox:
    made = QCheckBox(text)
    made.setAccessibleName(text)
    return made
