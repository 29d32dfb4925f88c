"""What the user has made of a bullet before. A tailored copy keeps the ids of its source's bullets."""

from collections.abc import Sequence

from desktop.domain.memory import Decision, fingerprint
from desktop.domain.recall import OwnWording
from desktop.domain.suggestion import END_MARKS


def wordings_of(text: str, decisions: Sequence[Decision], rejected: frozenset[str]) -> list[OwnWording]:
    """Newest first, from the accepted decisions on one bullet, which come oldest first.

    A wording counts if it descends from the bullet as it now stands. So a figure that was since corrected in the base
    resume does not come back with an old wording.
    """
    stem = text.rstrip(END_MARKS)
    descendants, found = {stem}, []
    for decision in decisions:
        final = decision.final.rstrip(END_MARKS)
        if decision.before.rstrip(END_MARKS) not in descendants and final != stem:
            continue
        descendants.add(final)
        # Mending a slip in the base resume does not say that the bullet is finished.
        if decision.by_hand and decision.posting_id is None:
            continue
        is_typed = decision.final != decision.offered
        if fingerprint(text, final) not in rejected:
            worded = final + text[len(stem) :] if text.endswith((";", "；")) or final == stem else decision.final
            found.append(OwnWording(before=text, text=worded, typed=is_typed, offered=decision.offered))
    return found[::-1]
