"""A copy for a mentor, and their comments brought back as notes."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from desktop.domain.draft import Why
from desktop.domain.edit import SetField
from desktop.domain.mentor import MentorNote
from desktop.domain.tree import own_fields, places
from desktop.memory.database import Database
from desktop.memory.mentor import MentorRepository
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes, write_atomically
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService


class MentorService:
    def __init__(self, database: Database, notifier: Notifier, drafts: DraftService) -> None:
        self._database = database
        self._repository = MentorRepository(database)
        self._notifier = notifier
        self._drafts = drafts

    def export_copy(self, draft_id: str, path: Path) -> None:
        from desktop.exporters.mentor_copy import write_mentor_copy

        write_atomically(path, write_mentor_copy(self._drafts.get(draft_id).resume))

    def import_comments(self, draft_id: str, path: Path) -> list[MentorNote]:
        """Returns the new notes. Those that an earlier import brought, even if dismissed since, do not come again."""
        from desktop.importers.mentor_copy import read_mentor_notes

        notes = read_mentor_notes(read_bytes(path), self._drafts.get(draft_id).resume)
        if not notes:
            raise UserError(tr("The file has no comments or changes. Check that it is the one your mentor sent back."))
        added = self._repository.add_new(draft_id, (note.replace(id=_id_of(note, draft_id)) for note in notes))
        self._notifier.publish(Changed("mentor", draft_id))
        return added

    def notes(self, draft_id: str) -> Mapping[str, Sequence[MentorNote]]:
        """The open ones, by the id of their item. A note whose item is gone falls to the resume as a whole."""
        notes = self._repository.open_notes(draft_id)
        if not notes:
            return {}
        resume = self._drafts.get(draft_id).resume
        by_item: dict[str, list[MentorNote]] = {item_id: [] for item_id in places(resume)}
        for note in notes:
            by_item.get(note.item_id, by_item[resume.id]).append(note)
        return {item_id: found for item_id, found in by_item.items() if found}

    def adopt(self, draft_id: str, note: MentorNote) -> Callable[[], None]:
        """Take the mentor's wording. Returns what puts the old wording and the note back."""
        before = self._drafts.get(draft_id).resume
        why = Why(reason=tr("Suggested by {author}.", author=note.author or tr("your mentor")))
        edit = SetField(item_id=note.item_id, field="text", value=note.proposal)
        with self._database.transaction():
            self._drafts.apply(draft_id, [edit], tr("Take a mentor's wording"), why=why)
            self.dismiss(note.id)

        def undo() -> None:
            old = own_fields(places(before)[note.item_id].item)["text"]
            with self._database.transaction():
                self._drafts.apply(draft_id, [edit.replace(value=old)], tr("Restore your own wording"))
                self.restore(note.id)

        return undo

    def dismiss(self, note_id: str) -> None:
        self._repository.set_dismissed(note_id, True)
        self._notifier.publish(Changed("mentor"))

    def restore(self, note_id: str) -> None:
        self._repository.set_dismissed(note_id, False)
        self._notifier.publish(Changed("mentor"))


def _id_of(note: MentorNote, draft_id: str) -> str:
    said = "\0".join((draft_id, note.item_id, note.author, note.proposal or note.text))
    return hashlib.blake2b(said.encode(errors="replace"), digest_size=8).hexdigest()
