"""What the app remembers of the user: recording it, recalling it, and letting them correct it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from desktop.analysis.learning.budget import RECALL_TOKENS
from desktop.analysis.learning.describe import describe
from desktop.analysis.learning.evidence import term_key
from desktop.domain.base import new_id
from desktop.domain.draft import Draft
from desktop.domain.memory import Decision, KeptFact, KeptNote, Memory, Preference, Rating, Shelf
from desktop.domain.posting import Posting
from desktop.domain.recall import Fact, InterviewNote, Recall
from desktop.domain.resume import Entry, Resume
from desktop.domain.suggestion import Suggestion
from desktop.memory.carrying import PairRepository
from desktop.memory.database import Database
from desktop.memory.health import explained
from desktop.memory.memories import MemoryRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.models import ModelService
from desktop.services.postings import PostingService
from desktop.services.remembering.corrections import corrected, echoes, texts_of
from desktop.services.remembering.derived import Derived
from desktop.services.remembering.examples import ExampleFinder, posting_gist
from desktop.services.remembering.indexer import Indexer
from desktop.services.remembering.learner import Learner
from desktop.services.remembering.recaller import Recaller
from desktop.services.remembering.recorder import Recorder
from desktop.services.settings import SettingsService

LIST_LIMIT = 500
_SEARCH_LIKENESS = 0.3
_INDEXED: tuple[Shelf, ...] = ("wording", "feedback", "fact", "note")


class MemoryService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        settings: SettingsService,
        models: ModelService,
        drafts: DraftService,
        postings: PostingService,
    ) -> None:
        self._database = database
        self._notifier = notifier
        self._settings = settings
        self._models = models
        self._drafts = drafts
        self._postings = postings
        self._stored = MemoryRepository(database)
        self._postings_stamp = new_id()
        self._postings_by_id = Derived(lambda: {posting.id: posting for posting in postings.all()})
        self._learner = Learner(self._stored, settings)
        self._recorder = Recorder(self._stored, drafts, lambda: settings.get("learning"))
        self._indexer = Indexer(database.folder, models.embedder, self._index_stamps, self._index_texts)
        examples = ExampleFinder(self._stored, self._indexer, self._known_postings)
        self._recaller = Recaller(
            self._stored, PairRepository(database), self._learner, examples, settings, drafts, postings
        )
        self._purges: list[Callable[[str], None]] = []
        notifier.subscribe(self._hear)

    def recall(self, draft: Draft | None, posting: Posting | None, *, tokens: int = RECALL_TOKENS) -> Recall:
        return self._recaller.recall(draft, posting, tokens)

    def typed_in(self, resume: Resume) -> set[str]:
        """The texts of those of its bullets that the user worded themselves."""
        return {own.text for own in self._recaller.wordings(resume) if own.typed and own.text == own.before}

    def record(
        self,
        suggestion: Suggestion,
        decision: Literal["accepted", "rejected"],
        *,
        draft_id: str | None,
        posting_id: str | None,
        final_text: str | None = None,
        reason: str = "",
        run_id: str | None = None,
        sweep: bool = False,
    ) -> None:
        """`final_text` is the user's edit, or the alternative that they chose."""
        accepted = decision == "accepted"
        self._recorder.record(
            Decision(
                id=suggestion.id,
                kind=suggestion.kind,
                accepted=accepted,
                before=suggestion.before,
                offered=suggestion.after,
                final=(final_text or suggestion.after) if accepted else "",
                alternatives=suggestion.alternatives,
                structural=bool(suggestion.structure),
                sweep=sweep,
                reason=reason,
                source=suggestion.source,
                item_id=suggestion.item_id,
                draft_id=draft_id,
                posting_id=posting_id,
                run_id=run_id,
            )
        )
        self._changed()

    def retract(self, suggestion_id: str) -> None:
        with self._database.transaction():
            self._recorder.retract(suggestion_id)
        self._changed()

    def rate_run(self, run_id: str, good: bool) -> None:
        if self._settings.get("learning"):
            self._put(Memory(id=f"run-{run_id}", content=Rating(subject_id=run_id, good=good)))

    def note_outcome(self, posting_id: str, reached_interview: bool) -> None:
        self._put(Memory(id=f"outcome-{posting_id}", content=Rating(subject_id=posting_id, good=reached_interview)))

    def note_interview(self, posting_id: str | None, term: str, kind: Literal["strength", "gap"], text: str) -> Memory:
        note = InterviewNote(term=_required(term), kind=kind, text=text.strip())
        memory = Memory(content=KeptNote(note=note, posting_id=posting_id))
        self._put(memory)
        return memory

    def interview_notes(self) -> list[Memory]:
        """Newest first."""
        return self._stored.on("note")

    def remember(self, fact: Fact) -> None:
        """Store a fact. A yes replaces an earlier no to the same term, and the other way round."""
        lexicon = self._postings.lexicon()
        key = term_key(_required(fact.term), lexicon)
        superseded = [
            memory
            for memory in self._stored.on("fact")
            if isinstance(memory.content, KeptFact)
            and term_key((old := memory.content.fact).term, lexicon) == key
            and old.person in ("", fact.person)
            and (old.confirmed != fact.confirmed or (old.text, old.entry_id) == (fact.text, fact.entry_id))
        ]
        with self._database.transaction():
            self._stored.remove(superseded)
            self._put(Memory(id=fact.id, content=KeptFact(fact=fact)))

    def facts(self) -> list[Fact]:
        return [memory.content.fact for memory in self._stored.on("fact") if isinstance(memory.content, KeptFact)]

    def jobs(self) -> dict[str, tuple[str, Entry]]:
        """The jobs and projects that a fact can belong to, by id, each with its person."""
        resumes = [self._drafts.get(info.id).resume for info in self._drafts.all() if info.kind != "tailored"]
        return {e.id: (r.contact.person, e) for r in resumes for e in r.entries("work", "projects") if e.label}

    def preferences(self, query: str = "") -> list[Memory]:
        self._learner.update_settings(self._learner.taste())
        words = query.casefold().split()
        near = self._indexer.nearest("preference", query, 10) if words else {}
        return [
            memory
            for memory in self._learner.preferences()
            if all(word in describe(memory.content).casefold() for word in words)
            or near.get(memory.id, 0) >= _SEARCH_LIKENESS
        ]

    def search(self, query: str, *shelves: Shelf) -> list[Memory]:
        """Those that hold every word of the query, pinned and newest first, then those that are like it."""
        exact = self._stored.containing(query.split(), *shelves, limit=LIST_LIMIT)
        found = {memory.id: memory for memory in sorted(exact, key=lambda memory: not memory.pinned)}
        if query.strip():
            near = {key: value for shelf in shelves for key, value in self._indexer.nearest(shelf, query, 10).items()}
            alike = self._stored.get([key for key, likeness in near.items() if likeness >= _SEARCH_LIKENESS])
            found |= {memory.id: memory for memory in sorted(alike, key=lambda memory: -near[memory.id])}
            self._indexer.refresh()
        return list(found.values())

    def events_behind(self, memory: Memory) -> list[Memory]:
        return self._stored.get(memory.content.decision_ids) if isinstance(memory.content, Preference) else []

    def pin(self, memory: Memory, pinned: bool) -> None:
        """A pinned preference is stored. An unpinned one is learned afresh from the decisions."""
        if isinstance(memory.content, Preference) and not pinned:
            self._stored.remove([memory])
            self._changed()
        else:
            self._put(memory.replace(pinned=pinned))

    def correct(self, memory: Memory, values: Mapping[str, str]) -> None:
        """Change the parts that `editable_parts` names, or a fact's `entry_id`. A corrected preference is pinned."""
        is_preference = isinstance(memory.content, Preference)
        self._put(memory.replace(content=corrected(memory.content, values), pinned=memory.pinned or is_preference))

    def on_forget(self, callback: Callable[[str], None]) -> None:
        """The callback removes a text from its owner's caches and checkpoints."""
        self._purges.append(callback)

    def forget(self, memories: Sequence[Memory]) -> None:
        """Erase memories everywhere. A preference takes its rejections along, which taught nothing else."""
        behind = (event for memory in memories for event in self.events_behind(memory))
        going = [*memories, *(e for e in behind if isinstance(e.content, Decision) and not e.content.accepted)]
        with self._database.transaction():
            for memory in memories:
                if isinstance(memory.content, Preference):
                    self._learner.unlearn(memory.content)
                if isinstance(memory.content, KeptFact):
                    going += echoes(memory.content, self._stored.on("wording", "feedback"))
                if isinstance(memory.content, Decision) and not memory.content.accepted:
                    self._stored.allow_again(memory.content)
            self._stored.remove(going)
            self._recorder.drop_undone()
            for text in {text for memory in going for text in texts_of(memory.content)}:
                for purge in self._purges:
                    purge(text)
            self._learner.update_settings(self._learner.taste())
            self._changed()
        # The database first: it holds the text, and deleting a file that is in use can fail.
        self._database.scrub()
        with explained(self._database.folder):
            self._models.forget()
            self._indexer.erase()

    def update_index(self) -> None:
        """Wait until the index holds everything."""
        self._indexer.refresh().result()

    def close(self) -> None:
        self._indexer.close()

    def _put(self, memory: Memory) -> None:
        self._stored.put(memory)
        self._changed()

    def _changed(self) -> None:
        self._notifier.publish(Changed("memory"))

    def _hear(self, change: Changed) -> None:
        if change.topic == "postings":
            self._postings_stamp = new_id()
        elif self._recorder.follow(change):
            self._changed()

    def _known_postings(self) -> dict[str, Posting]:
        return self._postings_by_id.at(self._postings_stamp)

    def _index_stamps(self) -> dict[str, object]:
        stamps = self._stored.stamps()
        own = {str(shelf): stamps.get(shelf, "") for shelf in _INDEXED}
        return {"postings": self._postings_stamp, **own, "preference": dict(stamps)}

    def _index_texts(self, collection: str) -> dict[str, str]:
        if collection == "postings":
            return {key: posting_gist(posting) for key, posting in self._known_postings().items()}
        if collection == "preference":
            return {memory.id: describe(memory.content) for memory in self._learner.preferences()}
        return self._stored.texts(collection)


def _required(term: str) -> str:
    if not term.strip():
        raise UserError(tr("Say which skill or subject this is about."))
    return term.strip()
