"""Skill fit and keyword coverage. Each skill counts once, however often either side repeats it."""

from collections import Counter
from collections.abc import Sequence

from desktop.analysis.match.profile import Profile
from desktop.domain.match import RequirementMatch, Status
from desktop.domain.posting import RequirementKind
from desktop.runtime.i18n import tr
from desktop.text.tokens import contains_phrase

USUAL_WEIGHTS = {"skills": 0.5, "experience": 0.3, "keywords": 0.2}
KIND_WEIGHTS: dict[RequirementKind, float] = {"required": 3, "preferred": 1, "soft": 0.5}
_DUTY_WEIGHT = 2
_CREDIT: dict[Status, float] = {"shown": 1, "implied": 0.75, "listed": 0.4, "missing": 0}


def weight_of(match: RequirementMatch) -> float:
    """What only a duty mentions can be learned on the job, so it counts less than what is required."""
    weight = KIND_WEIGHTS[match.requirement.kind]
    return weight if match.requirement.stated else min(weight, _DUTY_WEIGHT)


def scored(matches: Sequence[RequirementMatch]) -> list[RequirementMatch]:
    """Not guesses, and not must-haves: speaking the language gets a resume read, but shows none of the work."""
    heaviest: dict[str, RequirementMatch] = {}
    for match in sorted(filter(_is_scored, matches), key=weight_of, reverse=True):
        heaviest.setdefault(match.subject, match)
    return list(heaviest.values())


def _is_scored(match: RequirementMatch) -> bool:
    requirement = match.requirement
    if requirement.inferred:
        return False
    if requirement.category == "experience":
        return bool(requirement.terms)
    return requirement.category == "skill" or requirement.kind == "preferred"


def skill_fit(matches: Sequence[RequirementMatch]) -> tuple[float, str]:
    counts = Counter(match.status for match in matches)
    reason = tr(
        "{shown} shown, {implied} implied, {listed} only listed and {missing} missing. "
        "A required skill counts three times as much as a preferred one, and a duty twice.",
        **{status: counts[status] for status in _CREDIT},
    )
    return _share(matches, [_CREDIT[match.status] for match in matches]), reason


def keyword_coverage(profile: Profile, matches: Sequence[RequirementMatch]) -> tuple[float, str]:
    found = [
        match.status != "missing" and any(contains_phrase(profile.folded, term) for term in match.requirement.terms)
        for match in matches
    ]
    reason = tr(
        "{found} of {count} terms appear as the posting spells them. Each counts once.",
        found=sum(found),
        count=len(found),
    )
    return _share(matches, found), reason


def _share(matches: Sequence[RequirementMatch], credits: Sequence[float]) -> float:
    weights = [weight_of(match) for match in matches]
    return sum(weight * credit for weight, credit in zip(weights, credits, strict=True)) / sum(weights)
