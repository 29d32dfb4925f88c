"""Numbers that a rewrite invents, changes or moves."""

from collections.abc import Iterator
from itertools import combinations, pairwise, takewhile

from desktop.analysis.guard.quantities import Quantity
from desktop.analysis.guard.reading import Reading, Token
from desktop.analysis.guard.support import Comparison
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr

# For each hedge of the original, those that claim no more than it does.
_ALLOWED_BOUNDS = {
    "": ("", "about", "within"),
    "about": ("about",),
    "nearly": ("nearly", "about"),
    "under": ("under", "within"),
    "within": ("within", "under", ""),
    "over": ("over", "", "about"),
}
_ENDS_A_NOUN = frozenset(
    [
        "of",
        "for",
        "in",
        "on",
        "at",
        "to",
        "with",
        "across",
        "from",
        "by",
        "per",
        "over",
        "during",
        "that",
        "who",
        "a",
        "an",
        "the",
        "each",
        "every",
    ]
)
_ROUNDING = 0.5


def number_faults(comparison: Comparison) -> Iterator[str]:
    pairs = []
    for new, quantity in comparison.rewrite.amounts:
        candidates = [old for old in comparison.origins[new] if old.quantity]
        if not candidates:
            if not comparison.origins[new] and not _follows_from(comparison.source, quantity):
                yield tr("The original does not give the number “{number}”.", number=new.text)
            continue
        faults = {old: _fault(comparison, old, new) for old in candidates}
        if all(faults.values()):
            yield faults[candidates[0]]
        elif len(candidates) == 1:
            pairs.append((candidates[0], new))
    for (old, new), (other_old, other_new) in combinations(pairs, 2):
        kept = _affinity(comparison, old, new) + _affinity(comparison, other_old, other_new)
        crossed = _affinity(comparison, old, other_new), _affinity(comparison, other_old, new)
        if _are_alike(comparison, old, other_old) and min(crossed) > 0 and sum(crossed) > 1.3 * kept:
            yield _moved(new)


def changes(reading: Reading) -> Iterator[tuple[float, float]]:
    """Each "from this to that" of the text."""
    for (first, a), (second, b) in pairwise(reading.amounts):
        if a.measure[1] == b.measure[1] and (roles := (role(reading, first), role(reading, second))):
            if roles == ("from", "to"):
                yield a.measure[0], b.measure[0]
            elif roles[1] == "from":
                yield b.measure[0], a.measure[0]


def role(reading: Reading, token: Token) -> str:
    """Whether it is where a change started, where it ended, or its size."""
    for word in reading.before(token)[:3]:
        text = word.text.lower()
        if text.endswith(("from", "从", "由")):
            return "from"
        if text.rpartition(" ")[2] == "to" or text.endswith(("至", "到")):
            return "to"
        if text == "by" or (has_han(text) and word.is_a("up", "down")):
            return "by"
        if text not in ("the", "a", "an", "just", "only", "了", "的", "原来", "原先"):
            break
    return ""


def _fault(comparison: Comparison, old: Token, new: Token) -> str:
    assert old.quantity
    assert new.quantity
    # "Over six months" usually gives a duration, not a minimum.
    is_duration = new.text.lower().startswith("over") and new.quantity.measure[1] in ("second", "month")
    bound = "" if is_duration and old.quantity.bound in ("", "within") else new.quantity.bound
    if bound not in _ALLOWED_BOUNDS[old.quantity.bound]:
        return tr("The original says “{old}”, not “{new}”.", old=old.text, new=new.text)
    roles = role(comparison.source, old), role(comparison.rewrite, new)
    periods = _periods(comparison.source, old), _periods(comparison.rewrite, new)
    if (
        (all(roles) and roles[0] != roles[1] and ("from" in roles or old.quantity.unit))
        or (all(periods) and not comparison.shares(periods[1], periods[0]))
        or _counts_another_thing(comparison, old, new)
        or _measures_another_thing(comparison, old, new)
    ):
        return _moved(new)
    return ""


def _moved(token: Token) -> str:
    return tr("In the original, “{number}” is the number of something else.", number=token.text)


def _periods(reading: Reading, token: Token) -> list[Token]:
    return [other for other in reading.before(token) + reading.after(token) if other.is_a("period")]


def _counted(reading: Reading, token: Token) -> list[Token]:
    """The noun phrase right after a number."""
    words = takewhile(
        lambda word: not word.quantity and word.text.lower().partition(" ")[0] not in _ENDS_A_NOUN, reading.after(token)
    )
    return [word for word in words if word.is_topic][:3]


def _counts_another_thing(comparison: Comparison, old: Token, new: Token) -> bool:
    was, now = _counted(comparison.source, old), _counted(comparison.rewrite, new)
    if not (was and now and old.quantity) or old.quantity.unit or old.quantity.value > 1900 > old.quantity.value - 200:
        return False
    # "A team of 5 nurses" may become "a 5-person team".
    owner = [word for word in comparison.source.before(old)[:2] if word.is_topic]
    return any(comparison.origins[word] for word in now) and not comparison.shares(now, was + owner)


def _measures_another_thing(comparison: Comparison, old: Token, new: Token) -> bool:
    """Whether its phrase has lost all that the number was about, and names another clause's topic instead."""
    was, now = _topics(comparison.source, old), _topics(comparison.rewrite, new)
    if not was or not now or comparison.shares(now, was):
        return False
    return any(comparison.origins[word] for word in now)


def _topics(reading: Reading, token: Token) -> list[Token]:
    return [word for word in reading.before(token) + reading.after(token) if word.is_topic]


def _are_alike(comparison: Comparison, one: Token, other: Token) -> bool:
    """Whether the two could be swapped without the roles of "from" and "to" showing it."""
    roles = {role(comparison.source, one), role(comparison.source, other)}
    units = {token.quantity.measure[1] for token in (one, other) if token.quantity}
    return len(units) == 1 and not (roles == {"from", "to"} and one.phrase == other.phrase)


def _affinity(comparison: Comparison, old: Token, new: Token) -> float:
    """How much the words near one number of the source are the words near one of the rewrite."""
    return sum(
        _nearness(comparison.rewrite, new, word) * max(_nearness(comparison.source, old, origin) for origin in origins)
        for word, origins in comparison.origins.items()
        if word.is_content and origins
    )


def _nearness(reading: Reading, number: Token, word: Token) -> float:
    if word in _counted(reading, number)[:2] and number.quantity and not number.quantity.unit:
        return 2
    low, high = sorted((number.index, word.index))
    distance = 1 + sum(not token.is_a("free") for token in reading.tokens[low + 1 : high])
    return (1 if word.phrase == number.phrase else 0.2) / distance


def _follows_from(source: Reading, quantity: Quantity) -> bool:
    """Whether it is the size of a change that the source gives as "from 10 to 5"."""
    size, scale = quantity.measure
    for start, end in changes(source):
        if not (start and end) or quantity.bound not in ("", "about"):
            continue
        is_share = any(old.unit == "%" for _, old in source.amounts)
        if scale == "%" and not is_share and abs(abs(end - start) / start * 100 - size) <= _ROUNDING:
            return True
        if scale == "times" and max(start, end) / min(start, end) == size:
            return True
        scales = {old.measure[1] for _, old in source.amounts} - {"%", ""} | ({"points"} if is_share else set())
        if scale in scales and abs(end - start) == size and quantity.unit not in ("", "times"):
            return not any(old.measure == quantity.measure for _, old in source.amounts)
    return False
