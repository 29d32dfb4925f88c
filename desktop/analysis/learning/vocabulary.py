"""The words that a user can like or dislike, and which of them changed between two texts."""

import re
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple, get_args

from desktop.text.inflection import Form, inflect, lemma
from desktop.text.language import has_han
from desktop.text.tokens import is_function_word, tokenize
from desktop.text.word_lists import WordLists

LEARNING = WordLists("learning/words")

Forms = tuple[str, ...]  # use, uses, using, used; a Chinese word has one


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
def synonym_groups() -> list[list[Forms]]:
    groups = (group.split(", ") for group in LEARNING["same_meaning"])
    return [[(w,) if has_han(w) else tuple(inflect(w, f) for f in get_args(Form)) for w in group] for group in groups]


def key_of(word: str) -> str:
    """The same for all forms of a word."""
    lower = word.casefold()
    return _listed_bases().get(lower) or lemma(lower)


def same_meaning(word: str) -> list[str]:
    """Other words for it, plainest first, in the same form."""
    lower = word.casefold()
    for group in synonym_groups():
        for forms in group:
            if lower in forms:
                # Where two forms are spelled alike, as in "cut", a resume means the past.
                position = max(i for i, form in enumerate(forms) if form == lower)
                return [other[position] for other in group if other is not forms]
    return []


def words_in(text: str) -> list[Word]:
    """The tokens, except that "co-led" and 深度学习 are one word each, since neither half can be replaced."""
    found: list[Word] = []
    for _, start, end, _ in tokenize(text):
        if found and (text[found[-1].end : start] == "-" or text[found[-1].start : end] in LEARNING.words("compounds")):
            start = found.pop().start
        found.append(Word(text[start:end], start, end))
    return found


def find(word: str, text: str) -> list[Word]:
    """Each place where the word stands, in any form."""
    words = words_in(text)
    if not has_han(word):
        return [candidate for candidate in words if candidate.key == key_of(word)]
    edges = {edge for candidate in words for edge in (candidate.start, candidate.end)}
    return [Word(word, *found.span()) for found in re.finditer(re.escape(word), text) if edges >= set(found.span())]


def brought_in(before: str, after: str) -> list[Word]:
    """The words that a rewrite introduced: new ones, new forms, and one that it moved to the front."""
    added = [word for swap in swaps(before, after) for word in swap.added]
    written = {word.text.casefold() for word in words_in(before)}
    new = [w for w in added if w.text.casefold() not in written and not (has_han(w.text) and w.text in before)]
    moved = [w for w in words_in(after)[:1] if not before.casefold().lstrip("* ").startswith(w.text.casefold())]
    return list(filter(is_style, dict.fromkeys(moved + new)))


def is_style(word: Word) -> bool:
    """Numbers, names such as SQL, and grammar are no matter of taste."""
    text = word.text
    named = text[1:] != text[1:].lower() or any(character.isdigit() for character in text)
    return len(text) > 1 and not named and not is_function_word(text)


def swaps(before: str, after: str) -> list[Swap]:
    old, new = words_in(before), words_in(after)
    matcher = SequenceMatcher(None, [w.text.casefold() for w in old], [w.text.casefold() for w in new], autojunk=False)
    return [
        Swap(tuple(old[old_from:old_to]), tuple(new[new_from:new_to]))
        for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes()
        if tag != "equal"
    ]


@cache
def _listed_bases() -> dict[str, str]:
    return {form: forms[0] for group in synonym_groups() for forms in group for form in forms}
