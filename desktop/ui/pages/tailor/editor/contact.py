"""The editor of the contact details, the photo and the resume's language."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from desktop.domain.edit import SetField
from desktop.domain.resume import Contact
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes
from desktop.runtime.i18n import tr
from desktop.ui.pages.tailor.editor.fields import CONTACT_FIELDS
from desktop.ui.pages.tailor.editor.folding import Fold
from desktop.ui.pages.tailor.editor.inputs import Editing, FieldForm
from desktop.ui.pages.tailor.editor.notes import MentorNotes
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, row
from desktop.ui.widgets.choices import Choice

_LANGUAGES = {"en": "English", "zh": "中文"}


class ContactEditor(Fold):
    def __init__(self, editing: Editing, contact: Contact) -> None:
        super().__init__(editing, contact, prominent=True, movable=False)

    def reach(self, path: Sequence[str]) -> QWidget:
        self.set_open(True)
        return next(iter(self.form.inputs.values()))

    def use_photo(self, path: Path) -> None:
        self._editing.workspace.run(self, tr("Reading the photo"), lambda *_: _read_photo(path), self._set_photo)

    def _title(self) -> str:
        return tr("Contact details")

    def _build(self) -> QVBoxLayout:
        self.form = FieldForm(self._editing, self._item, CONTACT_FIELDS)
        self.form.setContentsMargins(0, 0, GRID * 3, 0)
        self._remove_photo = button(tr("Remove"), lambda: self._set_photo(""), "quiet")
        self.form.add(tr("Photo"), holder(row(button(tr("Choose…"), self._browse, "quiet"), self._remove_photo, None)))
        self._language = Choice(tr("Language of the resume"), _LANGUAGES, "en")
        self._language.activated.connect(self._set_language)
        self.form.add(tr("Language"), self._language)
        return column(self.form, MentorNotes(self._editing, self._item.id))

    def _fill(self) -> None:
        self.form.show_item(self._item)
        self._remove_photo.setVisible(bool(self._item.photo))
        self._language.choose(self._editing.workspace.require_draft().resume.language)

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Choose a photo"), "", f"{tr('Pictures')} (*.png *.jpg *.jpeg)")
        if name:
            self.use_photo(Path(name))

    def _set_photo(self, photo: str) -> None:
        edits = [SetField(item_id="contact", field="photo", value=photo)]
        shown = [SetField(item_id="design", field="show_photo", value=True)] if photo else []
        self._editing.apply(edits + shown, tr("Edit: {field}", field=tr("Photo")))

    def _set_language(self) -> None:
        edit = SetField(item_id="resume", field="language", value=self._language.currentData())
        self._editing.apply([edit], tr("Edit: {field}", field=tr("Language")))


def _read_photo(path: Path) -> str:
    from desktop.importers.readers.photo import encode_photo

    if photo := encode_photo(read_bytes(path)):
        return photo
    raise UserError(tr("{name} is not a photograph that can be read. Choose a JPEG or PNG photo.", name=path.name))
