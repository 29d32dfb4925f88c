"""Backups, moving to another computer, and deleting everything."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QFileDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from desktop.domain.backup import Backup
from desktop.runtime.i18n import tr
from desktop.services.data import DataService
from desktop.ui.recovery import choose_archive
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import Part, button, column, holder, label, row
from desktop.ui.widgets.dialogs import confirmed
from desktop.ui.workspace import Workspace


class DataTab(QWidget):
    """`restart` closes the window and the database, runs what it is given, and opens a new window."""

    def __init__(
        self, workspace: Workspace, data: DataService, restart: Callable[[Callable[[], object]], object]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._data = data
        self._restart = restart
        self._backups: list[Backup] = []
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Backups"))
        self.list.setHeaderLabels([tr("When"), tr("Why"), tr("Size")])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._none_yet = label(tr("There is no backup yet. The first is made once you have a resume."), tone="muted")
        self._restore = button(tr("Restore this backup"), self._restore_selected, icon_name="backup-restore")
        self._purge = button(tr("Delete earlier backups…"), self._purge_backups, "quiet")
        halves = row(spacing=GRID * 4, margin=GRID * 2)
        halves.addWidget(holder(self._backups_half()), 1)
        halves.addWidget(holder(self._everything_half()), 1)
        self.setLayout(halves)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        super().showEvent(event)

    def export_to(self, path: Path) -> None:
        self._workspace.run(
            self,
            tr("Exporting all your data"),
            lambda _cancel, _progress: self._data.export(path),
            lambda _: self._workspace.notify(
                tr("All your data is in {file}.", file=path.name), (tr("Show"), partial(_open_folder, path.parent))
            ),
        )

    def restore_from(self, path: Path) -> None:
        self._workspace.run(
            self,
            tr("Checking {file}", file=path.name),
            lambda _cancel, _progress: self._data.verify(path),
            lambda _: self._restart(partial(self._data.restore, path)),
        )

    def _backups_half(self) -> QVBoxLayout:
        return _section(
            tr("Backups"),
            tr(
                "A backup is made every half hour while you make changes; older ones are thinned to one a day, "
                "a week and a month. Restoring backs up the present data first, so you can go back."
            ),
            self._none_yet,
            self.list,
            row(button(tr("Back up now"), self._back_up, "primary"), self._restore, None, self._purge),
        )

    def _everything_half(self) -> QVBoxLayout:
        place = _section(
            tr("Where your data is"),
            tr("Every change is saved at once, on this computer, in {folder}.", folder=self._data.folder),
            row(
                button(
                    tr("Open the folder"), partial(_open_folder, self._data.folder), icon_name="folder-open-outline"
                ),
                None,
            ),
        )
        move = _section(
            tr("Keep a copy, or move to another computer"),
            tr(
                "Backups are lost with this disk. An export is one file with all your resumes, versions, jobs, "
                "memories and settings. It has no password, so keep it somewhere safe."
            ),
            row(
                button(tr("Export everything…"), self._export, icon_name="export"),
                button(tr("Restore from a file…"), self._restore_file, icon_name="import"),
                None,
            ),
        )
        delete = _section(
            tr("Delete all my data"),
            tr("Downloaded models stay, and so do files that you saved outside the data folder."),
            row(button(tr("Delete all my data…"), self._delete_everything, icon_name="delete-outline"), None),
        )
        return column(place, move, delete, None, spacing=GRID * 4)

    def _refresh(self) -> None:
        self._backups = self._data.backups()
        self.list.clear()
        for backup in self._backups:
            size = QLocale().formattedDataSize(backup.size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
            self.list.addTopLevelItem(QTreeWidgetItem([backup.when, backup.why, size]))
        if newest := self.list.topLevelItem(0):
            self.list.setCurrentItem(newest)
        self._none_yet.setVisible(not self._backups)
        self._restore.setEnabled(bool(self._backups))
        self._purge.setEnabled(bool(self._backups))

    def _back_up(self) -> None:
        self._change_backups(self._data.back_up, tr("Backed up."))

    def _purge_backups(self) -> None:
        question = tr(
            "One new backup replaces all earlier ones, and any damaged database that was kept. What you have "
            "deleted or had forgotten can then not be brought back."
        )
        if confirmed(self, question, tr("Delete earlier backups")):
            self._change_backups(self._data.purge_backups, tr("One new backup has replaced the earlier ones."))

    def _change_backups(self, change: Callable[[], Backup], news: str) -> None:
        def done(_: Backup) -> None:
            self._refresh()
            self._workspace.notify(news)

        self._workspace.run(self, tr("Backing up"), lambda _cancel, _progress: change(), done)

    def _restore_selected(self) -> None:
        self.restore_from(self._backups[self.list.currentIndex().row()].path)

    def _restore_file(self) -> None:
        if path := choose_archive(self):
            self.restore_from(path)

    def _export(self) -> None:
        offered = Path.home() / f"resume-agent-{date.today()}.zip"
        name, _ = QFileDialog.getSaveFileName(self, tr("Export everything"), str(offered), tr("Exports (*.zip)"))
        if name:
            self.export_to(Path(name))

    def _delete_everything(self) -> None:
        question = tr(
            "This deletes every resume, version, job, memory, setting and backup, and your servers' keys. "
            "It cannot be undone."
        )
        if confirmed(self, question, tr("Delete all my data")):
            self._restart(self._data.delete_everything)


def _section(title: str, text: str, *parts: Part) -> QVBoxLayout:
    return column(label(title, "heading"), label(text, tone="muted"), *parts)


def _open_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
