"""One key for all the forms of an English word: "reconciled", "reconciling" and "reconciliations"."""

import re
from functools import lru_cache

from Stemmer import Stemmer

from desktop.text.inflection import ENGLISH, irregular_verb_of
from desktop.text.normalize import fold

_LONGEST_ACRONYM = 3  # ATS is no plural of "at"
# A person keeps the ending: a manager is not "managed", and an engineer is no engine.
_PERSON = re.compile(r"([a-z]{3,}(?:er|ant))(?:s|ed|ing|y|ies)?")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The Snowball stem of the word's American, regular form. It is for comparing, and need not be a word.

    "Led" and "leading" share one, as do "colours" and "color". Numbers, C++ and Chinese are only folded.
    """
    word = fold(word).removesuffix("'s")
    word = irregular_verb_of(word) or ENGLISH.table("roots").get(word, word)
    if len(word) <= _LONGEST_ACRONYM or not (word.isascii() and word.isalpha()):
        return word
    word = _replaced(american(word), "endings")
    if unrelated := ENGLISH.pattern("own_stems").match(word):
        return unrelated[0]
    if person := _PERSON.fullmatch(word):
        return person[1]
    # A stemmer has state, so threads cannot share one.
    root: str = Stemmer("english", 0).stemWord(word)
    return root.removesuffix("i") if len(root) > 5 else root


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """A key that ignores only case, number and British spelling, for names: marketing is not "markets"."""
    word = fold(word)
    if len(word) <= _LONGEST_ACRONYM:
        return word
    return _replaced(american(word), "plurals")


def american(word: str) -> str:
    """The American spelling of a lower-case word: "organised" gives "organized"."""
    return _replaced(word, "british")


def _replaced(word: str, rules: str) -> str:
    for pattern, replacement in ENGLISH.replacements(rules):
        word = pattern.sub(replacement, word)
    return word
