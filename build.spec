"""The bundle that runs with no Python installed: `pyinstaller build.spec`. See docs/install.md."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(SPECPATH)
NAME = "resume-agent"
VERSION = version(NAME)
UNUSED_MODULES = [
    *("tkinter", "pytest", "hypothesis", "mypy", "setuptools", "nltk", "textblob"),
    *("kubernetes", "fastapi", "uvicorn", "uvloop", "aiohttp"),  # Chroma as a server
    *("pymupdf.layout", "pymupdf4llm", "networkx"),  # PyMuPDF's layout model
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", "PySide6.QtTest"),
    "zstandard._cffi",  # a second copy of its C part, for PyPy
]
UNUSED_FILES = re.compile(
    r"""libonnxruntime\.(so|\d)                          # the Python module holds its own copy
    | Qt6?(Qml|Quick|VirtualKeyboard|EglFS|EglFs) | opengl32sw
    | plugins/(egldeviceintegrations|generic|tls|networkinformation)/ | q(tvirtualkeyboard|eglfs|linuxfb|vnc|vkkhr|minimal)
    | translations/(?!qtbase_zh_CN).*\.qm
    | ^pymupdf/layout/ | simplemma/.*/data/(?!en\.)
    | libqgtk3 | ^lib(gtk|gdk|cairo|pango|atk|atspi|epoxy)  # file dialogs come from the desktop's portal
    | rendercv_fonts/(Font\ Awesome\ 7|Fontin|Open\ Sauce\ Sans|Poppins|Raleway|Ubuntu|XCharter)/.*\.[ot]tf
    """,
    re.VERBOSE,
)
# These carry large symbol tables. Stripping every library would break those that were patched for their wheels.
WORTH_STRIPPING = ("libpython*.so*", "zstandard/*.so", "chromadb_rust_bindings/*.so", "harper/*.so", "python3*/*/*.so")


def draw_icon() -> str:
    """PyInstaller makes the Windows and macOS formats from a PNG."""
    path = Path(workpath, f"{NAME}.png")
    reader = QImageReader(str(ROOT / "resources/icons/app.svg"))
    reader.setScaledSize(QSize(512, 512))
    if not reader.read().save(str(path)):
        sys.exit(f"Cannot draw the icon: {reader.errorString()}")
    return str(path)


def is_shipped(module: str) -> bool:
    return not {"test", "server", "cli"} & set(module.split("."))


sources = [path.relative_to(ROOT) for path in (ROOT / "desktop").rglob("*.py")]
analysis = Analysis(
    [str(ROOT / "desktop/__main__.py")],
    pathex=[str(ROOT)],
    # Commands, tables and Chroma's parts are all imported by name.
    hiddenimports=[
        *(".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources if "migrations" not in path.parts),
        *collect_submodules("chromadb", is_shipped),
        *collect_submodules("rapidocr.inference_engine.onnxruntime"),
        "rapidocr.main",
        "chromadb_rust_bindings",
        "socksio",
    ],
    binaries=collect_dynamic_libs("llama_cpp", search_patterns=["*.dll", "*.dylib", "libllama.so", "libggml*.so.?"]),
    datas=[
        (str(ROOT / "resources"), "desktop/resources"),
        *((str(path), "desktop/models") for path in (ROOT / "models").glob("*.*") if path.suffix != ".gguf"),
        # Alembic reads these as source files.
        *((str(ROOT / path), str(path.parent)) for path in sources if "migrations" in path.parts),
        (str(ROOT / "LICENSE"), "."),
        *collect_data_files("rapidocr"),
        *collect_data_files("rendercv_fonts"),
        *collect_data_files("simplemma", includes=["**/en.*"]),
        *collect_data_files("textblob", includes=["**/en-lexicon.txt", "**/en-spelling.txt"]),
        *copy_metadata("textblob"),
        *copy_metadata("llama-cpp-python"),
    ],
    # python-docx finds its templates by a path through its source folders.
    module_collection_mode={"docx": "pyz+py"},
    excludes=UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
icon = draw_icon()
archive = PYZ(analysis.pure)


def program(name: str, *, console: bool) -> EXE:
    own_icon = None if sys.platform == "linux" else icon
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=own_icon)


# On Windows and macOS a program either has a console or has none, so the window and the commands get one each.
programs = [program(NAME, console=True)]
if sys.platform != "linux":
    programs.insert(0, program("Resume Agent", console=False))
folder = COLLECT(*programs, files, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Resume Agent.app",
        icon=icon,
        bundle_identifier="app.resume-agent",
        version=VERSION,
        info_plist={"CFBundleExecutable": "Resume Agent", "LSBackgroundOnly": False},
    )
elif sys.platform == "linux":
    libraries = [path for pattern in WORTH_STRIPPING for path in Path(folder.name, "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
    for extra in (icon, *(ROOT / "resources/linux").iterdir()):
        shutil.copy(extra, folder.name)
