"""Which terms of a sentence are alternatives to each other."""

import re
from itertools import pairwise

from desktop.analysis.posting.phrasing import cue
from desktop.analysis.posting.terms import Asked

_OR = re.compile(r"(?i)\bor\b|或")
_AND = re.compile(r"(?i)\band\b(?!/)|[&和及与]")
_CHOICE_FOLLOWS = re.compile(
    r"(?i),? or (?:an?other|other|similar|equivalent|comparable|related)|: [^.]*(?:one|any) of (?:these|them)"
    r"|[^，,；]{0,8}(?:之一|任[一意]|至少一|一[种门])"
)


def alternatives(sentence: str, terms: list[Asked]) -> list[list[Asked]]:
    """One group for "Django, Flask or FastAPI", and two for "Django and Redis"."""
    lists: list[list[Asked]] = []
    for term in terms:
        if (
            lists
            and lists[-1][-1].end <= term.start
            and cue("list_gap").fullmatch(sentence, lists[-1][-1].end, term.start)
        ):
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
