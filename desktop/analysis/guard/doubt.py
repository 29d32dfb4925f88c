"""How likely a rewrite is to be true, given the reading model's verdict and the kind of edit that was made.

The model finds nearly any small edit entailed. A logistic regression asks more of the kinds that are often untrue.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from rapidfuzz import fuzz

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.statement import Statement, read
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, Word
from desktop.runtime.paths import resource

WEIGHTS_FILE = resource("guard", "weights.json")
_VERB_KINDS = frozenset((*CHANGE, *IN_CHARGE, "making", "using", "light", "helped"))
_MAKING = ("making", "deciding")
_LEAST_DOUBT = 1e-4
_NEARLY = 80  # per cent
_LONG = 12  # words that carry meaning


def chance_of_truth(measures: dict[str, float]) -> float:
    weights = _weights()
    return 1 / (1 + math.exp(-weights["intercept"] - sum(weights[name] * value for name, value in measures.items())))


def measure(pair: Comparison, new: Sequence[Word], entailed: float) -> dict[str, float]:
    """`new` are the words that need support, and `entailed` is the model's probability."""
    old = [word for word in pair.source.words if word.end <= len(pair.replaced)]
    spellings = {word.stem for spelling in pair.respelled.values() for word in read(spelling).words}
    dropped = [word for word in old if pair.is_dropped(word) and word.stem not in spellings]
    lost = [word for word in dropped if word.is_content and not _is_nearly_in(word, pair.text)]
    new_acts = [word for word in pair.new if word.is_act]
    lost_kinds = _VERB_KINDS & {kind for word in dropped if word.is_act for kind in word.kinds}
    lost_letters = {letter for word in dropped for letter in word.text}
    old_amounts, amounts = ([word.stem for word in words if word.quantity] for words in (old, pair.text.words))
    length = max(1, sum(word.is_content for word in old))
    return {
        "entailment": math.log(max(entailed, _LEAST_DOUBT) / max(1 - entailed, _LEAST_DOUBT)),
        # The model is too wary of a free paraphrase, a long sentence and arithmetic.
        "length": math.log(min(length, _LONG)),
        "same words": not (new or lost),
        "new words": bool(new),
        "new preposition": any(word.is_a("preposition") for word in pair.new),
        "verb replaced": any(word.is_act for word in lost),
        "verb of the same kind": bool(new_acts) and all(word.kinds & lost_kinds for word in new_acts),
        "amounts reworked": not new and amounts != [stem for stem in old_amounts if stem in amounts],
        # It is not wary enough of these.
        "one new word": len(new) == 1,
        "new item in a list": _lengthens_a_list(pair, set(new)),
        "new group": any(word.is_a("group") for word in new),
        "new doer": _tells_of_others(pair.text) and not _tells_of_others(pair.source),
        "takes charge": any(word.is_a(*IN_CHARGE, "answerable") or word.text == "负责" for word in pair.new),
        "becomes the maker": any(word.is_a(*_MAKING) for word in new) and not pair.source.has(*_MAKING),
        "unrelated Chinese word": any(word.is_chinese and lost_letters.isdisjoint(word.text) for word in new),
        "Chinese word dropped": any(word.is_chinese and set(word.text).isdisjoint(pair.text.text) for word in lost),
        "object dropped": any(phrase.head in lost for claim in pair.source.claims[:1] for phrase in claim.objects[:1]),
        "limit dropped": any(word.is_a("limit") for word in dropped) and not pair.text.has("limit"),
        "amount dropped": set(amounts) < set(old_amounts),
        "share of words dropped": max(0, len(lost) - len(new)) / length,
    }


def _lengthens_a_list(pair: Comparison, new: set[Word]) -> bool:
    """ "Hosted, edited and mixed", or "negotiation and filing"."""
    words = pair.text.words
    joined = [(a, b) for a, joiner, b in zip(words, words[1:], words[2:], strict=False) if joiner.is_a("joiner")]
    joined = [(a, b) for a, b in joined if not (a.is_act or b.is_act) and (pair.is_kept(a) or pair.is_kept(b))]
    joined += [(a, b) for a, b in pairwise(words) if "、" in b.gap or (a.is_act and b.pauses)]
    return not all(map(new.isdisjoint, joined))


def _is_nearly_in(old: Word, text: Statement) -> bool:
    """As "Pyhton" is in "Python", or "books" in "QuickBooks"."""
    return len(old.key) > 3 and fuzz.partial_ratio(old.key, text.text.lower()) > _NEARLY


def _tells_of_others(statement: Statement) -> bool:
    return any(claim.doer == "other" for claim in statement.claims)


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))
