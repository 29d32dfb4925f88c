"""Rewrites that keep every word and turn the claim around: who did it to whom, from what to what."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from desktop.analysis.guard.arithmetic import role
from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.analysis.writing.verbs import is_past
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr

_PIVOT = re.compile(
    "to|into|with|for|against|before|after|than|over|instead of|rather than|prior to|on behalf of"
    "|到|至|成|改为|改成|换成|变成|变为|为|转为|转成"
)
_PASSIVE = ("被", "由", "经", "受", "听取", "接收", "收到")


def swap_faults(comparison: Comparison) -> Iterator[str]:
    for new in comparison.rewrite.tokens:
        if _trades_places(comparison, new) or _drops_a_chinese_doer(comparison, new):
            yield _turned(new)
        elif _swaps_sides(comparison, new):
            yield _turned(_sides(comparison.rewrite, new)[1][0])
        elif comparison.origins[new] and (_swaps_doer(comparison, new) or _swaps_ends(comparison, new)):
            yield _turned(new)


def _turned(token: Token) -> str:
    return tr("It turns around what the original says about “{words}”.", words=token.text)


def _trades_places(comparison: Comparison, new: Token) -> bool:
    """ "Defended tenants against landlords" and "Defended landlords against tenants" differ only in their order."""
    source, rewrite = comparison.source, comparison.rewrite
    heads = {
        word: found[0] for word, found in comparison.origins.items() if len(found) == 1 and _is_a_head(rewrite, word)
    }
    if new not in heads or not _is_a_head(source, heads[new]):
        return False
    now, was = _preposition(rewrite, new), _preposition(source, heads[new])
    return bool(now and was and now != was) and any(
        (_preposition(rewrite, other), _preposition(source, old)) == (was, now) and _is_a_head(source, old)
        for other, old in heads.items()
    )


def _is_a_head(reading: Reading, token: Token) -> bool:
    is_noun = token.is_topic and token.text.isascii() and not is_verb(token)
    return is_noun and not any(word.is_topic for word in reading.noun_after(token))


def _drops_a_chinese_doer(comparison: Comparison, new: Token) -> bool:
    """由主管审核 and 被猎头推荐 name who did it, and it was not the writer."""
    origins = comparison.origins[new]
    if not (origins and new.is_a("actions", "making", "leading", "managing")):
        return False
    if any(word.text in _PASSIVE for word in comparison.rewrite.before(new)):
        return False
    return all(_is_done_by_another(comparison.source, old) for old in origins)


def _is_done_by_another(reading: Reading, verb: Token) -> bool:
    before = reading.before(verb)[:4]
    doer = list(takewhile(lambda word: word.text not in _PASSIVE, before))
    is_a_change = (
        verb.text.endswith(("为", "成", "至", "到")) or role(reading, (reading.after(verb) or [verb])[0]) == "to"
    )
    is_named = 0 < len(doer) < len(before) and all(word.is_content and has_han(word.text) for word in doer)
    return is_named and not is_a_change and not re.match("[为成至到]", reading.text[verb.end :])


def _swaps_doer(comparison: Comparison, new: Token) -> bool:
    """ "Trained by senior staff" is not "Trained senior staff", and a course taken is not one given."""
    source, rewrite, origins = comparison.source, comparison.rewrite, comparison.origins[new]
    if not (new.is_content and (is_verb(new) or any(word.is_a("doing") for word in rewrite.before(new)[:1]))):
        return False
    if is_verb(new) and (doers := _doers(rewrite, new)):
        objects = [word for old in origins if is_verb(old) for word in source.after(old)]
        return not any(word.text == "by" for word in objects) and comparison.shares(doers, objects)
    if [word.text for word in rewrite.after(new)[:2]] == ["to", "me"]:
        return "to me" not in source.text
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
    if _swaps_giver_and_receiver(comparison, new):
        return True
    return (
        (new.is_topic or new.is_a("period"))
        and {now, *was} == {"from", "to"}
        and now not in was
        and _has_both_ends(comparison.source)
    )


def _swaps_giver_and_receiver(comparison: Comparison, new: Token) -> bool:
    """ "Bought from mills" is not "bought for mills", nor 从供应商采购 为供应商采购."""
    source, rewrite = comparison.source, comparison.rewrite
    if not new.is_topic or (new.text.isascii() and any(word.is_topic for word in rewrite.noun_after(new))):
        return False
    now = _preposition(rewrite, new)
    was = {_preposition(source, old) for old in comparison.origins[new]}
    if now == "from":
        return was == {"to"} and all(_is_a_receiver(source, old) for old in comparison.origins[new])
    if now == "to" and not _is_a_receiver(rewrite, new):
        return False
    return now in ("for", "to", "into", "为", "给") and was <= {"from", "从"}


def _is_a_receiver(reading: Reading, noun: Token) -> bool:
    """Whether something goes to it, as in "sent parts to dealers" and not in "spoke to dealers"."""
    before = list(dropwhile(_describes, reading.before(noun)))
    return len(before) > 2 and before[1].is_topic and not is_past(before[1].text)


def _preposition(reading: Reading, token: Token) -> str:
    """The word before its noun phrase."""
    before = dropwhile(_describes, reading.before(token))
    return next((word.text.lower() for word in before), "")


def _describes(word: Token) -> bool:
    return word.text in ("a", "an", "the") or (word.text.isascii() and word.is_topic and not is_verb(word))


def _has_both_ends(reading: Reading) -> bool:
    return {"from", "to"} <= {role(reading, token) for token in reading.tokens if token.is_content}
