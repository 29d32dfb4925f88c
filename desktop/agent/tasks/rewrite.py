"""The model's wording of a weak bullet. The posting never enters the prompt: its spellings go in afterwards."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.prompts import phrase
from desktop.agent.tasks.keywords import evidence_for, in_posting_spelling
from desktop.agent.tasks.ordering import relevance
from desktop.agent.tasks.wording import by_rules, is_ongoing
from desktop.agent.writer import Order
from desktop.analysis.match.wording import length_in_words
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.tighten import tighten
from desktop.analysis.writing.verbs import is_past
from desktop.analysis.writing.weakness import Weakness, weaknesses
from desktop.analysis.writing.words import lemma, verb_of_gerund
from desktop.domain.resume import Passage
from desktop.domain.suggestion import Suggestion
from desktop.domain.text import language_of, plain, spans, tokens
from desktop.runtime.i18n import sentences, series, tr

_REMEMBERED_EXAMPLES = 2
_WRAPPING = re.compile(r"""^(?:(?:Output|Rewrite)[:：]\s*|[-•]\s+)?(?:["“](.*)["”]|(.*))$""", re.DOTALL)
_HELPING = re.compile(r"(?i)(?:help|assist|support|contribut)|协助|参与")
_SHARED_WORK = re.compile(
    r"(?i)help|assist|support|contribut|involved|\bpart|member|worked (?:on|with) (?!\w+ing)|[协帮参]|配合"
)

# Why a faithful wording is still not worth showing, or "" if it is.
Objection = Callable[[str], str]


def faults(text: str) -> list[Weakness]:
    """The weaknesses that rewording can mend."""
    return [weakness for weakness in weaknesses(text) if weakness.code != "no_result"]


def candidates(desk: Desk) -> list[str]:
    """Weak bullets only, the most relevant first in case the budget runs out."""
    weak = [bullet for _, _, bullet in desk.achievements if faults(bullet.text) and bullet.id not in desk.answers]
    return [bullet.id for bullet in sorted(weak, key=lambda bullet: -relevance(desk, bullet))]


def rewrite_bullet(desk: Desk, bullet_id: str) -> None:
    if desk.journal.is_decided(bullet_id):
        return
    passage = desk.passages[bullet_id]
    original, ruled = passage.bullet.text, by_rules(desk, passage)

    def objection(text: str) -> str:
        if text == ruled:
            return tr("Rules had found the same words.")
        if _is_fragment(text) or len(faults(text)) >= len(faults(original)) or not _beats(text, ruled):
            return tr("It is no improvement.")
        return what_is_lost(desk, original, text)

    why = sentences(tighten(original).reasons) or faults(original)[0].message
    fallback = (ruled,) if ruled != original else ()
    card = card_for(desk, passage, why).replace(alternatives=fallback)
    if suggestion := ask_model(desk, passage, order_for(desk, passage, "rewrite"), card, objection):
        desk.journal.offer(suggestion)


def _is_fragment(text: str) -> bool:
    """Cutting "Responsible for" off "Responsible for posting content" makes no sentence."""
    return verb_of_gerund(plain(text).partition(" ")[0].lower()) is not None


def _beats(text: str, ruled: str) -> bool:
    """Fewer faults, or else fewer words. At equal length, the user's own verb is not given up for another."""
    ours, theirs = ((len(faults(wording)), length_in_words(wording)) for wording in (text, ruled))
    return ours < theirs or (ours == theirs and tokens(text)[:1] == tokens(ruled)[:1])


def card_for(desk: Desk, passage: Passage, why: str) -> Suggestion:
    """A card that still lacks its new words."""
    bullet = passage.bullet
    evidence = evidence_for(desk, bullet.id)
    return Suggestion(kind="rewrite", item_id=bullet.id, before=bullet.text, after="", why=why, evidence=evidence)


def order_for(desk: Desk, passage: Passage, template: str, variant: int = 0) -> Order:
    text = " ".join(plain(proofread(passage.bullet.text, desk.lexicon).text).split())
    language = language_of(text)
    examples = [e for e in desk.recall.examples if language_of(e.after) == language and template == "rewrite"]
    return Order("rewrite", template, language, text, examples[:_REMEMBERED_EXAMPLES], variant)


def ask_model(
    desk: Desk, passage: Passage, order: Order, card: Suggestion, objection: Objection, facts: Sequence[str] = ()
) -> Suggestion | None:
    """A vetted card in the model's words. If the guard refuses them, the model is told why and tries once more."""
    reply = desk.writer.write(order)
    if reply is None:
        return None
    spelled = in_posting_spelling(desk, _in_the_manner_of(passage, reply.text))
    proposed = card.replace(
        after=spelled.text,
        why=sentences((card.why, *spelled.reasons)),
        source="model",
        model=reply.model,
        memories=(*card.memories, *(example.label for example in reply.remembered if example.label)),
    )
    suggestion, refusal = gate.vet(desk, proposed, facts=facts)
    if suggestion and (reason := objection(suggestion.after)):
        return gate.drop(desk, proposed, reason).suggestion
    if refusal and not order.retry:
        again = phrase("retry", order.language, passage=order.passage, reason=refusal)
        return ask_model(desk, passage, replace(order, passage=again, retry=True), card, objection, facts)
    return suggestion


def what_is_lost(desk: Desk, original: str, text: str) -> str:
    """A faithful rewrite may say less. But a recruiter looks for tools, numbers and who did the work."""
    if _HELPING.match(plain(text)) and not _SHARED_WORK.search(original):
        return tr("It makes your part smaller than you said.")
    kept = {mention.term for mention in desk.lexicon.find(text)}
    named = (m for m in desk.lexicon.find(original) if m.term.category == "tool" or m.term in desk.asked_terms)
    lost = [mention.printed for mention in named if mention.term not in kept]
    lost += [number for number in re.findall(r"(?<![A-Za-z\d])\d+", original) if number not in text]
    return tr("It leaves out {words}.", words=series(lost)) if lost else ""


def unwrapped(reply: str) -> str:
    """Without the label, bullet mark or quotation marks that a model likes to add."""
    return _WRAPPING.sub(lambda match: match[1] or match[2], reply.strip()).strip()


def _in_the_manner_of(passage: Passage, reply: str) -> str:
    """With the user's own tense, full stop and emphasis."""
    original = passage.bullet.text.rstrip()
    text = unwrapped(reply).rstrip(".。;；") + original[len(original.rstrip(".。;；")) :]
    if is_ongoing(passage):
        text = in_present_tense(text)
    for span in spans(original):
        if span.bold or span.italic:
            stars = "*" * (2 * span.bold + span.italic)
            text = re.sub(
                rf"(?<![A-Za-z0-9*]){re.escape(span.text)}(?![A-Za-z0-9*])", rf"{stars}\g<0>{stars}", text, count=1
            )
    return text


def in_present_tense(text: str) -> str:
    def present(verb: re.Match[str]) -> str:
        word = verb[0]
        return word if not is_past(word) else lemma(word).capitalize() if word.istitle() else lemma(word)

    # After "and", a past form is a second verb only if the bullet opened with one.
    return re.sub(r"^\w+|(?<= and )\w+", present, text) if is_past(text.partition(" ")[0]) else text
