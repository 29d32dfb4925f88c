"""The reading models as the app sees them: answers are remembered, and the work is done in another process."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from desktop.llm.jobs import Emit, run_job
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Worker
from desktop.text.language import Language

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from desktop.llm.reading.encoder import Encoder, Passage

VERSION = "reading-1"  # part of cache keys: raise it with any change to the models or their conversion
_EMBEDDERS: dict[Language, str] = {"en": "english", "zh": "multilingual"}
_JUDGE = "entailment"
_WIDTH = 768
_VERDICTS = 3
_IDLE_SECONDS = 120
_STALL_SECONDS = 120
_MOST_REMEMBERED = 10_000  # at most 30 MB


class EncoderHost:
    """The one process that all encoders share, and what they have answered. Each is loaded when first needed."""

    def __init__(self) -> None:
        self.worker = Worker(tr("reading models"), _IDLE_SECONDS)
        self._known: OrderedDict[tuple[Path, Passage], NDArray[np.float32]] = OrderedDict()
        self._lock = threading.Lock()

    def forget(self) -> None:
        with self._lock:
            self._known.clear()

    def close(self) -> None:
        self.worker.close()

    def read(self, encoder: Path, passages: Sequence[Passage]) -> NDArray[np.float32]:
        with self._lock:
            rows = {one: self._known[encoder, one] for one in passages if (encoder, one) in self._known}
        if new := [one for one in dict.fromkeys(passages) if one not in rows]:
            name = tr("Reading models")
            results = run_job(self.worker, _read_job, encoder, new, name=name, stall_seconds=_STALL_SECONDS)
            rows.update(zip(new, results, strict=True))
        with self._lock:
            for passage, row in rows.items():
                self._known[encoder, passage] = row
                self._known.move_to_end((encoder, passage))
            while len(self._known) > _MOST_REMEMBERED:
                self._known.popitem(last=False)
        return np.array([rows[one] for one in passages], np.float32)


@dataclass(frozen=True)
class LocalReadingModels:
    """Implements `domain.reading_models.ReadingModels`."""

    name: str
    folder: Path
    host: EncoderHost = field(default_factory=EncoderHost)

    def embed(self, texts: Sequence[str], language: Language) -> NDArray[np.float32]:
        return self.host.read(self.folder / _EMBEDDERS[language], texts) if texts else np.empty((0, _WIDTH), np.float32)

    def infer(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        return self.host.read(self.folder / _JUDGE, pairs).reshape(-1, _VERDICTS)

    def english(self) -> EnglishEmbedder:
        return EnglishEmbedder(self.name, self.folder / _EMBEDDERS["en"], self.host)

    def close(self) -> None:
        self.host.close()


@dataclass(frozen=True)
class EnglishEmbedder:
    """Implements `domain.embedding.Embedder`."""

    name: str
    folder: Path
    host: EncoderHost

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self.host.read(self.folder, texts)


@cache
def _encoder(folder: Path) -> Encoder:
    from desktop.llm.reading.encoder import Encoder

    return Encoder(folder)


def _read_job(folder: Path, passages: list[Passage], _cancel: CancelToken, emit: Emit) -> list[NDArray[np.float32]]:
    rows = {}
    for index, row in _encoder(folder).read(passages):
        rows[index] = row
        emit("")
    return [rows[index] for index in range(len(passages))]
