"""A review copy for a mentor, and their comments brought back as notes."""

from collections.abc import Mapping, Sequence

from desktop.domain.mentor import MentorNote
from desktop.memory.database import Database
from desktop.memory.mentor import MentorRepository
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService


class MentorService:
    def __init__(self, database: Database, notifier: Notifier, drafts: DraftService) -> None:
        self._repository = MentorRepository(database)
        self._notifier = notifier
        self._drafts = drafts

    def notes(self, draft_id: str) -> Mapping[str, Sequence[MentorNote]]:
        """The open ones, by the id of the item that they are about."""
        by_item: dict[str, list[MentorNote]] = {}
        for note in self._repository.open_notes(draft_id):
            by_item.setdefault(note.item_id, []).append(note)
        return by_item

    def dismiss(self, note_id: str) -> None:
        self._repository.set_dismissed(note_id, True)
        self._notifier.publish(Changed("mentor"))

    def restore(self, note_id: str) -> None:
        self._repository.set_dismissed(note_id, False)
        self._notifier.publish(Changed("mentor"))
