"""Rewrites that use the original's words to say something else."""

import re
from collections.abc import Iterator

from desktop.analysis.guard.numbers import role
from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr


def relation_faults(comparison: Comparison) -> Iterator[str]:
    for new in comparison.rewrite.tokens:
        if new.is_a("doing") and (replaced := _replaced_verb(comparison, new)):
            yield tr("The original says “{old}”, not “{new}”.", old=replaced.text, new=new.text)
        if not (new.is_content and comparison.origins[new]):
            continue
        if _takes_another_object(comparison, new) or _takes_the_whole(comparison, new):
            yield tr("In the original, “{words}” is said of something else.", words=new.text)
        elif _manages_people(comparison, new) or _takes_a_title(comparison, new):
            yield tr("“{words}” claims a bigger role than the original does.", words=new.text)
        elif _swaps_doer(comparison, new) or _swaps_ends(comparison, new):
            yield tr("It turns around what the original says about “{words}”.", words=new.text)


def _objects(reading: Reading, token: Token) -> list[Token]:
    following = [word for word in reading.after(token) if word.is_topic]
    preceding = [word for word in reading.before(token) if word.is_topic]
    # "Costs fell" and "成本降低" put the topic first.
    leads = token.is_a("up", "down") and preceding and (has_han(token.text) or not following)
    return (preceding if leads else following)[:3]


def _takes_another_object(comparison: Comparison, new: Token) -> bool:
    """ "Led meetings and tested the app" does not say "Led the app"."""
    if not new.is_a("leading", "managing", "making", "up", "down"):
        return False
    source, origins = comparison.source, comparison.origins[new]
    objects = [origin for word in _objects(comparison.rewrite, new) for origin in comparison.origins[word]]
    if not objects or not all(_objects(source, old) for old in origins):
        return False
    if any(old.clause == thing.clause for old in origins for thing in objects):
        return False
    rivals = [word for word in source.tokens if word.clause in {thing.clause for thing in objects}]
    if new.is_a("up", "down"):
        return any(word.is_a("down" if new.is_a("up") else "up") for word in rivals)
    return new.is_a("leading", "managing") or not any(word.is_a("making", "light") for word in rivals)


def _takes_the_whole(comparison: Comparison, new: Token) -> bool:
    """ "Built tests for the payment system" does not say "Built the payment system"."""
    if not (new.is_a("leading", "managing", "making") or new.key == ("write",)) or not is_verb(new):
        return False
    source, rewrite = comparison.source, comparison.rewrite
    now = [word for word in rewrite.noun_after(new) if word.is_topic and comparison.origins[word]]
    for old in comparison.origins[new]:
        was = [word for word in source.noun_after(old) if word.is_topic]
        if not (now and was and is_verb(old)) or comparison.shares(rewrite.after(new), was):
            return False
        if any(origin.index < old.index or is_verb(origin) for word in now for origin in comparison.origins[word]):
            return False
    return True


def _replaced_verb(comparison: Comparison, new: Token) -> Token | None:
    """ "Prepared" is a harmless word for "did the reports", but not for "read the reports"."""
    rest = [word for word in comparison.rewrite.noun_after(new) if not word.is_a("free")]
    if comparison.origins[new] or not rest or not is_verb(new) or rest[0].is_a("up", "down", "not"):
        return None
    if rest[0].quantity and rest[0].quantity.unit:
        return None
    things = [origin for word in rest if word.is_topic for origin in comparison.origins[word]]
    if not things or any(is_verb(thing) for thing in things):
        return None
    verb = next((word for word in comparison.source.before(things[-1]) if is_verb(word)), None)
    if verb is None or verb.is_a("light", "making", "leading", "managing", "answerable", "helping"):
        return None
    return None if comparison.kept(verb) or (verb.is_a("free") and verb.key != ("use",)) else verb


def _takes_a_title(comparison: Comparison, new: Token) -> bool:
    """ "Reported to the director" does not say "as director"."""
    if not _follows(comparison.rewrite, new, r"(?:.* )?as|作为|担任|任") or _follows(
        comparison.rewrite, new, "such as|as well as"
    ):
        return False
    others = r"(?:.* )?(?:to|for|with|by|assisted|helped|supported)|给|向|与|和|协助|配合"
    return all(_follows(comparison.source, old, others) for old in comparison.origins[new])


def _follows(reading: Reading, token: Token, pattern: str) -> bool:
    words = (word.text.lower() for word in reading.before(token))
    return bool(re.fullmatch(pattern, next((word for word in words if word not in ("a", "an", "the")), "")))


def _manages_people(comparison: Comparison, new: Token) -> bool:
    """One may be said to manage what one handles, but not the people whom one schedules."""
    if not new.is_a("managing") or any(
        old.is_a("managing", "leading", "answerable") for old in comparison.origins[new]
    ):
        return False
    objects = _objects(comparison.rewrite, new)
    return (
        bool(objects) and objects[0].is_a("people") and not (objects[1:] and objects[1].index == objects[0].index + 1)
    )


def _swaps_doer(comparison: Comparison, new: Token) -> bool:
    """ "Trained by senior staff" is not "Trained senior staff", and a course taken is not one given."""
    source, rewrite = comparison.source, comparison.rewrite
    if not is_verb(new) or any(word.is_content for word in rewrite.before(new)):
        return False
    origins = comparison.origins[new]
    if _doers(rewrite, new):
        return not any(_doers(source, old) for old in origins) and comparison.shares(
            _doers(rewrite, new), [word for old in origins for word in _objects(source, old)]
        )
    is_agent_named = all(_doers(source, old) for old in origins)
    return is_agent_named and not any(word.text in ("by", "from") for word in rewrite.after(new))


def _doers(reading: Reading, verb: Token) -> list[Token]:
    rest = reading.after(verb)
    if len(rest) < 2 or rest[0].text != "by" or rest[1].text.endswith("ing") or verb.is_a("up", "down", "better"):
        return []
    return [word for word in rest if word.is_topic][:3]


def _swaps_ends(comparison: Comparison, new: Token) -> bool:
    """ "From paper to tablets" is not "from tablets to paper"."""
    now = role(comparison.rewrite, new)
    was = {role(comparison.source, old) for old in comparison.origins[new]}
    return new.is_topic and {now, *was} == {"from", "to"} and now not in was and _has_both_ends(comparison.source)


def _has_both_ends(reading: Reading) -> bool:
    return {"from", "to"} <= {role(reading, token) for token in reading.tokens if token.is_topic}
