"""Links by meaning: the reading models measure each pair of a requirement and a bullet."""

import numpy as np

from desktop.analysis.match.estimates import Candidate, Comparison, Estimates, by_words
from desktop.domain.reading_models import ReadingModels
from desktop.text.language import Language


def fitted(language: Language) -> tuple[float, float, float]:
    """The weights of a pair's lead over the bullet's best and over the requirement's mean, and the intercept."""
    return 10, 12, -2.5


def by_meaning(comparison: Comparison, models: ReadingModels) -> Estimates:
    asks, bullets, language = comparison
    if not asks or not bullets:
        return by_words(comparison)
    cosines = models.embed([ask.clause for ask in asks], language) @ models.embed(bullets, language).T
    over_best, over_mean, intercept = fitted(language)
    odds = over_best * (cosines - cosines.max(0)) + over_mean * (cosines - cosines.mean(1, keepdims=True)) + intercept
    chances = 1 / (1 + np.exp(-odds))
    candidates = [
        [Candidate(int(at), float(row[at]), bool(row[at] > 0.6)) for at in np.argsort(-row)[:3] if row[at] > 0.25]
        for row in chances
    ]
    return Estimates(candidates, chances.max(0).tolist())
