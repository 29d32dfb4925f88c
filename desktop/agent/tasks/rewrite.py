"""The model's wording of a weak bullet. The posting never enters the prompt."""

from collections.abc import Callable, Iterator
from functools import partial

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import ModelWording, Proposal
from desktop.agent.tasks import answers, terms
from desktop.agent.tasks.manner import in_the_manner_of, what_is_lost
from desktop.agent.tasks.wording import by_rules, card_for, typed_wording
from desktop.agent.writer import Order
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import tighten
from desktop.analysis.writing.weakness import Weakness, weaknesses
from desktop.domain.resume import Passage
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.inflection import verb_of_gerund
from desktop.text.language import language_of
from desktop.text.tokens import length_in_words, words

_REMEMBERED_EXAMPLES = 2


def faults(text: str) -> list[Weakness]:
    """The weaknesses that rewording can mend."""
    return [weakness for weakness in weaknesses(text) if weakness.code != "no_result"]


def rewrite_weak_bullets(context: TailoringContext) -> Iterator[Proposal]:
    """Those that rules leave weak, the most valuable first in case the budget runs out."""
    taken = {*answers.about_bullets(context), *(proof.link.item_id for proof in terms.terms_to_use(context))}
    for passage in sorted(context.achievements, key=lambda p: context.evidence.value(p.bullet), reverse=True):
        bullet = passage.bullet
        if faults(bullet.text) and bullet.id not in taken and not typed_wording(context, bullet):
            why = Revision("", tighten(bullet.text).reasons or (faults(bullet.text)[0].message,))
            objection = partial(_why_no_better, context, bullet.text, by_rules(context, passage))
            yield Proposal(card_for(context, bullet, why), wording=by_model(context, passage, "rewrite", objection))


def by_model(
    context: TailoringContext, passage: Passage, template: str, objection: Callable[[str], str], variant: int = 0
) -> ModelWording:
    text = " ".join(plain(proofread(passage.bullet.text, context.lexicon).text).split())
    language = language_of(text)
    examples = [e for e in context.recall.examples if language_of(e.after) == language and template == "rewrite"]
    order = Order("rewrite", template, language, text, examples[:_REMEMBERED_EXAMPLES], variant)
    return ModelWording(order, partial(in_the_manner_of, context, passage), objection)


def _why_no_better(context: TailoringContext, original: str, ruled: str, text: str) -> str:
    if text == ruled:
        return tr("Rules had found the same words.")
    # Cutting "Responsible for" off "Responsible for posting content" makes no sentence.
    is_fragment = verb_of_gerund(plain(text).partition(" ")[0].lower()) is not None
    # A Chinese reply that is cut into more clauses has left words hanging at its end.
    is_fragment = is_fragment or text.count("，") > ruled.count("，")
    if is_fragment or len(faults(text)) >= len(faults(original)) or not _beats(text, ruled):
        return tr("It is no improvement.")
    return what_is_lost(context, original, text)


def _beats(text: str, ruled: str) -> bool:
    """Fewer faults, or else fewer words. At equal length, the user's own verb is not given up for another."""
    ours, theirs = ((len(faults(wording)), length_in_words(wording)) for wording in (text, ruled))
    return ours < theirs or (ours == theirs and words(text)[:1] == words(ruled)[:1])
