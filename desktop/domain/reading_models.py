"""The shape of the reading models: small encoders that judge meaning and write nothing."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Protocol

from desktop.text.language import Language

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class ReadingModels(Hashable, Protocol):
    @property
    def name(self) -> str:
        """Changes whenever the answers would, so it can be part of a cache key."""

    def embed(self, texts: Sequence[str], language: Language) -> "NDArray[np.float32]":
        """One row of unit length for each text. Only rows of one `language` compare; "zh" also reads English."""

    def infer(self, pairs: Sequence[tuple[str, str]]) -> "NDArray[np.float32]":
        """For each (premise, hypothesis), the probabilities of entailment, neutrality and contradiction."""
