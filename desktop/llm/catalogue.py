"""The models that the app can fetch, and where each is kept."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, series, tr
from desktop.runtime.paths import catalogue_dir, models_dir
from desktop.text.language import Language

Role = Literal["reading", "recommended", "untested", "light", "test", "embeddings"]

_PURPOSES: dict[Role, str] = {
    "reading": mark("See what your resume shows in other words, and check that a new wording stays true"),
    "recommended": mark("Recommended: writes in the posting's words, and drafts summaries and letters"),
    "untested": mark("Larger and slower. It may write better, above all in Chinese, but is untested"),
    "light": mark("Faster, and needs less memory"),
    "test": mark("For tests only: too small to write well"),
    "embeddings": mark("Finds related wording in your memory, if the reading models are not installed"),
}
_LANGUAGE_NAMES: dict[Language, str] = {"en": mark("English"), "zh": mark("Chinese")}


class Source(Frozen):
    """Files of one repository on the model hub."""

    repository: str
    revision: str = "main"
    files: dict[str, str]  # each name's SHA-256, or "" for the one that the hub states
    megabytes: int
    folder: str = ""  # for a model of several parts


class Entry(Frozen):
    id: str
    name: str
    role: Role
    languages: tuple[Language, ...]
    sources: tuple[Source, ...]
    convert_to: Literal["Q4_0", "Q8_0", "ONNX"] | None = None
    ready: Source | None = None  # needs no conversion, so it is tried first
    installed_mb: int
    memory_mb: int

    @property
    def download_mb(self) -> int:
        return self.ready.megabytes if self.ready else self.sources_mb

    @property
    def sources_mb(self) -> int:
        return sum(source.megabytes for source in self.sources)

    @property
    def writes(self) -> bool:
        return self.role not in ("reading", "embeddings")

    @property
    def path(self) -> Path:
        """A GGUF file, or a folder for encoders. It exists only once it is whole."""
        return models_dir() / (f"{self.id}.gguf" if self.writes else self.id)

    @property
    def staging(self) -> Path:
        return models_dir() / "downloads" / self.id

    @property
    def installed(self) -> bool:
        return self.path.exists()

    @property
    def partly_downloaded(self) -> bool:
        return any(files for _, _, files in os.walk(self.staging))

    @property
    def writes_well(self) -> bool:
        return self.writes and self.role != "test"

    @property
    def is_suggested(self) -> bool:
        """The test model would mislead someone who never asked for it, and the reading models outdo MiniLM."""
        return self.role not in ("test", "embeddings")

    @property
    def title(self) -> str:
        return tr("Reading models") if self.role == "reading" else self.name

    @property
    def purpose(self) -> str:
        return tr(_PURPOSES[self.role])

    @property
    def language_names(self) -> str:
        return series(tr(_LANGUAGE_NAMES[language]) for language in self.languages)


@cache
def catalogue() -> tuple[Entry, ...]:
    return tuple(Entry(**fields) for fields in _listed()["model"])


@cache
def known_servers() -> dict[str, str]:
    return dict(_listed()["servers"])


def find_entry(model_id: str) -> Entry | None:
    return next((entry for entry in catalogue() if entry.id == model_id.strip().casefold()), None)


def entry_for(role: Role) -> Entry:
    return next(entry for entry in catalogue() if entry.role == role)


def next_best(entry: Entry) -> Entry | None:
    """What to offer when this one cannot be had."""
    later = catalogue()[catalogue().index(entry) + 1 :]
    return next((other for other in later if entry.writes and other.writes_well), None)


def dropped_files() -> list[Path]:
    """GGUF files that the user put in either models folder."""
    known = {entry.path for entry in catalogue()}
    found = (path for folder in (models_dir(), catalogue_dir()) for path in folder.glob("*.[gG][gG][uU][fF]"))
    return sorted({path for path in found if not path.name.startswith(".")} - known)


def size_text(megabytes: int) -> str:
    return f"{megabytes / 1000:.1f} GB" if megabytes >= 1000 else f"{megabytes} MB"


def _listed() -> dict[str, Any]:
    return tomllib.loads((catalogue_dir() / "catalogue.toml").read_text(encoding="utf-8"))
