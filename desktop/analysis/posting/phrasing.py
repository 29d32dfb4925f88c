"""The patterns and word lists by which postings are read, from `resources/lexicon/phrasing.yaml`."""

import re
from functools import cache

from desktop.analysis.lexicon import load_lexicon
from desktop.text.language import has_han
from desktop.text.stems import singular
from desktop.text.word_lists import WordLists

PHRASING = WordLists("lexicon/phrasing")


def cue(name: str) -> re.Pattern[str]:
    return PHRASING.pattern(f"patterns.{name}")


def word_list(name: str) -> frozenset[str]:
    return PHRASING.words(f"words.{name}")


def is_listed(word: str, *lists: str) -> bool:
    """Whether one of the word lists has the word or its singular."""
    return any({word.lower(), singular(word.lower())} & word_list(name) for name in lists)


def is_trade_word(word: str) -> bool:
    """Whether some known term has the word, as "preventive maintenance" has "preventive" and none has "arduous"."""
    return (word[-2:] if has_han(word) else singular(word)) in trade_words()


@cache
def trade_words() -> frozenset[str]:
    """The words of the known skills in the singular, and in the plural too if another can follow, as after "sales"."""
    spellings = [s for term in load_lexicon().terms if term.category == "skill" for s in term.spellings]
    pairs = {s[at : at + 2] for s in spellings if has_han(s) for at in range(len(s) - 1)}
    openers = {word for spelling in spellings for word in spelling.lower().split()[:-1]}
    return frozenset(pairs | openers | set(map(singular, " ".join(spellings).split())))
