"""Stored memories."""

from collections.abc import Collection, Iterable

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, or_
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, select

from desktop.domain.base import new_id
from desktop.domain.memory import Content, Decision, Memory, Shelf, fingerprint
from desktop.memory.database import Database
from desktop.memory.tables.memories import MemoryRow, RejectionRow, ShelfRow

_CONTENT: TypeAdapter[Content] = TypeAdapter(Content)


class MemoryRepository:
    """Lists come newest first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, *memories: Memory) -> None:
        with self._database.session() as session:
            # A decision that is changed may move between these two.
            moved = {"feedback", "wording"} if any(isinstance(m.content, Decision) for m in memories) else set()
            _stamp(session, moved | {memory.shelf for memory in memories})
            for memory in memories:
                session.merge(_row(memory))
                if isinstance(memory.content, Decision) and not memory.content.accepted:
                    session.merge(RejectionRow(fingerprint=_fingerprint(memory.content)))

    def remove(self, memories: Collection[Memory]) -> None:
        with self._database.session() as session:
            _stamp(session, {memory.shelf for memory in memories})
            for memory in memories:
                session.exec(delete(MemoryRow).where(col(MemoryRow.id) == memory.id))

    def allow_again(self, decision: Decision) -> None:
        with self._database.session() as session:
            _stamp(session, ["feedback"])
            session.exec(delete(RejectionRow).where(col(RejectionRow.fingerprint) == _fingerprint(decision)))

    def get(self, ids: Collection[str]) -> list[Memory]:
        return self._select(col(MemoryRow.id).in_(ids))

    def on(self, *shelves: Shelf, limit: int | None = None) -> list[Memory]:
        return self._select(col(MemoryRow.shelf).in_(shelves), limit=limit)

    def pinned(self, shelf: Shelf) -> list[Memory]:
        return self._select(col(MemoryRow.shelf) == shelf, col(MemoryRow.pinned).is_(True))

    def about_items(self, item_ids: Collection[str]) -> list[Memory]:
        return self._select(col(MemoryRow.item_id).in_(item_ids))

    def accepted_for(self, posting_ids: Collection[str], limit: int) -> list[Memory]:
        found = self._select(col(MemoryRow.posting_id).in_(posting_ids), limit=limit)
        return [memory for memory in found if memory.shelf == "wording"]

    def containing(self, words: Iterable[str], *shelves: Shelf, limit: int) -> list[Memory]:
        conditions = [col(MemoryRow.text).contains(word.casefold(), autoescape=True) for word in words]
        return self._select(col(MemoryRow.shelf).in_(shelves), *conditions, limit=limit)

    def naming_any(self, terms: Collection[str], shelf: Shelf, limit: int) -> list[Memory]:
        conditions = [col(MemoryRow.text).contains(term.casefold(), autoescape=True) for term in terms]
        return self._select(col(MemoryRow.shelf) == shelf, or_(*conditions), limit=limit) if terms else []

    def texts(self, shelf: str) -> dict[str, str]:
        with self._database.session() as session:
            return dict(session.exec(select(MemoryRow.id, MemoryRow.text).where(MemoryRow.shelf == shelf)).all())

    def rejections(self) -> frozenset[str]:
        with self._database.session() as session:
            return frozenset(session.exec(select(RejectionRow.fingerprint)))

    def stamps(self) -> dict[str, str]:
        with self._database.session() as session:
            return dict(session.exec(select(ShelfRow.shelf, ShelfRow.stamp)).all())

    def _select(self, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Memory]:
        columns = select(MemoryRow.id, MemoryRow.content, MemoryRow.pinned, MemoryRow.at)
        with self._database.session() as session:
            rows = session.exec(columns.where(*conditions).order_by(col(MemoryRow.at).desc()).limit(limit)).all()
        return [
            Memory(id=memory_id, content=_CONTENT.validate_json(content), pinned=pinned, at=at)
            for memory_id, content, pinned, at in rows
        ]


def _row(memory: Memory) -> MemoryRow:
    decision = memory.content if isinstance(memory.content, Decision) else None
    return MemoryRow(
        id=memory.id,
        shelf=memory.shelf,
        at=memory.at,
        pinned=memory.pinned,
        text=memory.text.casefold(),
        content=memory.content.model_dump_json(),
        item_id=decision.item_id if decision else None,
        posting_id=decision.posting_id if decision else None,
    )


def _fingerprint(decision: Decision) -> str:
    return fingerprint(decision.before, decision.offered)


def _stamp(session: Session, shelves: Iterable[str]) -> None:
    for shelf in shelves:
        session.exec(insert(ShelfRow).prefix_with("OR REPLACE").values(shelf=shelf, stamp=new_id()))
