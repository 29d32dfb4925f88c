"""The terms that one sentence asks for, and which of them are alternatives to each other."""

import re
from itertools import pairwise
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon, Mention
from desktop.analysis.posting.outline import Statement
from desktop.analysis.posting.phrases import Phrase, find_phrases
from desktop.analysis.posting.phrasing import cue, verb_form
from desktop.analysis.term_index import spelling_key
from desktop.domain.posting import TermCategory
from desktop.domain.text import has_han

_LIST_GAP = re.compile(r"(?i)\s*(?:[,，、/]|,? ?(?:and/or|or|and|&)(?: an?| other| another)? |或者?|[和及与])\s*")
_OR = re.compile(r"(?i)\bor\b|或")
_AND = re.compile(r"(?i)\band\b(?!/)|[&和及与]")
_CHOICE_FOLLOWS = re.compile(
    r"(?i),? or (?:an?other|other|similar|equivalent|comparable|related)|\. [^.]*(?:one|any) of (?:these|them)"
    r"|[^，,；]{0,8}(?:之一|任[一意]|至少一|一[种门])"
)
_SMALL_WORDS = re.compile(r"(?i)\s*(?:(?:an?|the|[a-z]+ing|[a-z]+ly) ){0,2}")
_QUALIFIERS = re.compile(r"(?: or)?(?: (?!and\b)[a-z-]+){0,3} ")
_SHORT_SENTENCE = 14  # words; such a line under "Requirements" holds little but the requirement
_REACH = 130  # characters after "experience with" that are still about it


class Asked(NamedTuple):
    printed: str
    start: int
    end: int
    key: str  # equal for two spellings of one thing
    category: TermCategory
    known: bool = True
    guessed: bool = False  # nothing in the wording says that it is a skill


def find_terms(statement: Statement, lexicon: Lexicon) -> list[Asked]:
    """In reading order."""
    sentence = statement.text
    mentions = lexicon.find(sentence)
    found = [
        Asked(m.printed, m.start, m.end, m.term.name, m.term.category)
        for m in mentions
        if m.term.category != "licence" or _is_held(sentence, m.start)
    ]
    for phrase in find_phrases(sentence, mentions):
        printed = sentence[phrase.start : phrase.end]
        inside = [m for m in mentions if phrase.start <= m.start < phrase.end]
        if statement.part in ("required", "preferred") and _is_a_licence(sentence, phrase, inside):
            found = [term for term in found if not phrase.start <= term.start < phrase.end]
            found += _licences(printed, phrase, inside)
        elif not _is_covered(printed, inside):
            asked = _is_asked(phrase, statement, found)
            if asked or (phrase.is_specific and not inside and statement.part != "tags"):
                key = spelling_key(printed)
                found.append(Asked(printed, phrase.start, phrase.end, key, "skill", known=False, guessed=not asked))
    kept = (term for term in found if term.known or not _qualifies_a_licence(sentence, term, found))
    return sorted(kept, key=lambda term: (term.start, term.end))


def alternatives(sentence: str, terms: list[Asked]) -> list[list[Asked]]:
    """One group for "Django, Flask or FastAPI", and two for "Django and Redis"."""
    lists: list[list[Asked]] = []
    for term in terms:
        if lists and lists[-1][-1].end <= term.start and _LIST_GAP.fullmatch(sentence, lists[-1][-1].end, term.start):
            lists[-1].append(term)
        else:
            lists.append([term])
    return [group for listed in lists for group in _groups(sentence, listed)]


def _groups(sentence: str, listed: list[Asked]) -> list[list[Asked]]:
    before = re.split(r"[;)）；。]", sentence[max(0, listed[0].start - 45) : listed[0].start])[-1]
    gaps = [sentence[one.end : other.start] for one, other in pairwise(listed)]
    # "Tools such as Jira and Asana" asks for one, and "practices such as testing and review" for both.
    are_examples = cue("examples").search(before) and (
        all(term.category == "tool" for term in listed) or not any(map(_AND.search, gaps))
    )
    if are_examples or cue("any_of").search(before) or _CHOICE_FOLLOWS.match(sentence, listed[-1].end):
        return [listed]
    groups, waiting, chosen = [], [listed[0]], False
    for gap, term in zip(gaps, listed[1:], strict=True):
        if _OR.search(gap):
            chosen = True
        elif _AND.search(gap) or (chosen and "/" not in gap):
            groups += [waiting] if chosen else [[single] for single in waiting]
            waiting, chosen = [], False
        waiting.append(term)
    return groups + ([waiting] if chosen else [[single] for single in waiting])


def _is_a_licence(sentence: str, phrase: Phrase, inside: list[Mention]) -> bool:
    """A customs clearance is none, nor is the credit card that a cashier handles."""
    if any(mention.end == phrase.end and mention.term.category == "skill" for mention in inside):
        return False
    printed = sentence[phrase.start : phrase.end]
    named = (phrase.words > 1 or has_han(printed)) and cue("licence_word").search(printed)
    return bool(named) and _is_held(sentence, phrase.start)


def _is_held(sentence: str, start: int) -> bool:
    return not cue("not_held").search(sentence[max(0, start - 60) : start])


def _licences(printed: str, phrase: Phrase, inside: list[Mention]) -> list[Asked]:
    known = [Asked(m.printed, m.start, m.end, m.term.name, "licence") for m in inside if m.term.category == "licence"]
    return known or [Asked(printed, phrase.start, phrase.end, spelling_key(printed), "licence")]


def _qualifies_a_licence(sentence: str, term: Asked, found: list[Asked]) -> bool:
    """In "an Ohio or compact RN licence", Ohio is no skill."""
    licences = (other for other in found if other.category == "licence" and other.start > term.end)
    return any(_QUALIFIERS.fullmatch(sentence, term.end, licence.start) for licence in licences)


def _is_covered(printed: str, inside: list[Mention]) -> bool:
    """Whether the lexicon's terms already say most of what the phrase says."""
    return 2 * sum(len(mention.printed) for mention in inside) >= len(printed.replace(" ", ""))


def _is_asked(phrase: Phrase, statement: Statement, found: list[Asked]) -> bool:
    sentence = statement.text
    listed = any(_are_neighbours(sentence, term, phrase) for term in found if not term.guessed)
    if statement.part == "tags" or verb_form(sentence[phrase.start : phrase.end].lower()):
        return listed
    leads = list(cue("leads_to_a_skill").finditer(sentence, 0, phrase.start + 20))
    lead = max((found.end() for found in leads if found.end() <= phrase.start), default=None)
    if lead is not None and _SMALL_WORDS.fullmatch(sentence, lead, phrase.start):
        return True
    if statement.part == "duties":
        return listed and (phrase.is_name or phrase.words > 1 or lead is not None)
    if listed or cue("follows_a_skill").match(sentence, phrase.end) or len(sentence) == phrase.end - phrase.start:
        return True
    if has_han(sentence):
        return phrase.words + phrase.is_name > 1 and lead is not None and "，" not in sentence[lead : phrase.start]
    opens_an_item = re.search(r"(?:^|[:;(] ?)$", sentence[: phrase.start])
    is_short = sentence.count(" ") < _SHORT_SENTENCE
    near = is_short or (lead is not None and phrase.start - lead < _REACH)
    return bool(near and (phrase.words > 1 or phrase.is_name)) or bool(opens_an_item and (is_short or lead is not None))


def _are_neighbours(sentence: str, term: Asked, phrase: Phrase) -> bool:
    start, end = (term.end, phrase.start) if term.end <= phrase.start else (phrase.end, term.start)
    in_a_row = sentence[start:end] == " " and phrase.is_name
    return start < end and (in_a_row or bool(_LIST_GAP.fullmatch(sentence, start, end)))
