"""Installing llama.cpp, which PyPI has only as source, and replacing one that this processor cannot run."""

import importlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import psutil

from desktop.llm.errors import ModelUnavailable
from desktop.runtime.i18n import tr
from desktop.runtime.paths import resource
from desktop.runtime.tasks import CancelToken, Progress

PACKAGE, VERSION = "llama-cpp-python", "0.3.38"
_PREBUILT = "https://abetlen.github.io/llama-cpp-python/whl"
_BUILD_STEP = re.compile(r"^\s*\[(\d+)/(\d+)\] ", re.MULTILINE)
_IS_BUNDLE = getattr(sys, "frozen", False)
_POLL_SECONDS = 0.25


def is_installed() -> bool:
    try:
        return metadata.version(PACKAGE) == VERSION
    except metadata.PackageNotFoundError:
        return False


class LlamaInstaller:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._present = False
        self._unfit = False
        self._replaced = False
        self.failure: ModelUnavailable | None = None  # kept, so that a run does not try again for every passage

    @property
    def is_ready(self) -> bool:
        self._present = self._present or is_installed()
        return self._present and not self._unfit

    def reject(self) -> None:
        """It met an instruction that this processor lacks. It is replaced once; a bundle has no pip to do that."""
        if self._replaced or _IS_BUNDLE:
            raise ModelUnavailable(
                tr("This llama.cpp needs a newer processor. Add a model server in Settings, or go on without a model.")
            )
        self._unfit = True

    def ensure(self, cancel: CancelToken, progress: Progress) -> None:
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            cancel.check()
        try:
            self.failure = None
            if not self.is_ready:
                _install(cancel, progress)
                self._replaced, self._unfit = self._unfit, False
        except ModelUnavailable as error:
            self.failure = error
            raise
        finally:
            self._turn.release()


def _install(cancel: CancelToken, progress: Progress) -> None:
    causes = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for stage, source in _sources():
            # pip's cache may hold a wheel that was compiled on another computer.
            fetch = ["wheel", "--verbose", "--no-cache-dir", "--wheel-dir", name, *source, f"{PACKAGE}=={VERSION}"]
            try:
                _pip(fetch, folder, stage, cancel, progress)
                # Stopped halfway, this step would leave a broken package.
                _pip(
                    ["install", "--force-reinstall", *map(str, folder.glob("*.whl"))],
                    folder,
                    stage,
                    CancelToken(),
                    progress,
                )
            except subprocess.CalledProcessError as error:
                causes.append(error.output)
            else:
                importlib.invalidate_caches()
                return
    raise ModelUnavailable(
        tr("Cannot install llama.cpp: {cause}. Check the network and try again.", cause="; ".join(causes))
    )


def _sources() -> list[tuple[str, list[str]]]:
    """In order of preference. On Windows the source cannot even be unpacked, as its paths are too long."""
    has_metal = sys.platform == "darwin" and platform.machine() == "arm64"
    index = os.environ.get("RESUME_AGENT_LLAMA_INDEX") or f"{_PREBUILT}/{'metal' if has_metal else 'cpu'}"
    prebuilt = tr("Downloading llama.cpp, which runs language models"), ["--only-binary=:all:", "--index-url", index]
    slim = f"--config-settings=cmake.define.CMAKE_PROJECT_INCLUDE={resource('engine', 'slim.cmake')}"
    compiled = tr("Compiling llama.cpp, which runs language models"), [slim]
    if not any(map(shutil.which, (*os.environ.get("CXX", "").split()[:1], "c++", "clang++"))):
        return [prebuilt]
    return {"linux": [compiled, prebuilt], "darwin": [prebuilt, compiled]}.get(sys.platform, [prebuilt])


def _pip(arguments: list[str], folder: Path, stage: str, cancel: CancelToken, report: Progress) -> None:
    """Its temporary files go in `folder`, since a killed pip cannot remove them."""
    command = [sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-input", "--disable-pip-version-check"]
    environment = {"CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1), **os.environ, "TMPDIR": str(folder)}
    log = folder / "pip.log"
    with log.open("wb") as output:
        pip = psutil.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        if sys.platform == "linux":
            with suppress(psutil.Error):
                pip.nice(max(pip.nice(), 10))  # the compilers inherit it, and so leave the window its share
        while psutil.wait_procs([pip], _POLL_SECONDS)[1]:
            cancel.check()
            # Until the compiler counts its steps, an empty bar shows that this is a long stage.
            steps = _BUILD_STEP.findall(log.read_text(errors="replace")) or [(0, 100)]
            report(stage, *map(int, steps[-1]))
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in [pip, *pip.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        pip.wait()
    if pip.returncode:
        lines = log.read_text(errors="replace").strip().splitlines() or [""]
        cause = next((line for line in lines if "error:" in line.casefold()), lines[-1])
        raise subprocess.CalledProcessError(pip.returncode, command, cause.strip().rstrip("."))
