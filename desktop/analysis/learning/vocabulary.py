"""Words as a person counts them, in English and Chinese, and which of them changed between two texts."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

from desktop.runtime.paths import resource
from desktop.text.inflection import lemma
from desktop.text.language import HAN, has_han

_HAN_CHARACTER = re.compile(f"[{HAN}]")
_WORD = rf"[^\W_{HAN}]+(?:[-'’][^\W_{HAN}]+)*"

Forms = tuple[str, ...]  # use, uses, using, used; a Chinese word has one


class WordLists(NamedTuple):
    groups: tuple[tuple[Forms, ...], ...]
    droppable: frozenset[str]
    grammar: frozenset[str]
    chinese: frozenset[str]


class Word(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def key(self) -> str:
        return key_of(self.text)


class Swap(NamedTuple):
    removed: tuple[Word, ...]
    added: tuple[Word, ...]


@cache
def word_lists() -> WordLists:
    data = json.loads(resource("learning", "words.json").read_bytes())
    groups = tuple(tuple(tuple(forms.split()) for forms in group) for group in data["same_meaning"])
    every = [*data["chinese"], *data["droppable"], *data["grammar"], *(f[0] for group in groups for f in group)]
    chinese = frozenset(filter(has_han, every))
    return WordLists(groups, frozenset(data["droppable"]), frozenset(data["grammar"]), chinese)


@lru_cache(maxsize=20_000)
def key_of(word: str) -> str:
    """The same for all forms of a word."""
    lower = word.casefold()
    return _listed_bases().get(lower) or (lower if has_han(lower) else lemma(lower).casefold())


def same_meaning(word: str) -> list[str]:
    """Other words for it, plainest first, in the same form."""
    lower = word.casefold()
    for group in word_lists().groups:
        for forms in group:
            if lower in forms:
                # Where two forms are spelled alike, as in "cut", a resume means the past.
                position = max(i for i, form in enumerate(forms) if form == lower)
                return [other[position] for other in group if other is not forms]
    return []


def length_of(text: str) -> int:
    """In words, of which two Chinese characters make one."""
    return len(re.findall(_WORD, text)) + math.ceil(len(_HAN_CHARACTER.findall(text)) / 2)


def words_in(text: str) -> list[Word]:
    """Chinese that is on no list comes character by character."""
    return [Word(found[0], *found.span()) for found in _tokenizer().finditer(text)]


def find(word: str, text: str) -> list[Word]:
    """Each place where the word stands, in any form."""
    if has_han(word) and word not in word_lists().chinese:
        return [Word(word, *found.span()) for found in re.finditer(re.escape(word), text)]
    key = key_of(word)
    return [candidate for candidate in words_in(text) if candidate.key == key]


def brought_in(before: str, after: str) -> list[Word]:
    """The words that a rewrite is answerable for: new ones, new forms, and one that it moved to the front."""
    added = [word for swap in swaps(before, after) for word in swap.added]
    written = {word.text.casefold() for word in words_in(before)}
    new = [w for w in added if w.text.casefold() not in written and not (has_han(w.text) and w.text in before)]
    opening = list(_paired(words_in(after)[:2]))[:1]
    moved = [word for word in opening if not before.casefold().lstrip("* ").startswith(word.text.casefold())]
    return list(filter(is_style, dict.fromkeys(moved + new)))


def is_style(word: Word) -> bool:
    """Numbers, names such as SQL, and grammar are no matter of taste."""
    text = word.text
    named = text[1:] != text[1:].lower() or any(character.isdigit() for character in text)
    return len(text) > 1 and not named and text.casefold() not in word_lists().grammar


def swaps(before: str, after: str) -> list[Swap]:
    old, new = words_in(before), words_in(after)
    matcher = SequenceMatcher(None, [w.text.casefold() for w in old], [w.text.casefold() for w in new], autojunk=False)
    found = []
    for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if tag == "equal":
            continue
        left, right = _rest_of_word(old, old_from, old_to) if old_to - old_from == new_to - new_from == 1 else (0, 0)
        removed, added = old[old_from - left : old_to + right], new[max(new_from - left, 0) : new_to + right]
        found.append(Swap(tuple(_paired(removed)), tuple(_paired(added))))
    return found


def _rest_of_word(words: Sequence[Word], start: int, end: int) -> tuple[int, int]:
    """How far to reach left and right when half a word changed, as from 客人 to 客户."""
    if not _is_loose(words[start]):
        return 0, 0
    first = start
    while first and _joins(words[first - 1], words[first]):
        first -= 1
    if (start - first) % 2:
        return 1, 0
    return (0, 1) if end < len(words) and _joins(words[start], words[end]) else (int(first < start), 0)


def _paired(words: Sequence[Word]) -> Iterator[Word]:
    """Most Chinese words have two characters."""
    position = 0
    while position < len(words):
        word, following = words[position], words[position + 1 : position + 2]
        if following and _joins(word, following[0]):
            word = Word(word.text + following[0].text, word.start, following[0].end)
            position += 1
        position += 1
        yield word


def _joins(left: Word, right: Word) -> bool:
    return left.end == right.start and _is_loose(left) and _is_loose(right)


def _is_loose(word: Word) -> bool:
    return has_han(word.text) and word.text not in word_lists().chinese


@cache
def _listed_bases() -> dict[str, str]:
    return {form: forms[0] for group in word_lists().groups for forms in group for form in forms}


@cache
def _tokenizer() -> re.Pattern[str]:
    return re.compile("|".join([_WORD, *sorted(word_lists().chinese, key=len, reverse=True), f"[{HAN}]"]))
