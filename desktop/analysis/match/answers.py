"""Keeping what the reading models have answered, so that a match after an edit costs one sentence."""

import threading
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from desktop.domain.reading_models import ReadingModels
from desktop.text.language import Language

_MOST_ANSWERS = 10_000  # 30 MB

_Asked = TypeVar("_Asked", bound=Hashable)


class RememberingModels:
    def __init__(self, models: ReadingModels) -> None:
        self._models = models
        self._answers: dict[Hashable, NDArray[np.float32]] = {}
        # The header and the Match tab ask the same thing at the same time.
        self._asking = threading.Lock()

    @property
    def name(self) -> str:
        return self._models.name

    def embed(self, texts: Sequence[str], language: Language) -> NDArray[np.float32]:
        return self._answer(language, texts, lambda new: self._models.embed(new, language))

    def infer(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        return self._answer("infer", pairs, self._models.infer)

    def _answer(
        self, kind: str, asked: Sequence[_Asked], ask: Callable[[list[_Asked]], NDArray[np.float32]]
    ) -> NDArray[np.float32]:
        with self._asking:
            if len(self._answers) > _MOST_ANSWERS:
                self._answers.clear()
            if new := [each for each in dict.fromkeys(asked) if (kind, each) not in self._answers]:
                self._answers.update(zip(((kind, each) for each in new), ask(new), strict=True))
            return np.array([self._answers[kind, each] for each in asked], dtype=np.float32)
