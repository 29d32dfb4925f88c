"""Garbage collection on the main thread alone, since a widget that another thread frees would crash Qt."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000
# glibc keeps what each thread has freed until it is asked to give it back.
_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


class GarbageCollector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        self._modules = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        """The young objects each time, and everything now and then, as Python itself would."""
        if self._modules != len(sys.modules):
            # What an import makes lives for good, and walking all of it would stall the window for 200 ms.
            self._modules = len(sys.modules)
            gc.freeze()
        _, young_collections, middle_collections = gc.get_count()
        gc.collect(0 if young_collections < 10 else 1 if middle_collections < 30 else 2)
        if _TRIM and young_collections >= 10:
            _TRIM(0)
