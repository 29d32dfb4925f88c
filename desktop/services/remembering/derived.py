"""A value that is worked out from stored memories, and kept until they change."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Derived(Generic[T]):
    def __init__(self, compute: Callable[[], T]) -> None:
        self._compute = compute
        self._lock = threading.RLock()
        self._kept: tuple[Hashable, T] | None = None

    def at(self, *stamps: Hashable) -> T:
        with self._lock:
            if self._kept is None or self._kept[0] != stamps:
                self._kept = (stamps, self._compute())
            return self._kept[1]
