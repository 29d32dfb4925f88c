"""Reading, keeping and correcting postings, and the lexicon that they are read with."""

from desktop.analysis.lexicon import Lexicon, Term, load_lexicon
from desktop.analysis.posting.inference import is_terse, with_inferred
from desktop.analysis.posting.parser import parse_posting
from desktop.analysis.term_index import spelling_key
from desktop.domain.base import now
from desktop.domain.posting import OwnTerm, Posting
from desktop.memory.database import Database
from desktop.memory.postings import PostingRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier

MOST_CHARACTERS = 100_000
_LONGEST_TERM = 80


class PostingService:
    def __init__(self, database: Database, notifier: Notifier) -> None:
        self._repository = PostingRepository(database)
        self._notifier = notifier
        self._lexicon: Lexicon | None = None

    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            self._lexicon = self._load_lexicon()
        return self._lexicon

    def parse(self, text: str) -> Posting:
        """Nothing is stored."""
        if not text.strip():
            raise UserError(tr("The posting is empty. Paste its text, or open a file that holds it."))
        if len(text) > MOST_CHARACTERS:
            raise UserError(
                tr("The posting is over {limit} characters. Keep only the one job.", limit=f"{MOST_CHARACTERS:,}")
            )
        posting = parse_posting(text, self.lexicon())
        return with_inferred(posting, self.lexicon(), self.all()) if is_terse(posting) else posting

    def add(self, posting: Posting) -> Posting:
        """A posting that is already saved is returned as it stands, with the user's corrections."""
        words = posting.text.split()
        for saved in self.all():
            if words and saved.label == posting.label and saved.text.split() == words:
                return saved
        self._repository.add(posting)
        self._notifier.publish(Changed("postings", posting.id))
        return posting

    def get(self, posting_id: str) -> Posting:
        return self._repository.get(posting_id)

    def all(self) -> list[Posting]:
        """Newest first."""
        return self._repository.all()

    def update(self, posting: Posting, *, origin: object = None) -> None:
        self._repository.update(posting)
        self._notifier.publish(Changed("postings", posting.id, origin))

    def set_trashed(self, posting_id: str, trashed: bool) -> None:
        """A trashed posting leaves the lists, but the drafts and applications that refer to it keep it."""
        self._repository.set_trashed(posting_id, now() if trashed else None)
        self._notifier.publish(Changed("postings", posting_id))

    def own_terms(self) -> list[OwnTerm]:
        return self._repository.terms()

    def save_term(self, term: OwnTerm, *, replacing: str = "") -> None:
        for spelling in (term.name, *term.aliases):
            if not any(map(str.isalnum, spelling_key(spelling))) or len(spelling) > _LONGEST_TERM:
                raise UserError(
                    tr("Each name needs a letter or digit, and at most {limit} characters.", limit=_LONGEST_TERM)
                )
        if unknown := [name for name in term.implies if self.lexicon().lookup(name) is None]:
            raise UserError(tr("“{name}” is not a known term. Add it first, or check its spelling.", name=unknown[0]))
        self._replace_term(replacing or term.name, term)

    def remove_term(self, name: str) -> None:
        self._replace_term(name, None)

    def _replace_term(self, name: str, term: OwnTerm | None) -> None:
        self._repository.replace_term(name, term)
        self._lexicon = self._load_lexicon()
        self._notifier.publish(Changed("postings"))

    def _load_lexicon(self) -> Lexicon:
        return load_lexicon(tuple(Term(t.name, t.aliases, t.category, implies=t.implies) for t in self.own_terms()))
