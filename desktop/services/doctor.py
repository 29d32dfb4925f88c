"""What is in place and what is missing: folders, data, models, fonts and libraries. Nothing is changed."""

import importlib
import os
import platform
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from desktop import __version__
from desktop.exporters.fonts import FAMILIES, load_face
from desktop.llm.catalogue import Entry, catalogue, dropped_files, size_text
from desktop.llm.install import llama
from desktop.llm.needs import memory_warning
from desktop.llm.reading.models import VERSION, LocalReadingModels
from desktop.runtime.display import missing_packages
from desktop.runtime.errors import UserError
from desktop.runtime.files import is_private
from desktop.runtime.i18n import mark, tr
from desktop.runtime.paths import models_dir
from desktop.runtime.tasks import CancelToken
from desktop.runtime.worker import Limits, Worker
from desktop.services.data import DataService

Area = Literal["app", "folders", "data", "models", "fonts", "libraries"]
Status = Literal["ok", "note", "problem"]

_LITTLE_SPACE_MB = 200
# Those with compiled parts, which can be installed and still fail to load.
_LIBRARIES = {
    "PySide6.QtPdf": mark("The window"),
    "pymupdf": mark("Reading PDF files"),
    "lxml.etree": mark("Word files"),
    "office_oxide": mark("Older office files"),
    "anydoc": mark("Older office files"),
    "python_calamine": mark("Spreadsheets"),
    "pi_heif": mark("Photos from a phone"),
    "uharfbuzz": mark("Joined scripts in exports"),
    "cv2": mark("Reading scans"),
    "onnxruntime": mark("Reading scans, and finding related wording"),
    "tokenizers": mark("Finding related wording"),
    "onnx": mark("Preparing the reading models"),
    "llama_cpp": mark("Language models"),
    "chromadb": mark("The memory index"),
    "harper": mark("Grammar checks"),
    "rjieba": mark("Chinese words"),
}


class Finding(NamedTuple):
    area: Area
    status: Status
    subject: str
    detail: str


def examine(data: DataService) -> Iterator[Finding]:
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}, {platform.machine()}"
    yield Finding("app", "ok", f"Resume Agent {__version__}", system)
    yield _folder(tr("Data folder"), data.folder, private=True)
    yield _folder(tr("Models folder"), models_dir())
    yield from _data(data)
    yield from _models()
    yield from _fonts()
    yield from _libraries()


def _folder(subject: str, folder: Path, *, private: bool = False) -> Finding:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
        return Finding(
            "folders", "problem", subject, tr("{path} is not a folder that can be written to.", path=nearest)
        )
    free_mb = shutil.disk_usage(nearest).free // 1_000_000
    where = tr("{path}, {size} free", path=folder, size=size_text(free_mb))
    if free_mb < _LITTLE_SPACE_MB:
        return Finding("folders", "problem", subject, tr("{where}. Free some space.", where=where))
    if private and nearest == folder and not is_private(folder):
        return Finding("folders", "problem", subject, tr("Other users of this computer can read {path}.", path=folder))
    return Finding("folders", "ok", subject, where)


def _data(data: DataService) -> Iterator[Finding]:
    try:
        yield Finding("data", "ok", tr("Database"), tr("Sound") if data.check() else tr("None yet"))
    except UserError as error:
        yield Finding("data", "problem", tr("Database"), str(error))
    if backup := data.last_good_backup():
        yield Finding("data", "ok", tr("Last good backup"), backup.when)
    else:
        yield Finding("data", "note", tr("Last good backup"), tr("None yet"))


def _models() -> Iterator[Finding]:
    for entry in catalogue():
        if entry.installed and (warning := memory_warning([entry])):
            yield Finding("models", "note", entry.title, warning)
        elif entry.installed:
            yield (
                _reading_models(entry)
                if entry.role == "reading"
                else Finding("models", "ok", entry.title, str(entry.path))
            )
        elif entry.is_suggested:
            yield Finding("models", "note", entry.title, tr("Not installed: resume-agent models get {id}", id=entry.id))
    for path in dropped_files():
        yield Finding("models", "ok", path.stem, str(path))


def _reading_models(entry: Entry) -> Finding:
    """They are several files, so each encoder is run once."""
    try:
        with closing(LocalReadingModels(VERSION, entry.path)) as models:
            models.embed(["a"], "en")
            models.embed(["a"], "zh")
            models.infer([("a", "a")])
    except UserError as error:
        return Finding("models", "problem", entry.title, str(error))
    return Finding("models", "ok", entry.title, str(entry.path))


def _fonts() -> Iterator[Finding]:
    faces = {name: f"{family.stem}-Regular" for name, family in FAMILIES.items()}
    faces["Noto Sans SC"] = "NotoSansSC-Regular"
    try:
        for face in faces.values():
            load_face(face)
    except Exception:
        yield Finding("fonts", "problem", tr("Fonts"), tr("Some are missing or damaged. Install the app again."))
    else:
        yield Finding("fonts", "ok", tr("Fonts"), ", ".join(faces))


def _libraries() -> Iterator[Finding]:
    if packages := missing_packages():
        advice = tr("The window needs these. On Debian or Ubuntu: sudo apt install {names}", names=" ".join(packages))
        yield Finding("libraries", "problem", tr("System libraries"), advice)
    # In a child, because a library that was built for another processor ends the process that loads it.
    with closing(Worker(tr("library check"))) as worker:
        for module, purpose in _LIBRARIES.items():
            if module == "llama_cpp" and not llama.is_installed():
                yield Finding("libraries", "note", tr(purpose), tr("Not installed: resume-agent models engine"))
                continue
            try:
                worker.call(_load, module, limits=Limits(total_seconds=120))
            except UserError as error:
                yield Finding("libraries", "problem", tr(purpose), f"{module}: {error}")
            else:
                yield Finding("libraries", "ok", tr(purpose), module)


def _load(module: str, _cancel: CancelToken, _emit: Callable[..., None]) -> None:
    try:
        importlib.import_module(module)
    except Exception as error:
        cause = " ".join(str(error).split())
        raise UserError(tr("{cause}. Install what is missing, or the app again.", cause=cause)) from error
