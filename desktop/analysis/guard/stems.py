"""One key for all the forms of an English word: "reconciled", "reconciling" and "reconciliations"."""

import re
from functools import lru_cache

from desktop.analysis.writing.words import american, is_known, lemma

# Doers keep their ending: working with a director is not directing.
_ENDINGS = (
    ("ically", ("ic", "ical")),
    ("ily", ("y",)),
    ("ly", ("", "le")),
    ("ication", ("y", "icate")),
    ("iation", ("iate", "e")),
    ("ation", ("ate", "e", "")),
    ("ssion", ("ss", "t")),
    ("sion", ("se", "d", "de", "t")),
    ("ion", ("", "e")),
    ("ment", ("",)),
    ("iance", ("y",)),
    ("ance", ("", "e")),
    ("ency", ("ent",)),
    ("acy", ("ate",)),
    ("ility", ("le",)),
    ("ity", ("", "e")),
    ("ness", ("",)),
    ("ship", ("",)),
    ("ive", ("", "e")),
    ("ful", ("",)),
    ("al", ("", "e")),
)
_SHORTEST_ROOT = 4
# Stripped of their endings, these would pass for a word that claims something else.
_WHOLE_WORDS = frozenset(
    [
        "leads",
        "directly",
        "direction",
        "directions",
        "directive",
        "partly",
        "nearly",
        "mostly",
        "hardly",
        "largely",
        "lately",
        "executive",
        "general",
        "internal",
        "personal",
        "several",
        "principal",
        "potential",
        "station",
        "position",
        "department",
        "objective",
        "native",
        "former",
        "best",
        "better",
        "more",
        "most",
        "less",
        "least",
        "data",
        "media",
        "found",
        "founded",
        "saw",
        "left",
        "lower",
        "training",
        "interns",
        "international",
    ]
)
_SAME_WORD = {"training": "train", "interns": "intern", "found": "find", "saw": "see", "lower": "lower"}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = word.lower()
    if word in _WHOLE_WORDS or len(word) < 3 or not word.isalpha():
        return _SAME_WORD.get(word, word)
    base = lemma(american(word))
    if not is_known(american(word)):
        base = re.sub("(?<=.{3})(?:ing|ed|(?<!s)s)$", "", base)
    elif re.search("[^e]ed$", base):  # the dictionary lists "fixed" as an adjective of its own
        base = next(filter(is_known, (base[:-1], base[:-2], base[:-3])), base)
    while base not in _WHOLE_WORDS and (root := _root(base)):
        base = root
    return base.removesuffix("e") if len(base) > 5 else base


def _root(word: str) -> str | None:
    roots = (word.removesuffix(ending) + end for ending, ends in _ENDINGS if word.endswith(ending) for end in ends)
    return next((root for root in roots if len(root) >= _SHORTEST_ROOT and is_known(root)), None)
