"""The reading models as the app sees them: answers are remembered, and the work is done in another process."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from desktop.llm.jobs import Emit, run_job
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Worker
from desktop.text.language import Language

if TYPE_CHECKING:
    from desktop.llm.reading.encoder import Encoder, Passage

_EMBEDDERS: dict[Language, str] = {"en": "english", "zh": "multilingual"}
_JUDGE = "entailment"
_WIDTH = 768
_VERDICTS = 3
_IDLE_SECONDS = 120
_STALL_SECONDS = 120
_MOST_REMEMBERED = 10_000  # at most 30 MB


class LocalReadingModels:
    """Implements `domain.reading_models.ReadingModels`. Each encoder is loaded when it is first needed."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self._folder = folder
        self._worker = Worker(tr("reading models"), _IDLE_SECONDS)
        self._known: OrderedDict[tuple[str, Passage], NDArray[np.float32]] = OrderedDict()
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str], language: Language) -> NDArray[np.float32]:
        return self._read(_EMBEDDERS[language], texts).reshape(-1, _WIDTH)

    def infer(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        return self._read(_JUDGE, pairs).reshape(-1, _VERDICTS)

    def forget(self) -> None:
        with self._lock:
            self._known.clear()

    def close(self) -> None:
        self._worker.close()

    def _read(self, encoder: str, passages: Sequence[Passage]) -> NDArray[np.float32]:
        with self._lock:
            rows = {one: self._known[encoder, one] for one in passages if (encoder, one) in self._known}
        if new := [one for one in dict.fromkeys(passages) if one not in rows]:
            folder, name = self._folder / encoder, tr("Reading models")
            results = run_job(self._worker, _read_job, folder, new, name=name, stall_seconds=_STALL_SECONDS)
            rows.update(zip(new, results, strict=True))
        with self._lock:
            for passage, row in rows.items():
                self._known[encoder, passage] = row
                self._known.move_to_end((encoder, passage))
            while len(self._known) > _MOST_REMEMBERED:
                self._known.popitem(last=False)
        return np.array([rows[one] for one in passages], np.float32)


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
