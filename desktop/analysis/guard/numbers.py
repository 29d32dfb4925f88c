"""Numbers that a rewrite invents, changes or moves."""

import re
from collections.abc import Iterator
from itertools import combinations, takewhile

from desktop.analysis.guard.arithmetic import changes, follows_from, role
from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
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
_HEADCOUNT = re.compile(r"[- ](?:person|member|people|strong|head)|个?人")
_GROUPS = (("team",), ("group",), ("class",), ("crew",), ("团", "队"), ("小", "组"))
_YEAR = re.compile(r"(?:19|20)\d\d")


def number_faults(comparison: Comparison) -> Iterator[str]:
    pairs = []
    for new, quantity in comparison.rewrite.amounts:
        candidates = [old for old in comparison.origins[new] if old.quantity]
        if not candidates:
            # What is worked out is the size of a change, and so neither of its ends.
            is_an_end = role(comparison.rewrite, new) in ("from", "to") and any(changes(comparison.source))
            is_the_one = quantity.value == 1 and not quantity.unit and "一" in comparison.source.text
            if not (comparison.origins[new] or is_the_one) and (
                is_an_end or not follows_from(comparison.source, quantity)
            ):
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
        is_crossed = min(crossed) > 0 and sum(crossed) > 1.3 * kept
        trade_nouns = _has_noun_of(comparison, new, other_old) and _has_noun_of(comparison, other_new, old)
        if _are_alike(comparison, old, other_old) and (
            is_crossed or (trade_nouns and not _has_noun_of(comparison, new, old))
        ):
            yield _moved(new)


def _has_noun_of(comparison: Comparison, new: Token, old: Token) -> bool:
    """Whether the same thing is named right after both numbers: "$40K on ads", "$40K in ad spend"."""
    now, was = (
        [word for word in takewhile(lambda word: not word.quantity, rest[:3]) if word.is_topic][:1]
        for rest in (comparison.rewrite.after(new), comparison.source.after(old))
    )
    return comparison.shares(now, was)


def _fault(comparison: Comparison, old: Token, new: Token) -> str:
    assert old.quantity
    assert new.quantity
    # "Over six months" usually gives a duration, not a minimum.
    is_duration = new.text.lower().startswith("over") and new.quantity.measure[1] in ("second", "month")
    bound = "" if is_duration and old.quantity.bound in ("", "within") else new.quantity.bound
    if bound not in _ALLOWED_BOUNDS[old.quantity.bound]:
        return tr("The original says “{old}”, not “{new}”.", old=old.text, new=new.text)
    ranks = [token for token, quantity in comparison.rewrite.amounts if quantity.unit == "rank"]
    if old.quantity.unit == "rank" and ranks and not any(old in comparison.origins[rank] for rank in ranks):
        return _moved(new)
    roles = role(comparison.source, old), role(comparison.rewrite, new)
    periods = _periods(comparison.source, old), _periods(comparison.rewrite, new)
    if (
        (
            all(roles)
            and roles[0] != roles[1]
            and ("from" in roles or old.quantity.unit or any(changes(comparison.source)))
        )
        or (roles == ("", "by") and _has_another_change(comparison.source, old))
        or (all(periods) and not comparison.shares(periods[1], periods[0]))
        or (not any(roles) and _takes_another_verb(comparison, old, new))
        or _takes_another_rate(comparison, old, new)
        or _counts_another_thing(comparison, old, new)
        or _measures_another_thing(comparison, old, new)
    ):
        return _moved(new)
    return ""


def _has_another_change(reading: Reading, token: Token) -> bool:
    """In "cut costs by 8% on a budget of $5M", the size of the cut is given already."""
    return any(word.quantity and role(reading, word) == "by" for word in reading.before(token))


def _moved(token: Token) -> str:
    return tr("In the original, “{number}” is the number of something else.", number=token.text)


def _periods(reading: Reading, token: Token) -> list[Token]:
    return [other for other in reading.before(token) + reading.after(token) if other.is_a("period")]


def _counted(reading: Reading, token: Token) -> list[Token]:
    """The noun phrase right after a number."""
    words = takewhile(lambda word: not (word.quantity or word.is_a("period")), reading.noun_after(token))
    return [word for word in words if word.is_topic][:3]


def _counts_another_thing(comparison: Comparison, old: Token, new: Token) -> bool:
    source, rewrite = comparison.source, comparison.rewrite
    was, now = _counted(source, old), _counted(rewrite, new)
    if not old.quantity or old.quantity.unit or _YEAR.fullmatch(old.text):
        return False
    if not any(comparison.origins[word] for word in now):
        return False
    # "A team of 5" is "a 5-person team", but not "5 teams".
    before = source.before(old)
    is_size = bool(before and before[0].text.endswith("of")) or bool(
        re.match("个?人的?[团小队]|-", source.text[old.end :])
    )
    if _HEADCOUNT.match(rewrite.text, new.end) or rewrite.text.startswith("-", new.end):
        return False
    if is_size and any(word.key in _GROUPS and not word.text.endswith("of") for word in now):
        return True
    if not was and re.search(r"\b(?:aged?s?|grades?|levels?) (?:\d+(?: to | and |-))?$", source.text[: old.start]):
        return not comparison.shares(
            rewrite.before(new)[:3], [word for word in before[:3] if word.is_content][:1]
        )  # an age is no count
    return bool(was) and not comparison.shares(now, was)


def _measures_another_thing(comparison: Comparison, old: Token, new: Token) -> bool:
    """Whether its phrase has lost all that the number was about, and names another clause's topic instead."""
    source = comparison.source
    was, now = _topics(source, old), _topics(comparison.rewrite, new)
    if (
        _HEADCOUNT.match(comparison.rewrite.text, new.end)
        or _spans_the_sentence(source, old)
        or _YEAR.fullmatch(old.text)
    ):
        return False
    others = [origin for word in now for origin in comparison.origins[word]]
    if not was or not others or comparison.shares(now, was):
        return False
    has_its_own = any(
        word.quantity or word.is_a("up", "down", "better") for other in others for word in source.before(other)
    )
    return has_its_own or any(comparison.kept(word) for word in was)


def _spans_the_sentence(reading: Reading, token: Token) -> bool:
    """ "Sold homes and leased flats in two years" gives the time of both."""
    units = [quantity.measure[1] for _, quantity in reading.amounts]
    is_only_time = token.quantity and token.quantity.measure[1] == "month" and units.count("month") == 1
    return bool(is_only_time) and token is reading.tokens[-1] and reading.tokens[-2].text in ("in", "over")


def _takes_another_verb(comparison: Comparison, old: Token, new: Token) -> bool:
    """ "Interviewed 30 and hired 6" does not say "hired 30"."""
    source = comparison.source
    before = [word for word in comparison.rewrite.before(new) if word.text not in ("a", "an", "the")]
    verbs = [word for word in before[:1] if word.is_content and (is_verb(word) or word.is_a("leading"))]
    origins = [origin for verb in verbs for origin in comparison.origins[verb]]
    own = [word for origin in origins for word in _subject_or_object(source, origin) if word.quantity and old.quantity]
    units = {word.quantity.measure[1] for word in (*own, old) if word.quantity}
    is_said = comparison.shares([new], own) or any(origin in source.before(old)[:1] for origin in origins)
    # In "designed 40 screens and 12 icons", both numbers share the verb.
    return (
        bool(own)
        and len(units) == 1
        and not is_said
        and (any(map(is_verb, source.before(old))) or not any(map(comparison.kept, own)))
    )


def _subject_or_object(reading: Reading, verb: Token) -> list[Token]:
    before = reading.before(verb)
    return before[1:3] if before and before[0].text in ("were", "was") else reading.after(verb)[:1]


def _takes_another_rate(comparison: Comparison, old: Token, new: Token) -> bool:
    """Whether "a month" has gone from one number to another."""
    source = comparison.source
    for period in _periods(comparison.rewrite, new):
        owners = [_nearest_amount(source, origin) for origin in comparison.origins[period]]
        is_anothers = owners and all(owner and owner.phrase != old.phrase for owner in owners)
        is_shared = all(
            origin is source.tokens[-1] and origin.clause == old.clause for origin in comparison.origins[period]
        )
        if is_anothers and not is_shared and _nearest_amount(comparison.rewrite, period) is new:
            return True
    return False


def _nearest_amount(reading: Reading, token: Token) -> Token | None:
    amounts = (amount for amount, _ in reading.amounts if amount.phrase == token.phrase)
    return min(amounts, key=lambda amount: abs(amount.index - token.index), default=None)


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
        if origins and (word.is_content or (_YEAR.fullmatch(word.text) and word is not new))
    )


def _nearness(reading: Reading, number: Token, word: Token) -> float:
    if word in _counted(reading, number)[:2] and number.quantity and not number.quantity.unit:
        return 2
    low, high = sorted((number.index, word.index))
    distance = 1 + sum(not token.is_a("free") for token in reading.tokens[low + 1 : high])
    return (1 if word.phrase == number.phrase else 0.2) / distance
