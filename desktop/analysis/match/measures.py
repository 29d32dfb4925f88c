"""What the reading models measure of a requirement and a bullet. The last axis of each result lists the measures."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop.analysis.match.estimates import Ask, Comparison
from desktop.domain.reading_models import ReadingModels
from desktop.text.language import Language, has_han

Numbers = NDArray[np.floating]

_COMMON_SHARE = 0.75  # of what all texts on one side have in common, which is their trade
_FEW_TEXTS = 3  # what so few have in common is mostly themselves
_SAME_IDEA = 0.55  # two terms, or two bullets, with a higher cosine are no rivals
_BY_CHANCE = 0.15  # the cosine that some rival would reach, had a short resume or posting more of them
_CLEAR_LEAD = 0.15  # a greater one shows only that there is no rival
_NEAREST_ASKS = 3
_UNPAIRED = 0.2  # the cosine at which an ask and a bullet would as soon stay without a partner
_TEMPERATURE = 0.04
_ROUNDS = 30
# An everyday sentence is near every short phrase, and its cosine with the first of these tells by how much.
# A party for colleagues is near many a posting's words, and nearer the second.
_LANDMARKS: dict[Language, tuple[str, str]] = {
    "en": ("work", "Organized a party, game or charity event for colleagues."),
    "zh": ("工作", "组织同事参加聚会、比赛或公益活动。"),
}


class Likeness(NamedTuple):
    pairs: Numbers  # by ask and bullet
    bullets: Numbers  # by bullet


def measure_likeness(comparison: Comparison, models: ReadingModels) -> Likeness:
    """Within one trade everything is alike, so what tells is whether a pair stands out from its rivals."""
    asks, texts, language = comparison
    names = [(ask.term, *ask.synonyms) for ask in asks]
    groups = [*names, [ask.clause for ask in asks], texts, _LANDMARKS[language]]
    vectors = models.embed([text for group in groups for text in group], language)
    *by_term, clauses, bullets, landmarks = np.split(vectors, np.cumsum([len(group) for group in groups[:-1]]))
    terms = _unit(np.array([rows.mean(axis=0) for rows in by_term]))
    wanted = _unit(terms + clauses)
    cosines = wanted @ bullets.T
    distinct = _distinct(wanted) @ _distinct(bullets).T
    over_other_asks = _lead(distinct, _distinct(terms))
    over_other_bullets = _lead(distinct.T, _distinct(bullets)).T
    over_mean = cosines - cosines.mean(axis=1, keepdims=True)
    nearest = np.sort(cosines, axis=0)[-_NEAREST_ASKS:].mean(axis=0)
    typical = (bullets @ bullets.sum(axis=0) - 1) / max(1, len(bullets) - 1)  # of this person's work
    return Likeness(
        np.stack([over_other_asks, over_other_bullets, over_mean, distinct, _pairing(distinct)], axis=-1),
        np.column_stack(
            [nearest, distinct.max(axis=0), (clauses @ bullets.T).mean(axis=0), typical, bullets @ landmarks.T]
        ),
    )


def measure_entailment(pairs: Sequence[tuple[Ask, str]], models: ReadingModels) -> Numbers:
    """The log odds that a bullet entails, and that it contradicts, what is asked: the mean over two wordings."""
    chances = models.infer([(bullet, claim) for ask, bullet in pairs for claim in _claims(ask)])
    chances = chances.reshape(len(pairs), 2, 3)[..., [0, 2]].clip(1e-4, 1 - 1e-4)
    return np.asarray(np.log(chances / (1 - chances)).mean(axis=1))


def _claims(ask: Ask) -> tuple[str, str]:
    if has_han(ask.clause):
        return f"这项工作涉及{ask.term}。", f"{ask.clause}。"
    return f"This work involves {ask.term}.", f"{ask.clause}."


def _unit(vectors: Numbers) -> Numbers:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _distinct(vectors: Numbers) -> Numbers:
    return _unit(vectors - _COMMON_SHARE * vectors.sum(axis=0) / (len(vectors) + _FEW_TEXTS))


def _pairing(cosines: Numbers) -> Numbers:
    """How likely each cell is to be a pair, if an ask and a bullet each take one partner at most: Sinkhorn's method."""
    odds = np.exp((cosines.astype(float) - _UNPAIRED) / _TEMPERATURE)
    free_asks, free_bullets = np.ones(odds.shape[0]), np.ones(odds.shape[1])
    for _ in range(_ROUNDS):
        free_asks = 1 / (1 + odds @ free_bullets)
        free_bullets = 1 / (1 + free_asks @ odds)
    # The root keeps a bullet that shows two things from counting for little in each.
    return np.asarray(np.sqrt(free_asks[:, None] * odds * free_bullets))


def _lead(cosines: Numbers, rows: Numbers) -> Numbers:
    """Each cell less the highest in its column, among the rows that are about something else."""
    are_rivals = rows @ rows.T < _SAME_IDEA
    best = np.array([cosines[rivals].max(axis=0, initial=_BY_CHANCE) for rivals in are_rivals])
    return np.asarray(np.minimum(cosines - best, _CLEAR_LEAD))
