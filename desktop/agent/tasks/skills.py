"""The list of skills: those that the posting names come first, and proven ones that it lacks are offered."""

from collections.abc import Iterator, Sequence

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, Proposal
from desktop.agent.tasks.highlights import highlights
from desktop.agent.tasks.ordering import reorder_card
from desktop.domain.base import id_from
from desktop.domain.edit import Insert
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Section, SectionKind
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import sentences, tr
from desktop.text.tokens import length_in_words

_LONGEST_SKILL = 5  # in words; a longer item is a sentence, beside which a bare term would look lost


def arrange_skills(context: TailoringContext) -> Iterator[Proposal]:
    added = _proven_skills(context, highlights(context).skills)
    for entry in context.visible.entries("skills"):
        ordered = sorted(entry.bullets, key=lambda skill: _standing(context, skill), reverse=True)
        if ordered != list(entry.bullets):
            memories = tuple(context.evidence.favours(ordered[:1]))
            why = sentences((tr("Puts the skills that the posting asks for first."), *memories[:1]))
            yield Proposal(
                reorder_card(entry, ordered, why, phrase("comma", context.resume.language)).replace(memories=memories)
            )
    yield from added


def into_skills(context: TailoringContext, bullet: Bullet) -> Insert:
    """After the skills that the posting names, in the group that holds others of its kind."""

    def category(text: str) -> str:
        term = context.lexicon.lookup(text)
        return term.category if term else "skill"

    def alike(group: Entry) -> int:
        return sum(category(other.text) == category(bullet.text) for other in group.bullets)

    groups = [
        group
        for group in context.visible.entries("skills")
        if all(length_in_words(other.text) <= _LONGEST_SKILL for other in group.bullets)
        and (not group.title or 2 * alike(group) > len(group.bullets))
    ]
    if groups:
        group = max(groups, key=alike)
        return Insert.of(bullet, group.id, sum(_standing(context, other) > 0 for other in group.bullets))
    has_groups = next(context.visible.entries("skills"), None) is not None
    title = phrase("skills.group", context.resume.language) if has_groups else ""
    return into_section(context, "skills", Entry(id=id_from(bullet.id), title=title, bullets=(bullet,)))


def into_section(context: TailoringContext, kind: SectionKind, entry: Entry) -> Insert:
    if section := next((section for section in context.visible.sections if section.kind == kind), None):
        return Insert.of(entry, section.id)
    title = DEFAULT_TITLES[context.resume.language][kind]
    return Insert.of(Section(id=id_from(entry.id), kind=kind, title=title, entries=(entry,)), context.resume.id)


def _proven_skills(context: TailoringContext, proofs: Sequence[Proof]) -> Iterator[Proposal]:
    if not proofs:
        return
    names = [_in_the_lists_case(context, proof.link.term) for proof in proofs]
    insert = into_skills(context, Bullet(id=id_from(" ".join(names)), text=names[0]))
    if insert.position == 0:
        names[0] = _capitalized(names[0])
    bullets = tuple(dict.fromkeys(context.passages[proof.link.item_id].bullet.text for proof in proofs))
    card = Suggestion(
        kind="skills",
        item_id=insert.parent_id,
        before="",
        after=phrase("comma", context.resume.language).join(names),
        structure=(insert,),
        why=tr("Your bullets prove these skills, the posting asks for them, and your list lacks them."),
        evidence=tuple(tr("Your resume says: {bullet}", bullet=bullet) for bullet in bullets),
    )
    yield Proposal(card, Grounds("claims", facts=bullets, terms=tuple(names)))


def _in_the_lists_case(context: TailoringContext, term: str) -> str:
    listed = [passage.bullet.text for passage in context.visible.passages("skills")]
    return term if any(skill[:1].islower() for skill in listed) else _capitalized(term)


def _capitalized(term: str) -> str:
    return term[:1].upper() + term[1:] if term.isascii() else term


def _standing(context: TailoringContext, skill: Bullet) -> int:
    """Only a skill that the posting names moves up: a required one most."""
    known = {mention.term for mention in context.lexicon.find(skill.text)}
    weak_spots = context.evidence.notes_on(skill.text, "gap")
    ranks = (
        2 if match.requirement.kind == "required" and match.requirement.stated else 1
        for match in context.report.requirements
        if not (match.requirement.inferred or weak_spots) and match.status != "missing"
        for term in match.requirement.terms
        if says(skill.text, term) or context.lexicon.lookup(term) in known
    )
    return max(ranks, default=0) + 2 * len(context.evidence.favours([skill]))
