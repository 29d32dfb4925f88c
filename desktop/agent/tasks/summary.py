"""A summary made only of what the resume's bullets show."""

from dataclasses import replace

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.prompts import phrase
from desktop.agent.tasks.keywords import in_posting_spelling
from desktop.agent.tasks.ordering import worth
from desktop.agent.tasks.rewrite import unwrapped
from desktop.agent.tasks.wording import Corrector, by_rules, correct_quickly
from desktop.agent.writer import Order
from desktop.analysis.lexicon import Term
from desktop.domain.edit import Insert
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Section
from desktop.domain.suggestion import Suggestion
from desktop.domain.text import has_han, plain
from desktop.runtime.i18n import sentences, tr

_MOST_TERMS = 5
_FEWEST_TERMS = 2
_ROOM_IN_CHARACTERS = 400
_NEW_SECTION_ID = "summary"


def outline(desk: Desk, correct: Corrector = correct_quickly) -> None:
    """Keep the user's own summary, and name the evidenced skills that it leaves out."""
    language, current = desk.resume.language, _current(desk)
    before = current.text.strip() if current else ""
    corrected = correct(before)
    spelled = in_posting_spelling(desk, corrected.text)
    said = {m.term for passage in desk.visible.passages("summary") for m in desk.lexicon.find(passage.bullet.text)}
    shown = dict([(name, text) for term, (name, text) in _shown_terms(desk).items() if term not in said][:_MOST_TERMS])
    lists_skills = phrase("summary.more", language, terms="\n").partition("\n")[0] in before
    if len(shown) >= _FEWEST_TERMS and len(before) < _ROOM_IN_CHARACTERS and not lists_skills:
        name = "summary.new" if _title(desk) and not before else "summary.more"
        sentence = phrase(name, language, title=_title(desk), terms=_listed(desk, list(shown)))
        stop = "" if spelled.text.endswith(tuple(".。!！")) else phrase("stop", language)
        after = spelled.text + stop + phrase("space", language) + sentence if before else sentence
        why = tr("Names skills that your bullets prove, where a recruiter looks first.")
        card = _card(desk, after, sentences((why, *corrected.reasons, *spelled.reasons)), list(shown.values()))
        if gate.offer(desk, card, original=before or sentence, facts=(sentence,)):
            return
    if spelled.text != before:
        card = _card(desk, spelled.text, sentences(corrected.reasons + spelled.reasons), [])
        gate.offer(desk, card.replace(kind="keyword" if spelled.reasons else "proofread"))


def write(desk: Desk) -> None:
    language, shown = desk.resume.language, list(_shown_terms(desk).values())[:_MOST_TERMS]
    # From the job that gives the title, or the summary would move one job's result to another.
    latest = [p for p in desk.achievements if p.entry.id == desk.achievements[0].entry.id]
    if not (latest and shown and _title(desk)):
        desk.journal.notify(tr("There is too little to sum up. Add a job with bullets that name your skills."))
        return
    best = plain(by_rules(desk, max(latest, key=lambda passage: worth(desk, passage.bullet))))
    terms = _listed(desk, [name for name, _ in shown])
    notes = phrase("summary.input", language, title=_title(desk), terms=terms, work=best)
    true = phrase("summary.new", language, title=_title(desk), terms=terms) + phrase("space", language) + best
    order = Order("summary", "summary", language, notes)
    while reply := desk.writer.write(order):
        why = tr("Sums up your role, the skills that your bullets prove, and your strongest bullet.")
        card = _card(desk, unwrapped(reply.text), why, [best, *(text for _, text in shown)])
        suggestion, refusal = gate.vet(desk, card.replace(source="model", model=reply.model), original=true)
        if suggestion:
            desk.journal.offer(suggestion)
        if not refusal or order.retry:
            return
        order = replace(order, passage=phrase("retry", language, passage=notes, reason=refusal), retry=True)


def _current(desk: Desk) -> Bullet | None:
    return next((passage.bullet for passage in desk.visible.passages("summary")), None)


def _title(desk: Desk) -> str:
    return next((entry.title for entry in desk.visible.entries("work")), "")


def _shown_terms(desk: Desk) -> dict[Term, tuple[str, str]]:
    """Skills that a bullet names and the posting, if any, asks for: each with its spelling and that bullet."""
    shown: dict[Term, tuple[str, str]] = {}
    for passage in sorted(desk.achievements, key=lambda passage: -worth(desk, passage.bullet)):
        for mention in desk.lexicon.find(passage.bullet.text):
            term = mention.term
            if term.category in ("tool", "skill") and (desk.posting is None or term in desk.asked_terms):
                is_as_printed = term.category == "tool" or has_han(mention.printed) or desk.resume.language == "zh"
                name = in_posting_spelling(desk, mention.printed).text if is_as_printed else term.name
                shown.setdefault(term, (name, plain(passage.bullet.text)))
    return dict(sorted(shown.items(), key=lambda pair: pair[0].category != "tool"))


def _listed(desk: Desk, names: list[str]) -> str:
    language = desk.resume.language
    return phrase("and", language).join(filter(None, (phrase("comma", language).join(names[:-1]), names[-1])))


def _card(desk: Desk, text: str, why: str, bullets: list[str]) -> Suggestion:
    evidence = tuple(tr("Your resume says: {bullet}", bullet=bullet) for bullet in dict.fromkeys(bullets))
    card = Suggestion(kind="summary", item_id=desk.resume.id, before="", after=text, why=why, evidence=evidence)
    empty = (p.bullet for p in desk.resume.passages("summary") if not (p.bullet.text.strip() or p.section.hidden))
    if bullet := _current(desk) or next(empty, None):
        return card.replace(item_id=bullet.id, before=bullet.text)
    title = DEFAULT_TITLES[desk.resume.language]["summary"]
    section = Section(id=_NEW_SECTION_ID, kind="summary", title=title, entries=(Entry(bullets=(Bullet(text=text),)),))
    return card.replace(structure=(Insert.of(section, desk.resume.id, 0),))
