"""What every card passes on its way to the user: taste, then the truth guard, then the score."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.agent.desk import Desk
from desktop.analysis.guard.check import check_rewrite
from desktop.analysis.guard.result import GuardResult
from desktop.analysis.taste import adapt
from desktop.domain.edit import apply_edits
from desktop.domain.run import Event
from desktop.domain.suggestion import Suggestion
from desktop.domain.text import plain
from desktop.runtime.i18n import sentences, tr


class Vetted(NamedTuple):
    suggestion: Suggestion | None
    refusal: str = ""  # the guard's reason, if it was the guard that stopped it


def vet(
    desk: Desk, proposed: Suggestion, *, original: str | None = None, facts: Sequence[str] = (), may_cost: bool = False
) -> Vetted:
    """`original` is what the wording must be true to, when that is not the card's `before`."""
    desk.cancel.check()
    adapted = adapt(proposed, desk.recall.taste, desk.settings)
    if adapted is None:
        return drop(desk, proposed, tr("It goes against your preferences or an earlier decision."))
    suggestion = adapted.reworded(adapted.after)
    if suggestion.is_wording:
        if suggestion.after == suggestion.before:
            return drop(desk, suggestion, tr("It changes nothing."))
        source = suggestion.before if original is None else original
        verdict = _check(desk, source, suggestion.after, facts)
        if not verdict.faithful:
            reason = sentences(verdict.reasons)
            desk.journal.log(Event(kind="refused", input=source, output=suggestion.after, reason=reason))
            return Vetted(None, reason)
        others = (text for text in suggestion.alternatives if _check(desk, source, text, facts).faithful)
        suggestion = suggestion.replace(alternatives=tuple(others))
    change = _score_change(desk, suggestion)
    if change < 0 and not may_cost:
        return drop(desk, suggestion, tr("It would lower the match score."))
    return Vetted(suggestion.replace(score_change=change))


def offer(
    desk: Desk, proposed: Suggestion, *, original: str | None = None, facts: Sequence[str] = (), may_cost: bool = False
) -> Suggestion | None:
    suggestion = vet(desk, proposed, original=original, facts=facts, may_cost=may_cost).suggestion
    if suggestion:
        desk.journal.offer(suggestion)
    return suggestion


def drop(desk: Desk, suggestion: Suggestion, reason: str) -> Vetted:
    desk.journal.log(Event(kind="dropped", input=suggestion.before, output=suggestion.after, reason=reason))
    return Vetted(None)


def _check(desk: Desk, source: str, text: str, facts: Sequence[str]) -> GuardResult:
    return check_rewrite(plain(source), plain(text), desk.lexicon, facts=facts)


def _score_change(desk: Desk, suggestion: Suggestion) -> int:
    if desk.posting is None or desk.report.score is None or suggestion.kind == "reorder":
        return 0
    score = desk.match(apply_edits(desk.resume, suggestion.edits), desk.posting).score
    return 0 if score is None else score - desk.report.score
