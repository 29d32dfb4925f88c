"""Starts Resume Agent from a checkout, and installs what it needs the first time.

python run.py              open the window
python run.py ARGUMENTS    the same as `resume-agent ARGUMENTS`
python run.py test [...]   run the tests; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Version = tuple[int, ...]

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# Those for which every library is published ready-built, each with its oldest version and its newest Python.
SYSTEMS: dict[str, tuple[str, Version, Version]] = {
    "win-amd64": ("Windows", (), (3, 14)),
    "macos-arm64": ("macOS", (14,), (3, 14)),
    "macos-x86_64": ("macOS", (14,), (3, 13)),
    "linux-x86_64": ("Linux with glibc", (2, 34), (3, 14)),
    "linux-aarch64": ("Linux on ARM with glibc", (2, 39), (3, 14)),
}
MACOS_IN_DISGUISE = (10, 16)  # what every later macOS tells a Python that was built for an older one
INTERRUPTED = 130
# Each process may load a model, which limits their number. A file's tests share one, and so load theirs once.
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def main(arguments: list[str]) -> int:
    reason = refusal(sys.version_info[:2], *this_system())
    if reason:
        sys.exit(f"Resume Agent cannot run on {reason}. See docs/install.md.")
    ensure_installed("app", install_app)
    # The libraries are installed uncompiled, so a start must be able to keep what it compiles.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        ensure_installed("dev", install_test_tools)
        return subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments[1:]], cwd=ROOT)
    # -P keeps a folder named `desktop` in the user's working directory from standing in for ours.
    return subprocess.call([PYTHON, "-P", "-m", "desktop", *arguments])


def this_system() -> tuple[str, Version]:
    """Its name in SYSTEMS, and its version: that of macOS, or of glibc on Linux."""
    if sys.platform == "darwin":
        name, version = f"macos-{platform.machine()}", platform.mac_ver()[0]
    else:
        name, version = sysconfig.get_platform(), platform.libc_ver()[1]
    return name, tuple(map(int, re.findall(r"\d+", version)[:2]))


def refusal(python: Version, name: str, version: Version) -> str:
    """What is not supported, and what is. Empty if all is well."""
    if name in ("win-arm64", "win32"):
        return "a Python for Windows on ARM or for 32 bits. Install the 64-bit Python for Intel and AMD (x64)"
    if name not in SYSTEMS:
        return f"{name}. It runs on 64-bit Windows, macOS and Linux"
    title, oldest, newest_python = SYSTEMS[name]
    if version < oldest and version != MACOS_IN_DISGUISE:
        return f"{title} {dotted(version) or 'missing'}. It needs {dotted(oldest)} or later"
    if not OLDEST_PYTHON <= python <= newest_python:
        return f"Python {dotted(python)}. Here it needs {dotted(OLDEST_PYTHON)} to {dotted(newest_python)}"
    return ""


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def ensure_installed(part: str, install: Callable[[], None]) -> None:
    """A stamp names the requirements that were installed, so a later start neither installs nor needs a network."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{part}"
    if not (PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted):
        install()
        stamp.write_text(wanted)


def install_app() -> None:
    """All but llama.cpp, which the app installs behind its open window."""
    import tomllib  # not at the top, so that an older Python gets as far as the refusal

    if not (PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")):
        say("Making a private Python environment in .venv")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    say("Installing the libraries. The first time, this takes about two minutes.")
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pip_install(*(line for line in requirements if not line.startswith("llama-cpp-python")))
    pip_install("--no-deps", "--editable", ".")


def install_test_tools() -> None:
    """llama.cpp comes first, or pip would compile all of it."""
    if subprocess.call([PYTHON, "-m", "desktop", "models", "engine"], cwd=ROOT, stdout=sys.stderr):
        sys.exit(1)
    pip_install("--editable", ".[dev]")


def pip_install(*arguments: str) -> None:
    # Python compiles each module at its first use, and most are never used.
    options = ("--no-compile", "--prefer-binary", "--no-warn-conflicts", "--disable-pip-version-check")
    # pip reports on stderr, so that stdout holds only the result of the command that follows.
    if subprocess.call([PYTHON, "-m", "pip", "install", *options, *arguments], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; see pip's message above. Check the network and run this again.")


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
