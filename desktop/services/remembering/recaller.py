"""What is worth remembering for one draft and one posting."""

from collections.abc import Iterator
from functools import lru_cache

from desktop.analysis.learning.budget import within
from desktop.analysis.learning.describe import describe
from desktop.analysis.learning.evidence import own_bullets, term_key, wanted_terms
from desktop.analysis.strategy import strategy_for
from desktop.domain.draft import Draft, DraftInfo
from desktop.domain.memory import Decision, KeptFact, KeptNote, Memory
from desktop.domain.posting import Posting
from desktop.domain.recall import Fact, InterviewNote, OwnWording, Recall, Strategy
from desktop.domain.settings.layers import DEFAULT, LEARNED
from desktop.memory.memories import MemoryRepository
from desktop.services.drafts import DraftService
from desktop.services.postings import PostingService
from desktop.services.remembering.derived import Derived
from desktop.services.remembering.examples import ExampleFinder
from desktop.services.remembering.learner import Learner
from desktop.services.settings import SettingsService


class Recaller:
    def __init__(
        self,
        stored: MemoryRepository,
        learner: Learner,
        examples: ExampleFinder,
        settings: SettingsService,
        drafts: DraftService,
        postings: PostingService,
    ) -> None:
        self._stored = stored
        self._learner = learner
        self._examples = examples
        self._settings = settings
        self._drafts = drafts
        self._postings = postings
        self._about_terms = Derived(self._read_facts_and_notes)
        self._draft = lru_cache(maxsize=64)(self._read_draft)

    def recall(self, draft: Draft | None, posting: Posting | None, tokens: int) -> Recall:
        taste = self._learner.taste()
        self._learner.update_settings(taste)
        settings, sources = self._settings.resolve("rewrite", posting=posting)
        if sources["detail"] not in (DEFAULT, LEARNED) and settings.detail != "brief":
            taste = taste.replace(max_words=None)
        lexicon = self._postings.lexicon()
        wanted = wanted_terms(posting, lexicon) if posting else {}
        known = self._about_terms.at(*map(self._stored.stamps().get, ("fact", "note")), lexicon)
        language = draft.resume.language if draft else posting.language if posting else "en"
        recall = Recall(
            facts=_facts(known, wanted, draft),
            evidence=own_bullets(draft.resume, self._others(draft), wanted, lexicon) if draft and wanted else (),
            wordings=self._wordings(draft) if draft else (),
            notes=_notes(known, wanted, posting),
            examples=self._examples.find(posting, language, taste, settings.banned_words),
            taste=taste,
            strategy=strategy_for(posting, settings) if posting else Strategy(),
        )
        return within(recall, tokens)

    def _wordings(self, draft: Draft) -> tuple[OwnWording, ...]:
        """A tailored copy keeps the ids of its source's bullets, by which their earlier wordings are found."""
        memories = self._stored.about_items([passage.bullet.id for passage in draft.resume.achievements()])
        return tuple(
            OwnWording(before=made.before, text=made.final, typed=made.final not in (made.offered, *made.alternatives))
            for memory in memories
            if memory.shelf == "wording" and isinstance(made := memory.content, Decision)
        )

    def _others(self, draft: Draft) -> Iterator[Draft]:
        """The user's other resumes, without tailored copies, which may hold wording that was since corrected."""
        return (self._draft(info) for info in self._drafts.all() if info.kind != "tailored" and info.id != draft.id)

    def _read_draft(self, info: DraftInfo) -> Draft:
        return self._drafts.get(info.id)

    def _read_facts_and_notes(self) -> list[tuple[str, Memory]]:
        lexicon = self._postings.lexicon()
        keyed = []
        for memory in self._stored.on("fact", "note"):
            match memory.content:
                case KeptFact(fact=about) | KeptNote(note=about):
                    keyed.append((term_key(about.term, lexicon), memory))
        return keyed


def _facts(known: list[tuple[str, Memory]], wanted: dict[str, str], draft: Draft | None) -> tuple[Fact, ...]:
    """Those on the posting's terms, then the pinned, then those that hold for one of the draft's jobs."""
    entry_ids = {entry.id for entry in draft.resume.entries()} if draft else set()
    ranked = [
        ((key not in wanted, not memory.pinned), memory.content.fact)
        for key, memory in known
        if isinstance(memory.content, KeptFact)
        and (not draft or memory.content.fact.person in ("", draft.resume.contact.person))
        and (
            key in wanted
            or memory.pinned
            or not memory.content.fact.confirmed
            or memory.content.fact.entry_id in entry_ids
        )
    ]
    return tuple(fact for _, fact in sorted(ranked, key=lambda pair: pair[0]))


def _notes(
    known: list[tuple[str, Memory]], wanted: dict[str, str], posting: Posting | None
) -> tuple[InterviewNote, ...]:
    """The latest on each term, under the name that this posting gives it."""
    notes: dict[str, InterviewNote] = {}
    for key, memory in known:
        kept = memory.content
        if (
            isinstance(kept, KeptNote)
            and key not in notes
            and (key in wanted or (posting and kept.posting_id == posting.id))
        ):
            notes[key] = kept.note.replace(term=wanted.get(key, kept.note.term), label=describe(kept))
    return tuple(notes.values())
