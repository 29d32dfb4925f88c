"""How the numbers of one text bear on each other, and what may be worked out from them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from desktop.analysis.guard.quantities import Quantity
from desktop.analysis.guard.reading import Reading, Token
from desktop.domain.text import has_han

_ROUNDING = 0.5
_SMALL_WORDS = ("the", "a", "an", "its", "our", "own", "just", "only", "了", "的", "为", "原来", "原先")
_THING = r"(?:(?! (?:in|at|for|on|across|to|and|which|that|by) )[^,.;]){2,40}"
_SWAPS = (
    re.compile(rf"(?i)\b(?:replac|swapp?)\w+ (?P<f>{_THING}) (?:with|for) (?P<t>{_THING})"),
    re.compile(r"[用以](?P<t>\w{2,10}?)(?:替代|取代|代替|替换)(?P<f>\w{2,8})"),
    re.compile(r"[把将](?P<f>[^\W从由]{2,12}?)(?:[改转换变][为成]|替换[为成])(?P<t>\w{2,8})"),
)


def fractions(reading: Reading) -> Iterator[tuple[Token, Token, float]]:
    """Each "two of the four" of the text: the part, the whole and the percentage."""
    for (part, a), (whole, b) in pairwise(reading.amounts):
        if b.value and re.fullmatch(
            r" (?:out )?of (?:the |our |its |every )?(?:\w+ )?", reading.text[part.end : whole.start]
        ):
            yield part, whole, a.value / b.value * 100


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
    if side := _side_of_a_swap(reading, token):
        return side
    for word in reading.before(token)[:4]:
        text = word.text.lower()
        if text.endswith(("from", "instead of", "从", "由", "原为")):
            return "from"
        if text.rpartition(" ")[2] in ("to", "into") or text.endswith(("至", "到", "变成", "变为")):
            return "to"
        if text == "by" or (token.quantity and text in ("up", "down")) or word.is_a("up", "down"):
            return "to" if reading.text.startswith("为", word.end) else "by"
        if text == "in" and any(other.text.lower() == "instead of" for other in reading.after(token)[:1]):
            return "to"
        describes_it = token.is_topic and word.is_topic and (word.text + token.text).isascii()
        if not (describes_it or text in _SMALL_WORDS):
            break
    # "Cut costs 10%" leaves out the "by".
    before = reading.before(token)
    is_share = token.quantity and token.quantity.unit == "%" and before and before[0].is_topic
    return (
        "by"
        if is_share
        and token.text.isascii()
        and not has_han(before[0].text)
        and any(word.is_a("up", "down") for word in before)
        else ""
    )


def _side_of_a_swap(reading: Reading, token: Token) -> str:
    """ "Replaced paper with tablets" and 用平板替代纸张 both go from paper to tablets."""
    for swap in _SWAPS:
        for found in swap.finditer(reading.text):
            for side in ("from", "to"):
                if found.start(side[0]) <= token.start < found.end(side[0]):
                    return side
    return ""


def follows_from(source: Reading, quantity: Quantity) -> bool:
    """Whether it is the size of a change that the source gives as "from 10 to 5", or "3 out of 4" as a share."""
    size, scale = quantity.measure
    if scale == "%" and not quantity.bound and any(abs(share - size) <= _ROUNDING for *_, share in fractions(source)):
        return True
    if scale == "%" and any(
        old.text.lower().startswith(("doubl", "tripl")) and (q.value - 1) * 100 == size for old, q in source.amounts
    ):
        return True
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
