"""Comparing phrases that the lexicon does not know: English by word stem, Chinese by pairs of characters."""

import re
import unicodedata
from functools import lru_cache

from desktop.analysis.match.reading import reading
from desktop.domain.text import HAN

_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(rf"[^\W_{HAN}]+[+#]*")
_INFLECTION = re.compile(r"(?<=\w{3})(ies|ied|ings?|ed|es|(?<![su])s)$")
_DERIVATION = re.compile(r"(?<=\w{4})(ship|ment|ation|ion|ative|ive|ance|ence|at)$")
_ENDING = re.compile(r"(?<=\w{3})[eiy]+$|(?<=([b-df-hj-np-tv-z]))\1$")


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def words(text: str) -> list[str]:
    """Words outside Chinese, in lower case."""
    return _WORD.findall(fold(text))


def length_in_words(text: str) -> int:
    """Two Han characters count as one word."""
    return len(_WORD.findall(text)) + sum(map(len, _HAN_RUN.findall(text))) // 2


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Cruder than a lemma on purpose: "reconciled" and "reconciliation" have to meet."""
    word = reading().irregular_verbs.get(word, word).replace("iz", "is").replace("yz", "ys")
    word = _INFLECTION.sub("", word).removesuffix("e").replace("ister", "istr")
    return _ENDING.sub("", _DERIVATION.sub("", word))


@lru_cache(maxsize=32768)
def units(text: str) -> tuple[str, ...]:
    """What carries a phrase's meaning."""
    stems = [stem(word) for word in words(text) if word not in reading().filler]
    return (*stems, *_han_pairs(reading().han_filler.sub(" ", text)))


def likely_words(phrase: str) -> tuple[str, ...]:
    """Most Chinese words are two characters, so in 评估活动效果 every second pair straddles two of them."""
    pairs = units(phrase)
    return pairs[::2] if _HAN_RUN.fullmatch(phrase) and len(pairs) == len(phrase) - 1 and len(pairs) % 2 else pairs


@lru_cache(maxsize=4096)
def title_units(title: str) -> frozenset[str]:
    """What a job title says of the work, whatever the rank and whichever synonym it uses."""
    lists = reading()
    title = lists.han_rank_words.sub(" ", title)
    for synonym, name in lists.same_titles.items():
        if not synonym.isascii():
            title = title.replace(synonym, f" {name} ")
    kept = (word for word in words(title) if word not in lists.rank_words and word not in lists.filler)
    return frozenset((*(stem(lists.same_titles.get(word, word)) for word in kept), *_han_pairs(title)))


def prints(folded_text: str, phrase: str) -> bool:
    """Whether a search for the phrase, as whole words, would find it."""
    phrase = fold(phrase)
    if phrase not in folded_text:
        return False
    return re.search(rf"(?<![a-z0-9]){re.escape(phrase)}(?:e?s)?(?![a-z0-9+#])", folded_text) is not None


def _han_pairs(text: str) -> list[str]:
    return [run[at : at + 2] for run in _HAN_RUN.findall(text) for at in range(len(run) - 1)]
