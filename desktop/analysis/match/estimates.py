"""What the link finder is asked and what it answers, and the answer that words alone can give."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from desktop.text.language import Language
from desktop.text.normalize import fold
from desktop.text.tokens import content_stems, length_in_words

_SHORT_LINE = 12  # words
_CLAUSE = re.compile(r"(?:[^,;:，；：。.]|\.(?! |$))+")
_HALF_CLOSE = 1  # shared words


class Ask(NamedTuple):
    term: str
    clause: str  # the part of the posting's line that the term stands in


class Comparison(NamedTuple):
    """Everything that an estimate depends on, so that it can be a cache key."""

    asks: tuple[Ask, ...]
    bullets: tuple[str, ...]
    language: Language


class Candidate(NamedTuple):
    bullet: int  # its place among the bullets
    confidence: float
    sure: bool


class Estimates(NamedTuple):
    candidates: list[list[Candidate]]  # for each ask, best first
    closeness: list[float]  # for each bullet


# Answers None when it cannot, or not at once.
Estimator = Callable[[Comparison], Estimates | None]


@lru_cache(maxsize=32768)
def ask_for(term: str, line: str) -> Ask:
    """A long line asks for many things, so only the clause that has the term is kept."""
    if length_in_words(line) > _SHORT_LINE:
        wanted = set(content_stems(term))
        clauses = [clause.strip() for clause in _CLAUSE.findall(line)] or [line]
        line = max(clauses, key=lambda clause: (fold(term) in fold(clause), len(wanted & set(content_stems(clause)))))
    return Ask(term, line.strip(" .;。；") or term)


def share_of_words(phrase: str, bullet: str) -> float:
    wanted = set(content_stems(phrase))
    return len(wanted.intersection(content_stems(bullet))) / len(wanted) if wanted else 0


def by_words(comparison: Comparison) -> Estimates:
    """A bullet with all the words of a term is a sure link, and one with most of them a likely one."""
    holding = _places_by_stem(comparison.bullets)
    candidates = []
    for ask in comparison.asks:
        wanted = set(content_stems(ask.term))
        counts = Counter(place for stem in sorted(wanted) for place in holding.get(stem, ()))
        shares = [(place, count / len(wanted)) for place, count in counts.most_common() if count > 1]
        candidates.append([Candidate(place, 0.8 * share, share == 1) for place, share in shares if share > 0.5])
    shared = [0.0] * len(comparison.bullets)
    in_terms = {stem for ask in comparison.asks for stem in content_stems(ask.term)}
    for stem in {stem for ask in comparison.asks for stem in content_stems(ask.clause)} | in_terms:
        for place in holding.get(stem, ()):
            # A word that many bullets have says little of any one.
            shared[place] += (1 if stem in in_terms else 0.5) / len(holding[stem]) ** 0.5
    return Estimates(candidates, [weight / (weight + _HALF_CLOSE) for weight in shared])


@lru_cache(maxsize=16)
def _places_by_stem(bullets: tuple[str, ...]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, bullet in enumerate(bullets):
        for stem in set(content_stems(bullet)):
            places[stem].append(place)
    return places
