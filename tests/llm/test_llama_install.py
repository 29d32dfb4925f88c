"""The real pip, on a local index whose llama-cpp-python is an empty stand-in, installing into a temporary folder."""

import inspect
import os
import sys
import tarfile
import tomllib
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from desktop.domain.settings.models import ModelSettings
from desktop.llm.errors import ModelUnavailable
from desktop.llm.install import llama
from desktop.llm.local.model import LocalModel, ModelHost
from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken, no_progress
from tests.support import worker_jobs

NAME = f"llama_cpp_python-{llama.VERSION}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is compiled only on Linux")


def build_wheel(folder, config_settings=None, metadata_directory=None):
    """Also the build backend of the stand-in's source, which is why it imports for itself."""
    import os
    import time
    import zipfile

    if config_settings:
        print("[3/4] /usr/bin/c++ -c llama.cpp", flush=True)
        time.sleep(float(os.environ["COMPILE_SECONDS"]))
    name, version = os.environ["STAND_IN"], os.environ["STAND_IN"].split("-")[1]
    with zipfile.ZipFile(f"{folder}/{name}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("built_with.txt", " ".join(config_settings or ["prebuilt"]))
        wheel.writestr(
            f"{name}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: llama-cpp-python\nVersion: {version}"
        )
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any")
        wheel.writestr(f"{name}.dist-info/RECORD", "")
    return f"{name}-py3-none-any.whl"


@pytest.fixture
def built_with(tmp_path, monkeypatch):
    """The file in which the installed stand-in says how it was made."""
    for variable in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(variable)
    target, source = tmp_path / "site", tmp_path / NAME
    prebuilt, sources = tmp_path / "prebuilt" / llama.PACKAGE, tmp_path / "sources" / llama.PACKAGE
    for name, value in {
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_INDEX_URL": sources.parent.as_uri(),
        "PIP_TARGET": target,
        "PIP_UPGRADE": 1,
        "RESUME_AGENT_LLAMA_INDEX": prebuilt.parent.as_uri(),
        "STAND_IN": NAME,
        "COMPILE_SECONDS": 0,
        "CXX": sys.executable,
    }.items():
        monkeypatch.setenv(name, str(value))
    for folder in (source, prebuilt, sources):
        folder.mkdir(parents=True)
    (source / "backend.py").write_text(inspect.getsource(build_wheel))
    (source / "pyproject.toml").write_text('[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]')
    with tarfile.open(sources / f"{NAME}.tar.gz", "w:gz") as archive:
        archive.add(source, NAME)
    for folder, file in ((prebuilt, build_wheel(prebuilt)), (sources, f"{NAME}.tar.gz")):
        (folder / "index.html").write_text(f'<a href="{file}">{file}</a>')
    monkeypatch.setattr(llama, "is_installed", (target / "built_with.txt").exists)
    return target / "built_with.txt"


@pytest.fixture
def installs(monkeypatch):
    done = []
    monkeypatch.setattr(llama, "_install", lambda *_: done.append(True))
    return done


def test_it_installs_the_version_that_the_package_requires():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    pins = [line for line in project["dependencies"] + project["optional-dependencies"]["dev"] if "llama-cpp" in line]
    assert {line.split("==")[1].split(";")[0] for line in pins} == {llama.VERSION}


@on_linux
def test_with_a_compiler_it_compiles_only_what_is_used(built_with):
    installer = llama.LlamaInstaller()
    installer.ensure(CancelToken(), no_progress)
    assert installer.is_ready
    assert built_with.read_text() == "cmake.define.CMAKE_PROJECT_INCLUDE"


@on_linux
def test_a_compile_shows_its_progress_and_stops_when_cancelled(built_with, monkeypatch):
    monkeypatch.setenv("COMPILE_SECONDS", "600")
    cancel, before, started = CancelToken(), set(psutil.Process().children(recursive=True)), []

    def progress(stage, done, total):
        if (done, total) == (3, 4):
            started.extend(set(psutil.Process().children(recursive=True)) - before)
            cancel.cancel()

    with pytest.raises(Cancelled):
        llama.LlamaInstaller().ensure(cancel, progress)
    assert len(started) > 1
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(started, timeout=10)[1])
    assert not built_with.exists()


@on_linux
def test_when_the_compiler_fails_it_takes_the_prebuilt_wheel(built_with, monkeypatch):
    monkeypatch.setenv("COMPILE_SECONDS", "not a number")
    llama.LlamaInstaller().ensure(CancelToken(), no_progress)
    assert built_with.read_text() == "prebuilt"


def test_without_a_compiler_it_takes_the_prebuilt_wheel(built_with, monkeypatch):
    monkeypatch.setattr(llama.shutil, "which", lambda _: None)
    llama.LlamaInstaller().ensure(CancelToken(), no_progress)
    assert built_with.read_text() == "prebuilt"


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_macos_take_the_prebuilt_wheel_first(system, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        _, options = llama._sources()[0]
    assert "--only-binary=:all:" in options


def test_a_failure_names_its_cause_and_is_not_repeated_for_each_passage(built_with, monkeypatch, tmp_path):
    monkeypatch.setattr(llama.shutil, "which", lambda _: None)
    monkeypatch.setenv("RESUME_AGENT_LLAMA_INDEX", (tmp_path / "empty").as_uri())
    asked = []
    host = ModelHost(tmp_path, lambda: asked.append(True) or host.llama.ensure(CancelToken(), no_progress))
    for _ in range(2):
        with pytest.raises(ModelUnavailable, match=r"Cannot install llama\.cpp: .*llama-cpp-python.* try again"):
            host.require_llama()
    assert len(asked) == 1


@pytest.fixture
def model(tmp_path):
    """On a host that installs llama.cpp as soon as it is needed, as a command does."""
    with closing(ModelHost(tmp_path, lambda: host.llama.ensure(CancelToken(), no_progress))) as host:
        yield LocalModel(host, tmp_path / "any.gguf", "Model", ModelSettings())


def test_one_built_for_another_processor_is_replaced_and_the_request_goes_on(model, monkeypatch, tmp_path):
    marker = tmp_path / "replaced"
    monkeypatch.setattr(llama, "_install", lambda *_: marker.touch())
    assert model._run(worker_jobs.crash_until_replaced, marker) == "answered"


@pytest.mark.parametrize(("is_bundle", "replacements"), [(False, 1), (True, 0)])
def test_a_processor_that_is_too_old_is_named(model, installs, monkeypatch, tmp_path, is_bundle, replacements):
    monkeypatch.setattr(llama, "_IS_BUNDLE", is_bundle)
    with pytest.raises(ModelUnavailable, match="newer processor"):
        model._run(worker_jobs.crash_until_replaced, tmp_path / "never")
    assert len(installs) == replacements


def test_a_command_installs_it_when_a_model_needs_it(installs, monkeypatch, tmp_path):
    from desktop.cli.support import open_services

    monkeypatch.setattr(llama, "is_installed", lambda: bool(installs))
    file = tmp_path / "broken.gguf"
    file.write_text("not a model")
    with open_services() as services:
        services.models.ensure("none", CancelToken())
        assert not installs
        with pytest.raises(ModelUnavailable, match="broken"):
            services.models.for_task("rewrite", choice=str(file)).count_tokens([])
    assert len(installs) == 1
