"""The Word files that resumes were imported from. A resume's design names its file by hash."""

import hashlib
from dataclasses import replace

from desktop.domain.align import counterparts, renamed
from desktop.domain.diff import edits_between
from desktop.domain.edit import Remove, SetField, apply_edits
from desktop.domain.original import ORIGINAL_TEMPLATE, Original
from desktop.domain.resume import Bullet, Resume
from desktop.domain.tree import places
from desktop.importers.result import Imported
from desktop.memory.database import Database
from desktop.memory.imports import ImportRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.text.emphasis import plain
from desktop.text.normalize import letters


class OriginalService:
    def __init__(self, database: Database, drafts: DraftService) -> None:
        self._database = database
        self._files = ImportRepository(database)
        self._drafts = drafts
        self._last_read: Imported | None = None  # a command exports a file without storing it

    def noted(self, imported: Imported) -> Imported:
        """A Word file's resume comes back with the file named in its design."""
        if imported.format != "docx":
            return imported
        design = imported.resume.design.replace(original=digest_of(imported))
        self._last_read = replace(imported, resume=imported.resume.replace(design=design))
        return self._last_read

    def keep(self, resume: Resume, draft_id: str, imported: Imported | None = None) -> None:
        """Store the file that the resume came from, by default the one just read."""
        imported = imported or self._just_read(resume)
        if imported:
            original = _original(imported, resume) if imported.format == "docx" else None
            self._files.put(digest_of(imported), draft_id, original)

    def of(self, resume: Resume) -> Original | None:
        stored = self._files.original(resume.design.original) if resume.design.original else None
        imported = self._just_read(resume)
        # Each import of a file gives new ids. Those that the resume has tell which import it comes from.
        if imported and (stored is None or {s.id for s in resume.sections} & places(imported.resume).keys()):
            return _original(imported, imported.resume)
        return stored

    def give(self, draft_id: str, imported: Imported) -> None:
        """Give a draft its Word file, and choose that as its template."""
        if imported.format != "docx":
            raise UserError(tr("“{name}” is not a Word file. Choose a DOCX.", name=imported.name))
        draft = self._drafts.get(draft_id)
        ids = counterparts(imported.resume, draft.resume)
        if 2 * sum(p.bullet.id in ids for p in imported.resume.passages()) < len(list(imported.resume.passages())):
            raise UserError(tr("“{name}” does not match this resume. Import it instead.", name=imported.name))
        edits = [
            SetField(item_id="design", field="original", value=digest_of(imported)),
            SetField(item_id="design", field="template", value=ORIGINAL_TEMPLATE),
        ]
        imported = replace(imported, resume=renamed(imported.resume, ids))
        with self._database.transaction():
            self.keep(imported.resume, draft.source_id or draft.id, imported)
            self._drafts.apply(draft_id, edits, tr("Change the template"))

    def _just_read(self, resume: Resume) -> Imported | None:
        last = self._last_read
        return last if last and last.resume.design.original == resume.design.original else None


def digest_of(imported: Imported) -> str:
    return hashlib.sha256(imported.data).hexdigest()


def _original(imported: Imported, checked: Resume) -> Original:
    """What the user mended while checking the import is how the file reads. Words that they typed are changes to it."""
    printed, read = letters("".join(fragment.text for fragment in imported.fragments)), places(imported.resume)
    items = places(checked)

    def is_typed(text: object) -> bool:
        return isinstance(text, str) and letters(plain(text)) not in printed

    retyped = [
        edit
        for edit in edits_between(checked, imported.resume)
        if isinstance(edit, SetField) and edit.field not in ("kind", "language", "start", "end")
        if is_typed(getattr(items[edit.item_id].item, edit.field))
    ]
    added = [
        Remove(item_id=item_id)
        for item_id, (item, _, _) in items.items()
        if item_id not in read and isinstance(item, Bullet) and is_typed(item.text)
    ]
    hidden = tuple(leftover.text for leftover in imported.leftovers if leftover.reason == "hidden")
    return Original(data=imported.data, resume=apply_edits(checked, [*retyped, *added]), hidden_texts=hidden)
