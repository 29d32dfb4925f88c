"""Wording by rule: one card for each passage, holding all that rules and the user's earlier edits can do for it."""

from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Grounds, Proposal
from desktop.agent.tasks.keywords import in_posting_spelling
from desktop.agent.tasks.manner import is_ongoing
from desktop.analysis.taste import adapt
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import tighten
from desktop.domain.resume import Bullet, Passage
from desktop.domain.suggestion import Suggestion, SuggestionKind
from desktop.runtime.i18n import sentences, tr


def proofread_all(context: TailoringContext) -> Iterator[Proposal]:
    for _, _, bullet in context.visible.passages():
        corrected = proofread(bullet.text, context.lexicon)
        if corrected.text != bullet.text:
            yield Proposal(card_for(context, bullet, corrected, "proofread"))


def revise_all(context: TailoringContext) -> Iterator[Proposal]:
    for passage in context.achievements:
        yield from _revise(context, passage)
    skills = {passage.bullet.text: passage.bullet for passage in context.visible.passages("skills")}
    for skill in skills.values():
        if (spelled := in_posting_spelling(context, skill.text)).text not in skills:
            yield Proposal(card_for(context, skill, spelled, "keyword"))


def by_rules(context: TailoringContext, passage: Passage) -> str:
    """The best wording that needs no model. The model starts from it, or has to beat it."""
    return typed_wording(context, passage.bullet) or _wordings(context, passage)[-1][1].text


def typed_wording(context: TailoringContext, bullet: Bullet) -> str:
    """What the user themselves last made of this bullet in another version."""
    return next((own.text for own in context.recall.wordings_of(bullet.text) if own.typed), "")


def card_for(
    context: TailoringContext, bullet: Bullet, revision: Revision, kind: SuggestionKind = "rewrite"
) -> Suggestion:
    return Suggestion(
        kind=kind,
        item_id=bullet.id,
        before=bullet.text,
        after=revision.text,
        why=sentences(dict.fromkeys(revision.reasons)),
        evidence=context.evidence.asked_of(bullet.id),
    )


def _revise(context: TailoringContext, passage: Passage) -> Iterator[Proposal]:
    bullet = passage.bullet
    if typed := typed_wording(context, bullet):
        card = card_for(context, bullet, Revision(typed, (tr("This is how you last worded it yourself."),)))
        yield Proposal(card.replace(memories=(tr("Your own wording from another version."),)), Grounds(original=typed))
        return
    wordings = [(kind, revision) for kind, revision in _wordings(context, passage) if revision.text != bullet.text]
    # The bolder one comes last and takes the card, unless the guard refuses it.
    for _, revision in wordings:
        yield Proposal(card_for(context, bullet, revision, wordings[-1][0]))
    unchanged = card_for(context, bullet, Revision(bullet.text, (tr("Follows the wording that you prefer."),)))
    if not wordings and adapt(unchanged, context.recall.taste, context.settings):
        yield Proposal(unchanged)


def _wordings(context: TailoringContext, passage: Passage) -> list[tuple[SuggestionKind, Revision]]:
    corrected = proofread(passage.bullet.text, context.lexicon)
    spelled = in_posting_spelling(context, corrected.text)
    mild = Revision(spelled.text, corrected.reasons + spelled.reasons)
    tight = tighten(mild.text, current=is_ongoing(passage))
    wordings: list[tuple[SuggestionKind, Revision]] = [("keyword" if spelled.reasons else "proofread", mild)]
    if tight.text != mild.text:
        wordings.append(("rewrite", Revision(tight.text, tight.reasons + mild.reasons)))
    return wordings
