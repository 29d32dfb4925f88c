"""Rewrites that keep every word and turn the claim around: who did it to whom, from what to what."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from desktop.analysis.guard.arithmetic import role
from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr

_PIVOT = re.compile(
    "to|into|with|for|against|before|after|than|over|instead of|rather than|prior to|on behalf of"
    "|到|至|成|改为|改成|换成|变成|变为|为|转为|转成"
)


def swap_faults(comparison: Comparison) -> Iterator[str]:
    for new in comparison.rewrite.tokens:
        if _swaps_sides(comparison, new):
            yield _turned(_sides(comparison.rewrite, new)[1][0])
        elif comparison.origins[new] and (_swaps_doer(comparison, new) or _swaps_ends(comparison, new)):
            yield _turned(new)


def _turned(token: Token) -> str:
    return tr("It turns around what the original says about “{words}”.", words=token.text)


def _swaps_doer(comparison: Comparison, new: Token) -> bool:
    """ "Trained by senior staff" is not "Trained senior staff", and a course taken is not one given."""
    source, rewrite, origins = comparison.source, comparison.rewrite, comparison.origins[new]
    if not (new.is_content and (is_verb(new) or any(word.is_a("doing") for word in rewrite.before(new)[:1]))):
        return False
    if is_verb(new) and (doers := _doers(rewrite, new)):
        objects = [word for old in origins if is_verb(old) for word in source.after(old)]
        return not any(word.text == "by" for word in objects) and comparison.shares(doers, objects)
    if any(word.is_content for word in rewrite.before(new)):
        return False
    is_agent_named = all(_doers(source, old) for old in origins)
    return is_agent_named and not any(word.text in ("by", "from") for word in rewrite.after(new))


def _doers(reading: Reading, verb: Token) -> list[Token]:
    rest = list(dropwhile(lambda word: word.quantity or word.is_a("period"), reading.after(verb)))
    if len(rest) < 2 or rest[0].text != "by" or rest[1].text.endswith("ing") or verb.is_a("up", "down", "better"):
        return []
    # "Answered by phone" names no doer.
    return [] if rest[1].is_a("means") else [word for word in rest if word.is_topic][:3]


def _swaps_sides(comparison: Comparison, new: Token) -> bool:
    """ "Converted Java to Kotlin" is not "Converted Kotlin to Java"."""
    if not _PIVOT.fullmatch(new.text.lower()):
        return False
    left, right = _sides(comparison.rewrite, new)
    for old in comparison.source.tokens:
        if not (_PIVOT.fullmatch(old.text.lower()) and (old in comparison.origins[new] or has_han(old.text))):
            continue
        was_left, was_right = _sides(comparison.source, old)
        is_crossed = comparison.shares(left, was_right) and comparison.shares(right, was_left)
        stays = comparison.shares(right, was_right) or (old.text.isascii() and comparison.shares(left, was_left))
        if is_crossed and not stays:
            return new.text != "with" or any(word.key == ("replac",) for word in comparison.source.before(old))
    return False


def _sides(reading: Reading, pivot: Token) -> tuple[list[Token], list[Token]]:
    left, right = (
        [word for word in side if word.is_topic and not is_verb(word)]
        for side in (reading.before(pivot), reading.noun_after(pivot))
    )
    if not has_han(pivot.text):
        return left[:2], right[:2]
    # Chinese is read by the character, and the 文 of 英文 and 中文 tells neither side.
    both = {word.key for word in left} & {word.key for word in right}
    return [word for word in left if word.key not in both], [word for word in right if word.key not in both][:2]


def _swaps_ends(comparison: Comparison, new: Token) -> bool:
    """ "From paper to tablets" is not "from tablets to paper"."""
    now = role(comparison.rewrite, new)
    was = {role(comparison.source, old) for old in comparison.origins[new]}
    if _turns_a_source_into_a_receiver(comparison, new):
        return True
    return (
        (new.is_topic or new.is_a("period"))
        and {now, *was} == {"from", "to"}
        and now not in was
        and _has_both_ends(comparison.source)
    )


def _turns_a_source_into_a_receiver(comparison: Comparison, new: Token) -> bool:
    """ "Bought from mills" is not "bought for mills", nor 从供应商采购 为供应商采购."""
    source, rewrite = comparison.source, comparison.rewrite
    if not new.is_topic or (new.text.isascii() and any(word.is_topic for word in rewrite.noun_after(new))):
        return False
    now = _preposition(rewrite, new)
    if now == "to" and not any(word.is_topic and not is_verb(word) for word in rewrite.before(new)[2:]):
        return False  # "spoke to"
    return now in ("for", "to", "为", "给") and all(
        _preposition(source, old) in ("from", "从") for old in comparison.origins[new]
    )


def _preposition(reading: Reading, token: Token) -> str:
    """The word before its noun phrase."""
    before = dropwhile(_describes, reading.before(token))
    return next((word.text for word in before), "")


def _describes(word: Token) -> bool:
    return word.text in ("a", "an", "the") or (word.text.isascii() and word.is_topic and not is_verb(word))


def _has_both_ends(reading: Reading) -> bool:
    return {"from", "to"} <= {role(reading, token) for token in reading.tokens if token.is_content}
