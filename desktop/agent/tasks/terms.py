"""Saying in the posting's term what a bullet already shows. The prompt holds one bullet and one term."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, ModelWording, Proposal
from desktop.agent.tasks.manner import in_the_manner_of, what_is_lost
from desktop.agent.tasks.rejoining import Rejoining
from desktop.agent.tasks.wording import by_rules, card_for
from desktop.agent.writer import Order
from desktop.analysis.writing.revision import Revision
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.inflection import is_known
from desktop.text.language import has_han, language_of
from desktop.text.tokens import content_stems

MOST_REWORDED = 7  # each costs the model several seconds
_MOST_ADDED_CHARACTERS = 28  # beside the term
_LEAST_KEPT = 0.6  # of the bullet's words


def terms_to_use(context: TailoringContext) -> list[Proof]:
    """The weightiest terms that bullets surely show and none says, with a bullet for each."""
    texts = [by_rules(context, p) for p in context.achievements if context.evidence.proofs(p.bullet.id)]
    visible = {passage.bullet.id for passage in context.achievements}
    chosen: dict[str, Proof] = {}
    for proof in context.evidence.skills_shown:
        term, bullet_id = proof.link.term, proof.link.item_id
        fits = proof.requirement.named or has_han(term) == (context.resume.language == "zh")
        if fits and bullet_id in visible and not any(says(text, term) for text in texts):
            chosen.setdefault(bullet_id, proof)
    return list(chosen.values())[:MOST_REWORDED]


def use_posting_terms(context: TailoringContext) -> Iterator[Proposal]:
    for proof in terms_to_use(context):
        proposal = _proposal(context, proof)
        accepted = (own.text for own in context.recall.wordings_of(proposal.card.before))
        if known := next((text for text in accepted if says(text, proof.link.term)), None):
            card = proposal.card.replace(after=known, memories=(tr("You accepted this wording for another posting."),))
            yield Proposal(card, Grounds(original=known))
        else:
            yield replace(proposal, wording=_by_model(context, proof))


def ask_about_link(
    context: TailoringContext, proof: Proof, question: Question, *, by_model: bool
) -> Iterator[Proposal]:
    """The question comes with the line that a yes applies."""
    proposal = replace(_proposal(context, proof), question=question)
    yield proposal
    if by_model:
        yield replace(proposal, wording=_by_model(context, proof))


def labelled(term: str, text: str) -> str:
    """The one way to work a term in that needs no model: "Onboarding: set up accounts for 46 teachers"."""
    first = text.partition(" ")[0]
    text = text[0].lower() + text[1:] if first.istitle() and is_known(first) else text
    return phrase("labelled", language_of(text), term=term[:1].upper() + term[1:], passage=text)


def _proposal(context: TailoringContext, proof: Proof) -> Proposal:
    passage, term = context.passages[proof.link.item_id], proof.link.term
    ruled = by_rules(context, passage)
    why = tr("Says it in the posting's term, “{term}”.", term=term)
    card = card_for(context, passage.bullet, Revision(labelled(term, ruled), (why,)), "keyword")
    return Proposal(card.replace(evidence=(proof.asked,)), Grounds(original=ruled, terms=(term,)))


def _by_model(context: TailoringContext, proof: Proof) -> ModelWording:
    passage, term = context.passages[proof.link.item_id], proof.link.term
    text = " ".join(plain(by_rules(context, passage)).split())
    language, rejoining = language_of(text), Rejoining(text, term)

    def objection(new: str) -> str:
        if not says(new, term):
            return tr("It leaves out {words}.", words=term)
        words = set(content_stems(text))
        is_long = len(plain(new)) > len(text) + len(term) + _MOST_ADDED_CHARACTERS
        if is_long or len(words & set(content_stems(new))) < _LEAST_KEPT * len(words):
            return tr("It changes more than it needs to.")
        return what_is_lost(context, text, new)

    order = Order("rewrite", "term", language, phrase("term.input", language, term=term, passage=text), until=rejoining)
    return ModelWording(
        order,
        lambda reply: in_the_manner_of(context, passage, rejoining.completed(reply)),
        objection,
        replace(order, prefill=phrase("term.opening", language, term=term)),
    )
