"""The Chroma index. It holds ids and vectors, never text, and can always be rebuilt from SQLite."""

import threading
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from desktop.domain.embedding import Embedder
from desktop.memory.folder import INDEX, remove_own_files
from desktop.runtime.tasks import CancelToken

if TYPE_CHECKING:
    import numpy as np
    from chromadb import Collection
    from numpy.typing import NDArray

_SEAL = "seal"
_BATCH = 64


class VectorIndex:
    """One process has it open at a time, because Chroma does not see what another one writes."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / INDEX
        self._owner = FileLock(data_folder / f"{INDEX}.lock", thread_local=False)
        self._lock = threading.RLock()
        self._client: Any = None
        self._collections: dict[str, Collection] = {}
        self._embedder_name = ""

    def is_open(self, embedder_name: str) -> bool:
        return self._client is not None and self._embedder_name == embedder_name and self._folder.is_dir()

    def open(self, embedder_name: str) -> bool:
        """Start empty unless the files are as this embedder's index was last closed. False if it is in use."""
        if self.is_open(embedder_name):
            return True
        self.close()
        if not self._own():
            return False
        import chromadb

        with self._lock:
            self._embedder_name = embedder_name
            seal = self._folder / _SEAL
            # Chroma trusts its files, and damaged ones can bring down the whole process.
            if seal.is_file() and seal.read_bytes() == self._checksum():
                seal.unlink()
            else:
                remove_own_files(self._folder.parent, INDEX)
            settings = chromadb.config.Settings(anonymized_telemetry=False, _env_file=None)
            self._client = chromadb.PersistentClient(self._folder, settings)
            for listed in self._client.list_collections():
                self._collections[listed.name] = self._client.get_collection(listed.name, embedding_function=None)
        return True

    def sync(self, name: str, texts: Mapping[str, str], embedder: Embedder, cancel: CancelToken) -> None:
        """Make one collection hold exactly these texts' vectors."""
        wanted = {f"{zlib.crc32(text.encode()):08x}{key}": text for key, text in texts.items() if text}
        if not wanted and name not in self._collections:
            return
        with self._lock:
            collection = self._client.get_or_create_collection(
                name, embedding_function=None, configuration={"hnsw": {"space": "ip", "max_neighbors": 48}}
            )
            self._collections[name] = collection
        held = set(collection.get(include=[])["ids"])
        stale, missing = list(held - wanted.keys()), [key for key in wanted if key not in held]
        for start in range(0, len(stale), _BATCH):
            with self._lock:
                collection.delete(stale[start : start + _BATCH])
        for start in range(0, len(missing), _BATCH):
            cancel.check()
            batch = missing[start : start + _BATCH]
            vectors = embedder.embed([wanted[key] for key in batch])
            # A query during a collection's first write finds "nothing on disk" and fails.
            with self._lock:
                collection.add(batch, embeddings=vectors)

    def nearest(self, name: str, vector: "NDArray[np.float32]", count: int) -> dict[str, float]:
        """Ids with their likeness, from 1 for the same text to about 0 for an unrelated one."""
        with self._lock:
            if name not in self._collections:
                return {}
            found = self._collections[name].query(vector, n_results=count, include=["distances"])
        distances = (found["distances"] or [[]])[0]
        return {key[8:]: 1 - distance for key, distance in zip(found["ids"][0], distances, strict=True)}

    def erase(self) -> None:
        """Deleting a vector leaves it in Chroma's log, so forgetting deletes the whole index."""
        with self._lock:
            self._disconnect()
            if self._own():
                try:
                    remove_own_files(self._folder.parent, INDEX)
                finally:
                    self._owner.release()

    def close(self) -> None:
        with self._lock:
            # Without its database file, the folder was emptied while it was open.
            if self._disconnect() and (self._folder / "chroma.sqlite3").is_file():
                (self._folder / _SEAL).write_bytes(self._checksum())
            self._owner.release()

    def _own(self) -> bool:
        try:
            return self._owner.is_locked or bool(self._owner.acquire(blocking=False))
        except Timeout:
            return False

    def _disconnect(self) -> bool:
        client, self._client = self._client, None
        self._collections.clear()
        if client is not None:
            client.close()
        return client is not None

    def _checksum(self) -> bytes:
        files = sorted(path for path in self._folder.rglob("*") if path.is_file() and path.name != _SEAL)
        return " ".join([self._embedder_name, *(f"{zlib.crc32(path.read_bytes()):08x}" for path in files)]).encode()
