"""Wording by rule: one card for each passage, holding all that rules and the user's earlier edits can do for it."""

from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Grounds, Proposal
from desktop.agent.tasks.keywords import in_posting_spelling
from desktop.agent.tasks.manner import is_ongoing
from desktop.analysis.learning.vocabulary import find
from desktop.analysis.taste import adapt, in_own_words
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import tighten
from desktop.domain.recall import OwnWording, Taste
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


def revise_summary(context: TailoringContext) -> Iterator[Proposal]:
    """The summary as it stands, without the words that the user does not want."""
    for passage in context.visible.passages("summary"):
        yield from _to_taste(context, passage.bullet, "summary")


def by_rules(context: TailoringContext, passage: Passage) -> str:
    """The best wording that needs no model. The model starts from it, or has to beat it."""
    return typed_wording(context, passage.bullet) or _wordings(context, passage)[-1][1].text


def typed_wording(context: TailoringContext, bullet: Bullet) -> str:
    """What the user themselves last made of this bullet."""
    return own.text if (own := _typed(context, bullet)) else ""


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
    if own := _typed(context, bullet):
        yield from _from_own_wording(context, bullet, own)
        return
    wordings = [(kind, revision) for kind, revision in _wordings(context, passage) if revision.text != bullet.text]
    # The bolder one comes last and takes the card, unless the guard refuses it.
    for _, revision in wordings:
        yield Proposal(card_for(context, bullet, revision, wordings[-1][0]))
    if not wordings:
        yield from _to_taste(context, bullet, "rewrite")


def _to_taste(context: TailoringContext, bullet: Bullet, kind: SuggestionKind) -> Iterator[Proposal]:
    unchanged = card_for(context, bullet, Revision(bullet.text, (tr("Follows the wording that you prefer."),)), kind)
    if adapt(unchanged, context.recall.taste, context.settings):
        yield Proposal(unchanged)


def _typed(context: TailoringContext, bullet: Bullet) -> OwnWording | None:
    return next((own for own in context.recall.wordings_of(bullet.text) if own.typed), None)


def _from_own_wording(context: TailoringContext, bullet: Bullet, own: OwnWording) -> Iterator[Proposal]:
    """As it was typed, and then without the words that the user has taken out elsewhere, unless they typed those."""
    card = card_for(context, bullet, Revision(own.text, (tr("This is how you last worded it yourself."),)))
    card, grounds = card.replace(memories=(tr("Your own wording."),)), Grounds(original=own.text, is_own=True)
    taste = context.recall.taste
    meant = {word for word in taste.avoided_words if find(word, own.text) and not find(word, own.offered)}
    taste = Taste(
        avoided_words=tuple(word for word in taste.avoided_words if word not in meant),
        replacements=tuple(pair for pair in taste.replacements if pair[0] not in meant),
    )
    steered = in_own_words(card.replace(before=own.text), taste, context.settings).replace(before=bullet.text)
    for wording in {card.after: card, steered.after: steered}.values():
        if wording.after != bullet.text:
            yield Proposal(wording, grounds)


def _wordings(context: TailoringContext, passage: Passage) -> list[tuple[SuggestionKind, Revision]]:
    corrected = proofread(passage.bullet.text, context.lexicon)
    spelled = in_posting_spelling(context, corrected.text)
    mild = Revision(spelled.text, corrected.reasons + spelled.reasons)
    tight = tighten(mild.text, current=is_ongoing(passage))
    wordings: list[tuple[SuggestionKind, Revision]] = [("keyword" if spelled.reasons else "proofread", mild)]
    if tight.text != mild.text:
        wordings.append(("rewrite", Revision(tight.text, tight.reasons + mild.reasons)))
    return wordings
