"""How scores add up, and how the user's overrules shift that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from desktop.domain.match import Overrule, Score

_FREE_OVERRULES = 2
_STEP = 0.1
_FLOOR = 0.5


def trust(overrules: Iterable[Overrule]) -> dict[str, float]:
    """A measure that the user keeps correcting counts for less: a tenth less for each overrule from the third on."""
    counts = Counter(overrule.dimension for overrule in overrules if overrule.shifts_weight)
    repeats = {dimension: count - _FREE_OVERRULES for dimension, count in counts.items()}
    return {dimension: max(_FLOOR, 1 - _STEP * count) for dimension, count in repeats.items() if count > 0}


def weighted(
    scores: Sequence[Score], usual: Mapping[str, float], trusted: Mapping[str, float], own: Mapping[str, Overrule]
) -> tuple[Score, ...]:
    """The scores with the user's own values put in, each with its share of the whole."""
    weights = [usual[score.dimension] for score in scores]
    shifted = [weight * trusted.get(score.dimension, 1) for score, weight in zip(scores, weights, strict=True)]
    return tuple(
        score.replace(
            weight=now / sum(shifted),
            usual_weight=before / sum(weights),
            value=float(own[score.subject].verdict) if score.subject in own else round(score.value, 1),
            overrule=own.get(score.subject),
        )
        for score, before, now in zip(scores, weights, shifted, strict=True)
    )


def overall(scores: Iterable[Score]) -> float:
    return sum(score.value * score.weight for score in scores) * 10


def candidate_of(name: str) -> str:
    return " ".join(name.casefold().split())


def overrules_for(name: str, overrules: Iterable[Overrule]) -> dict[str, Overrule]:
    """One person's overrules by subject."""
    return {overrule.subject: overrule for overrule in overrules if overrule.candidate == candidate_of(name)}
