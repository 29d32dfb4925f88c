"""The user's answers as lines of the resume: folded into the bullet that they belong to, or as a new one."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import has_result, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, ModelWording, Notice, Proposal
from desktop.agent.tasks.manner import in_the_manner_of, unwrapped, what_is_lost
from desktop.agent.tasks.openings import labelled
from desktop.agent.tasks.self_praise import sentences_of
from desktop.agent.tasks.skills import into_section, into_skills
from desktop.agent.tasks.translate import translation_order
from desktop.agent.tasks.wording import by_rules, card_for
from desktop.agent.writer import Order
from desktop.analysis.learning.evidence import term_key
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.tighten import tighten
from desktop.domain.base import id_from
from desktop.domain.edit import Insert
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet, Entry, Passage
from desktop.domain.suggestion import END_MARKS, Question, Suggestion
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.inflection import is_known
from desktop.text.language import has_han, language_of
from desktop.text.numbers import find_numbers
from desktop.text.tokens import content_stems, words

_YES = re.compile(r"(?i)^(?:(?:yes|yeah|yep|sure)\b|(?:[做用有]过|[是有]的)[啊呀]?(?=[，,。]))[\s,.!:，。！：]*")
_SUBJECT = re.compile(r"^(?:I(?:'ve| have)? |我(?!们))")
_SAME_WORK = 0.5  # the share of an answer's words that a bullet must have


def question_about(passage: Passage) -> Question:
    """Its term is the bullet itself, by which the answer later finds its way back."""
    text = plain(passage.bullet.text)
    if has_result(text):
        asked = tr("“{bullet}”: how did you do it, or whom did it help?", bullet=text)
    else:
        asked = tr("“{bullet}”: how many, how often, or what changed as a result?", bullet=text)
    return Question(term=text, text=asked, item_id=passage.bullet.id, entry_id=passage.entry.id)


def about_bullets(context: TailoringContext) -> dict[str, Fact]:
    """By bullet id, what the user added about a bullet that is not yet worked into it."""
    bullets = {(p.entry.id, plain(p.bullet.text)): p.bullet.id for p in context.visible.passages()}
    facts = (fact for fact in context.recall.facts if fact.confirmed and fact.text)
    return {bullets[key]: fact for fact in facts if (key := (fact.entry_id or "", fact.term)) in bullets}


def use_answers(context: TailoringContext) -> Iterator[Proposal | Notice]:
    for bullet_id, fact in about_bullets(context).items():
        yield from fold_into(context, context.passages[bullet_id], fact.text)
    unshown = {
        term_key(term, context.lexicon): match.requirement
        for match in context.report.requirements
        if match.status in ("missing", "listed")
        for term in match.requirement.terms
    }
    entries = {entry.id: entry for entry in context.visible.entries()}
    for fact in context.recall.facts:
        if fact.confirmed and (requirement := unshown.get(term_key(fact.term, context.lexicon))):
            entry = entries.get(fact.entry_id or "") if fact.text else None
            fact = fact.replace(term=_in_the_resumes_language(context, fact.term))
            said = fact.text if entry or (fact.text and not fact.entry_id) else ""
            is_foreign = _is_foreign(context, said) or _is_foreign(context, fact.term)
            proposals: Iterable[Proposal]
            if entry:
                proposals = (_new_bullet(entry, fact),) if is_foreign else into_entry(context, entry, fact)
            else:
                proposals = _as_bare_term(context, fact, is_licence=requirement.category == "licence")
            yield from _translated(context, fact, proposals) if is_foreign else proposals


def _in_the_resumes_language(context: TailoringContext, term: str) -> str:
    known = context.lexicon.lookup(term)
    spellings = known.spellings if known and (has_han(term) or known.category != "tool") else ()
    wants_han = context.resume.language == "zh"
    return next((name for name in (term, *spellings) if has_han(name) == wants_han), term)


def _is_foreign(context: TailoringContext, text: str) -> bool:
    """A Chinese resume takes a name such as Power BI as it is, but no English sentence."""
    if context.resume.language == "en":
        return has_han(text)
    return not has_han(text) and any(word.islower() for word in words(text))


def _translated(context: TailoringContext, fact: Fact, proposals: Iterable[Proposal]) -> Iterator[Proposal | Notice]:
    language = context.resume.language
    for card in (p.card for p in proposals if not p.card.is_outdated(context.resume)):
        if {"en", "zh"} <= context.languages_written("translate"):
            order = translation_order(card.after, language)
            yield Proposal(card, Grounds("translation", original=card.after), ModelWording(order, unwrapped))
        else:
            told = tr("Your answer on {term} is in another language. Translate it on the Memory page.", term=fact.term)
            yield Notice(told)


def _new_bullet(entry: Entry, fact: Fact) -> Proposal:
    last = entry.bullets[-1].text if entry.bullets else ""
    insert = Insert.of(Bullet(id=id_from(fact.id)), entry.id)
    why = tr("Adds your answer under {entry}.", entry=entry.label)
    card = _added(insert, _as_line(fact) + last[len(last.rstrip(END_MARKS)) :], why, fact)
    return Proposal(card, Grounds(original=fact.text, terms=(fact.term,)))


def into_entry(context: TailoringContext, entry: Entry, fact: Fact) -> Iterator[Proposal]:
    """A new bullet, unless one of the entry's already tells of the same work. The term may be empty."""
    told = set(content_stems(fact.text))

    def share(bullet: Bullet) -> float:
        return len(told & set(content_stems(bullet.text))) / max(len(told), 3)

    if entry.bullets and share(nearest := max(entry.bullets, key=share)) >= _SAME_WORK:
        yield from fold_into(context, context.passages[nearest.id], fact.text, fact.term)
        return
    proposal = _new_bullet(entry, fact)
    card, grounds, language = proposal.card, proposal.grounds, language_of(fact.text)
    if card.is_outdated(context.resume):
        return
    mark = card.after[len(card.after.rstrip(END_MARKS)) :]
    yield proposal

    def objection(text: str) -> str:
        if fact.term and not says(text, fact.term):
            return tr("It leaves out {words}.", words=fact.term)
        return what_is_lost(context, fact.text, text)

    asked = phrase("term.input", language, term=fact.term, passage=_naming(fact.term, fact.text))
    order = Order("rewrite", "answer", language, asked)
    yield Proposal(
        card, grounds, ModelWording(order, lambda reply: unwrapped(reply).rstrip(END_MARKS) + mark, objection)
    )


def fold_into(context: TailoringContext, passage: Passage, answer: str, term: str = "") -> Iterator[Proposal]:
    ruled, language = by_rules(context, passage), language_of(passage.bullet.text)
    answer = _naming(term, answer)
    stem, addition = ruled.rstrip(END_MARKS), _gist(answer)
    if term and not says(f"{ruled} {addition}", term):
        addition = phrase("detail", language, term=addition, detail=term)
    first = addition.partition(" ")[0]
    addition = addition[0].lower() + addition[1:] if first.istitle() and is_known(first) else addition
    joined = phrase("joined", language, passage=stem, addition=addition) + ruled[len(stem) :]
    why = tr("Adds your answer to this bullet of {entry}.", entry=passage.entry.label)
    card = card_for(context, passage.bullet, Revision(joined, (why,)))
    card = card.replace(evidence=(tr("You said: {answer}", answer=answer),))
    grounds = Grounds(original=ruled, facts=(answer,), terms=(term,) if term else ())
    yield Proposal(card, grounds)

    def objection(merged: str) -> str:
        if not (set(content_stems(answer)) - set(content_stems(ruled))) & set(content_stems(merged)):
            return tr("It leaves out your answer.")
        if term and not says(merged, term):
            return tr("It leaves out {words}.", words=term)
        return what_is_lost(context, joined, merged)

    order = Order("rewrite", "expand", language, phrase("facts", language, passage=plain(ruled), facts=answer))
    yield Proposal(card, grounds, ModelWording(order, partial(in_the_manner_of, context, passage), objection))


def _as_bare_term(context: TailoringContext, fact: Fact, *, is_licence: bool) -> Iterator[Proposal]:
    if any(says(passage.bullet.text, fact.term) for passage in context.visible.passages("skills")):
        return
    text, detail = fact.term, _gist(fact.text)
    if detail and not fact.entry_id:
        # "Spanish" alone would claim more than "a little" does.
        text = detail if says(detail, text) else phrase("detail", language_of(detail), term=text, detail=detail)
    item_id = id_from(fact.id)
    if is_licence:
        insert = into_section(context, "certificates", Entry(id=item_id, title=text))
    else:
        insert = into_skills(context, Bullet(id=item_id, text=text))
    card = _added(insert, text, tr("Shows {term}, which you confirmed.", term=fact.term), fact)
    if not card.is_outdated(context.resume):
        yield Proposal(card, Grounds(original=fact.term, facts=(fact.text,)))


def _added(insert: Insert, text: str, why: str, fact: Fact) -> Suggestion:
    said = (tr("You said: {answer}", answer=fact.text),) if fact.text else ()
    return Suggestion(
        kind="add", item_id=insert.parent_id, before="", after=text, structure=(insert,), why=why, evidence=said
    )


def _gist(answer: str) -> str:
    """Without "Yes", "I" and asides: "That's my whole job. I run webinars." gives "run webinars"."""
    sentences = sentences_of(_YES.sub("", " ".join(answer.split())))
    telling = [sentence for sentence in sentences if _SUBJECT.match(sentence) or find_numbers(sentence)] or sentences
    return ("；" if language_of(answer) == "zh" else "; ").join(_SUBJECT.sub("", sentence) for sentence in telling)


def _naming(term: str, answer: str) -> str:
    """ "Used it for stock feeds" is an answer to a question that named the thing."""
    is_named = not term or says(answer, term)
    return answer if is_named else re.sub(r"(?<=\b[Uu]sed )it\b|(?<=用)它", lambda _: term, answer, count=1)


def _as_line(fact: Fact) -> str:
    text = _gist(_naming(fact.term, fact.text)) or fact.term
    if fact.term and not says(text, fact.term):
        text = labelled(fact.term, text)
    return tighten(text[:1].upper() + text[1:]).text
