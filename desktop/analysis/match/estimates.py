"""What the link finder is asked and what it answers, and the answer that words alone can give."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.domain.match import MatchReport
from desktop.domain.resume import Resume
from desktop.text.emphasis import plain
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.tokens import content_stems

_CLAUSE = re.compile(r"(?:[^,;:，；：。.]|\.(?! |$))+")
_MOST_SYNONYMS = 3
_HALF_CLOSE = 1  # shared words


class Ask(NamedTuple):
    term: str
    clause: str  # the part of the posting's line that the term stands in
    named: bool = False  # then no bullet shows it in other words, but it still tells what work is near the posting's
    synonyms: tuple[str, ...] = ()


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
def ask_for(term: str, line: str, lexicon: Lexicon, named: bool = False) -> Ask:
    """A line may ask for many things, so only the clause that has the term is kept."""
    wanted = set(content_stems(term))
    clauses = _CLAUSE.findall(line) if term != line else []
    clause = max(clauses or [line], key=lambda c: (fold(term) in fold(c), len(wanted & set(content_stems(c)))))
    clause = clause.strip(" .;。；").removeprefix("and ").removeprefix("or ") or term
    return Ask(term, clause, named, () if named else _synonyms(term, lexicon, has_han(line)))


def _synonyms(term: str, lexicon: Lexicon, in_chinese: bool) -> tuple[str, ...]:
    """An encoder may not know "phlebotomy", but knows "blood draws". English names help the Chinese one too."""
    known = lexicon.lookup(term)
    others = (name for name in (known.spellings if known else ()) if fold(name) != fold(term) and not name.isupper())
    return tuple(name for name in others if in_chinese or not has_han(name))[:_MOST_SYNONYMS]


def as_in(report: MatchReport, resume: Resume) -> Estimator:
    """Gives an edited resume the links that `report` found by meaning, so that only the edit moves its score."""
    ids = {plain(passage.bullet.text): passage.bullet.id for passage in resume.passages()}
    guessed = defaultdict(list)
    for link in (link for match in report.requirements for link in match.links if link.confidence < 1):
        guessed[link.term].append(link)

    def estimate(comparison: Comparison) -> Estimates | None:
        places = {ids.get(text, ""): place for place, text in enumerate(comparison.bullets)}
        candidates = [
            [Candidate(places[k.item_id], k.confidence, k.sure) for k in guessed[ask.term] if k.item_id in places]
            for ask in comparison.asks
        ]
        closeness = [report.closeness.get(ids.get(text, ""), 0.0) for text in comparison.bullets]
        return Estimates(candidates, closeness) if report.by_meaning else None

    return estimate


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
