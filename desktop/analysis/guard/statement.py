"""A text, read once: its words, its claims, and which limits reach which words."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from desktop.analysis.guard import chinese, english
from desktop.analysis.guard.claims import Claim, Phrase
from desktop.analysis.guard.words import CHANGE, Word, find_words, reaches
from desktop.text.language import language_of
from desktop.text.splitting import split_sentences

_FARTHEST = 40  # words that a limit reaches: more than a bullet has, and it keeps the work linear

Placed = tuple[Word, Claim]


class Limit(NamedTuple):
    """A word such as "helped", "projected" or "prototype", and the words whose claim it weakens."""

    kind: str
    marker: Word
    scope: Sequence[Word]


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    words: Sequence[Word]
    sentences: Sequence[Sequence[Claim]]
    limits: Sequence[Limit]

    @cached_property
    def claims(self) -> list[Claim]:
        return [claim for sentence in self.sentences for claim in sentence]

    @cached_property
    def claim_of(self) -> dict[Word, Claim]:
        return {word: claim for claim in self.claims for word in claim.words}

    @cached_property
    def sentence_of(self) -> dict[Claim, int]:
        return {claim: index for index, sentence in enumerate(self.sentences) for claim in sentence}

    @cached_property
    def phrase_of(self) -> dict[Word, Phrase]:
        return {word: phrase for claim in self.claims for phrase in claim.phrases for word in phrase.words}

    @cached_property
    def by_stem(self) -> dict[str, list[Word]]:
        found = defaultdict(list)
        for word in self.words:
            found[word.stem].append(word)
        return dict(found)

    @cached_property
    def _kinds(self) -> set[str]:
        return {kind for word in self.words for kind in word.kinds}

    def has(self, *kinds: str) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def quote(self, words: Sequence[Word]) -> str:
        return self.text[words[0].start : words[-1].end]


@lru_cache(maxsize=256)
def read(text: str) -> Statement:
    words = find_words(text)
    reader = chinese if language_of(text) == "zh" else english
    sentences = [reader.read_sentence(sentence) for sentence in _sentences(text, words)]
    limits = [limit for sentence in sentences for limit in _limits(sentence)]
    for limit in limits:
        for word in limit.scope:
            word.limits.add(limit.kind)
    for claim in (claim for sentence in sentences for claim in sentence if claim.doer == "other"):
        for word in claim.words:
            word.limits.add("other")
    return Statement(text, words, sentences, limits)


def _sentences(text: str, words: Sequence[Word]) -> list[list[Word]]:
    sentences: list[list[Word]] = []
    ends, end = [], 0
    for sentence in split_sentences(text):
        ends.append(end := text.index(sentence, end) + len(sentence))
    for _, group in groupby(words, lambda word: bisect_right(ends, word.start)):
        for index, word in enumerate(group):
            if not index or ";" in word.gap or "\n" in word.gap:
                sentences.append([])
            sentences[-1].append(word)
    return sentences


def _limits(sentence: Sequence[Claim]) -> Iterator[Limit]:
    placed = [(word, claim) for claim in sentence for word in claim.words]
    for index, (word, claim) in enumerate(placed):
        for kind in sorted(word.kinds & reaches().keys()):
            around = placed[max(0, index - _FARTHEST) : index + _FARTHEST]
            rest = _rest(claim, placed[index + 1 : index + _FARTHEST], kind)
            if kind == "denied" and any(other.is_a("outcomes") for other in rest[:2]):
                yield Limit("unfinished", word, [other for other, _ in around])
            elif kind == "denied":
                yield Limit(kind, word, [other for other in rest if other.is_content or other.is_a("light")][:1])
            elif kind == "coincided":
                clause = [other for other, its in around if its is claim]
                if _merely_happened(claim, clause):
                    yield Limit(kind, word, clause)
            elif reaches()[kind] == "sentence":
                yield Limit(kind, word, [other for other, _ in around])
            elif reaches()[kind] == "phrase":
                yield Limit(kind, word, list(takewhile(lambda w: w.is_nominal or w.is_a("determiner"), rest)))
            elif reaches()[kind] == "clause" or _is_used_as_a_verb(word, claim, rest):
                yield Limit(kind, word, rest)


def _merely_happened(claim: Claim, words: Sequence[Word]) -> bool:
    """ "That year" weakens "sales rose", but not "raised sales"."""
    if claim.link == "result" or any(word.is_a("cause") for word in words):
        return False
    if claim.act is None or claim.doer != "writer":
        return True
    return claim.act.is_chinese and any(word.is_a(*CHANGE) for word in words)


def _rest(claim: Claim, later: Sequence[Placed], kind: str) -> list[Word]:
    """The rest of the clause and those that complete it: "helped to plan the fair", "proposed a rota that saves"."""
    links = ("purpose", "detail") if reaches()[kind] == "verb" else ("purpose",)
    return [word for word, _ in takewhile(lambda placed: placed[1] is claim or placed[1].link in links, later)]


def _is_used_as_a_verb(word: Word, claim: Claim, rest: Sequence[Word]) -> bool:
    """To help customers, or to suggest wine to them, is the job itself and limits nothing."""
    if word.is_chinese:
        is_noun = not word.is_act and word.text in ("支持", "学习", "建议", "帮助")
        return bool(rest) and not is_noun and not any(other.is_a("served") for other in rest[:4])
    heads = [phrase.head for phrase in claim.phrases[:1] if not phrase.slot]
    heads += [phrase.head for phrase in claim.phrases if phrase.slot == "to" and word.is_a("proposed")]
    is_service = word.is_a("helped", "proposed") and any(head and head.is_a("served") for head in heads)
    return word.is_act and claim.doer != "other" and not is_service
