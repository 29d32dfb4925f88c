"""English verb forms."""

import re
from typing import Literal

from desktop.analysis.writing.lists import word_list, word_table
from desktop.analysis.writing.words import is_known, lemma

Tense = Literal["base", "past"]


def inflect(verb: str, tense: Tense) -> str:
    """Inflect the first word of a verb such as "care for"."""
    head, space, rest = verb.partition(" ")
    return verb if tense == "base" else _past(head) + space + rest


def is_past(word: str) -> bool:
    word = word.lower()
    return word in word_table("irregular_past").values() or (word.endswith("ed") and lemma(word) != word)


def _past(verb: str) -> str:
    if irregular := word_table("irregular_past").get(verb):
        return irregular
    if verb.endswith("e"):
        return verb + "d"
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    doubled = verb + verb[-1] + "ed"
    one_syllable = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb)
    doubles = one_syllable or verb in word_list("doubling_verbs") or (is_known(doubled) and not is_known(verb + "ed"))
    return doubled if doubles else verb + "ed"
