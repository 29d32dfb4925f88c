"""Keeping the index in step with SQLite, in the background."""

import logging
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.domain.embedding import Embedder
from desktop.memory.index import VectorIndex
from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_log = logging.getLogger(__name__)


class Indexer:
    """Its answers may lag behind SQLite, so callers add the newest memories themselves."""

    def __init__(
        self,
        data_folder: Path,
        meaning: Callable[[], Embedder | None],
        stamps: Callable[[], Mapping[str, object]],
        texts: Callable[[str], Mapping[str, str]],
    ) -> None:
        self._index = VectorIndex(data_folder)
        self._meaning = meaning
        self._stamps = stamps
        self._texts = texts
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="memory-index")
        self._lock = threading.Lock()
        self._cancel = CancelToken()
        self._pending: Future[None] | None = None
        self._embedder: Embedder | None = None
        self._synced: dict[str, object] = {}
        self._vector = lru_cache(maxsize=8)(self._embed)

    def open(self) -> None:
        """Make what an earlier run indexed searchable, without waiting for it to be brought up to date."""
        if self._embedder is None and (self._pending is None or self._pending.done()):
            self._thread.submit(self._guarded, self._open).result()

    def refresh(self) -> "Future[None]":
        with self._lock:
            if self._pending is None or self._pending.running() or self._pending.done():
                cancel = self._cancel
                self._pending = self._thread.submit(self._guarded, lambda: self._sync(cancel))
            return self._pending

    def nearest(self, collection: str, query: str, count: int) -> dict[str, float]:
        if (embedder := self._embedder) is None:
            return {}
        try:
            return self._index.nearest(collection, self._vector(embedder, query), count)
        except Exception as error:
            self._thread.submit(self._discard, error)
            return {}

    def erase(self) -> None:
        with self._lock:
            self._cancel.cancel()
            self._cancel = CancelToken()
            erased = self._thread.submit(self._erase)
            self._pending = None
        erased.result()

    def close(self) -> None:
        self._cancel.cancel()
        self._thread.shutdown(cancel_futures=True)
        self._index.close()

    def _open(self) -> None:
        from desktop.analysis.learning.similarity import HybridEmbedder

        embedder = HybridEmbedder(self._meaning())
        if not self._index.is_open(embedder.name):
            self._embedder = None
            self._synced.clear()
            self._embedder = embedder if self._index.open(embedder.name) else None

    def _sync(self, cancel: CancelToken) -> None:
        cancel.check()
        self._open()
        for collection, stamp in self._stamps().items():
            if self._embedder and self._synced.get(collection) != stamp:
                self._index.sync(collection, self._texts(collection), self._embedder, cancel)
                self._synced[collection] = stamp

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Cancelled:
            return
        except Exception as error:
            self._discard(error)

    def _discard(self, error: Exception) -> None:
        """Whatever went wrong with an index, the next refresh builds a new one."""
        _log.warning("Discarding the memory index after %s", type(error).__name__)
        self._erase()

    def _erase(self) -> None:
        self._embedder = None
        self._index.erase()

    @staticmethod
    def _embed(embedder: Embedder, query: str) -> "NDArray[np.float32]":
        vector: NDArray[np.float32] = embedder.embed([query])[0]
        return vector
