"""The terms that one sentence asks for, and which of them are alternatives to each other."""

import re
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon, Mention
from desktop.analysis.posting.outline import Statement
from desktop.analysis.posting.phrases import Phrase, find_phrases
from desktop.analysis.posting.phrasing import cue
from desktop.analysis.term_index import spelling_key
from desktop.domain.posting import TermCategory

_LIST_GAP = re.compile(r"(?i)\s*(?:[,，、/]|,? ?(?:and/or|or|and|&)(?: an?)? |或者?|[和及与])?\s*")
_OR = re.compile(r"(?i)\bor\b|或")
_LEADS_TO_A_SKILL = re.compile(
    r"(?i)(?:\b(?:(?:experienced?|expertise|background|proficien\w+|skill\w+|knowledge|understanding|familiar\w*"
    r"|exposure|competen\w+|trained|training|work\w*|comfortable|command) (?:in|with|of|to|on)|such as|including|like"
    r"|using|e\.?g\.?,?|perform\w*|operat(?:e|ing))|^|[:;(]|熟悉|掌握|精通|了解|使用|运用|操作|擅长|持有|[有如懂会])\s*$"
)
_FOLLOWS_A_SKILL = re.compile(
    r"(?i) (?:experience|skills|knowledge|background|expertise)|(?:相关|工作)*(?:经验|经历|知识)"
)
_EXAMPLES = re.compile(r"(?i)(?:such as|including|using|e\.?g\.?,?|perform\w*|operat(?:e|ing)|使用|如)\s*$")


class Asked(NamedTuple):
    printed: str
    start: int
    end: int
    key: str  # equal for two spellings of one thing
    category: TermCategory


def find_terms(statement: Statement, lexicon: Lexicon) -> list[Asked]:
    """In reading order."""
    sentence = statement.text
    mentions = lexicon.find(sentence)
    found = [Asked(m.printed, m.start, m.end, m.term.name, m.term.category) for m in mentions]
    if statement.part == "tags":
        return found
    for phrase in find_phrases(sentence, mentions):
        printed = sentence[phrase.start : phrase.end]
        inside = [m for m in mentions if phrase.start <= m.start < phrase.end]
        if statement.part != "duties" and cue("licence_word").search(printed) and phrase.words > 1:
            found = [term for term in found if not phrase.start <= term.start < phrase.end]
            found += _licences(printed, phrase, inside)
        elif not _is_covered(printed, inside) and _is_asked(phrase, statement, found):
            found.append(Asked(printed, phrase.start, phrase.end, spelling_key(printed), "skill"))
    return sorted(found, key=lambda term: (term.start, term.end))


def alternatives(sentence: str, terms: list[Asked]) -> list[list[Asked]]:
    """ "Django, Flask or FastAPI" is one group, and "Django and Redis" two."""
    lists: list[list[Asked]] = []
    for term in terms:
        if lists and lists[-1][-1].end <= term.start and _LIST_GAP.fullmatch(sentence, lists[-1][-1].end, term.start):
            lists[-1].append(term)
        else:
            lists.append([term])
    return [group for listed in lists for group in _groups(sentence, listed)]


def _groups(sentence: str, listed: list[Asked]) -> list[list[Asked]]:
    before, after = sentence[max(0, listed[0].start - 45) : listed[0].start], sentence[listed[-1].end :][:30]
    opener = [found for found in cue("any_of").finditer(before) if not re.search(r"[;)）；]", before[found.end() :])]
    closer = re.match(r"(?i),? or\b|[^，,；]{0,8}(?:之一|任[一意]|至少一|一[种门])", after)
    if opener or closer or re.search(r"(?i)\b(?:at least one|one or more|any) of these", sentence):
        return [listed]
    groups, waiting = [], [listed[0]]
    chosen = False
    for previous, term in zip(listed, listed[1:], strict=False):
        gap = sentence[previous.end : term.start]
        if _OR.search(gap):
            chosen = True
        elif chosen or re.search(r"(?i)\band\b|[&和及与]", gap):
            groups += [waiting] if chosen else [[single] for single in waiting]
            waiting, chosen = [], False
        waiting.append(term)
    return groups + ([waiting] if chosen else [[single] for single in waiting])


def _licences(printed: str, phrase: Phrase, inside: list[Mention]) -> list[Asked]:
    known = [Asked(m.printed, m.start, m.end, m.term.name, "licence") for m in inside if m.term.category == "licence"]
    return known or [Asked(printed, phrase.start, phrase.end, spelling_key(printed), "licence")]


def _is_covered(printed: str, inside: list[Mention]) -> bool:
    """Whether the lexicon's terms already say most of what the phrase says."""
    return 2 * sum(len(mention.printed) for mention in inside) >= len(printed.replace(" ", ""))


def _is_asked(phrase: Phrase, statement: Statement, found: list[Asked]) -> bool:
    sentence = statement.text
    before = sentence[max(0, phrase.start - 30) : phrase.start]
    listed = any(_are_neighbours(sentence, term, phrase) for term in found)
    if statement.part == "duties":
        return bool(_EXAMPLES.search(before)) or (listed and (phrase.is_name or phrase.words > 1))
    led = _LEADS_TO_A_SKILL.search(sentence, max(0, phrase.start - 30), phrase.start)
    return bool(listed or phrase.words > 1 or led or _FOLLOWS_A_SKILL.match(sentence, phrase.end))


def _are_neighbours(sentence: str, term: Asked, phrase: Phrase) -> bool:
    start, end = (term.end, phrase.start) if term.end <= phrase.start else (phrase.end, term.start)
    return start < end and bool(_LIST_GAP.fullmatch(sentence, start, end))
