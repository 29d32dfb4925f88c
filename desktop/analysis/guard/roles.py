"""Words of the original that a rewrite turns into a bigger part for the writer."""

import re

from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.analysis.writing.verbs import is_past

_BEFORE_SOMEONE_ELSE = (
    r"(?:.* )?(?:to|for|with|by|assisted|helped|supported)"
    "|给|向|与|和|协助|配合|被|按照?|根据|跟着?|跟随|帮|为|替|从|对|听取"
)


def enlarges_the_role(comparison: Comparison, new: Token) -> bool:
    tests = (_manages_people, _leads_too_much, _takes_a_title, _does_what_was_arranged)
    return any(test(comparison, new) for test in tests)


def _does_what_was_arranged(comparison: Comparison, new: Token) -> bool:
    """ "Scheduled interviews" does not say "Interviewed"."""
    if not ((new.is_topic or new.is_a("making")) and is_past(new.text)) or any(
        word.is_content for word in comparison.rewrite.before(new)
    ):
        return False
    source = comparison.source
    arranged = [
        word
        for verb in source.tokens
        if verb.is_a("arranging") and is_verb(verb) and not comparison.kept(verb)
        for word in source.noun_after(verb)
    ]
    return all(old in arranged for old in comparison.origins[new])


def _takes_a_title(comparison: Comparison, new: Token) -> bool:
    """ "Reported to the director" does not say "as director"."""
    if not _follows(comparison.rewrite, new, r"(?:.* )?as|作为|担任|任") or _follows(
        comparison.rewrite, new, "such as|as well as"
    ):
        return False
    return all(_follows(comparison.source, old, _BEFORE_SOMEONE_ELSE) for old in comparison.origins[new])


def _follows(reading: Reading, token: Token, pattern: str) -> bool:
    words = (word.text.lower() for word in reading.before(token))
    return bool(re.fullmatch(pattern, next((word for word in words if word not in ("a", "an", "the")), "")))


def _leads_too_much(comparison: Comparison, new: Token) -> bool:
    """To run a club is to lead it. To run tests, or to report to the team lead, is not."""
    if not (new.is_a("leading", "managing") and is_verb(new)):
        return False
    source, origins = comparison.source, comparison.origins[new]
    bosses = r"to|with|by|for|team|tech|project|senior|shift|upper|assisted|helped|supported"
    if all(not is_verb(old) and _follows(source, old, bosses) and not old.text.endswith("ment") for old in origins):
        return True
    if all(old.text == "management" and _follows(source, old, "to|with|by|senior|upper") for old in origins):
        return True
    if new.key != ("lead",) or any(old.is_a("leading", "managing") for old in origins):
        return False
    objects = comparison.rewrite.after(new)
    return not any(
        word.is_a("gathering") or word.text in ("it", "them") or word.text.endswith("team of") for word in objects
    )


def _opens_a_task(reading: Reading, token: Token) -> bool:
    """负责把货物打包 is a task to do, and nothing to manage."""
    return token.is_a("answerable") and any(
        word.text in ("把", "将", "给", "向", "按") for word in reading.after(token)[:1]
    )


def _manages_people(comparison: Comparison, new: Token) -> bool:
    """One may be said to manage what one handles, but not the people whom one schedules."""
    origins = comparison.origins[new]
    if (
        new.text.lower().startswith(("supervis", "overs"))
        and origins
        and all(old.is_a("answerable") for old in origins)
    ):
        return any(
            word.text.endswith("ing") for word in comparison.rewrite.after(new)[:1]
        )  # responsible for cleaning is cleaning
    if new.is_a("managing") and origins and all(_opens_a_task(comparison.source, old) for old in origins):
        return True
    if not new.is_a("managing") or any(
        old.is_a("managing", "leading", "answerable") for old in comparison.origins[new]
    ):
        return False
    objects = [word for word in comparison.rewrite.after(new) if word.is_topic]
    return (
        bool(objects) and objects[0].is_a("people") and not (objects[1:] and objects[1].index == objects[0].index + 1)
    )
