"""What a rule-based edit gives back."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from desktop.runtime.i18n import tr


class Revision(NamedTuple):
    text: str
    reasons: tuple[str, ...] = ()


def revise(text: str, steps: Iterable[tuple[Callable[[str], str], str]]) -> Revision:
    """Apply each step in turn, and keep the reasons of those that changed something."""
    reasons = []
    for step, reason in steps:
        if (revised := step(text)) != text and any(character.isalnum() for character in revised):
            text = revised
            reasons.append(tr(reason))
    return Revision(text, tuple(dict.fromkeys(reasons)))
