"""A Word file as a PDF, made by LibreOffice or, on Windows, by Word."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import cache, lru_cache
from pathlib import Path

from desktop.exporters.fonts import window_font_files
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_SECONDS = 120
_ONE_AT_A_TIME = threading.Lock()  # a second LibreOffice with the same profile ends at once
_PROGRAMS = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"))
_LIBREOFFICE = (
    "soffice",
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    str(_PROGRAMS / "LibreOffice/program/soffice.exe"),
)
_WORD_SCRIPT = (
    "$word = New-Object -ComObject Word.Application; try { "
    "$word.Documents.Open((Join-Path $pwd 'resume.docx'), $false, $true)"
    ".ExportAsFixedFormat((Join-Path $pwd 'resume.pdf'), 17) } finally { $word.Quit(0) }"
)


@lru_cache(maxsize=8)
def to_pdf(docx: bytes) -> bytes:
    if not (command := _command()):
        raise UserError(tr("A PDF of your Word file needs LibreOffice or Word. Install one, or export a DOCX."))
    with _ONE_AT_A_TIME, tempfile.TemporaryDirectory() as folder:
        Path(folder, "resume.docx").write_bytes(docx)
        try:
            subprocess.run(command, cwd=folder, env=_environment(), capture_output=True, timeout=_SECONDS, check=True)
            return Path(folder, "resume.pdf").read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            raise UserError(tr("Your Word file could not be made into a PDF. Export a DOCX instead.")) from error


def _environment() -> dict[str, str] | None:
    """The Linux bundle points this variable at its own libraries, which another program must not load."""
    if not getattr(sys, "frozen", False):
        return None
    return {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}


def _command() -> list[str]:
    if program := next(filter(None, map(shutil.which, _LIBREOFFICE)), None):
        profile = f"-env:UserInstallation={Path(_profile().name).as_uri()}"
        return [program, profile, "--headless", "--convert-to", "pdf", "resume.docx"]
    if sys.platform == "win32" and any(_PROGRAMS.parent.glob("Program Files*/Microsoft Office/root/*/WINWORD.EXE")):
        return ["powershell", "-NoProfile", "-Command", _WORD_SCRIPT]
    return []


@cache
def _profile() -> tempfile.TemporaryDirectory[str]:
    """Not the user's own, which their open LibreOffice would hold. With our fonts, for a system without Chinese."""
    profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    (fonts := Path(profile.name, "user", "fonts")).mkdir(parents=True)
    for path in window_font_files():
        shutil.copy(path, fonts)
    return profile
