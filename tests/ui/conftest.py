import gc
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent

from desktop.ui.look import dress
from desktop.ui.theme import apply_theme
from desktop.ui.workspace import Workspace


@pytest.fixture(scope="session", autouse=True)
def dressed(qapp):
    dress(qapp)
    apply_theme(qapp, "light")


@pytest.fixture(autouse=True)
def collect_on_the_main_thread(qapp):
    """As in the app: a widget freed by another thread's garbage collection would crash Qt."""
    gc.disable()
    yield
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def workspace(qtbot, services):
    with closing(Workspace(services.notifier, services.drafts)) as opened:
        yield opened


@pytest.fixture
def notices(workspace):
    """What the user was told."""
    told = []
    workspace.noticed.connect(lambda notice: told.append(notice.text))
    return told


@pytest.fixture
def window(qtbot, services, workspace):
    from desktop.ui.shell.window import MainWindow

    shown = MainWindow(workspace, services)
    qtbot.addWidget(shown)
    shown.resize(1366, 740)
    shown.show()
    shown.activateWindow()
    qtbot.waitUntil(shown.isActiveWindow)
    return shown
