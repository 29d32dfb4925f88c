"""The models that the app can fetch, and where each is kept."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, series, tr
from desktop.runtime.paths import catalogue_dir, models_dir
from desktop.text.language import Language

Role = Literal["recommended", "light", "test", "embeddings"]

_PURPOSES: dict[Role, str] = {
    "recommended": mark("Recommended"),
    "light": mark("Faster, and needs less memory"),
    "test": mark("For tests only: too small to write well"),
    "embeddings": mark("Finds related wording for matching and memory"),
}
_LANGUAGE_NAMES: dict[Language, str] = {"en": mark("English"), "zh": mark("Chinese")}


class Entry(Frozen):
    id: str
    name: str
    role: Role
    languages: tuple[Language, ...]
    repository: str
    files: tuple[str, ...]
    convert_to: Literal["Q4_0", "Q8_0"] | None = None
    download_mb: int
    installed_mb: int

    @property
    def path(self) -> Path:
        """A GGUF file, or a folder for embeddings. It exists only once it is whole."""
        return models_dir() / (self.id if self.role == "embeddings" else f"{self.id}.gguf")

    @property
    def staging(self) -> Path:
        return models_dir() / "downloads" / self.id

    @property
    def installed(self) -> bool:
        return self.path.exists()

    @property
    def partly_downloaded(self) -> bool:
        return any(self.staging.glob("*"))

    @property
    def writes_well(self) -> bool:
        return self.role in ("recommended", "light")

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


def next_best(entry: Entry) -> Entry | None:
    """What to offer when this one cannot be had."""
    later = catalogue()[catalogue().index(entry) + 1 :]
    return next((other for other in later if other.writes_well), None)


def dropped_files() -> list[Path]:
    """GGUF files that the user put in either models folder."""
    known = {entry.path for entry in catalogue()}
    found = (path for folder in (models_dir(), catalogue_dir()) for path in folder.glob("*.[gG][gG][uU][fF]"))
    return sorted({path for path in found if not path.name.startswith(".")} - known)


def size_text(megabytes: int) -> str:
    return f"{megabytes / 1000:.1f} GB" if megabytes >= 1000 else f"{megabytes} MB"


def _listed() -> dict[str, Any]:
    return tomllib.loads((catalogue_dir() / "catalogue.toml").read_text(encoding="utf-8"))
