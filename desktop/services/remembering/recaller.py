"""What is worth remembering for one draft and one posting."""

from collections.abc import Iterator
from functools import lru_cache

from desktop.analysis.learning.budget import within
from desktop.analysis.learning.describe import describe
from desktop.analysis.learning.evidence import own_bullets, term_key, wanted_terms
from desktop.analysis.learning.wordings import wordings_of
from desktop.analysis.strategy import strategy_for
from desktop.domain.draft import Draft, DraftInfo
from desktop.domain.memory import Decision, KeptFact, KeptNote, Memory
from desktop.domain.pairing import counterpart_entries
from desktop.domain.posting import Posting
from desktop.domain.recall import Fact, InterviewNote, OwnWording, Recall, Strategy
from desktop.domain.resume import Resume
from desktop.domain.settings.layers import DEFAULT, LEARNED
from desktop.memory.carrying import PairRepository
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
        pairs: PairRepository,
        learner: Learner,
        examples: ExampleFinder,
        settings: SettingsService,
        drafts: DraftService,
        postings: PostingService,
    ) -> None:
        self._stored = stored
        self._pairs = pairs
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
            facts=_facts(self._with_twins_facts(known, draft) if draft else known, wanted, draft),
            evidence=own_bullets(draft.resume, self._others(draft), wanted, lexicon) if draft and wanted else (),
            wordings=self.wordings(draft.resume) if draft else (),
            notes=_notes(known, wanted, posting),
            examples=self._examples.find(posting, language, taste, settings.banned_words),
            taste=taste,
            strategy=strategy_for(posting, settings) if posting else Strategy(),
        )
        return within(recall, tokens)

    def wordings(self, resume: Resume) -> tuple[OwnWording, ...]:
        texts = {passage.bullet.id: passage.bullet.text for passage in resume.achievements()}
        decisions: dict[str, list[Decision]] = {}
        for memory in reversed(self._stored.about_items(texts)):
            if memory.shelf == "wording" and isinstance(memory.content, Decision):
                decisions.setdefault(memory.content.item_id, []).append(memory.content)
        rejected = self._learner.rejections()
        return tuple(own for item_id, made in decisions.items() for own in wordings_of(texts[item_id], made, rejected))

    def _with_twins_facts(self, known: list[tuple[str, Memory]], draft: Draft) -> list[tuple[str, Memory]]:
        """An answer that was given for the resume in the other language holds for the same job here."""
        twin = self._pairs.twin_of((draft.kind == "tailored" and draft.source_id) or draft.id)
        if twin is None:
            return known
        theirs = self._drafts.get(twin.id).resume
        jobs = {entry_id: entry.id for entry_id, entry in counterpart_entries(theirs, draft.resume).items()}

        def moved(memory: Memory) -> Memory:
            if (
                not isinstance(memory.content, KeptFact)
                or (fact := memory.content.fact).person != theirs.contact.person
            ):
                return memory
            fact = fact.replace(person="", entry_id=jobs.get(fact.entry_id or "", fact.entry_id))
            return memory.replace(content=KeptFact(fact=fact))

        return [(key, moved(memory)) for key, memory in known]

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
