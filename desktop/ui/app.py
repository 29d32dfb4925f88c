"""Starting the window, and the few things that concern the whole process."""

import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

import shiboken6
from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import set_language, tr
from desktop.runtime.paths import data_dir
from desktop.services.changes import Changed
from desktop.services.startup import Services
from desktop.ui.garbage import GarbageCollector
from desktop.ui.look import dress
from desktop.ui.recovery import open_data
from desktop.ui.shell.window import MainWindow
from desktop.ui.theme import apply_theme
from desktop.ui.workspace import Workspace

_SWITCH_INTERVAL = 0.0001


def run_window(file: Path | None) -> int:
    app = make_application()
    while True:
        speak(app, "system")
        with closing(Services(data_dir())) as services:
            if not open_data(services):
                return 1
            with open_window(app, services, file) as window:
                app.exec()
                action = window.after_closing
        if action is None:
            return 0
        _attempt(action)
        file = None


def make_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Resume Agent")
    app.setDesktopFileName("resume-agent")
    dress(app)
    # Each call into Qt gives up the interpreter lock, and by default a busy thread then keeps it for 5 ms.
    sys.setswitchinterval(_SWITCH_INTERVAL)
    GarbageCollector(app)
    app.focusChanged.connect(_label_file_dialog)
    signal.signal(signal.SIGINT, lambda *_: app.closeAllWindows())
    return app


@contextmanager
def open_window(app: QApplication, services: Services, file: Path | None = None) -> Iterator[MainWindow]:
    def follow_theme(cause: object = None) -> None:
        if not isinstance(cause, Changed) or cause.topic == "settings":
            apply_theme(app, services.settings.current().theme)

    speak(app, services.settings.current().language)
    follow_theme()
    with _logging_to(services.folder / "log.txt"), closing(Workspace(services.notifier, services.drafts)) as workspace:
        sys.excepthook = lambda _kind, error, _traceback: workspace.fail(error)
        workspace.changed.connect(follow_theme)
        app.styleHints().colorSchemeChanged.connect(follow_theme)
        window = MainWindow(workspace, services)
        window.present()
        QTimer.singleShot(0, window, lambda: window.start(file))
        yield window
        app.styleHints().colorSchemeChanged.disconnect(follow_theme)
        sys.excepthook = sys.__excepthook__
    shiboken6.delete(window)


def speak(app: QApplication, setting: str) -> None:
    system = "zh" if QLocale.system().language() == QLocale.Language.Chinese else "en"
    language = system if setting == "system" else setting
    set_language(language)
    # Dates and sizes follow the system's habits, unless those are in another language.
    QLocale.setDefault(QLocale.system() if language == system else QLocale(language))
    # The system's file dialogs speak the system's language.
    app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, language != system)
    # Qt's own buttons and file dialogs.
    for old in app.findChildren(QTranslator):
        shiboken6.delete(old)
    if language == "zh":
        translator = QTranslator(app)
        if translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(translator)


def _label_file_dialog(_left: QWidget | None, focused: QWidget | None) -> None:
    """Qt's Chinese lacks two labels of its own file dialog."""
    if focused and isinstance(dialog := focused.window(), QFileDialog):
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))


def _attempt(action: Callable[[], object]) -> None:
    try:
        action()
    except UserError as error:
        box = QMessageBox(QMessageBox.Icon.Warning, "Resume Agent", str(error))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


@contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    """Log the app's own records to a file. A library's are left out, as they might quote the resume."""
    log = logging.getLogger("desktop")
    with closing(RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True)) as handler:
        handler.setFormatter(logging.Formatter("%(asctime)s %(name)s %(message)s"))
        log.addHandler(handler)
        yield
        log.removeHandler(handler)
