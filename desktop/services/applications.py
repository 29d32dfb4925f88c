"""Tracking applications, and keeping what was sent for each."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path

from desktop.analysis.tracking.duplicates import duplicates
from desktop.domain.application import Application, Move, Place, Sending, Status
from desktop.domain.base import now
from desktop.domain.draft import Version
from desktop.domain.posting import Posting
from desktop.memory.applications import ApplicationRepository
from desktop.memory.database import Database
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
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
        versions: VersionService,
        memories: MemoryService,
        matching: MatchService,
    ) -> None:
        self._database = database
        self._stored = ApplicationRepository(database)
        self._notifier = notifier
        self._postings = postings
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
        """What was left empty is read from the posting."""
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

    def record(self, version_id: str, posting_id: str, files: Mapping[str, bytes]) -> Application:
        """Keep a sending with the posting's application, which is made if there is none."""
        posting = self._postings.get(posting_id)
        return self._send(lambda: self.for_posting(posting_id) or self._begun_for(posting), version_id, posting, files)

    def attach(self, application_id: str, version_id: str, paths: Sequence[Path]) -> Application:
        """Keep a sending that the user reports, with the files that they point to."""
        files = {path.name: _read_sent(path) for path in paths}
        application = self.get(application_id)
        has_posting = application.posting_id or application.posting_text.strip()
        posting = self._postings.get(self.keep_posting(application_id)) if has_posting else None
        return self._send(lambda: self.get(application_id), version_id, posting, files)

    def keep_posting(self, application_id: str) -> str:
        """The id of the application's posting. One that was typed in or imported has only its text until now."""
        application = self.get(application_id)
        if application.posting_id:
            return application.posting_id
        read = self._postings.parse(application.posting_text)
        named = read.replace(company=application.company or read.company, title=application.role or read.title)
        posting = self._postings.add(named)
        self.update(application_id, posting_id=posting.id)
        return posting.id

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
        """`after` is an earlier history to go on from, in place of the present one."""
        application = self.get(application_id)
        start = application.replace(history=after or application.history)
        return self.update(application_id, history=start.moved(status, date.today()).history)

    def set_trashed(self, application_ids: Sequence[str], trashed: bool) -> None:
        self._stored.set_trashed(application_ids, now() if trashed else None)
        self._changed()

    def empty_trash(self) -> None:
        self._stored.empty_trash()
        self._changed()

    def _send(
        self, find: Callable[[], Application], version_id: str, posting: Posting | None, files: Mapping[str, bytes]
    ) -> Application:
        """With files, a saved application becomes an applied one. Repeating the latest sending adds nothing."""
        version = self._versions.get(version_id)
        base_id, base_name = self._stored.base_of(version.draft_id)
        sending = Sending(
            version_id=version.id,
            version_name=version.name,
            why=version.why,
            base_id=base_id,
            base_name=base_name or version.name,
            score=self._matching.match(version.resume, posting).score if posting else None,
            files=tuple(files),
        )
        text = _text_of(version)
        with self._database.transaction():
            application = find()
            if application.version_id == version_id and files.items() <= self.files(application.sendings[-1]).items():
                return application
            if files and application.status == "saved":
                application = application.moved("applied", date.today())
            self._stored.add_sending(application, sending, text, files)
        self._changed(application.id)
        return self.get(application.id)

    def _begun_for(self, posting: Posting) -> Application:
        """A job that the user had saved by name is the same job when its posting arrives."""
        new = _from_posting(posting)
        for saved in self.duplicates(new):
            if saved.posting_id is None and saved.status == "saved":
                return saved.replace(posting_id=posting.id, posting_text=posting.text)
        return new

    def _changed(self, application_id: str | None = None) -> None:
        self._database.after_transaction(lambda: self._notifier.publish(Changed("applications", application_id)))


def _read_sent(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > MOST_FILE_MEGABYTES * 10**6:
        raise UserError(tr("{path} is over {limit} MB. Choose a smaller file.", path=path, limit=MOST_FILE_MEGABYTES))
    return read_bytes(path)


def _text_of(version: Version) -> str:
    """As it was printed, without what was hidden."""
    from desktop.exporters.layout.compose import compose
    from desktop.exporters.plain_text import write_text

    return write_text(compose(version.resume))


def _from_posting(posting: Posting) -> Application:
    return Application(
        company=posting.company,
        role=posting.title,
        location=posting.location,
        posting_id=posting.id,
        posting_text=posting.text,
    )
