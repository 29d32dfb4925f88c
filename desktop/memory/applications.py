"""Storing applications and the files that were sent."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select

from desktop.domain.application import Application, Place, Sending
from desktop.domain.interview import Debrief
from desktop.memory import application_search
from desktop.memory.database import Database
from desktop.memory.tables.applications import ApplicationRow, SendingRow, SentFileRow
from desktop.memory.tables.prepare import DebriefRow
from desktop.memory.tables.resumes import DraftRow, VersionRow
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_IN_TRASH = col(ApplicationRow.trashed_at).is_not(None)


class ApplicationRepository:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, *, trashed: bool = False) -> list[Application]:
        """Newest first."""
        return self._where(_IN_TRASH if trashed else ~_IN_TRASH)

    def get(self, application_id: str) -> Application:
        for application in self._where(col(ApplicationRow.id) == application_id):
            return application
        raise UserError(tr("That application no longer exists. Choose another on the Jobs page."))

    def for_posting(self, posting_id: str) -> Application | None:
        return next(iter(self._where(~_IN_TRASH & (col(ApplicationRow.posting_id) == posting_id))), None)

    def put(self, applications: Iterable[Application]) -> None:
        """Store the applications together, leaving their stored sendings as they are."""
        with self._database.session() as session:
            for application in applications:
                _store(session, application)
                _index(session, application)

    def add_sending(self, application: Application, sending: Sending, text: str, files: Mapping[str, bytes]) -> None:
        with self._database.session() as session:
            _store(session, application)
            session.add(
                SendingRow(
                    id=sending.id,
                    application_id=application.id,
                    version_id=sending.version_id,
                    at=sending.at,
                    sending=sending.model_dump_json(),
                    resume_text=text,
                )
            )
            session.flush()
            session.add_all(SentFileRow(sending_id=sending.id, name=name, data=data) for name, data in files.items())
            _index(session, application)

    def files(self, sending_id: str) -> dict[str, bytes]:
        query = select(SentFileRow.name, SentFileRow.data).where(SentFileRow.sending_id == sending_id)
        with self._database.session() as session:
            return dict(session.exec(query).all())

    def resume_text(self, sending_id: str) -> str:
        with self._database.session() as session:
            return session.exec(select(SendingRow.resume_text).where(SendingRow.id == sending_id)).one()

    def base_of(self, draft_id: str) -> tuple[str, str]:
        """The id and name of the base resume that a draft descends from, or of its oldest ancestor that is left."""
        with self._database.session() as session:
            draft = session.get(DraftRow, draft_id)
            while draft and draft.kind != "base" and (source := session.get(DraftRow, draft.source_id or "")):
                draft = source
        return (draft.id, draft.name) if draft else (draft_id, "")

    def search(self, query: str) -> dict[str, list[Place]]:
        with self._database.session() as session:
            return application_search.search(session, query)

    def set_trashed(self, application_ids: Iterable[str], at: datetime | None) -> None:
        query = select(ApplicationRow).where(col(ApplicationRow.id).in_(application_ids))
        with self._database.session() as session:
            for row in session.exec(query):
                row.trashed_at = at

    def empty_trash(self) -> None:
        with self._database.session() as session:
            application_search.remove(session, session.exec(select(ApplicationRow.id).where(_IN_TRASH)).all())
            session.exec(delete(ApplicationRow).where(_IN_TRASH))
        self._database.scrub()

    def _where(self, condition: ColumnElement[bool]) -> list[Application]:
        sent = select(SendingRow.application_id, SendingRow.sending, VersionRow.id).select_from(SendingRow)
        sent = sent.join(ApplicationRow).outerjoin(VersionRow, col(VersionRow.id) == SendingRow.version_id)
        stored = select(ApplicationRow.application).where(condition).order_by(col(ApplicationRow.created_at).desc())
        sendings: dict[str, list[Sending]] = defaultdict(list)
        with self._database.session() as session:
            for application_id, text, version_id in session.exec(sent.where(condition).order_by(col(SendingRow.at))):
                sending = Sending.model_validate_json(text)
                sendings[application_id].append(sending if version_id else sending.replace(version_id=""))
            applications = [Application.model_validate_json(text) for text in session.exec(stored)]
        return [each.model_copy(update={"sendings": tuple(sendings[each.id])}) for each in applications]


def _store(session: Session, application: Application) -> None:
    row = session.get(ApplicationRow, application.id)
    row = row or ApplicationRow(id=application.id, created_at=application.created_at, application="")
    row.posting_id = application.posting_id
    row.application = application.model_dump_json(exclude={"sendings"})
    session.add(row)
    session.flush()


def index_again(session: Session, application_id: str) -> None:
    """After a change to its interview notes."""
    if row := session.get(ApplicationRow, application_id):
        _index(session, Application.model_validate_json(row.application))


def _index(session: Session, application: Application) -> None:
    texts = session.exec(select(SendingRow.resume_text).where(SendingRow.application_id == application.id))
    row = session.get(DebriefRow, application.id)
    application_search.index(
        session, application, texts.all(), Debrief.model_validate_json(row.debrief).text if row else ""
    )
