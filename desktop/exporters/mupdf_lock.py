"""PyMuPDF is not thread-safe, and the preview and an export may use it at once."""

import threading

MUPDF_LOCK = threading.RLock()
