"""Links by meaning. Likeness picks the promising pairs, and entailment, which is slow, is asked only of those."""

from functools import cache

import numpy as np
from pydantic import TypeAdapter

from desktop.analysis.match.estimates import Candidate, Comparison, Estimates, by_words
from desktop.analysis.match.measures import Numbers, measure_entailment, measure_likeness
from desktop.domain.base import Frozen
from desktop.domain.reading_models import ReadingModels
from desktop.runtime.paths import resource
from desktop.text.language import Language
from desktop.text.tokens import contains_phrase

WEIGHTS_FILE = resource("screening", "link_weights.json")
_SURE: dict[Language, float] = {"en": 0.45, "zh": 0.6}
_LIKELY = 0.2
_PROMISING = 0.06
_MOST_FOR_AN_ASK = 3
_MOST_CHECKED = 32  # pairs, at about 60 ms each


class Weights(Frozen):
    """Three logistic regressions, each with its intercept last. `python -m benchmarks.links --fit` writes them."""

    likeness: tuple[float, ...]
    entailment: tuple[float, ...]  # over the pair's likeness, the bullet's closeness, then entailment
    closeness: tuple[float, ...]


WEIGHTS = TypeAdapter(dict[Language, Weights])


@cache
def fitted(language: Language) -> Weights:
    return WEIGHTS.validate_json(WEIGHTS_FILE.read_bytes())[language]


def by_meaning(comparison: Comparison, models: ReadingModels) -> Estimates:
    asks, bullets, language = comparison
    if not asks or not bullets:
        return by_words(comparison)
    weights, likeness = fitted(language), measure_likeness(comparison, models)
    chances = probability(likeness.pairs, weights.likeness)
    pairs = promising(comparison, chances)
    checked = pairs[:_MOST_CHECKED]
    closeness = probability(likeness.bullets, weights.closeness)
    entailment = measure_entailment([(asks[ask], bullets[bullet]) for ask, bullet in checked], models)
    for pair, measures in zip(checked, entailment, strict=True):
        known = np.hstack([likeness.pairs[pair], closeness[pair[1]], measures])
        chances[pair] = probability(known, weights.entailment)
    pairs = [pair for pair in pairs if chances[pair] >= _LIKELY]
    candidates: list[list[Candidate]] = [[] for _ in asks]
    for pair in sorted(pairs, key=lambda pair: -chances[pair]):
        chance = float(chances[pair])
        candidates[pair[0]].append(Candidate(pair[1], chance, pair in checked and chance >= _SURE[language]))
    return Estimates(candidates, closeness.tolist())


def promising(comparison: Comparison, chances: Numbers) -> list[tuple[int, int]]:
    """The places of an ask and a bullet, best first. A name, or a term that the bullet prints, is left to the words."""
    pairs = [
        (at, int(bullet))
        for at, ask in enumerate(comparison.asks)
        for bullet in np.argsort(-chances[at])[:_MOST_FOR_AN_ASK]
        if not ask.named
        and chances[at, bullet] >= _PROMISING
        and not contains_phrase(comparison.bullets[bullet], ask.term)
    ]
    return sorted(pairs, key=lambda pair: -chances[pair])


def probability(measures: Numbers, weights: tuple[float, ...]) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-(measures @ np.array(weights[:-1]) + weights[-1]))))
