"""Rewording to a typed wish: a term to use, a shorter bullet, a theme to stress, or what the summary is to say."""

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean, pstdev

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, ModelWording, Notice, Proposal, Result
from desktop.agent.tasks.manner import in_the_manner_of, is_ongoing, unwrapped
from desktop.agent.tasks.openings import labelled
from desktop.agent.tasks.ordering import reorder_card
from desktop.agent.tasks.summary import summary_card
from desktop.agent.tasks.terms import with_term
from desktop.agent.tasks.wording import card_for
from desktop.agent.writer import Order
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import tighten
from desktop.domain.match import Link
from desktop.domain.posting import Requirement
from desktop.domain.resume import Bullet
from desktop.domain.suggestion import END_MARKS
from desktop.runtime.i18n import series, tr
from desktop.text.emphasis import plain
from desktop.text.inflection import inflect, is_past
from desktop.text.language import Language, language_of
from desktop.text.numbers import find_numbers
from desktop.text.splitting import split_sentences
from desktop.text.tokens import chinese_tag, contains_phrase, content_stems, length_in_words, words
from desktop.text.word_lists import WordLists

_WORDS = WordLists("chat/words")
_CLEARLY_SHORTER = 0.88
_NEAR_THE_THEME = 0.2
_MOST_STRESSED = 4
_WISH_KEPT = 0.7  # of its words


def use_term(context: TailoringContext) -> Iterator[Result]:
    """The user has said that the bullet shows the term, which is as good as a link."""
    bullet, term = context.picked.bullet, context.call.text
    if contains_phrase(bullet.text, term):
        yield Notice(tr("That bullet already says “{term}”.", term=term))
    elif term:
        asking = (match.requirement for match in context.report.requirements if term in match.requirement.terms)
        link = Link(item_id=bullet.id, term=term, confidence=1, sure=True)
        why = tr("Says it in the term that you gave, “{term}”.", term=term)
        plainest = card_for(context, bullet, Revision(labelled(term, bullet.text), (why,)), "keyword")
        yield Proposal(plainest, Grounds(original=plainest.after))  # nothing but the user's own words
        for proposal in with_term(context, Proof(next(asking, Requirement(text=term, terms=(term,))), link)):
            card, wording = proposal.card.replace(why=why, evidence=()), proposal.wording
            if wording or contains_phrase(card.after, term):
                yield replace(proposal, card=card, wording=wording and _to_the_letter(wording, term))


def _to_the_letter(wording: ModelWording, term: str) -> ModelWording:
    """Someone who asks for "onboarding" is not served by "Onboarded"."""
    lacks = tr("It leaves out {words}.", words=term)
    return replace(wording, objection=lambda text: wording.objection(text) if contains_phrase(text, term) else lacks)


def condense(context: TailoringContext) -> Iterator[Proposal]:
    """Unlike the Shorten button, this may give up a detail. Numbers always stay."""
    passage = context.picked
    text = context.call.text or passage.bullet.text
    limit, language, length = _CLEARLY_SHORTER * len(text), language_of(text), length_in_words(text)
    ruled = _without_details(tighten(text, current=is_ongoing(passage)).text, limit)
    card = card_for(
        context, passage.bullet, Revision(ruled, (tr("Says it in fewer words, and keeps its numbers."),)), "shorten"
    )

    def objection(new: str) -> str:
        kept = {number.value for number in find_numbers(new)}
        lost = [number.text for number in find_numbers(text) if number.value not in kept and number.value > 2]
        if lost:
            return tr("It leaves out {words}.", words=series(lost))
        return tr("It is no shorter.") if len(new) > limit else ""

    if ruled != text:
        yield Proposal(card)
    passage_in = phrase("condense.input", language, passage=plain(text), long=str(length), short=str(length * 3 // 5))
    order = Order("rewrite", "condense", language, passage_in)
    wording = ModelWording(
        order, lambda reply: in_the_manner_of(context, passage, reply), objection, replace(order, variant=1)
    )
    yield Proposal(card, wording=wording)


def _without_details(text: str, limit: float) -> str:
    """Drops phrases that hold no number until the text is within the limit, losing as little as it can."""
    while len(text) > limit:
        details = (found for pattern in _WORDS.patterns("details").values() for found in pattern.finditer(text))
        spare = filter(_is_spare, details)
        if not (cuts := sorted((text[: d.start()] + text[d.end() :] for d in spare), key=len, reverse=True)):
            break
        text = next((cut for cut in cuts if len(cut) <= limit), cuts[-1])
    return text


def _is_spare(detail: re.Match[str]) -> bool:
    if verb := detail.groupdict().get("verb"):
        ends_a_list = "and " in detail[0][:6] and "," in detail.string[: detail.start()]  # which needs its "and"
        return is_past(verb) and not ends_a_list and not find_numbers(detail[0])
    return not find_numbers(detail[0])


def stress(context: TailoringContext) -> Iterator[Result]:
    theme = context.call.text
    if not (bullets := _nearest(context, theme)):
        yield Notice(tr("No bullet shows {theme}. Tell me what you did, and I will add it.", theme=theme))
        return
    why = tr("Opens with what shows {theme}.", theme=theme)
    for entry in {passage.entry.id: passage.entry for passage in context.achievements}.values():
        ordered = [*(b for b in bullets if b in entry.bullets), *(b for b in entry.bullets if b not in bullets)]
        if ordered != list(entry.bullets):
            yield Proposal(reorder_card(entry, ordered, why))
    is_a_skill = all(map(context.lexicon.lookup, filter(str.strip, _WORDS.pattern("list_joint").split(theme))))
    if (own := _own_summary(context)) and is_a_skill and not says(" ".join(own), theme):
        focus = phrase("summary.focus", context.resume.language, terms=theme)
        card = summary_card(
            context, _prose([own[0], focus, *own[1:]], context.resume.language), [b.text for b in bullets]
        )
        yield Proposal(card.replace(why=why), Grounds(original=card.after))


def summary_to_wish(context: TailoringContext) -> Iterator[Proposal]:
    wish, language = context.call.text, context.resume.language
    said = [
        _as_summary(clause.strip(), language) for clause in _WORDS.pattern("wish_joint").split(wish) if words(clause)
    ]
    opening = _own_summary(context)[:1] or [entry.title for entry in context.visible.entries("work")][:1]
    proof = [plain(bullet.text) for bullet in _nearest(context, wish)[:1]]
    card = summary_card(context, _prose([*opening, *said], language), proof).replace(
        why=tr("Says what you asked it to say.")
    )
    if not said:
        return
    yield Proposal(card, Grounds(original=card.after))

    def objection(text: str) -> str:
        asked = set(content_stems(" ".join(said)))
        names = [mention.printed for mention in context.lexicon.find(wish)]
        is_kept = len(asked & set(content_stems(text))) >= _WISH_KEPT * len(asked) and all(says(text, n) for n in names)
        return "" if is_kept else tr("It leaves out your answer.")

    grounds = Grounds("claims", original=card.after, facts=(wish, *proof))
    yield Proposal(card, grounds, ModelWording(Order("summary", "wish", language, card.after), unwrapped, objection))


def _nearest(context: TailoringContext, theme: str) -> list[Bullet]:
    """The bullets that stand out as being about the theme, or are linked to a term of it."""
    from desktop.agent.chat.finding import Finder  # it loads NumPy, which the window starts without

    bullets = [passage.bullet for passage in context.achievements]
    ranked = Finder(context.visible, context.reading).ranked(theme, bullets)
    scores = [found.score for found in ranked] or [0]
    least = max(_NEAR_THE_THEME, mean(scores) + 0.9 * pstdev(scores))
    stems = set(content_stems(theme))
    linked = {b.id for b in bullets for p in context.evidence.proofs(b.id) if stems & set(content_stems(p.link.term))}
    near = (found.item for found in ranked if found.score >= least or found.item.id in linked)
    return [bullet for bullet in near if isinstance(bullet, Bullet)][:_MOST_STRESSED]


def _own_summary(context: TailoringContext) -> list[str]:
    return split_sentences(next((passage.bullet.text for passage in context.visible.passages("summary")), ""))


def _as_summary(clause: str, language: Language) -> str:
    """“I'm moving into sales” gives “Moving into sales”, “I train staff” “Trains staff”, and “sales” a focus."""
    for pattern, replacement in _WORDS.replacements("as_summary"):
        if pattern.search(clause):
            return pattern.sub(replacement, clause)
    if told := re.match(r"(?i)(?:that )?I (\w+)(.*)", clause):
        return (told[1] if is_past(told[1]) or told[1] == "can" else inflect(told[1].lower(), "third_person")) + told[2]
    opens_with_a_verb = language == "zh" and chinese_tag(words(clause)[0]) in ("v", "p")
    is_a_statement = opens_with_a_verb or re.search(r"\w+ing (?:in)?to\b|\b(?:who|with)\b", clause)
    return clause if is_a_statement else phrase("summary.focus", language, terms=re.sub(r"(?i)^my ", "", clause))


def _prose(parts: list[str], language: Language) -> str:
    sentences = (part[:1].upper() + part[1:].rstrip(END_MARKS) + phrase("stop", language) for part in parts)
    return phrase("space", language).join(sentences)
