"""Putting what the posting cares about first, and hiding what it has no use for."""

from collections.abc import Iterator, Sequence

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.tasks.keywords import evidence_for
from desktop.analysis.lexicon import Term
from desktop.analysis.match.wording import fold, prints, units
from desktop.analysis.writing.weakness import weaknesses
from desktop.domain.edit import Reorder, SetField
from desktop.domain.posting import Requirement
from desktop.domain.resume import Bullet, Entry, Section
from desktop.domain.suggestion import Suggestion
from desktop.domain.text import plain
from desktop.runtime.i18n import sentences, series, tr

_WEIGHTS = {"required": 3, "preferred": 2, "soft": 1}
_FAVOURED_WEIGHT = 2
_RESULT_WEIGHT = 3
_FEWEST_BULLETS_KEPT = 4


def arrange(desk: Desk) -> None:
    for entry in desk.visible.entries("skills"):
        _reorder(desk, entry, ", ", tr("Puts the skills that the posting asks for first."))
    for entry in desk.visible.entries("work", "projects"):
        _reorder(desk, entry, "\n", tr("Opens {entry} with what matters most to this posting.", entry=entry.label))
        _hide_irrelevant(desk, entry)
    for section in desk.visible.sections:
        if section.kind == "projects":
            _put_favoured_projects_first(desk, section)


def relevance(desk: Desk, bullet: Bullet) -> int:
    """The weight of the requirements that a bullet or skill shows, and of the strengths that the user favours."""
    weight = sum(_WEIGHTS[requirement.kind] for requirement in _requirements_shown(desk, bullet))
    return weight + _FAVOURED_WEIGHT * len(_favours(desk, [bullet]))


def _standing(desk: Desk, skill: Bullet) -> int:
    """A skill that is required by name goes before one that touches several duties."""
    weights = (
        _WEIGHTS["preferred" if r.kind == "required" and not r.stated else r.kind]
        for r in _requirements_shown(desk, skill)
    )
    return max(weights, default=0) + _FAVOURED_WEIGHT * len(_favours(desk, [skill]))


def _requirements_shown(desk: Desk, bullet: Bullet) -> Iterator[Requirement]:
    gaps = {fold(note.term) for note in desk.recall.notes if note.kind == "gap"}
    shown = _shown_terms(desk, bullet.text)
    for match in desk.report.requirements:
        terms = [term for term in match.requirement.terms if fold(term) not in gaps]
        is_evidence = any(evidence.item_id == bullet.id for evidence in match.evidence)
        names_it = any(desk.lexicon.lookup(term) in shown for term in terms)
        if terms and not match.requirement.inferred and (is_evidence or names_it):
            yield match.requirement


def worth(desk: Desk, bullet: Bullet) -> int:
    """A measured result earns its place with any employer."""
    has_result = all(weakness.code != "no_result" for weakness in weaknesses(bullet.text))
    return relevance(desk, bullet) + _RESULT_WEIGHT * has_result


def hide_card(bullet: Bullet, why: str) -> Suggestion:
    hide = SetField(item_id=bullet.id, field="hidden", value=True)
    return Suggestion(kind="hide", item_id=bullet.id, before=bullet.text, after="", structure=(hide,), why=why)


def _shown_terms(desk: Desk, text: str) -> set[Term]:
    named = {mention.term for mention in desk.lexicon.find(text)}
    return named | {implied for term in named for implied in desk.lexicon.implied(term)}


def _notes_on(desk: Desk, bullets: Sequence[Bullet], kind: str) -> list[str]:
    """Interview notes on what these bullets show, under any of its names."""
    text = "\n".join(bullet.text for bullet in bullets)
    return [
        note.label or note.term
        for note in desk.recall.notes
        if note.kind == kind
        and (prints(fold(text), note.term) or desk.lexicon.lookup(note.term) in _shown_terms(desk, text))
    ]


def _favours(desk: Desk, bullets: Sequence[Bullet]) -> list[str]:
    """In plain words, the memories that speak for these bullets."""
    text, recall = fold("\n".join(bullet.text for bullet in bullets)), desk.recall
    notes = _notes_on(desk, bullets, "strength")
    skills = [skill for skill in recall.strategy.skills if prints(text, skill)]
    names = series(recall.strategy.names)
    return notes + [tr("Your strategy for {names} stresses {skill}.", names=names, skill=skill) for skill in skills]


def _reorder(desk: Desk, entry: Entry, separator: str, why: str) -> None:
    is_list = separator != "\n"
    weights = {b.id: _standing(desk, b) if is_list else worth(desk, b) for b in entry.bullets}
    ordered = sorted(entry.bullets, key=lambda bullet: -weights[bullet.id])
    # A reader skims the top, so a shuffle further down is not worth a card.
    top = max(1, len(ordered) // 2)
    gain = sum(weights[b.id] for b in ordered[:top]) - sum(weights[b.id] for b in entry.bullets[:top])
    if gain < _WEIGHTS["preferred"] or not any(relevance(desk, bullet) for bullet in ordered[:top]):
        return
    memories = (*_favours(desk, ordered[:top]), *_notes_on(desk, ordered, "gap"))
    suggestion = Suggestion(
        kind="reorder",
        item_id=entry.id,
        before=separator.join(plain(bullet.text) for bullet in entry.bullets),
        after=separator.join(plain(bullet.text) for bullet in ordered),
        structure=(Reorder(item_id=entry.id, order=tuple(bullet.id for bullet in ordered)),),
        why=sentences((why, *memories[:1])),
        evidence=evidence_for(desk, ordered[0].id),
        memories=memories,
    )
    gate.offer(desk, suggestion)


def _put_favoured_projects_first(desk: Desk, section: Section) -> None:
    ordered = sorted(section.entries, key=lambda entry: not _is_favoured(desk, entry))
    if ordered != list(section.entries):
        suggestion = Suggestion(
            kind="reorder",
            item_id=section.id,
            before="\n".join(entry.label for entry in section.entries),
            after="\n".join(entry.label for entry in ordered),
            structure=(Reorder(item_id=section.id, order=tuple(entry.id for entry in ordered)),),
            why=tr("Puts the projects that your strategy stresses first."),
            memories=desk.recall.strategy.names,
        )
        gate.offer(desk, suggestion)


def _is_favoured(desk: Desk, entry: Entry) -> bool:
    return any(prints(fold(entry.label), project) for project in desk.recall.strategy.projects)


def _hide_irrelevant(desk: Desk, entry: Entry) -> None:
    """At most one bullet of a long entry, and only one with no skill, no result and no word of the posting."""
    if desk.posting is None or len(entry.bullets) <= _FEWEST_BULLETS_KEPT or _is_favoured(desk, entry):
        return
    if desk.posting.language != desk.resume.language:
        return
    asked = set(units(" ".join((desk.posting.title, *(r.text for r in desk.posting.requirements)))))
    for bullet in reversed(entry.bullets):
        has_skill = any(mention.term.category != "soft" for mention in desk.lexicon.find(bullet.text))
        if not (worth(desk, bullet) or has_skill or asked & set(units(bullet.text))):
            why = tr("It shows nothing that this posting asks for. Hidden, it stays in the draft.")
            gate.offer(desk, hide_card(bullet, why))
            return
