"""The user's yes or no to a link. It is kept as an overrule, and holds for that person in every posting."""

import hashlib
from collections.abc import Iterable

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.weights import candidate_of
from desktop.domain.match import Overrule
from desktop.runtime.i18n import tr
from desktop.text.tokens import content_stems

_SAME_BULLET = 0.7  # of the words that it had


def link_decision(name: str, bullet: str, term: str, shows: bool) -> Overrule:
    digest = hashlib.sha256(repr((content_stems(term), content_stems(bullet))).encode()).hexdigest()
    said = tr("Shown by “{bullet}”", bullet=bullet) if shows else tr("Not shown by “{bullet}”", bullet=bullet)
    return Overrule(
        candidate=candidate_of(name),
        subject=f"link:{digest[:32]}",
        label=term,
        dimension="",
        verdict="shown" if shows else "missing",
        reason=said,
        bullet=bullet,
        shifts_weight=False,
    )


class Decisions:
    """A bullet is known by its words: a decision survives an import or a light edit, but not a new statement."""

    def __init__(self, overrules: Iterable[Overrule], lexicon: Lexicon) -> None:
        self._newest_first = sorted((o for o in overrules if o.bullet), key=lambda o: o.at, reverse=True)
        self._lexicon = lexicon

    def on_term(self, term: str) -> list[Overrule]:
        """A yes to "user onboarding" holds for "onboarding", and a no to "onboarding" for "user onboarding"."""
        asked, known = set(content_stems(term)), self._lexicon.lookup(term)

        def holds(decision: Overrule) -> bool:
            if decision.label == term or (known and known == self._lexicon.lookup(decision.label)):
                return True
            decided = set(content_stems(decision.label))
            if not asked or not decided:
                return False
            if decision.verdict == "missing":
                return decided <= asked
            # Only the same head: "budget review" says nothing of "budget".
            return asked == decided or content_stems(decision.label)[-len(asked) :] == content_stems(term)

        return list(filter(holds, self._newest_first))


def is_about(decision: Overrule, bullet: str) -> bool:
    had = set(content_stems(decision.bullet))
    return decision.bullet == bullet or len(had & set(content_stems(bullet))) >= _SAME_BULLET * len(had) > 0
