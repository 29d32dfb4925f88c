"""Storing a mentor's notes on a draft."""

from collections.abc import Iterable

from sqlmodel import col, func, select

from desktop.domain.mentor import MentorNote
from desktop.memory.database import Database
from desktop.memory.tables.prepare import MentorNoteRow


class MentorRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open_notes(self, draft_id: str) -> list[MentorNote]:
        query = (
            select(MentorNoteRow.note)
            .where(MentorNoteRow.draft_id == draft_id, col(MentorNoteRow.dismissed).is_(False))
            .order_by(col(MentorNoteRow.position))
        )
        with self._database.session() as session:
            return [MentorNote.model_validate_json(stored) for stored in session.exec(query)]

    def add_new(self, draft_id: str, notes: Iterable[MentorNote]) -> list[MentorNote]:
        """Returns those that were not there before, open or dismissed."""
        added: list[MentorNote] = []
        with self._database.session() as session:
            count = session.exec(select(func.count()).select_from(MentorNoteRow)).one()
            for note in notes:
                if session.get(MentorNoteRow, note.id) is None:
                    position = count + len(added)
                    session.add(
                        MentorNoteRow(id=note.id, draft_id=draft_id, position=position, note=note.model_dump_json())
                    )
                    added.append(note)
        return added

    def set_dismissed(self, note_id: str, dismissed: bool) -> None:
        with self._database.session() as session:
            if row := session.get(MentorNoteRow, note_id):
                row.dismissed = dismissed
