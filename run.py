"""Starts Resume Agent from a checkout, and installs what it needs the first time.

python run.py              open the window
python run.py ARGUMENTS    the same as `resume-agent ARGUMENTS`
python run.py test [...]   run the tests; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
# Each process may load a model, which limits their number. A file's tests share one, and so load theirs once.
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")

COMPILER_ADVICE = (
    "llama.cpp is compiled during the install, which needs a C++ compiler. On Debian or Ubuntu: "
    "sudo apt install build-essential. On macOS: xcode-select --install. On Windows: Visual Studio Build Tools."
)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Resume Agent needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        ensure_installed("dev")
        return subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments[1:]], cwd=ROOT)
    ensure_installed("app")
    # -P keeps a folder named `desktop` in the user's working directory from standing in for ours.
    return subprocess.call([PYTHON, "-P", "-m", "desktop", *arguments])


def ensure_installed(part: str) -> None:
    """A stamp names the requirements that were installed, so a later start neither installs nor needs a network."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp(part).is_file() and stamp(part).read_text() == wanted:
        return
    if not (PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")):
        say("Step 1 of 2: making a private Python environment in .venv")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    if not (has_compiler() or succeeds(PYTHON, "-c", "import llama_cpp")):
        sys.exit(COMPILER_ADVICE)
    say("Step 2 of 2: installing. The first time, this takes up to 15 minutes, most of them to compile llama.cpp.")
    target = ".[dev]" if part == "dev" else "."
    # pip reports on stderr, so that stdout holds only the result of the command that follows.
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            f"The install failed; see pip's message above. Check the network and run this again. {COMPILER_ADVICE}"
        )
    for done in {"app", part}:
        stamp(done).write_text(wanted)


def stamp(part: str) -> Path:
    return VENV / f"installed-{part}"


def has_compiler() -> bool:
    """Visual Studio's is not on the path, so on Windows the build itself has to find out."""
    return os.name == "nt" or bool(os.environ.get("CXX")) or any(map(shutil.which, ("c++", "g++", "clang++")))


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
