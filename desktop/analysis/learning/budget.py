"""Fitting what was recalled into a number of tokens."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from desktop.domain.recall import Recall
from desktop.text.tokens import length_in_words

T = TypeVar("T")

RECALL_TOKENS = 1_500
_TOKENS_PER_WORD = 1.6


def within(recall: Recall, tokens: int) -> Recall:
    """Evidence comes first, then accepted wording. Denials and taste act in code, so they are never cut."""
    left = float(tokens)

    def take(items: Iterable[T], text: Callable[[T], str]) -> tuple[T, ...]:
        nonlocal left
        kept = []
        for item in items:
            if (cost := length_in_words(text(item)) * _TOKENS_PER_WORD) <= left:
                left -= cost
                kept.append(item)
        return tuple(kept)

    return recall.replace(
        facts=take(recall.facts, lambda fact: fact.text if fact.confirmed else ""),
        evidence=take(recall.evidence, lambda bullet: bullet.text),
        notes=take(recall.notes, lambda note: note.text),
        examples=take(recall.examples, lambda example: f"{example.before} {example.after}"),
    )
