"""What words claim, and which words may stand for which. docs/guard.md describes the files in resources/guard."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from desktop.analysis.guard.stems import stem
from desktop.domain.text import HAN
from desktop.runtime.paths import resource

Key = tuple[str, ...]

WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:\+\+|#)?")

# In these sections, the words of a line are not synonyms.
_MERE_LISTS = ("free", "vague", "light", "doing", "modest", "people", "served", "gathering", "unwanted")


@dataclass
class Meaning:
    classes: set[str] = field(default_factory=set)  # the sections that list the word
    groups: set[int] = field(default_factory=set)  # the lines on which it is listed
    supports: set[int] = field(default_factory=set)  # the lines whose words may stand for it
    opposites: set[int] = field(default_factory=set)  # the lines that pair it with its opposite
    families: set[int] = field(default_factory=set)  # those of its lines that hold qualifiers


@dataclass(frozen=True)
class Vocabulary:
    meanings: dict[Key, Meaning]
    exact: dict[Key, Meaning]  # by the words as written: "projected" is a qualifier, "project" is not
    openings: frozenset[Key]  # every proper prefix of a phrase


def _key(phrase: str) -> Key:
    return tuple(stem(word) for word in WORD.findall(phrase))


@cache
def load_vocabulary() -> Vocabulary:
    meanings: dict[Key, Meaning] = defaultdict(Meaning)
    exact: dict[Key, Meaning] = defaultdict(Meaning)
    first_lines: dict[str, int] = {}
    whole_lines: list[tuple[Meaning, str]] = []  # "*reduce" stands for the line that "reduce" opens

    def listed(phrases: str) -> Iterator[Meaning]:
        for phrase in filter(None, map(str.strip, phrases.split(","))):
            yield exact[tuple(WORD.findall(phrase))] if phrase[0] == "=" else meanings[_key(phrase)]

    for number, (section, line) in enumerate(_lines(), 1):
        equals, _, weaker = line.partition(">")
        for meaning in listed(equals):
            meaning.classes |= {section, "free"} if section == "vague" else {section}
            if section in _MERE_LISTS:
                continue
            if section == "opposite":
                meaning.opposites.add(number)
                continue
            if section != "implying":
                meaning.groups.add(number)
            meaning.supports |= {number, -number}
            if section in ("qualifier", "condition"):
                meaning.families.add(number)
        for meaning in listed(weaker):
            meaning.groups.add(-number)
        first_lines.setdefault(equals.partition(",")[0].strip(), number)
        whole_lines += [(meaning, head) for head in re.findall(r"\*([^,]+)", weaker) for meaning in listed(equals)]
    for meaning, head in whole_lines:
        meaning.supports.add(first_lines[head.strip()])
    keys = list(meanings)
    for words, meaning in exact.items():
        keys.append(_key(" ".join(words)))
        inflected = meanings.get(keys[-1], Meaning())
        if inflected.classes.isdisjoint(("making", "leading")):  # an initiative does not say who initiated it
            meaning.groups |= inflected.groups
            meaning.supports |= inflected.supports
    return Vocabulary(dict(meanings), dict(exact), frozenset(key[:end] for key in keys for end in range(1, len(key))))


def _lines() -> Iterator[tuple[str, str]]:
    for path in sorted(resource("guard").glob("*.txt")):
        section = ""
        for line in path.read_text(encoding="utf-8").replace("\n  ", " ").splitlines():
            if line.startswith("["):
                section = line.strip("[]")
            elif line and not line.startswith("#"):
                yield section, line
