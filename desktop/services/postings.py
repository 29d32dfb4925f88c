"""Reading, keeping and correcting postings, and the lexicon that they are read with."""

from desktop.analysis.lexicon import Lexicon, Term, load_lexicon
from desktop.analysis.posting.parser import parse_posting
from desktop.domain.posting import Posting
from desktop.memory.database import Database
from desktop.memory.postings import PostingRepository
from desktop.services.changes import Changed, Notifier


class PostingService:
    def __init__(self, database: Database, notifier: Notifier) -> None:
        self._repository = PostingRepository(database)
        self._notifier = notifier

    def lexicon(self) -> Lexicon:
        return load_lexicon(tuple(Term(t.name, t.aliases, t.category, "", t.implies) for t in self._repository.terms()))

    def parse(self, text: str) -> Posting:
        return parse_posting(text, self.lexicon())

    def add(self, posting: Posting) -> Posting:
        self._repository.add(posting)
        self._notifier.publish(Changed("postings", posting.id))
        return posting

    def get(self, posting_id: str) -> Posting:
        return self._repository.get(posting_id)

    def all(self) -> list[Posting]:
        return self._repository.all()

    def update(self, posting: Posting) -> None:
        self._repository.update(posting)
        self._notifier.publish(Changed("postings", posting.id))
