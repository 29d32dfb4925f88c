"""Fitting the weights by which measures become the probability of a link."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.link_pairs import Pair
from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.match.estimates import Comparison, ask_for
from desktop.analysis.match.meaning import Weights, probability, promising
from desktop.analysis.match.measures import Numbers, measure_entailment, measure_likeness
from desktop.domain.reading_models import ReadingModels
from desktop.text.language import Language

_PENALTY = 2
_STEPS = 15


class Example(NamedTuple):
    comparison: Comparison
    links: Numbers  # by ask and bullet: 1, 0, or NaN for what counts neither way
    relevant: Numbers  # by bullet, likewise


def example_of(pair: Pair) -> Example:
    def label(term: str, bullet: str) -> float:
        return np.nan if (term, bullet) in pair.arguable else (term, bullet) in pair.links

    asks = tuple(ask_for(term, line, load_lexicon()) for term, line in pair.lines.items())
    links = np.array([[label(term, bullet) for bullet in pair.bullets] for term in pair.lines], float)
    return Example(Comparison(asks, tuple(pair.bullets), pair.language), links, (links != 0).any(axis=0) * 1.0)


def fit(examples: Sequence[Example], language: Language, models: ReadingModels) -> Weights:
    examples = [example for example in examples if example.comparison.language == language]
    measured = [(example, measure_likeness(example.comparison, models)) for example in examples]
    likeness = regression([(found.pairs, example.links) for example, found in measured])
    closeness = regression([(found.bullets, example.relevant) for example, found in measured])
    checked = []
    for (comparison, links, _), found in measured:
        pairs = promising(comparison, probability(found.pairs, likeness))
        if pairs := [pair for pair in pairs if not np.isnan(links[pair])]:
            texts = [(comparison.asks[ask], comparison.bullets[bullet]) for ask, bullet in pairs]
            cells = tuple(np.transpose(pairs))
            known = (
                found.pairs[cells],
                probability(found.bullets, closeness)[cells[1]],
                measure_entailment(texts, models),
            )
            checked.append((np.column_stack(known), links[cells]))
    return Weights(likeness=likeness, entailment=regression(checked), closeness=closeness)


def regression(batches: Sequence[tuple[Numbers, Numbers]]) -> tuple[float, ...]:
    """Logistic, by Newton's method, with a penalty on the weights of the standardized measures."""
    measures = np.concatenate([measures[~np.isnan(labels)] for measures, labels in batches])
    labels = np.concatenate([labels[~np.isnan(labels)] for _, labels in batches])
    rows = np.column_stack([measures, np.ones(len(labels))])
    penalty, weights = np.diag(_PENALTY * rows.var(axis=0) + 1e-6), np.zeros(rows.shape[1])
    for _ in range(_STEPS):
        chances = probability(measures, tuple(weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + penalty
        weights -= np.linalg.solve(curvature, rows.T @ (chances - labels) + penalty @ weights)
    return tuple(weights.round(3).tolist())
