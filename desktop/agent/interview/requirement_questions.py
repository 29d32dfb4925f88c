"""What an interviewer would ask about the posting's requirements, whether the resume meets them or not."""

from collections import Counter
from collections.abc import Iterator

from desktop.agent.dossier import Dossier
from desktop.agent.interview.asking import ask
from desktop.agent.phrasebook import book, joined, listed
from desktop.analysis.lexicon import Term
from desktop.analysis.match.evidence import is_listed_by_name
from desktop.domain.interview import InterviewQuestion
from desktop.domain.match import Evidence, RequirementMatch
from desktop.text.normalize import fold
from desktop.text.tokens import contains_phrase

_MOST = {"shown.tool": 1, "shown.skill": 2, "soft": 1, "missing.tool": 2, "missing.skill": 2}
_MOST_OF_ANY_OTHER = 1
_MOST_CASES = 4


def requirement_questions(dossier: Dossier) -> Iterator[InterviewQuestion]:
    counts: Counter[str] = Counter()
    covered: set[Term] = set()
    for match in dossier.requirements:
        terms, kind = set(_terms(dossier, match)), _kind(dossier, match)
        if not match.requirement.terms or not kind or (terms and terms <= covered):
            continue
        covered |= terms
        note = dossier.note_on(match.requirement.terms)
        came_up = note is not None and note.kind == "gap"
        counts[kind] += 1
        if came_up or counts[kind] <= _MOST.get(kind, _MOST_OF_ANY_OTHER):
            question = _ask_about(dossier, kind, match)
            again = book("words", dossier.language)["came_up"] if came_up else ""
            yield question.replace(why=joined((question.why, again), dossier.language))
    yield from _cases(dossier)
    for knock_out in dossier.report.knock_outs:
        if knock_out.outcome == "unmet" and knock_out.category in ("experience", "degree"):
            best = [story.evidence for story in dossier.stories[:2]]
            yield ask(dossier, f"short.{knock_out.category}", "", best)


def _kind(dossier: Dossier, match: RequirementMatch) -> str | None:
    category = match.requirement.category
    if category == "language" and match.status == "implied" and not match.evidence:
        return None  # the resume is written in it, and the interview held in it
    if category in ("licence", "language"):
        return f"{'missing' if match.status == 'missing' else 'shown'}.{category}"
    if category in ("degree", "permit"):
        return None
    if match.requirement.kind == "soft":
        return "soft"
    if match.status in ("implied", "listed"):
        return "listed" if is_listed_by_name(match, dossier.lexicon) else "implied"
    is_tool = any(term.category == "tool" for term in _terms(dossier, match))
    return f"{match.status}.{'tool' if is_tool else 'skill'}"


def _ask_about(dossier: Dossier, kind: str, match: RequirementMatch) -> InterviewQuestion:
    terms = [match.term] if match.term else match.requirement.terms[:3]
    if kind.startswith("shown."):
        held = fold(" ".join(evidence.text for evidence in match.evidence))
        terms = [next((term for term in terms if contains_phrase(held, term)), terms[0])]
    term = listed([dossier.in_sentence(term) for term in terms], dossier.language, "or")
    shown_in = {evidence.item_id for evidence in match.evidence}
    story = next((s for s in dossier.stories if s.employer and s.evidence.item_id in shown_in), None)
    fact = dossier.fact_on(match.requirement.terms)
    nearest, _ = _nearest(dossier, match) if match.status == "missing" and not fact else ("", None)
    return ask(
        dossier,
        kind,
        match.subject,
        _evidence(dossier, match),
        term=term,
        employer=story.employer if story else "",
        asked=match.requirement.text.strip().rstrip(".。;；"),
        confirmed=(fact.text or fact.term) if fact else "",
        nearest=nearest,
    )


def _evidence(dossier: Dossier, match: RequirementMatch) -> list[Evidence]:
    found = list(match.evidence)
    if match.status in ("missing", "listed") and (fact := dossier.fact_on(match.requirement.terms)):
        where = book("words", dossier.language)["confirmed"]
        found.append(Evidence(item_id=fact.entry_id or "", text=fact.text or fact.term, where=where))
    _, nearest = _nearest(dossier, match) if not found else ("", None)
    return [nearest] if nearest else found


def _nearest(dossier: Dossier, match: RequirementMatch) -> tuple[str, Evidence | None]:
    """A skill of the user's that is akin to one that they lack, as MySQL is to PostgreSQL, and where it stands."""
    lexicon = dossier.lexicon
    for wanted in _terms(dossier, match):
        parents = {lexicon.lookup(name) for name in wanted.implies}
        for story in dossier.stories:
            for own, printed, *_ in lexicon.find(story.text):
                is_sibling = own.category == wanted.category and parents & {lexicon.lookup(n) for n in own.implies}
                if own != wanted and (is_sibling or own in lexicon.implied(wanted) or wanted in lexicon.suggested(own)):
                    return dossier.in_sentence(printed), story.evidence
    return "", None


def _cases(dossier: Dossier) -> Iterator[InterviewQuestion]:
    """Problems from the trade itself: on the posting's own subjects, then one that any of its field may get."""
    cases, lexicon = book("cases", dossier.language), dossier.lexicon
    by_term = {lexicon.lookup(name): name for name in cases["terms"]}
    direct = [(match, term) for match in dossier.requirements for term in _terms(dossier, match)]
    broader = [(match, implied) for match, term in direct for implied in sorted(lexicon.implied(term))]
    chosen: dict[str, RequirementMatch] = {}
    for match, term in (*direct, *broader):
        if term in by_term and match not in chosen.values() and len(chosen) < _MOST_CASES:
            chosen.setdefault(by_term[term], match)
    for name, match in chosen.items():
        text, advice = cases["terms"][name]
        values = {"term": dossier.in_sentence(match.term or match.requirement.terms[0]), "case": text, "hint": advice}
        yield ask(dossier, "case", name, match.evidence, asked=match.requirement.text.rstrip(".。;；"), **values)
    text, advice = cases["fields"].get(dossier.field, cases["fields"]["general"])
    best = [story.evidence for story in dossier.stories[:1]]
    yield ask(dossier, "dilemma", dossier.field, best, case=text, hint=advice)


def _terms(dossier: Dossier, match: RequirementMatch) -> list[Term]:
    names = [match.term] if match.term else match.requirement.terms
    return [mention.term for name in names for mention in dossier.lexicon.find(name)]
