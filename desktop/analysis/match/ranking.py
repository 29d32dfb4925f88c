"""Putting matches in order, with the reason for each place."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.scores import scored
from desktop.domain.match import MatchReport, Placing, RecurringGap, RequirementMatch
from desktop.runtime.i18n import series, tr

_MOST_NAMED = 5


class Entrant(NamedTuple):
    id: str
    name: str
    report: MatchReport


def best_first(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Ties keep their order, and those without a score come last."""
    return sorted(entrants, key=lambda entrant: 1 if entrant.report.score is None else -entrant.report.score)


def rank(entrants: Iterable[Entrant]) -> list[Placing]:
    ordered = best_first(entrants)
    return [
        Placing(
            id=entrant.id,
            name=entrant.name,
            score=entrant.report.score,
            reasons=_reasons(entrant.report, ordered[place - 1] if place else None),
        )
        for place, entrant in enumerate(ordered)
    ]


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


def _reasons(report: MatchReport, above: Entrant | None) -> tuple[str, ...]:
    if report.score is None:
        return (report.explanation, *report.questions)
    reasons = [
        tr("Knock-out: {label}. {reason}", label=knock_out.label, reason=knock_out.reason)
        for knock_out in report.knock_outs
        if knock_out.outcome == "unmet"
    ]
    skills = scored(report.requirements)
    skills = [match for match in skills if match.requirement.kind == "required"] or skills
    met = [match.term or match.label for match in skills if match.status in ("shown", "implied")]
    if met:
        reasons.append(tr("Shows {met} of {count}: {terms}.", met=len(met), count=len(skills), terms=_some(met)))
    if listed := [match.term or match.label for match in skills if match.status == "listed"]:
        reasons.append(tr("Only lists {terms}.", terms=_some(listed)))
    if missing := [match.label for match in skills if match.status == "missing"]:
        reasons.append(tr("Lacks {terms}.", terms=_some(missing)))
    reasons.append(tr("{scores}.", scores=series(f"{score.label} {score.value:.1f}" for score in report.scores)))
    return (*reasons, *_behind(report, above))


def _behind(report: MatchReport, above: Entrant | None) -> list[str]:
    if above is None:
        return []
    if above.report.score == report.score:
        return [tr("Level with {name}.", name=above.name)]
    theirs = {score.dimension: score.value for score in above.report.scores}
    leads = [((theirs.get(s.dimension, 0) - s.value) * s.weight, s.label) for s in report.scores]
    lead, label = max(leads)
    return [tr("Behind {name} mainly in: {measure}.", name=above.name, measure=label)] if lead > 0 else []


def _some(labels: Sequence[str]) -> str:
    named = series(labels[:_MOST_NAMED])
    more = len(labels) - _MOST_NAMED
    return tr("{terms} and {count} more", terms=named, count=more) if more > 0 else named
