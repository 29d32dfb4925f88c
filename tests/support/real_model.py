"""Fixtures that fetch real models, once, into the user's own models folder."""

import os

import pytest

from desktop.llm.catalogue import find_entry
from desktop.llm.errors import DownloadError
from desktop.llm.install.installer import install
from desktop.runtime.paths import models_dir
from desktop.runtime.tasks import CancelToken, no_progress

# Read on import, before any fixture points the variable at a temporary folder.
_REAL_FOLDER = models_dir()


def _fetch(model_id):
    entry = find_entry(model_id)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RESUME_AGENT_MODELS", str(_REAL_FOLDER))
        try:
            install(entry, CancelToken(), no_progress)
        except DownloadError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))
        return entry.path


@pytest.fixture(scope="session")
def tiny_model_path():
    return _fetch("smollm2-135m")


@pytest.fixture(scope="session")
def embedder_path():
    return _fetch("minilm")


@pytest.fixture(scope="session")
def reading_path():
    """They are too large to fetch for a test, so this needs `models get reading` first."""
    if not (_REAL_FOLDER / "reading").exists():
        pytest.skip("the reading models are not installed")
    return _REAL_FOLDER / "reading"
