"""Finding known spellings in text, whatever their case, number, hyphens or width."""

import re
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from desktop.text.language import HAN
from desktop.text.normalize import fold
from desktop.text.stems import singular

T = TypeVar("T")

# Marks belong to a word only where they make a name: .NET, C#, C++ and Security+, but not Java+Spring.
_WORD = re.compile(rf"[{HAN}&]|(?:(?<![A-Za-z0-9.])\.(?=(?i:net)))?[^\W_{HAN}]+(?:\+\+|[#＃]|\+(?! ?[A-Za-z0-9]+\+))?")
_JOINER = re.compile(r"[ \u00a0]{0,2}|[-‐‑–/.'’]")
_VERSION = re.compile(r"(?<=[a-z+#]{3})\d+\+?$|(?<=[^+])\+$")


class Hit(NamedTuple, Generic[T]):
    values: list[T]
    start: int
    end: int


def _key(word: str) -> str:
    return "and" if word == "&" else singular(word)


def spelling_key(text: str) -> str:
    """Equal for two ways of writing the same words."""
    return " ".join(map(_key, _WORD.findall(text)))


class TermIndex(Generic[T]):
    def __init__(self) -> None:
        self._values: dict[str, list[T]] = {}
        self._openings: set[str] = set()

    def add(self, spelling: str, value: T) -> None:
        if "-" in spelling and " " in spelling:  # backend development
            self.add(spelling.replace("-", ""), value)
        words = _WORD.findall(spelling)
        key = ""
        for word in words:
            self._openings.add(key)
            key += _key(word) + " "
        self._values.setdefault(key, []).append(value)
        if len(words) > 1 and spelling.isascii() and len(spelling) > 4:  # SpringBoot, NodeJS
            self._values.setdefault(_key("".join(words)) + " ", []).append(value)

    def get(self, spelling: str) -> list[T]:
        return self._values.get(spelling_key(spelling) + " ", [])

    def scan(self, text: str) -> Iterator[Hit[T]]:
        """The longest spelling at each place, from left to right."""
        words = list(_WORD.finditer(text))
        position = 0
        for first, word in enumerate(words):
            if word.start() >= position and (hit := self._longest(text, words, first)):
                position = hit.end
                yield hit

    def _longest(self, text: str, words: list[re.Match[str]], first: int) -> Hit[T] | None:
        hit, key = None, ""
        for index in range(first, len(words)):
            word = words[index]
            if key and not _JOINER.fullmatch(text, words[index - 1].end(), word.start()):
                break
            word_key = _key(word[0])
            if values := self._values.get(f"{key}{word_key} "):
                hit = Hit(values, words[first].start(), word.end())
            elif not word_key[-1:].isalpha() and (version := _VERSION.search(fold(word[0]))):  # Python3, C++17
                bare = word[0][: version.start()]
                if values := self._values.get(f"{key}{_key(bare)} "):
                    hit = Hit(values, words[first].start(), word.start() + len(bare))
            key += word_key + " "
            if key not in self._openings:
                break
        return hit
