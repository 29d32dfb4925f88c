"""Applying edits by rule to a text, and refusing those that would damage it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from desktop.runtime.i18n import tr
from desktop.text.contacts import EMAIL, WEB_ADDRESS
from desktop.text.inflection import repair_articles

# Quotations, code, addresses, numbers, emphasis marks, and names with an inner capital, such as OR and iOS.
_UNTOUCHABLE = re.compile(
    rf'"[^"]+"|“[^“”]+”|《[^《》]+》|`[^`]+`|{EMAIL.pattern}|{WEB_ADDRESS.pattern}|\d+|\*+'
    r"|(?<![A-Za-z])[A-Za-z][a-z]*[A-Z][A-Za-z]*"
)


class Revision(NamedTuple):
    text: str
    reasons: tuple[str, ...] = ()


def revise(text: str, steps: Iterable[tuple[Callable[[str], str], str]]) -> Revision:
    """Apply each step in turn, and keep the reasons of those that changed something.

    A step is skipped if it changes a name, a number, a quotation or an address, or leaves no word.
    """
    reasons = []
    for step, reason in steps:
        revised = step(text)
        if revised != text and any(map(str.isalnum, revised)) and _untouchable(revised) == _untouchable(text):
            text = repair_articles(text, revised)
            reasons.append(tr(reason))
    return Revision(text, tuple(dict.fromkeys(reasons)))


def _untouchable(text: str) -> Counter[str]:
    return Counter(_UNTOUCHABLE.findall(text))
