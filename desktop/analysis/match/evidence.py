"""Finding where a resume names a skill, and how firmly that shows it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon, Term
from desktop.analysis.match.profile import Line, Profile
from desktop.analysis.match.settings import setting_at, setting_of
from desktop.domain.match import RequirementMatch, Status
from desktop.runtime.i18n import mark, sentences, tr
from desktop.text.normalize import fold
from desktop.text.stems import stem
from desktop.text.tokens import contains_phrase, content_stems

STRENGTH: dict[Status, int] = {"missing": 0, "listed": 1, "implied": 2, "shown": 3}
_ENOUGH_OF_A_PHRASE = 0.65
_DEED = re.compile(r"(?:^|, |; | and )([a-z]{3,}ed)\b(?! for\b)")
_SETTING_REASONS = {
    "learning": mark("Named as something being learned, not as something done."),
    "teaching": mark("Named as a subject taught, which does not show doing the work."),
    "recruiting": mark("Named as a skill recruited for, which does not show doing the work."),
    "selling": mark("Named as something sold, which does not show doing the work."),
}


class Support(NamedTuple):
    status: Status
    reason: str
    line: Line


# Each line that names a skill. None if that is no evidence at all, as in "no experience with Kafka".
Mentions = dict[Line, Support | None]


class _Hit(NamedTuple):
    line: Line
    setting: str | None
    inference: str = ""  # why the line counts although it does not name the skill


@lru_cache(maxsize=32768)
def terms_in(phrase: str, lexicon: Lexicon) -> tuple[Term, ...]:
    term = lexicon.lookup(phrase)
    return (term,) if term else tuple(mention.term for mention in lexicon.find(phrase))


def find_mentions(profile: Profile, phrase: str, allowed: frozenset[str] = frozenset()) -> Mentions:
    """`allowed` are the settings, such as teaching, that count as doing the work."""
    term = profile.lexicon.lookup(phrase)
    hits = _term_hits(profile, term, phrase) if term else _phrase_hits(profile, phrase, content_stems(phrase))
    mentions: Mentions = {}
    for hit in hits:
        old, new = mentions.get(hit.line), _weigh(hit, allowed)
        if old is None or (new and STRENGTH[new.status] > STRENGTH[old.status]):
            mentions[hit.line] = new
    return mentions


def is_used(profile: Profile, phrase: str) -> bool:
    return any(support and support.status != "listed" for support in find_mentions(profile, phrase).values())


def is_listed_by_name(match: RequirementMatch, lexicon: Lexicon) -> bool:
    """Not if it only follows from something that is listed."""
    text = "\n".join(evidence.text for evidence in match.evidence)
    named = {mention.term for mention in lexicon.find(text)}
    return match.status == "listed" and (contains_phrase(text, match.term) or lexicon.lookup(match.term) in named)


def _weigh(hit: _Hit, allowed: frozenset[str]) -> Support | None:
    if hit.setting in ("denied", "audience"):
        return None
    if hit.setting and hit.setting not in allowed:
        return Support("listed", tr(_SETTING_REASONS[hit.setting]), hit.line)
    if not hit.line.practised:
        return Support("listed", sentences((hit.inference, tr("No job or project says how it was used."))), hit.line)
    if hit.inference:
        return Support("implied", hit.inference, hit.line)
    return Support("shown", tr("Used in a job or project."), hit.line)


def _term_hits(profile: Profile, term: Term, phrase: str) -> Iterator[_Hit]:
    naming = profile.naming.get(term, ())
    for line in naming:
        yield _Hit(line, line.text.terms[term])
    for line, source in profile.implying.get(term, ()):
        yield _Hit(line, line.text.terms[source], tr("{source} implies {term}.", source=source.name, term=phrase))
    # One word is left to the lexicon, which can tell Go from "go" and marketing from "market".
    if len(content_stems(phrase)) > 1:
        yield from (
            hit for hit in _phrase_hits(profile, phrase, content_stems(phrase), enough=1) if hit.line not in naming
        )
    elif term.category == "skill" and not term.ambiguous:
        yield from _deed_hits(profile, phrase)


def _deed_hits(profile: Profile, noun: str) -> Iterator[_Hit]:
    """To have titrated is titration, though to have accounted for something is not accounting."""
    for unit in content_stems(noun):
        for line in profile.holding.get(unit, ()):
            if any(stem(verb) == unit for verb in _DEED.findall(line.text.folded)):
                yield _Hit(line, setting_of(line.text.folded), tr("Says much the same in other words."))


def _phrase_hits(
    profile: Profile, phrase: str, parts: tuple[str, ...], enough: float = _ENOUGH_OF_A_PHRASE
) -> Iterator[_Hit]:
    wanted = dict.fromkeys(parts)
    held = Counter(line for unit in wanted for line in profile.holding.get(unit, ()))
    for line, count in held.items():
        if count < enough * len(wanted):
            continue
        if contains_phrase(line.text.folded, phrase):
            start = line.text.folded.find(fold(phrase))
            yield _Hit(line, setting_at(line.text.folded, start, start + len(phrase)))
        elif count == len(wanted) and _stand_together(phrase, line):
            yield _Hit(line, setting_of(line.text.folded))
        elif not line.is_deed and _names_its_terms(profile, phrase, line):  # a bullet is left to the links
            yield _Hit(line, setting_of(line.text.folded), tr("Says much the same in other words."))


def _stand_together(phrase: str, line: Line) -> bool:
    """In any order, with at most one word between: "reconciled bank accounts" is account reconciliation."""
    wanted, sequence = set(content_stems(phrase)), content_stems(line.evidence.text)
    width = len(wanted) + 1
    return any(wanted <= set(sequence[at : at + width]) for at in range(len(sequence)))


def _names_its_terms(profile: Profile, phrase: str, line: Line) -> bool:
    """Part of a phrase will do only if the part left out is not the tool that it is about."""
    terms = terms_in(phrase, profile.lexicon)
    return all(term in line.text.terms or set(content_stems(term.name)) <= line.text.units for term in terms)
