"""Tracking applications, and keeping what was sent for each."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from desktop.analysis.tracking.duplicates import duplicates, job_key
from desktop.domain.application import Application, Move, Place, Sending, Status
from desktop.domain.base import now
from desktop.domain.draft import Draft, Version
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.memory.applications import ApplicationRepository
from desktop.memory.database import Database
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService

MOST_FILE_MEGABYTES = 50


class ApplicationService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        postings: PostingService,
        drafts: DraftService,
        versions: VersionService,
        memories: MemoryService,
        matching: MatchService,
    ) -> None:
        self._database = database
        self._stored = ApplicationRepository(database)
        self._notifier = notifier
        self._postings = postings
        self._drafts = drafts
        self._versions = versions
        self._memories = memories
        self._matching = matching

    def all(self, *, trashed: bool = False) -> list[Application]:
        """Newest first."""
        return self._stored.all(trashed=trashed)

    def get(self, application_id: str) -> Application:
        return self._stored.get(application_id)

    def for_posting(self, posting_id: str) -> Application | None:
        return self._stored.for_posting(posting_id)

    def search(self, query: str) -> dict[str, list[Place]]:
        """The ids of the applications that hold every word, each with where it holds them."""
        return self._stored.search(query)

    def duplicates(self, application: Application) -> list[Application]:
        return duplicates(application, self.all())

    def applied_before(self, posting_id: str) -> Application | None:
        """An application that has already gone out for this posting, or for what looks like the same job."""
        candidates = (self.for_posting(posting_id), *self.duplicates(_from_posting(self._postings.get(posting_id))))
        return next((each for each in candidates if each and each.reached("applied")), None)

    def files(self, sending: Sending) -> dict[str, bytes]:
        return self._stored.files(sending.id)

    def resume_text(self, sending: Sending) -> str:
        return self._stored.resume_text(sending.id)

    def create(self, company: str, role: str, link: str = "", posting_text: str = "") -> Application:
        """Add an application. A company or role that is left empty is read from the posting."""
        known = _from_posting(self._postings.parse(posting_text)) if posting_text.strip() else Application()
        application = known.replace(
            company=company.strip() or known.company,
            role=role.strip() or known.role,
            link=link.strip(),
            posting_id=None,
        )
        if not (application.company or application.role or application.link or application.posting_text):
            raise UserError(tr("An application needs a company, a role, a link or a posting."))
        self.add([application])
        return application

    def add(self, applications: Sequence[Application]) -> None:
        self._stored.put(applications)
        self._changed()

    def add_new(self, rows: Sequence[Application]) -> tuple[list[Application], list[tuple[Application, Application]]]:
        """Add those that are not stored yet. Returns them, and each of the others with its stored counterpart."""

        def identity(application: Application) -> object:
            return job_key(application), application.location.casefold(), application.applied_on

        with self._database.transaction():
            stored = {identity(each): each for each in self.all()}
            pairs = [(row, stored.get(identity(row))) for row in rows]
            new = [row for row, here in pairs if here is None]
            self.add(new)
        return new, [(row, here) for row, here in pairs if here]

    def record(self, version_id: str, posting_id: str, files: Mapping[str, bytes]) -> Application:
        """Keep a version and its files with the posting's application, which is made if there is none."""
        version, posting = self._versions.get(version_id), self._postings.get(posting_id)
        score = self._score(version.resume, posting)
        with self._database.transaction():
            return self._add_sending(self._application_for(posting), version, score, files)

    def record_draft(self, draft: Draft, files: Mapping[str, bytes]) -> Application | None:
        """Save the draft as a version and record that, in one transaction. Does nothing if it has no posting."""
        if draft.posting_id is None:
            return None
        posting = self._postings.get(draft.posting_id)
        score = self._score(draft.resume, posting)
        with self._database.transaction():
            return self._add_sending(self._application_for(posting), self._versions.save(draft.id), score, files)

    def attach(self, application_id: str, draft_id: str, paths: Sequence[Path]) -> Application:
        """Record a resume that the user sent in another way: a version of the draft, and the files that they chose."""
        files = {path.name: _read_sent(path) for path in paths}
        application, draft = self.get(application_id), self._drafts.get(draft_id)
        posting = self._posting_of(application) if application.posting_id or application.posting_text.strip() else None
        score = self._score(draft.resume, posting) if posting else None
        with self._database.transaction():
            if posting:
                self._link(application, posting)
            return self._add_sending(self.get(application_id), self._versions.save(draft_id), score, files)

    def draft_for(self, application_id: str, base_id: str) -> Draft:
        """The copy of a base resume for this application's posting, made if there is none yet."""
        application = self.get(application_id)
        posting = self._posting_of(application)
        with self._database.transaction():
            return self._drafts.for_posting(base_id, self._link(application, posting))

    def update(self, application_id: str, **changes: object) -> Application:
        """Only the named fields change, so an editor that is out of date undoes nobody else's work."""
        with self._database.transaction():
            before = self.get(application_id)
            after = before.replace(**changes)
            self._stored.put([after])
            interviewed = after.reached("interview")
            if after.posting_id and interviewed != (before.posting_id is not None and before.reached("interview")):
                self._memories.note_outcome(after.posting_id, interviewed)
        self._changed(application_id)
        return after

    def move(self, application_id: str, status: Status, *, after: Sequence[Move] = ()) -> Application:
        """Set the status, dated today. With `after`, the move follows that history instead of the stored one."""
        with self._database.transaction():
            application = self.get(application_id)
            start = application.replace(history=after or application.history)
            return self.update(application_id, history=start.moved(status, date.today()).history)

    def update_all(self, changes: Mapping[str, Mapping[str, object]]) -> None:
        """Several applications, by id, all together or not at all."""
        with self._database.transaction():
            for application_id, fields in changes.items():
                self.update(application_id, **fields)

    def set_trashed(self, application_ids: Sequence[str], trashed: bool) -> None:
        self._stored.set_trashed(application_ids, now() if trashed else None)
        self._changed()

    def empty_trash(self) -> None:
        self._stored.empty_trash()
        self._changed()

    def _score(self, resume: Resume, posting: Posting) -> int | None:
        """Matching can take seconds, so it is done before a transaction and never inside one."""
        return self._matching.match(resume, posting).score

    def _posting_of(self, application: Application) -> Posting:
        if application.posting_id:
            return self._postings.get(application.posting_id)
        read = self._postings.parse(application.posting_text)
        return read.replace(company=application.company or read.company, title=application.role or read.title)

    def _link(self, application: Application, posting: Posting) -> Posting:
        """Store the posting of an application that was typed in or imported, and so has only its text."""
        if application.posting_id is None:
            posting = self._postings.add(posting)
            self.update(application.id, posting_id=posting.id)
        return posting

    def _add_sending(
        self, application: Application, version: Version, score: int | None, files: Mapping[str, bytes]
    ) -> Application:
        """With files, a saved application becomes an applied one. Repeating the latest sending adds nothing."""
        if application.version_id == version.id and files.items() <= self.files(application.sendings[-1]).items():
            return application
        if files and application.status == "saved":
            application = application.moved("applied", date.today())
        base_id, base_name = self._stored.base_of(version.draft_id)
        sending = Sending(
            version_id=version.id,
            version_name=version.name,
            why=version.why,
            base_id=base_id,
            base_name=base_name or version.name,
            score=score,
            files=tuple(files),
        )
        self._stored.add_sending(application, sending, _text_of(version), files)
        self._database.make_durable()
        self._changed(application.id)
        return self.get(application.id)

    def _application_for(self, posting: Posting) -> Application:
        """The posting's application, or else one that the user saved by company and role, or else a new one."""
        if known := self.for_posting(posting.id):
            return known
        new = _from_posting(posting)
        for saved in self.duplicates(new):
            if saved.posting_id is None and saved.status == "saved":
                return saved.replace(posting_id=posting.id, posting_text=posting.text)
        return new

    def _changed(self, application_id: str | None = None) -> None:
        self._notifier.publish(Changed("applications", application_id))


def _read_sent(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > MOST_FILE_MEGABYTES * 10**6:
        raise UserError(tr("{path} is over {limit} MB. Choose a smaller file.", path=path, limit=MOST_FILE_MEGABYTES))
    return read_bytes(path)


def _text_of(version: Version) -> str:
    """The version as plain text, without its hidden items."""
    from desktop.exporters.layout.compose import compose
    from desktop.exporters.plain_text import write_text

    return write_text(compose(version.resume))


def _from_posting(posting: Posting) -> Application:
    return Application(
        company=posting.company,
        role=posting.title,
        location=posting.location,
        salary=posting.salary,
        posting_id=posting.id,
        posting_text=posting.text,
    )
