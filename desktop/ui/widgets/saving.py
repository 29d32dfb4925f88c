"""Asking where to save a file, and writing it in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.runtime.i18n import tr
from desktop.ui.widgets.dialogs import confirmed
from desktop.ui.workspace import Workspace

_LONGEST_NAME = 200  # bytes


def save_as(
    parent: QWidget,
    workspace: Workspace,
    name: str,
    suffixes: Sequence[str],
    write: Callable[[Path], object],
    folder: Path = Path(),
) -> None:
    """Offer `name` with the first of the suffixes, such as ".pdf", and call `write` with the path that is chosen."""
    if path := _ask_for_path(parent, name, suffixes, folder):
        saved = tr("Saved {path}.", path=path)
        workspace.run(parent, tr("Exporting"), lambda *_: write(path), lambda _: workspace.notify(saved))


def _ask_for_path(parent: QWidget, name: str, suffixes: Sequence[str], folder: Path) -> Path | None:
    kinds = {f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in suffixes}
    offered = sanitize_filename(" ".join(name.split()), " ", max_len=_LONGEST_NAME).strip(" .-") + suffixes[0]
    typed, kind = QFileDialog.getSaveFileName(parent, tr("Export"), str(folder / offered), ";;".join(kinds))
    if not typed:
        return None
    if Path(typed).suffix.lower() in suffixes:
        return Path(typed)
    # The dialog checked the name as it was typed, and not with this suffix.
    path = Path(typed + kinds.get(kind, suffixes[0]))
    question = tr("{name} already exists. Replace it?", name=path.name)
    return path if not path.exists() or confirmed(parent, question, tr("Replace")) else None
