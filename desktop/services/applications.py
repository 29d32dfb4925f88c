"""Tracking applications, and keeping what was sent for each."""

from collections.abc import Mapping, Sequence
from datetime import date

from desktop.analysis.tracking.duplicates import duplicates
from desktop.domain.application import Application, Place, Sending, Status
from desktop.domain.base import now
from desktop.domain.draft import Version
from desktop.domain.posting import Posting
from desktop.memory.applications import ApplicationRepository
from desktop.memory.database import Database
from desktop.services.changes import Changed, Notifier
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.postings import PostingService
from desktop.services.versions import VersionService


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

    def files(self, sending: Sending) -> dict[str, bytes]:
        return self._stored.files(sending.id)

    def resume_text(self, sending: Sending) -> str:
        return self._stored.resume_text(sending.id)

    def record(self, version_id: str, posting_id: str, files: Mapping[str, bytes]) -> Application:
        """Keep a sending with the posting's application, which is made if there is none."""
        application = self.for_posting(posting_id) or self._begun_for(self._postings.get(posting_id))
        return self.attach(application, version_id, files)

    def attach(self, application: Application, version_id: str, files: Mapping[str, bytes]) -> Application:
        """With files, a saved application becomes an applied one. Repeating the latest sending adds nothing."""
        if application.version_id == version_id and files.items() <= self.files(application.sendings[-1]).items():
            return application
        version = self._versions.get(version_id)
        base_id, base_name = self._stored.base_of(version.draft_id)
        sending = Sending(
            version_id=version.id,
            version_name=version.name,
            why=version.why,
            base_id=base_id,
            base_name=base_name or version.name,
            score=self._score(version, application),
            files=tuple(files),
        )
        if files and application.status == "saved":
            application = application.moved("applied", date.today())
        self._stored.add_sending(application, sending, _text_of(version), files)
        self._notifier.publish(Changed("applications", application.id))
        return self.get(application.id)

    def duplicates(self, application: Application) -> list[Application]:
        return duplicates(application, self.all())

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

    def add(self, applications: Sequence[Application]) -> None:
        self._stored.put(applications)
        self._notifier.publish(Changed("applications"))

    def update(self, application_id: str, *, origin: object = None, **changes: object) -> Application:
        """Only the named fields change, so an editor that is out of date undoes nobody else's work."""
        before = self.get(application_id)
        after = before.replace(**changes)
        self._stored.put([after])
        if after.posting_id and after.reached("interview") != before.reached("interview"):
            self._memories.note_outcome(after.posting_id, after.reached("interview"))
        self._notifier.publish(Changed("applications", application_id, origin))
        return after

    def move(self, application_id: str, status: Status) -> Application:
        return self.update(application_id, history=self.get(application_id).moved(status, date.today()).history)

    def set_trashed(self, application_ids: Sequence[str], trashed: bool) -> None:
        self._stored.set_trashed(application_ids, now() if trashed else None)
        self._notifier.publish(Changed("applications"))

    def empty_trash(self) -> None:
        self._stored.empty_trash()
        self._notifier.publish(Changed("applications"))

    def _begun_for(self, posting: Posting) -> Application:
        """A job that the user had saved by name is the same job when its posting arrives."""
        new = _from_posting(posting)
        for saved in self.duplicates(new):
            if saved.posting_id is None and saved.status == "saved":
                return saved.replace(posting_id=posting.id, posting_text=posting.text)
        return new

    def _score(self, version: Version, application: Application) -> int | None:
        if application.posting_id is None:
            return None
        return self._matching.match(version.resume, self._postings.get(application.posting_id)).score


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
