"""Choosing accepted wording for a posting."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from desktop.analysis.learning.signals import SIZED_KINDS
from desktop.analysis.writing.banned import banned_in
from desktop.domain.memory import Decision, Memory, Rating
from desktop.domain.posting import Posting
from desktop.domain.recall import Example, Taste
from desktop.memory.memories import MemoryRepository
from desktop.runtime.i18n import tr
from desktop.services.remembering.derived import Derived
from desktop.services.remembering.indexer import Indexer
from desktop.text.emphasis import plain
from desktop.text.language import Language, language_of
from desktop.text.tokens import length_in_words

EXAMPLES = 2
_NEWEST = 60  # these are compared directly, so the index need not have them yet
_FROM_INDEX = 20
_SIMILAR_POSTINGS = 5
_LEADING_TERMS = 8

# What is added to a wording's likeness, which itself lies between 0 and 2.
_PINNED = 10.0
_REACHED_INTERVIEW = 0.5
_OWN_HAND = 0.15
_RATING = {True: 0.1, False: -0.25}


def posting_gist(posting: Posting) -> str:
    return f"{posting.title} {' '.join(_terms(posting)) or posting.text[:500]}".strip()


def _terms(posting: Posting | None) -> list[str]:
    return [term for requirement in posting.requirements for term in requirement.terms] if posting else []


class ExampleFinder:
    def __init__(
        self, stored: MemoryRepository, indexer: Indexer, postings: Callable[[], Mapping[str, Posting]]
    ) -> None:
        self._stored = stored
        self._indexer = indexer
        self._postings = postings
        self._verdicts = Derived(self._read_verdicts)

    def find(
        self, posting: Posting | None, language: Language, taste: Taste, banned: Sequence[str]
    ) -> tuple[Example, ...]:
        newest = self._stored.on("wording", limit=_NEWEST)
        if not newest:
            return ()
        if len(newest) == _NEWEST:
            self._indexer.open()
        verdicts = self._verdicts.at(self._stored.stamps().get("verdict"))
        examples: dict[str, Example] = {}
        # The index is approximate, and can lose one unusual wording among many that are alike.
        named = self._stored.naming_any(_terms(posting)[:_LEADING_TERMS], "wording", limit=_FROM_INDEX)
        for decision in self._ranked(newest + named, posting_gist(posting) if posting else "", verdicts):
            if _fits_taste(decision, language, taste, banned):
                label = self._label(decision, verdicts)
                example = Example(before=plain(decision.before), after=plain(decision.final), label=label)
                examples.setdefault(example.before, example)
            if len(examples) == EXAMPLES:
                break
        self._indexer.refresh()
        return tuple(examples.values())

    def _ranked(self, at_hand: list[Memory], query: str, verdicts: Mapping[str, bool]) -> list[Decision]:
        near_wording = self._indexer.nearest("wording", query, _FROM_INDEX) if query else {}
        near_postings = self._indexer.nearest("postings", query, _SIMILAR_POSTINGS) if query else {}
        candidates = [
            *at_hand,
            *self._stored.pinned("wording"),
            *self._stored.get(near_wording),
            *self._stored.accepted_for(near_postings, limit=2 * _FROM_INDEX),
        ]
        decisions = {m.id: m.content for m in candidates if isinstance(m.content, Decision)}
        pinned = {memory.id for memory in candidates if memory.pinned}
        postings = self._postings()
        gists = {
            i: posting_gist(postings[i]) for i in {d.posting_id for d in decisions.values()} if i and i in postings
        }
        wording = _likeness(query, {key: decision.final for key, decision in decisions.items()}, near_wording)
        posting = _likeness(query, gists, near_postings)

        def score(decision: Decision) -> float:
            rating = verdicts.get(decision.run_id or "")
            return (
                wording[decision.id]
                + posting.get(decision.posting_id or "", 0.0)
                + _PINNED * (decision.id in pinned)
                + _REACHED_INTERVIEW * verdicts.get(decision.posting_id or "", False)
                + _OWN_HAND * (decision.final != decision.offered)
                + (0.0 if rating is None else _RATING[rating])
            )

        return sorted(decisions.values(), key=score, reverse=True)

    def _label(self, decision: Decision, verdicts: Mapping[str, bool]) -> str:
        posting = self._postings().get(decision.posting_id or "")
        if posting is None or not posting.label:
            return tr("In the style of wording that you accepted before.")
        if verdicts.get(posting.id):
            return tr("In the style of your wording for {posting}, which reached an interview.", posting=posting.label)
        return tr("In the style of your wording for {posting}.", posting=posting.label)

    def _read_verdicts(self) -> dict[str, bool]:
        contents = (memory.content for memory in self._stored.on("verdict"))
        return {content.subject_id: content.good for content in contents if isinstance(content, Rating)}


def _likeness(query: str, texts: Mapping[str, str], indexed: Mapping[str, float]) -> dict[str, float]:
    """The higher of the likeness by spelling and the likeness by meaning."""
    from desktop.analysis.learning.similarity import HybridEmbedder

    vectors = HybridEmbedder().embed([query, *texts.values()])
    spelled: Iterable[float] = vectors[1:] @ vectors[0]
    return {key: max(float(value), indexed.get(key, 0.0)) for key, value in zip(texts, spelled, strict=True)}


def _fits_taste(decision: Decision, language: Language, taste: Taste, banned: Sequence[str]) -> bool:
    """Whether accepted wording still fits the user's taste, and so may serve as an example."""
    return (
        decision.kind in SIZED_KINDS
        and decision.before not in ("", decision.final)
        and language_of(decision.final) == language
        and length_in_words(decision.final) <= (taste.max_words or length_in_words(decision.final))
        and not banned_in(decision.final, (*banned, *taste.avoided_words))
    )
