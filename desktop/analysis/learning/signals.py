"""What one decision says for and against each possible preference."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import fuzz

from desktop.analysis.learning.vocabulary import Word, brought_in, find, is_style, swaps, words_in
from desktop.domain.memory import Decision
from desktop.text.emphasis import plain
from desktop.text.language import has_han
from desktop.text.tokens import length_in_words

# The kinds whose length is a matter of wording: a summary is long, and a spelling fix keeps the user's length.
SIZED_KINDS = frozenset({"rewrite", "keyword", "shorten"})

_STATED_REASON = 1.5
_TOLERATED = -0.5
_SHORTENED_TO = 0.8
_STILL_THE_SAME_BULLET = 40  # per cent alike


class Guess(NamedTuple):
    """A preference that the user may have."""

    kind: Literal["avoid", "favour", "length", "kind"]
    key: str


class Signal(NamedTuple):
    guess: Guess
    weight: float  # negative speaks against the guess
    word: str = ""
    instead: str | None = None  # what the user typed in its place; empty if they only deleted it


class Lesson(NamedTuple):
    """What can be learned from one decision."""

    signals: tuple[Signal, ...]
    too_long: tuple[int, float] | None = None  # a length that may have been too much, and how surely
    fitting: int | None = None  # a length that was accepted


@lru_cache(maxsize=2_000)
def lesson_of(decision: Decision) -> Lesson:
    if decision.sweep and decision.final == decision.offered:
        return Lesson(())
    return _from_acceptance(decision) if decision.accepted else _from_rejection(decision)


def _from_rejection(decision: Decision) -> Lesson:
    """If the user gave no reason, the kind, the new words and the length may each have been the cause."""
    reason, before, offered = decision.reason, plain(decision.before), plain(decision.offered)
    weight = _STATED_REASON if reason else 1.0
    signals = [Signal(Guess("kind", decision.kind), weight)] if reason in ("", "kind") else []
    if decision.structural:
        return Lesson(tuple(signals))
    if reason in ("", "wording"):
        suspects = brought_in(before, offered)
        signals += _about("avoid", suspects, weight if len(suspects) == 1 else 1.0)
        # Most rewrites cut the same weak openers, so blaming those words would soon hide every rewrite.
        alone = {swap.added[0] for swap in swaps(offered, before) if len(swap.added) == 1}
        signals += _about("favour", filter(alone.__contains__, _new_words(offered, before)), 1.0)
    sized = reason in ("", "too_long") and decision.kind in SIZED_KINDS
    return Lesson(tuple(signals), too_long=(length_in_words(offered), weight) if sized else None)


def _from_acceptance(decision: Decision) -> Lesson:
    signals = [] if decision.by_hand else [Signal(Guess("kind", decision.kind), -1.0)]
    if decision.structural:
        return Lesson(tuple(signals))
    before, offered, final = plain(decision.before), plain(decision.offered), plain(decision.final)
    edited = final != offered and fuzz.ratio(offered, final) >= _STILL_THE_SAME_BULLET
    if edited:
        signals += _edits(offered, final)
        signals += _about("favour", _new_words(offered, final), 1.0)
        signals += _about("favour", _new_words(final, offered), -1.0)
    signals += _about("avoid", brought_in(before, final), -1.0)
    signals += _about("avoid", filter(is_style, words_in(final)), _TOLERATED)
    signals += _about("favour", _new_words(final, before), -1.0)
    first_of_each = {signal.guess: signal for signal in reversed(signals)}
    if decision.kind not in SIZED_KINDS:
        return Lesson(tuple(first_of_each.values()))
    shortened = edited and length_in_words(final) <= _SHORTENED_TO * length_in_words(offered)
    return Lesson(
        tuple(first_of_each.values()), (length_in_words(offered), 1.0) if shortened else None, length_in_words(final)
    )


def _edits(offered: str, final: str) -> Iterator[Signal]:
    for removed, added in swaps(offered, final):
        # Words that go with a whole clause were cut for what they say, not for how.
        if len(removed) > 3:
            continue
        instead = None
        if len(removed) == 1 and len(added) <= 2 and all(_is_common(word) for word in (*removed, *added)):
            instead = final[added[0].start : added[-1].end].lower() if added else ""
        for word in removed:
            if is_style(word) and not find(word.text, final):
                yield Signal(Guess("avoid", word.key), 1.0, word.text.lower(), instead)


def _is_common(word: Word) -> bool:
    """A name or a number is a fact of one bullet, and must not be carried to another."""
    return has_han(word.text) or (word.text.islower() and word.text.isalpha()) or (word.start == 0 and is_style(word))


def _new_words(old: str, new: str) -> list[Word]:
    return [word for swap in swaps(old, new) for word in swap.added if is_style(word) and not find(word.text, old)]


def _about(kind: Literal["avoid", "favour"], words: Iterable[Word], weight: float) -> list[Signal]:
    return list({word.key: Signal(Guess(kind, word.key), weight, word.text.lower()) for word in words}.values())
