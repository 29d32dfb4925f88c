"""What the posting wants and the resume does not show: the user's own words if there are any, else a question."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.prompts import phrase
from desktop.agent.tasks import expand
from desktop.analysis.match.evidence import is_listed_by_name
from desktop.analysis.match.wording import fold, prints
from desktop.analysis.writing.tighten import tighten
from desktop.domain.edit import Insert, SetField
from desktop.domain.match import RequirementMatch
from desktop.domain.recall import Fact, OwnBullet
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Section, SectionKind
from desktop.domain.suggestion import Question, Suggestion
from desktop.domain.text import language_of
from desktop.domain.tree import places
from desktop.runtime.i18n import series, tr

MAX_QUESTIONS = 15


def add_known(desk: Desk) -> None:
    for own in desk.recall.evidence:
        _offer_own_bullet(desk, own)
    for fact in desk.recall.facts:
        wanted = [match.requirement for match in _unshown(desk) if _is_about(desk, fact.term, match.requirement.terms)]
        if fact.confirmed and wanted:
            _offer_fact(desk, fact, is_licence=wanted[0].category == "licence")
    expand.merge_by_rule(desk)


def ask_all(desk: Desk) -> None:
    settled = [fact.term for fact in desk.recall.facts if fact.confirmed]
    settled += [term for own in desk.recall.evidence if own.entry_id for term in own.terms]
    denied = [fact.term for fact in desk.recall.facts if not fact.confirmed]
    questions: dict[str, Question] = {}
    for match in sorted(_unshown(desk), key=partial(_urgency, desk)):
        terms = [term for term in match.requirement.terms if not _is_about(desk, term, denied)]
        if match.status == "listed":
            terms = [term for term in terms if term == match.term]
        if terms and not any(_is_about(desk, term, settled) for term in terms):
            questions.setdefault(fold(terms[0]), _question(desk, match, terms[0]))
    desk.journal.withdraw_questions(keep={question.term for question in questions.values()})
    for question in list(questions.values())[:MAX_QUESTIONS]:
        desk.journal.ask(question)
    if len(questions) > MAX_QUESTIONS:
        more = len(questions) - MAX_QUESTIONS
        desk.journal.notify(tr("Gaps not yet asked about: {count}. The Match tab lists them all.", count=more))


def _urgency(desk: Desk, match: RequirementMatch) -> tuple[bool, ...]:
    """A named tool or licence has a clear yes or no, so it is asked before a broad activity.

    What came up in an interview goes before both.
    """
    terms = [term for name in match.requirement.terms if (term := desk.lexicon.lookup(name))]
    is_named = any(term.category in ("tool", "licence", "language") for term in terms)
    came_up = any(_is_about(desk, note.term, match.requirement.terms) for note in desk.recall.notes)
    return not came_up, match.status != "missing", not is_named, match.requirement.kind != "required"


def _unshown(desk: Desk) -> list[RequirementMatch]:
    return [
        match
        for match in desk.report.requirements
        if match.status in ("missing", "listed")
        and match.requirement.kind != "soft"
        and not match.requirement.inferred
        and (
            match.requirement.category == "skill"
            or (match.status == "missing" and match.requirement.category != "degree")
        )
    ]


def _is_about(desk: Desk, term: str, others: Sequence[str]) -> bool:
    known = desk.lexicon.lookup(term)
    return any(fold(term) == fold(other) or (known and known == desk.lexicon.lookup(other)) for other in others)


def _question(desk: Desk, match: RequirementMatch, term: str) -> Question:
    known = desk.lexicon.lookup(term)
    if is_listed_by_name(match, desk.lexicon):
        text = tr("You list {term}, but no bullet shows it. Have you used it in a job or project?", term=term)
    elif match.requirement.category in ("licence", "permit"):
        text = tr("The posting asks for {term}. Do you hold it?", term=term)
    elif match.requirement.category == "language":
        text = tr("Do you speak {term}? How well?", term=term)
    elif known and known.category == "tool":
        text = tr("Have you used {term}? Where, and for what?", term=term)
    else:
        # A duty prints the verb, "Mentor", and the question needs the noun.
        name = known.name if known and known.name.startswith(term.lower().removesuffix("e")) else term
        text = tr("The posting asks for “{term}”. Do you have that experience? From where?", term=name)
    text = " ".join((text, *(note.label for note in desk.recall.notes if _is_about(desk, note.term, [term])))).strip()
    latest = next(desk.visible.entries("work", "projects"), None)
    in_a_job = latest and match.requirement.category not in ("licence", "permit", "language")
    return Question(term=term, text=text, entry_id=latest.id if latest and in_a_job else None)


def _offer_own_bullet(desk: Desk, own: OwnBullet) -> None:
    why = tr("Shows {terms} in your own words.", terms=series(own.terms))
    card = Suggestion(kind="add", item_id=own.bullet_id, before="", after=own.text, why=why, memories=(own.label,))
    if own.hidden:
        show = SetField(item_id=own.bullet_id, field="hidden", value=False)
        gate.offer(desk, card.replace(kind="show", structure=(show,)))
    elif own.entry_id:
        _offer_insert(desk, card, Insert.of(Bullet(id=_id_from(own.bullet_id), text=own.text), own.entry_id))


def _offer_fact(desk: Desk, fact: Fact, *, is_licence: bool) -> None:
    """A bullet in the job that the answer named. An answer with no job or no words adds just the term."""
    card = Suggestion(
        kind="add",
        item_id="",
        before="",
        after=fact.term,
        why=tr("Shows {term}, which you confirmed.", term=fact.term),
        evidence=(tr("You said: {answer}", answer=fact.text),) if fact.text else (),
    )
    bullet = Bullet(id=_id_from(fact.id), text=fact.term)
    if fact.text and fact.entry_id in places(desk.visible):
        card = card.replace(after=_as_bullet(desk, fact))
        _offer_insert(desk, card, Insert.of(bullet, fact.entry_id or ""), said=(fact.text, fact.term))
    elif not any(_is_about(desk, fact.term, [p.bullet.text]) for p in desk.visible.passages("skills")):
        # "Spanish" alone would claim more than "a little" does.
        text = _as_bullet(desk, fact, term_first=True) if fact.text and not fact.entry_id else fact.term
        insert = _into_certificates(desk, Entry(id=bullet.id, title=text)) if is_licence else _into_skills(desk, bullet)
        _offer_insert(desk, card.replace(after=text), insert, said=(text,))


def _offer_insert(desk: Desk, card: Suggestion, insert: Insert, said: Sequence[str] = ()) -> None:
    card = card.replace(item_id=insert.parent_id, structure=(insert,))
    if not card.is_outdated(desk.resume):
        gate.offer(desk, card, original=said[0] if said else card.after, facts=said[1:])


def _into_skills(desk: Desk, bullet: Bullet) -> Insert:
    if group := next(desk.visible.entries("skills"), None):
        return Insert.of(bullet, group.id)
    return _new_section(desk, "skills", Entry(bullets=(bullet,)), bullet.id)


def _into_certificates(desk: Desk, entry: Entry) -> Insert:
    if section := next((section for section in desk.visible.sections if section.kind == "certificates"), None):
        return Insert.of(entry, section.id)
    return _new_section(desk, "certificates", entry, entry.id)


def _new_section(desk: Desk, kind: SectionKind, entry: Entry, source_id: str) -> Insert:
    title = DEFAULT_TITLES[desk.resume.language][kind]
    return Insert.of(Section(id=_id_from(source_id), kind=kind, title=title, entries=(entry,)), desk.resume.id)


def _as_bullet(desk: Desk, fact: Fact, *, term_first: bool = False) -> str:
    text = re.sub(r"(?i)^(?:yes\b|是的|有的|用过(?=[，,。]))[\s,.!:，。！：]*", "", " ".join(fact.text.split())).rstrip(
        ".。"
    )
    language = language_of(text)
    if not text:
        return fact.term
    if not prints(fold(text), fact.term):
        if term_first:
            return phrase("with_term", language, passage=fact.term, term=text)
        text, replaced = re.subn(r"(?<=\b[Uu]sed )it\b|(?<=用)它", lambda _: fact.term, text, count=1)
        text = text if replaced else phrase("with_term", language, passage=text, term=fact.term)
    return tighten(text[:1].upper() + text[1:]).text


def _id_from(source_id: str) -> str:
    """The same every time, so that one fact or bullet can be added to a draft only once."""
    return hashlib.sha256(source_id.encode()).hexdigest()[:12]
