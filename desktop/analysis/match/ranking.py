"""Putting matches in order, with the reason for each place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.scores import scored
from desktop.analysis.match.verdict import some
from desktop.domain.match import MatchReport, Placing, RecurringGap, RequirementMatch
from desktop.runtime.i18n import series, tr


class Entrant(NamedTuple):
    id: str
    name: str
    report: MatchReport


def _best_first(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Ties keep their order, and those without a score come last."""
    return sorted(entrants, key=lambda entrant: 1 if entrant.report.score is None else -entrant.report.score)


def rank(entrants: Iterable[Entrant]) -> list[Placing]:
    ordered = _best_first(entrants)
    return [_placing(entrant, ordered[place - 1] if place else None) for place, entrant in enumerate(ordered)]


def recurring_gaps(entrants: Iterable[Entrant], lexicon: Lexicon) -> list[RecurringGap]:
    """Skills and licences missing for two postings or more, under whichever name each one uses."""
    asked: dict[str, dict[str, tuple[str, RequirementMatch]]] = defaultdict(dict)
    for entrant in entrants:
        for match in entrant.report.requirements:
            requirement = match.requirement
            is_gap = match.status == "missing" and requirement.category not in ("degree", "permit")
            if is_gap and requirement.kind != "soft" and not requirement.inferred:
                for printed in requirement.terms:
                    term = lexicon.lookup(printed)
                    name = term.name if term else printed
                    asked[name.casefold()].setdefault(entrant.id, (entrant.name, match.replace(term=printed)))
    gaps = [
        RecurringGap(
            term=next(iter(found.values()))[1].term,
            postings=tuple(name for name, _ in found.values()),
            required_in=sum(match.requirement.kind == "required" for _, match in found.values()),
        )
        for found in asked.values()
        if len(found) > 1
    ]
    return sorted(gaps, key=lambda gap: (-len(gap.postings), -gap.required_in, gap.term))


def _placing(entrant: Entrant, above: Entrant | None) -> Placing:
    report = entrant.report
    skills = scored(report.requirements)
    skills = [match for match in skills if match.requirement.kind == "required"] or skills
    placing = Placing(
        id=entrant.id,
        name=entrant.name,
        score=report.score,
        reasons=(report.explanation, *report.questions),
        unmet=tuple(knock_out.label for knock_out in report.knock_outs if knock_out.outcome == "unmet"),
        shown=tuple(match.term or match.label for match in skills if match.is_met),
        listed=tuple(match.term or match.label for match in skills if match.status == "listed"),
        missing=tuple(match.label for match in skills if match.status == "missing"),
        by_meaning=report.by_meaning,
    )
    if report.score is None:
        return placing
    return placing.replace(reasons=(*_reasons(report, placing, len(skills)), *_behind(report, above)))


def _reasons(report: MatchReport, placing: Placing, count: int) -> Iterator[str]:
    for knock_out in report.knock_outs:
        if knock_out.outcome == "unmet":
            yield tr("Must-have not met: {label}. {reason}", label=knock_out.label, reason=knock_out.reason)
    if placing.shown:
        yield tr("Shows {met} of {count}: {terms}.", met=len(placing.shown), count=count, terms=some(placing.shown))
    if placing.listed:
        yield tr("Only lists {terms}.", terms=some(placing.listed))
    if placing.missing:
        yield tr("Lacks {terms}.", terms=some(placing.missing))
    yield tr("{scores}.", scores=series(f"{score.label} {score.value:.1f}" for score in report.scores))


def _behind(report: MatchReport, above: Entrant | None) -> list[str]:
    if above is None:
        return []
    if above.report.score == report.score:
        return [tr("Level with {name}.", name=above.name)]
    theirs = {score.dimension: score.value for score in above.report.scores}
    leads = [((theirs.get(s.dimension, 0) - s.value) * s.weight, s.label) for s in report.scores]
    lead, label = max(leads)
    return [tr("Behind {name} mainly in: {measure}.", name=above.name, measure=label)] if lead > 0 else []
