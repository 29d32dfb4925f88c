"""What slow work is given: a way to be cancelled and a way to report."""

import threading
from typing import Protocol

from desktop.runtime.errors import Cancelled


class Flag(Protocol):
    def set(self) -> None: ...

    def is_set(self) -> bool: ...


class CancelToken:
    def __init__(self, flag: Flag | None = None) -> None:
        self._flag = flag or threading.Event()

    def cancel(self) -> None:
        self._flag.set()

    @property
    def cancelled(self) -> bool:
        return self._flag.is_set()

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled


class Progress(Protocol):
    def __call__(self, stage: str, done: int = 0, total: int = 0, /) -> None:
        """Report a translated stage name. A total of 0 means that the length is unknown."""


def no_progress(stage: str, done: int = 0, total: int = 0, /) -> None:
    """A progress callback that does nothing."""
