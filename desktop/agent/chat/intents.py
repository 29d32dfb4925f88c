"""Telling what kind of request a text is, from the examples in resources/chat.

Two linear classifiers vote. One reads words and is fitted here on first use. The other reads the reading models'
embedding, and comes fitted, because embedding the examples takes a minute.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from desktop.domain.reading_models import ReadingModels
from desktop.runtime.paths import resource
from desktop.text.inflection import is_known
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.stems import stem
from desktop.text.tokens import tokenize
from desktop.text.word_lists import WordLists

WORDS = WordLists("chat/words")
SLOT = re.compile(r"\{(\w+)\}")
_OWN_WORDS = "_"
_NUMBER = "0"
_RIDGE = 0.3
_MEANING_SHARE = 0.5


class Guess(NamedTuple):
    intent: str
    score: float  # near 1 for an example of the intent, and near 0 for anything else


@cache
def examples(language: Language) -> dict[str, list[str]]:
    lists = WordLists(f"chat/{language}")
    return {intent: [example.strip() for example in lists[intent].split("|")] for intent in lists}


def request_language(text: str) -> Language:
    """Whatever names it holds, a request with Chinese in it is Chinese, unless that is only a quotation."""
    return "zh" if has_han(WORDS.pattern("quoted").sub("", text)) else "en"


def rank(texts: Sequence[str], language: Language, reading: ReadingModels | None) -> list[list[Guess]]:
    """For each text, every intent, the likeliest first."""
    scores = _by_words(language).scores(texts)
    if reading:
        weights = _meaning_weights(language)
        by_meaning = reading.embed([fold(text) for text in texts], language) @ weights[:-1] + weights[-1]
        scores += _MEANING_SHARE * (by_meaning - scores)
    intents = list(examples(language))
    return [[Guess(intents[index], float(row[index])) for index in np.argsort(-row)] for row in scores]


def word_key(word: str) -> str:
    return _NUMBER if word[0].isdigit() else stem(fold(word).replace("'", ""))


def ridge(rows: NDArray[np.float32], labels: Sequence[int], penalty: float) -> NDArray[np.float32]:
    """The weights that take each row nearest to 1 for its label and 0 for the others."""
    wanted = np.eye(max(labels) + 1, dtype=np.float32)[list(labels)]
    return np.asarray(rows.T @ np.linalg.solve(rows @ rows.T + penalty * np.eye(len(rows)), wanted), np.float32)


class _WordClassifier:
    def __init__(self, language: Language) -> None:
        stand_ins = {slot: cycle(WORDS.entries(f"stand_ins.{language}.{slot}")) for slot in ("item", "job", "section")}

        def fillings(example: str) -> dict[str, None]:
            """With its slots blank, and with the words that people put around any item."""
            example = example.replace("{n}", " 0 ")
            usual = SLOT.sub(lambda slot: f" {next(stand_ins.get(slot[1], iter(['xxx'])))} ", example)
            return dict.fromkeys((SLOT.sub(" xxx ", example), usual))

        kinds = enumerate(examples(language).values())
        labelled = [(text, label) for label, texts in kinds for example in texts for text in fillings(example)]
        texts = [text for text, _ in labelled]
        self._spellings = sorted({fold(token.text) for text in texts for token in tokenize(text)} - {"xxx"})
        self._known = {unit for word in self._spellings for unit in units(word)}
        counts = Counter(feature for text in texts for feature in self._features(text))
        self._columns = {feature: column for column, feature in enumerate(counts)}
        self._rarity = np.log(1 + len(texts) / np.array(list(counts.values()), np.float32))
        self._weights = ridge(self._rows(texts), [label for _, label in labelled], _RIDGE)

    def scores(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._rows(texts) @ self._weights

    def _rows(self, texts: Sequence[str]) -> NDArray[np.float32]:
        rows = np.zeros((len(texts), len(self._columns)), np.float32)
        for row, text in zip(rows, texts, strict=True):
            for feature in self._features(text):
                if (column := self._columns.get(feature)) is not None:
                    row[column] = self._rarity[column] / len(feature) ** 0.5
            row /= np.linalg.norm(row) or 1
        return rows

    def _features(self, text: str) -> dict[tuple[str, ...], None]:
        """Words and pairs of words. A run of words that no example has counts as one blank."""
        row = ["^"]
        for unit in (unit for token in tokenize(text) for unit in units(self._respelled(fold(token.text)))):
            if unit in self._known or row[-1] != _OWN_WORDS:
                row.append(unit if unit in self._known else _OWN_WORDS)
        return dict.fromkeys([*zip(row[1:], strict=True), *pairwise([*row, "$"])])

    def _respelled(self, word: str) -> str:
        if len(word) < 5 or not word.isascii() or word_key(word) in self._known:
            return word
        near = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and not is_known(word) else word


def units(word: str) -> list[str]:
    """Chinese is read by the character, which does not depend on how it is cut into words."""
    return list(word) if has_han(word) else [word_key(word)]


_by_words = cache(_WordClassifier)


@cache
def _meaning_weights(language: Language) -> NDArray[np.float32]:
    """A column for each intent. The last row is the intercept."""
    return np.asarray(np.load(resource("chat", f"{language}.npy")), np.float32)
