"""Storing runs and their timelines, the model's cached replies, and the chat."""

import json
from typing import Any

from pydantic_core import to_json
from sqlmodel import col, delete, exists, func, select, update

from desktop.domain.run import ChatMessage, Event, Run, Totals, Usage
from desktop.memory.database import Database
from desktop.memory.tables.resumes import DraftRow
from desktop.memory.tables.runs import CardRow, ChatRow, EventRow, QuestionRow, ReplyRow, RunRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

KEPT_TIMELINES = 200
_JSON_FIELDS = frozenset({"plan", "skipped", "notices", "files", "usage"})
_ACTIVE = ("queued", "running")


class RunRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, run: Run, owner: str) -> None:
        too_old = select(RunRow.id).order_by(col(RunRow.created_at).desc()).offset(KEPT_TIMELINES)
        with self._database.session() as session:
            session.add(RunRow(**_columns(dict(run)), owner=owner))
            session.exec(delete(EventRow).where(col(EventRow.run_id).in_(too_old)))

    def get(self, run_id: str) -> Run:
        with self._database.session() as session:
            row = session.get(RunRow, run_id)
        if row is None:
            raise UserError(tr("That run is no longer there. Start a new one."))
        return _run(row)

    def update(self, run_id: str, **fields: Any) -> None:
        """Writes these fields alone, since the window and the worker change one run side by side."""
        with self._database.session() as session:
            session.exec(update(RunRow).where(col(RunRow.id) == run_id).values(**_columns(fields)))

    def recent(self, draft_id: str | None = None, limit: int = KEPT_TIMELINES) -> list[Run]:
        query = select(RunRow).order_by(col(RunRow.created_at).desc()).limit(limit)
        with self._database.session() as session:
            return [_run(r) for r in session.exec(query.where(RunRow.draft_id == draft_id) if draft_id else query)]

    def active(self) -> list[tuple[Run, str]]:
        """Each with its owner, oldest first."""
        query = select(RunRow).where(col(RunRow.status).in_(_ACTIVE)).order_by(col(RunRow.created_at))
        with self._database.session() as session:
            return [(_run(row), row.owner) for row in session.exec(query)]

    def drafts_never_run(self) -> list[str]:
        query = select(DraftRow.id).where(
            col(DraftRow.posting_id).is_not(None),
            col(DraftRow.trashed_at).is_(None),
            col(DraftRow.version_id).is_(None),
            ~exists().where(col(RunRow.draft_id) == DraftRow.id),
        )
        with self._database.session() as session:
            return list(session.exec(query.order_by(col(DraftRow.updated_at))))

    def log(self, run_id: str, event: Event) -> None:
        with self._database.session() as session:
            session.add(EventRow(run_id=run_id, kind=event.kind, data=event.model_dump_json(exclude_defaults=True)))

    def timeline(self, run_id: str) -> list[Event]:
        query = select(EventRow.data).where(EventRow.run_id == run_id).order_by(col(EventRow.number))
        with self._database.session() as session:
            return [Event.model_validate_json(data) for data in session.exec(query)]

    def totals(self) -> Totals:
        with self._database.session() as session:
            runs = dict(session.exec(select(RunRow.status, func.count()).group_by(RunRow.status)).all())
            cards = dict(session.exec(select(CardRow.status, func.count()).group_by(CardRow.status)).all())
            refusals = session.exec(select(func.count()).where(EventRow.kind == "refused")).one()
            usages = session.exec(select(RunRow.usage)).all()
        return Totals(
            runs=runs.get("done", 0) + runs.get("failed", 0),
            succeeded=runs.get("done", 0),
            accepted=cards.get("accepted", 0),
            rejected=cards.get("rejected", 0),
            refusals=refusals,
            usage=sum(map(Usage.model_validate_json, usages), Usage()),
        )

    def purge(self, text: str) -> None:
        """Delete whatever holds this text. Any cached reply may have been shaped by it, so all of those go."""
        stored = json.dumps(text, ensure_ascii=False)[1:-1]
        with self._database.session() as session:
            session.exec(delete(ReplyRow))
            # A run that saw the text may also hold rewordings of it, so its whole timeline goes.
            saw_it = select(EventRow.run_id).where(col(EventRow.data).icontains(stored, autoescape=True))
            session.exec(delete(EventRow).where(col(EventRow.run_id).in_(saw_it)))
            for table in (CardRow, QuestionRow, ChatRow):
                session.exec(delete(table).where(col(table.data).icontains(stored, autoescape=True)))
            for row in session.exec(select(RunRow).where(col(RunRow.plan).icontains(stored, autoescape=True))):
                row.plan = to_json([call.replace(text="", old="") for call in _run(row).plan]).decode()


class ReplyRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        with self._database.session() as session:
            row = session.get(ReplyRow, key)
        return row.text if row else None

    def put(self, key: str, reply: str) -> None:
        with self._database.session() as session:
            session.merge(ReplyRow(key=key, text=reply))


class ChatRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, draft_id: str, message: ChatMessage) -> None:
        with self._database.session() as session:
            session.add(ChatRow(draft_id=draft_id, data=message.model_dump_json()))

    def latest(self, draft_id: str, limit: int) -> list[ChatMessage]:
        """Oldest first."""
        query = select(ChatRow.data).where(ChatRow.draft_id == draft_id).order_by(col(ChatRow.number).desc())
        with self._database.session() as session:
            return [ChatMessage.model_validate_json(data) for data in session.exec(query.limit(limit))][::-1]


def _columns(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: to_json(value).decode() if name in _JSON_FIELDS else value for name, value in fields.items()}


def _run(row: RunRow) -> Run:
    values = {name: getattr(row, name) for name in Run.model_fields}
    return Run(**{name: json.loads(value) if name in _JSON_FIELDS else value for name, value in values.items()})
