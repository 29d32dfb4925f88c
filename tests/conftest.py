import os
import threading
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from desktop.services.startup import Services
from tests.support.real_model import embedder_path, reading_path, tiny_model_path  # noqa: F401

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

QUICK_FOLDERS = {"agent", "analysis", "domain", "memory", "text"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the logic: no window, file formats or real models")


def pytest_configure(config):
    if config.getoption("quick"):
        config.option.markexpr = config.option.markexpr or "not inference"


def pytest_ignore_collect(collection_path, config):
    """Leaving a folder unread also spares its imports. A path given on the command line is always read."""
    is_slow = collection_path.parent == Path(__file__).parent and collection_path.name not in QUICK_FOLDERS
    return True if config.getoption("quick") and is_slow else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test starts with no data and no models."""
    monkeypatch.setenv("RESUME_AGENT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RESUME_AGENT_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("RESUME_AGENT_LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_leaked_threads():
    before = set(threading.enumerate())
    yield
    started = [thread for thread in threading.enumerate() if thread not in before and not thread.daemon]
    for thread in started:
        thread.join(5)
    assert not [thread.name for thread in started if thread.is_alive()]


@pytest.fixture
def services(home):
    with closing(Services(home)) as opened:
        yield opened


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and returns its exit status, stdout and stderr."""
    from desktop.cli.main import run

    def invoke(*arguments):
        with pytest.raises(SystemExit) as stop:
            run([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return invoke
