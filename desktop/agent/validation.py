"""What every proposal passes on its way to the user: their taste, then the truth guard."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import says
from desktop.agent.proposal import Grounds
from desktop.agent.tools import TOOLS
from desktop.analysis.guard.check import check_claims, check_rewrite, check_translation
from desktop.analysis.guard.result import GuardResult, Outcome
from desktop.analysis.taste import adapt
from desktop.domain.edit import apply_edits
from desktop.domain.recall import Taste
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import sentences, tr
from desktop.text.emphasis import plain
from desktop.text.tokens import contains_phrase


class Validated(NamedTuple):
    card: Suggestion
    outcome: Outcome | Literal["unwanted"]  # the guard's, unless the card did not get that far
    reason: str = ""


def validate(
    context: TailoringContext, proposed: Suggestion, grounds: Grounds, objection: Callable[[str], str] | None = None
) -> Validated:
    card = proposed.reworded(proposed.after)
    if grounds.check != "translation" and not TOOLS[context.call.tool].is_spelled_out:
        taste = Taste(rejected=context.recall.taste.rejected) if grounds.is_own else context.recall.taste
        if (adapted := adapt(card, taste, context.settings)) is None:
            return Validated(card, "unwanted", tr("It goes against your preferences or an earlier decision."))
        card = adapted
    if not card.is_wording:
        return Validated(card, "faithful")
    if objection and (reason := objection(card.after)):
        return Validated(card, "unwanted", reason)
    # A word that the user prefers is theirs to use where their taste put it in, but not where the model did.
    own_words = (*(new for _, new in context.recall.taste.replacements), *context.settings.preferred_words)
    put_in = (word for word in own_words if word and says(card.after, word) and not says(proposed.after, word))
    grounds = replace(grounds, terms=(*grounds.terms, *put_in))
    result = _check(context, card, card.after, grounds)
    alternatives = tuple(text for text in card.alternatives if _check(context, card, text, grounds).faithful)
    return Validated(card.replace(alternatives=alternatives), result.outcome, sentences(result.reasons))


def score_change(context: TailoringContext, card: Suggestion) -> int:
    """Matching again reads the whole resume, so it is done only for a card that touches a requirement."""
    if context.posting is None or context.report.score is None or not _touches_a_requirement(context, card):
        return 0
    score = context.match_edited(apply_edits(context.resume, card.edits), context.posting, context.report).score
    return 0 if score is None else score - context.report.score


def _touches_a_requirement(context: TailoringContext, card: Suggestion) -> bool:
    if card.kind in ("hide", "show"):
        return any(proof.link.sure for proof in context.evidence.proofs(card.item_id))
    terms = (term for match in context.report.requirements for term in match.requirement.terms)
    before, after = plain(card.before), plain(card.after)
    return card.is_wording and any(contains_phrase(after, term) != contains_phrase(before, term) for term in terms)


def _check(context: TailoringContext, card: Suggestion, text: str, grounds: Grounds) -> GuardResult:
    original = plain(card.before if grounds.original is None else grounds.original)
    text, facts, lexicon, reading = plain(text), [plain(f) for f in grounds.facts], context.lexicon, context.reading
    terms = grounds.terms
    match grounds.check:
        case "rewrite":
            return check_rewrite(original, text, lexicon, facts, reading=reading, terms=terms)
        case "claims":
            return check_claims(text, [*filter(None, (original,)), *facts], lexicon, reading=reading, terms=terms)
        case "translation":
            return check_translation(original, text, lexicon, reading=reading)
