"""Where the user's data, the models and the files that ship with the app are."""

import os
from pathlib import Path

import platformdirs

_APP = "resume-agent"
_PACKAGE = Path(__file__).resolve().parents[1]
# A checkout keeps resources/ and models/ beside the package; a wheel or bundle carries them inside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def data_dir() -> Path:
    return _folder("RESUME_AGENT_HOME", platformdirs.user_data_path(_APP, appauthor=False))


def models_dir() -> Path:
    return _folder("RESUME_AGENT_MODELS", platformdirs.user_cache_path(_APP, appauthor=False) / "models")


def catalogue_dir() -> Path:
    """The shipped `models/` folder: the catalogue, and any GGUF dropped beside it."""
    return _SHIPPED / "models"


def resource(*parts: str) -> Path:
    return _SHIPPED.joinpath("resources", *parts)


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()
