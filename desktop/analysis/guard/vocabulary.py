"""What words claim, and which words may stand for which. docs/guard.md describes the files in resources/guard."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from desktop.analysis.guard.stems import stem
from desktop.domain.text import HAN, has_han
from desktop.runtime.paths import resource

Key = tuple[str, ...]

WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:\+\+|#)?")

# In these sections, the words of a line are not synonyms.
_MERE_LISTS = (
    *("free", "vague", "light", "doing", "modest"),
    *(
        "people",
        "served",
        "gathering",
        "unwanted",
        "part",
        "unit",
        "means",
        "outcome",
        "arranging",
        "belonging",
        "completing",
    ),
)
_NOT_PLAIN = ("free", "light", "leading", "managing", "up", "down", "helping", "together", "not", "qualifier")


@dataclass
class Meaning:
    classes: set[str] = field(default_factory=set)  # the sections that list the word
    groups: set[int] = field(default_factory=set)  # the lines on which it is listed
    supports: set[int] = field(default_factory=set)  # the lines whose words may stand for it
    opposites: set[int] = field(default_factory=set)  # the lines that pair it with its opposite
    families: set[int] = field(default_factory=set)  # those of its lines that hold qualifiers
    nouns: set[int] = field(default_factory=set)  # those of its lines that hold things

    @property
    def is_plain(self) -> bool:
        """Whether it is an ordinary word, which neither limits nor enlarges a claim."""
        return self.classes.isdisjoint(_NOT_PLAIN)

    def enter(self, section: str, line: int) -> None:
        """A line's number stands for its synonyms, and its negative for the words after its ">"."""
        self.classes |= {section, "free"} if section == "vague" else {section}
        if section == "opposite":
            self.opposites.add(line)
        elif section == "implying":
            self.supports.add(-line)
        elif section not in _MERE_LISTS:
            self.groups.add(line)
            self.supports |= {line, -line}
        if section in ("qualifier", "condition"):
            self.families.add(line)
        elif section == "things":
            self.nouns.add(line)


class Vocabulary:
    def __init__(self, lines: Iterable[tuple[str, str]]) -> None:
        """From each line of the files, with the name of its section."""
        self._by_stems: dict[Key, Meaning] = {}
        self._as_written: dict[Key, Meaning] = {}  # "projected" is a qualifier, "project" is not
        opened_by: dict[str, int] = {}
        for number, (section, line) in enumerate(lines, 1):
            listed, _, implied = line.partition(">")
            opened_by.setdefault(listed.partition(",")[0].strip(), number)
            whole_lines = {opened_by[first.strip()] for first in re.findall(r"\*([^,]+)", implied)}
            for meaning in self._entries(listed):
                meaning.enter(section, number)
                meaning.supports |= whole_lines
            for meaning in self._entries(implied):
                meaning.groups.add(-number)
        for words, meaning in self._as_written.items():
            inflected = self._by_stems.get(_stems(words), Meaning())
            if inflected.classes.isdisjoint(("making", "leading")):  # an initiative does not say who initiated it
                meaning.groups |= inflected.groups
                meaning.supports |= inflected.supports
        for key, meaning in self._by_stems.items():
            if meaning.is_plain and "period" not in meaning.classes:
                meaning.supports.update(*(part.supports for part in self._parts(key) if part.is_plain))
        keys = (*self._by_stems, *map(_stems, self._as_written))
        self._openings = {key[:end] for key in keys for end in range(1, len(key))}

    def meaning(self, stems: Key, written: Key = ()) -> Meaning | None:
        return self._as_written.get(written) or self._by_stems.get(stems)

    def opens_a_phrase(self, stems: Key) -> bool:
        return stems in self._openings

    def _parts(self, key: Key) -> Iterator[Meaning]:
        """The words inside a phrase: "fix bugs" says all that "fix" and "bugs" say."""
        if key[-1] == "down":  # to write down is not to write
            return iter(())
        size = 2 if has_han(key[0]) else 1
        return filter(None, (self._by_stems.get(key[at : at + size]) for at in range(len(key) - size + 1)))

    def _entries(self, phrases: str) -> Iterator[Meaning]:
        for phrase in filter(None, map(str.strip, phrases.split(","))):
            words = tuple(WORD.findall(phrase))
            table, key = (self._as_written, words) if phrase[0] == "=" else (self._by_stems, _stems(words))
            yield table.setdefault(key, Meaning())


@cache
def load_vocabulary() -> Vocabulary:
    return Vocabulary(_lines())


def _stems(words: Key) -> Key:
    return tuple(map(stem, words))


def _lines() -> Iterator[tuple[str, str]]:
    for path in sorted(resource("guard").glob("*.txt")):
        section = ""
        for line in path.read_text(encoding="utf-8").replace("\n  ", " ").splitlines():
            if line.startswith("["):
                section = line.strip("[]")
            elif line and not line.startswith("#"):
                yield section, line
