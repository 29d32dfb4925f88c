"""Vectors that are half spelling and half meaning, so that likeness works in Chinese and with no model."""

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from desktop.domain.embedding import Embedder
from desktop.text.language import has_han, language_of
from desktop.text.tokens import is_function_word, words

_SIZE = 512


class HybridEmbedder:
    def __init__(self, meaning: Embedder | None = None) -> None:
        self._meaning = meaning

    @property
    def name(self) -> str:
        return f"word-grams-{_SIZE}" + (f"+{self._meaning.name}" if self._meaning else "")

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.stack([_spelling(text) for text in texts])
        if self._meaning is None:
            return vectors
        # The embedding model reads English only, and finds all Chinese alike.
        english = np.array([[language_of(text) == "en"] for text in texts], dtype=np.float32)
        return _unit(np.hstack([vectors, self._meaning.embed(texts) * english]))


@lru_cache(maxsize=512)
def _spelling(text: str) -> NDArray[np.float32]:
    vector = np.zeros(_SIZE, dtype=np.float32)
    for gram in set(_grams(text)):
        code = zlib.crc32(gram.encode())
        # The sign makes grams that share a slot cancel out instead of adding up.
        vector[code % _SIZE] += 1 if code >> 31 else -1
    return _unit(vector)


def _grams(text: str) -> Iterator[str]:
    for word in words(text):
        if not is_function_word(word):
            padded, size = (word, 2) if has_han(word) else (f" {word} ", 4)
            yield from (padded[start : start + size] for start in range(max(len(padded) - size, 0) + 1))


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    scaled: NDArray[np.float32] = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled
