"""The main window. It holds the pages and binds the action table; the work is done elsewhere."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMessageBox, QSplitter

from desktop import __version__
from desktop.domain.resume import Bullet
from desktop.runtime.i18n import tr
from desktop.services.startup import Services
from desktop.ui.parts import Parts
from desktop.ui.shell.actions import ACTIONS, MENUS, Action
from desktop.ui.shell.draft_commands import DraftCommands
from desktop.ui.shell.intake import Intake
from desktop.ui.shell.item_commands import ItemCommands
from desktop.ui.shell.pages import PAGES, Pages
from desktop.ui.shell.palette import Palette
from desktop.ui.shell.state import load_state, save_state
from desktop.ui.shell.status import StatusBar
from desktop.ui.shell.toast import Toast
from desktop.ui.shell.warm_up import warm_up
from desktop.ui.widgets.basics import column, holder, without_mnemonic
from desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from desktop.ui.pages.import_check.page import ImportCheckPage

_BACKUP_CHECK_MS = 5 * 60 * 1000
_NEWS_CHECK_MS = 1000
_FIRST_SIZE = QSize(1440, 900)
_SHARE_OF_SCREEN = 0.9


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace, services: Services) -> None:
        super().__init__()
        self.workspace = workspace
        self.after_closing: Callable[[], object] | None = None  # if set, a new window opens once it has run
        self._services = services
        self._state = load_state(services.folder)
        self.commands = {key: self._bind(action) for key, action in ACTIONS.items()}
        parts = Parts(workspace, services, self.commands, self._restart)
        self.intake = Intake(self, workspace, services)
        self.draft_commands = DraftCommands(self, parts)
        self.item_commands = ItemCommands(workspace, services.drafts)
        self.pages = Pages(parts)
        self.toast = Toast(self.pages)
        self.status = StatusBar(workspace)
        self._body = column(self.pages, spacing=0)
        self.setCentralWidget(holder(self._body))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self._fill_menus()
        self._is_placed = self.restoreGeometry(self._state.geometry)
        if not self._is_placed:
            self.resize((self.screen().availableSize() * _SHARE_OF_SCREEN).boundedTo(_FIRST_SIZE))
        workspace.navigated.connect(self.pages.go)
        workspace.noticed.connect(self.toast.show_notice)
        workspace.draft_opened.connect(self.toast.drop_error)
        for signal in (workspace.draft_changed, workspace.item_selected, self.pages.switched):
            signal.connect(self._follow)
        self.pages.switched.connect(self._restore_columns)
        self._follow()

    def present(self) -> None:
        """Show the window. On a small screen it is maximized, because the title bar's height is not known yet."""
        if self._is_placed or self.size() == _FIRST_SIZE:
            self.show()
        else:
            self.showMaximized()

    def start(self, file: Path | None = None) -> None:
        """Load the services and import `file`, in the background."""
        if file:
            self.intake.read_file(file)
        self.workspace.run(self, "", lambda cancel, _: warm_up(self._services, cancel), lambda _: self._settle(file))

    def undo(self) -> None:
        if self.pages.current == "import_check":
            cast("ImportCheckPage", self.pages.holders["import_check"].content).undo()
        else:
            self.draft_commands.undo()

    def show_palette(self) -> None:
        Palette((action for key, action in self.commands.items() if key != "palette"), self).open()

    def show_about(self) -> None:
        text = tr(
            "Resume Agent {version} tailors your resume on your own computer. It is free software under the "
            "GNU AGPL, version 3 or later, and comes with no warranty.",
            version=__version__,
        )
        QMessageBox.about(self, tr("About Resume Agent"), text)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """Read dropped files as postings on the Tailor page, and as a resume on any other."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if self.pages.current == "tailor" and self.workspace.draft:
            self.workspace.go("tailor", tab="posting", paths=paths)
        else:
            self.intake.read_file(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        columns = self._columns()
        state = self._state._replace(
            geometry=self.saveGeometry(),
            columns=columns.saveState() if columns else self._state.columns,
            page=self.pages.current,
            draft_id=self.workspace.draft.id if self.workspace.draft else "",
        )
        save_state(self._services.folder, state)
        super().closeEvent(event)

    def _bind(self, action: Action) -> QAction:
        bound = QAction(tr(action.title), self)
        bound.setShortcuts(QKeySequence.listFromString(action.shortcuts))
        bound.triggered.connect(lambda: action.run(self))
        return bound

    def _fill_menus(self) -> None:
        for title, groups in MENUS.items():
            menu = self.menuBar().addMenu(tr(title))
            for group in groups:
                menu.addActions([self.commands[action.key] for action in group])
                menu.addSeparator()

    def _follow(self) -> None:
        draft, drafts, page = self.workspace.draft, self._services.drafts, self.pages.current
        selection = self.item_commands.selection() if page == "tailor" else None
        # Elsewhere, undo would change a resume that is out of sight.
        in_sight = draft if page in ("tailor", "versions") else None
        undo, redo = (drafts.undo_label(in_sight.id), drafts.redo_label(in_sight.id)) if in_sight else (None, None)
        met = {
            None: True,
            "draft": draft is not None,
            "editor": draft is not None and page == "tailor",
            "item": selection is not None,
            "bullet": selection is not None and isinstance(selection.item, Bullet),
            "undo": undo is not None or page == "import_check",
            "redo": redo is not None,
        }
        for key, action in ACTIONS.items():
            self.commands[key].setEnabled(met[action.needs])
        self.commands["undo"].setText(without_mnemonic(tr("Undo: {label}", label=undo) if undo else tr("Undo")))
        self.commands["redo"].setText(without_mnemonic(tr("Redo: {label}", label=redo) if redo else tr("Redo")))
        self.setWindowTitle(f"{draft.name} – Resume Agent" if draft else "Resume Agent")

    def _settle(self, file: Path | None) -> None:
        from desktop.ui.pages.models.llama_setup import LlamaSetup
        from desktop.ui.pages.models.offer import ModelOffer

        services, state = self._services, self._state
        self._body.addWidget(ModelOffer(self.workspace, services.models))
        self._body.setStretch(0, 1)
        LlamaSetup(self, self.workspace, services.models)
        self.status.follow(services.runs, services.models)
        untouched = file is None and self.workspace.draft is None and self.pages.current == "resumes"
        if untouched and any(info.id == state.draft_id for info in services.drafts.all()):
            self.workspace.open_draft(state.draft_id)
        if untouched and state.page in PAGES:
            self.workspace.go(state.page)
        self.workspace.run(self, "", lambda *_: services.runs.resume_interrupted())
        self._back_up()
        self._follow_commands()
        # Built now, the largest page does not hold up the click that first shows it.
        QTimer.singleShot(0, self, self.pages.holders["tailor"].enter)

    def _back_up(self) -> None:
        self.workspace.run(self, "", lambda *_: self._services.data.back_up_if_due())
        QTimer.singleShot(_BACKUP_CHECK_MS, self, self._back_up)

    def _follow_commands(self) -> None:
        from desktop.services.news import NewsReader

        news = NewsReader(self._services.folder, self._services.notifier)
        timer = QTimer(self, interval=_NEWS_CHECK_MS)
        timer.timeout.connect(lambda: news.check(self.workspace.draft.id if self.workspace.draft else None))
        timer.start()

    def _columns(self) -> QSplitter | None:
        return self.pages.holders["tailor"].findChild(QSplitter, "columns")

    def _restore_columns(self) -> None:
        if columns := self._columns():
            columns.restoreState(self._state.columns)
            self.pages.switched.disconnect(self._restore_columns)

    def _restart(self, action: Callable[[], object]) -> None:
        self.after_closing = action
        self.close()
