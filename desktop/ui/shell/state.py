"""Where the window was and what it showed, kept from one start to the next."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QSettings

FILE_NAME = "window.ini"


class WindowState(NamedTuple):
    geometry: QByteArray
    columns: QByteArray  # the widths of the Tailor page's three
    page: str
    draft_id: str


def load_state(folder: Path) -> WindowState:
    stored = _file(folder)
    geometry, columns = (stored.value(key) for key in ("geometry", "columns"))
    return WindowState(
        geometry if isinstance(geometry, QByteArray) else QByteArray(),
        columns if isinstance(columns, QByteArray) else QByteArray(),
        str(stored.value("page", "")),
        str(stored.value("draft_id", "")),
    )


def save_state(folder: Path, state: WindowState) -> None:
    stored = _file(folder)
    for key, value in state._asdict().items():
        stored.setValue(key, value)
    stored.sync()


def _file(folder: Path) -> QSettings:
    return QSettings(str(folder / FILE_NAME), QSettings.Format.IniFormat)
