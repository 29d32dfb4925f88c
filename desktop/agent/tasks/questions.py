"""What the posting wants and the resume does not surely show becomes a question, never a claim."""

from collections.abc import Iterator
from functools import partial

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import WORTH_ASKING
from desktop.agent.proposal import Notice, Result
from desktop.agent.tasks import answers, terms
from desktop.analysis.learning.evidence import term_key
from desktop.analysis.match.evidence import is_listed_by_name
from desktop.analysis.posting.grammar import is_everyday
from desktop.domain.match import Link, RequirementMatch
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import sentences, tr

MAX_QUESTIONS = 15
_HELD = ("licence", "permit", "language")  # a person has these, whatever the job


def ask_about_gaps(context: TailoringContext) -> Iterator[Result]:
    yield from answers.use_answers(context)
    yield from ask(context)


def ask(context: TailoringContext) -> Iterator[Result]:
    gaps = _open_gaps(context)
    taken = {proof.link.item_id for proof in terms.terms_to_use(context)}
    asked = [(term, match, _likely_link(context, match)) for term, match in list(gaps.items())[:MAX_QUESTIONS]]
    # Among the required things, those that one click settles come first.
    for term, match, link in sorted(asked, key=lambda row: not (row[2] and row[1].requirement.kind == "required")):
        if link:
            text = tr("Was this “{term}”?", term=link.term)
            question = Question(kind="link", term=link.term, text=text, item_id=link.item_id)
            has_room = len(taken) < terms.MOST_REWORDED and link.item_id not in taken
            taken.add(link.item_id)
            proof = context.evidence.as_proof(match.requirement, link)
            yield from terms.ask_about_link(context, proof, question, by_model=has_room)
        else:
            yield _question(context, match, term)
    if (more := len(gaps) - MAX_QUESTIONS) > 0:
        yield Notice(tr("Gaps not yet asked about: {count}. The Match tab lists them all.", count=more))


def _likely_link(context: TailoringContext, match: RequirementMatch) -> Link | None:
    link = next(iter(match.links), None)
    is_shown = link and not context.passages[link.item_id].bullet.hidden and link.confidence >= WORTH_ASKING
    return link if is_shown and match.requirement.category == "skill" else None


def _open_gaps(context: TailoringContext) -> dict[str, RequirementMatch]:
    """By term, the most urgent first. What the user has answered, in a fact or in another resume, is not open."""

    def key(term: str) -> str:
        return term_key(term, context.lexicon)

    recall = context.recall
    denied = {key(fact.term) for fact in recall.facts if not fact.confirmed}
    settled = {key(fact.term) for fact in recall.facts if fact.confirmed}
    settled |= {key(term) for own in recall.evidence if own.entry_id for term in own.terms}
    came_up = {key(note.term) for note in recall.notes}

    def urgency(match: RequirementMatch) -> tuple[bool, ...]:
        """What came up in an interview, then what is required, then what one click settles. "Cost" is too vague."""
        requirement = match.requirement
        is_new = came_up.isdisjoint(map(key, requirement.terms))
        is_vague = all(is_everyday(term) and not context.lexicon.lookup(term) for term in requirement.terms)
        # An unknown phrase may be a misreading of the posting.
        is_unknown = requirement.category == "skill" and not any(map(context.lexicon.find, requirement.terms))
        is_open = _likely_link(context, match) is None
        is_wish = requirement.kind != "required"
        return is_new, is_vague, match.status == "listed", is_wish, is_open, is_unknown, not requirement.named

    gaps: dict[str, RequirementMatch] = {}
    for match in sorted(filter(partial(_is_gap, context), context.evidence.report.requirements), key=urgency):
        names = (match.term,) if match.status == "listed" else match.requirement.terms
        wanted = [term for term in names if term and key(term) not in denied]
        if wanted and settled.isdisjoint(map(key, wanted)):
            settled.add(key(wanted[0]))
            gaps[wanted[0]] = match
    return gaps


def _is_gap(context: TailoringContext, match: RequirementMatch) -> bool:
    requirement = match.requirement
    if requirement.inferred or requirement.kind == "soft" or match.overrule:
        return False
    if match.status == "implied" and match.links and requirement.terms:
        return not any(map(context.evidence.is_certain, match.links))
    if match.status == "listed":
        return requirement.category == "skill" and requirement.kind == "required"
    return match.status == "missing" and requirement.category in ("skill", *_HELD)


def _question(context: TailoringContext, match: RequirementMatch, term: str) -> Question:
    category, key = match.requirement.category, term_key(term, context.lexicon)
    known = context.lexicon.lookup(term)
    if is_listed_by_name(match, context.lexicon):
        text = tr("You list {term}, but no bullet shows it. Have you used it in a job or project?", term=term)
    elif category == "language":
        text = tr("Do you speak {term}? How well?", term=term)
    elif category in _HELD:
        text = tr("The posting asks for {term}. Do you hold it?", term=term)
    elif known and known.category == "tool":
        text = tr("Have you used {term}? Where, and for what?", term=term)
    else:
        text = tr("The posting asks for “{term}”. Do you have that experience? From where?", term=term)
    notes = (note.label for note in context.recall.notes if term_key(note.term, context.lexicon) == key)
    latest = next(context.visible.entries("work", "projects"), None)
    entry_id = latest.id if latest and category not in _HELD else None
    return Question(term=term, text=sentences((text, *notes)), entry_id=entry_id)
