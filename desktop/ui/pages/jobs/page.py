"""The page's frame: search, the views, and the open application beside them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QStackedWidget, QWidget

from desktop.analysis.tracking.follow_ups import follow_ups
from desktop.domain.application import Application
from desktop.runtime.i18n import mark, tr
from desktop.services.applications import ApplicationService
from desktop.services.drafts import DraftService
from desktop.services.versions import VersionService
from desktop.ui.pages.jobs.board import Board
from desktop.ui.pages.jobs.charts import Charts
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.detail.panel import Detail
from desktop.ui.pages.jobs.detail.sent import SentSection
from desktop.ui.pages.jobs.due import DueList
from desktop.ui.pages.jobs.listing import Listing
from desktop.ui.pages.jobs.selection import SelectionBar
from desktop.ui.pages.jobs.table import Table
from desktop.ui.pages.jobs.transfer import Transfer
from desktop.ui.pages.jobs.trash import TrashDialog
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, menu_button, row
from desktop.ui.widgets.containers import EmptyState, Tab, Tabs
from desktop.ui.widgets.dialogs import FormDialog
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

Chooser = Board | Table | DueList


class _View(QStackedWidget):
    """The board or the table, replaced by an empty state when it has no applications."""

    def __init__(self, content: Chooser | Charts, welcome: QWidget) -> None:
        super().__init__()
        self.content = content
        self.setContentsMargins(0, GRID * 2, 0, 0)
        self.addWidget(content)
        self.addWidget(welcome)
        self.addWidget(EmptyState("magnify", tr("No application matches"), tr("Try fewer or other words.")))


class JobsPage(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        applications: ApplicationService,
        versions: VersionService,
        drafts: DraftService,
        ranking: Callable[[], QWidget],
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._applications = applications
        self._all: list[Application] = []
        self._listing = Listing((), {})
        self._open_id: str | None = None
        self._commands = commands = Commands(workspace, applications)
        self._sent = partial(SentSection, workspace, applications, versions, drafts, commands)
        self.transfer = Transfer(self, workspace, applications)
        self.detail: Detail | None = None
        self.search = QLineEdit(
            placeholderText=tr("Search companies, notes, postings, resumes"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Search applications"))
        self.search.setMinimumWidth(GRID * 40)
        self.tabs = Tabs(
            {
                "board": self._tab(mark("Board"), lambda: Board(commands)),
                "table": self._tab(mark("Table"), lambda: Table(commands)),
                "due": self._tab(
                    mark("Follow-ups"), lambda: DueList(workspace, applications, commands, self._to_calendar)
                ),
                "charts": self._tab(mark("Charts"), Charts),
                "ranking": Tab(mark("Ranking"), ranking),
            }
        )
        self._count = label(tone="muted", wrap=False)
        add = button(tr("Add application"), self.ask_for_application, "primary", "plus")
        more = menu_button(tr("Import, export and trash"), self._fill_menu)
        top = row(label(tr("Jobs"), "title", wrap=False), self._count, None, self.search, add, more, spacing=GRID * 2)
        self._body = row(self.tabs, spacing=GRID * 2)
        self.selection = SelectionBar(commands)
        self.setLayout(column(top, self._body, self.selection, margin=GRID * 3))
        self.setAcceptDrops(True)
        self.tabs.currentChanged.connect(self._show_views)
        self.search.textChanged.connect(self._filter)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.close_detail)
        escape.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        Refresher(self, workspace, self._reload, "applications")

    @property
    def view(self) -> Chooser | Charts | None:
        frame = self._frame()
        return frame.content if frame else None

    def enter(self, tab: str | None = None, application_id: str | None = None) -> None:
        if tab:
            self.tabs.enter(tab)
        if application_id:
            if not isinstance(self.view, Chooser):
                self.tabs.enter("board")
            self.search.clear()
            self._open_id = application_id
            self._reload()

    def ask_for_application(self) -> None:
        company, role, link, text = QLineEdit(), QLineEdit(), QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        fields: dict[str, QLineEdit | QPlainTextEdit] = {
            tr("Company"): company,
            tr("Role"): role,
            tr("Link"): link,
            tr("Text of the posting, if you have it"): text,
        }

        def add() -> None:
            typed = (company.text(), role.text(), link.text(), text.toPlainText())
            self._workspace.run(
                self,
                "",
                lambda *_: self._applications.create(*typed),
                lambda application: self.enter(application_id=application.id),
            )

        FormDialog(tr("Add application"), fields, tr("Add"), add, self).open()

    def close_detail(self) -> None:
        self._open(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_sheets(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfer.import_file(_sheets(event)[0])

    def _tab(self, title: str, build: Callable[[], Chooser | Charts]) -> Tab:
        def framed() -> _View:
            content = build()
            if isinstance(content, Chooser):
                content.opened.connect(self._open)
                content.picked.connect(self._show_selection)
            return _View(content, self._welcome())

        return Tab(title, framed)

    def _welcome(self) -> EmptyState:
        return EmptyState(
            "briefcase-outline",
            tr("No applications yet"),
            tr("Export a tailored resume and it is tracked here, with the very file. Or bring the list that you keep."),
            button(tr("Add application"), self.ask_for_application),
            button(tr("Import a spreadsheet…"), self.transfer.browse),
        )

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Import a spreadsheet…"), self.transfer.browse)
        menu.addAction(tr("Export as CSV…"), lambda: self.transfer.export_table(self._listing.applications))
        menu.addAction(tr("Export to a calendar…"), self._to_calendar)
        menu.addSeparator()
        menu.addAction(tr("Trash…"), lambda: TrashDialog(self, self._workspace, self._applications).open())

    def _to_calendar(self) -> None:
        self.transfer.export_calendar(self._listing.applications)

    def _reload(self) -> None:
        self._all = self._applications.all()
        today = date.today()
        due = sum(each.on <= today for each in follow_ups(self._all, today))
        title = tr("Follow-ups ({count})", count=due) if due else tr("Follow-ups")
        self.tabs.setTabText(self.tabs.indexOf(self.tabs.panels["due"]), title)
        self._filter()

    def _filter(self) -> None:
        if query := self.search.text().strip():
            hits = self._applications.search(query)
            self._listing = Listing([each for each in self._all if each.id in hits], hits)
            self._count.setText(tr("{count} of {total}", count=len(self._listing.applications), total=len(self._all)))
        else:
            self._listing = Listing(self._all, {})
            self._count.setText(str(len(self._all) or ""))
        self._show_views()

    def _frame(self) -> _View | None:
        content = list(self.tabs.panels.values())[self.tabs.currentIndex()].content
        return content if isinstance(content, _View) else None

    def _show_views(self) -> None:
        frame = self._frame()
        self.search.setEnabled(frame is not None)
        if frame:
            frame.setCurrentIndex(0 if self._listing.applications else 2 if self._all else 1)
            frame.content.show_listing(self._listing)
        self._show_selection()
        self._show_detail()

    def _show_selection(self) -> None:
        self.selection.show_selection(view.selected if isinstance(view := self.view, Chooser) else ())

    def _open(self, application_id: str | None) -> None:
        self._open_id = application_id
        self._show_detail()

    def _show_detail(self) -> None:
        view = self.view
        application = next((each for each in self._all if each.id == self._open_id), None)
        if application is None or not isinstance(view, Chooser):
            if self.detail:
                self.detail.hide()
            return
        if self.detail is None:
            self.detail = Detail(self._applications, self._commands, self._sent())
            self.detail.closed.connect(self.close_detail)
            self.detail.other_wanted.connect(lambda other: self.enter(application_id=other))
            self._body.addWidget(self.detail)
        is_another = self.detail.isHidden() or self.detail.application_id != application.id
        self.detail.show_application(application, self._all)
        self.detail.show()
        if is_another:
            self._body.activate()
            view.select(application.id)


def _sheets(event: QDropEvent) -> list[Path]:
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return [path for path in paths if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods")]
