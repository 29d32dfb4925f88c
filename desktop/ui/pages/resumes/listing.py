"""Base resumes with their tailored and translated copies, and the trash."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.domain.draft import DraftInfo, DraftKind
from desktop.runtime.i18n import mark, tr
from desktop.services.drafts import DraftService
from desktop.services.pairs import PairService
from desktop.text.normalize import fold
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, label, row, without_mnemonic
from desktop.ui.widgets.dialogs import FormDialog, confirmed
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_KINDS: dict[DraftKind, str] = {
    "base": mark("Base resume"),
    "tailored": mark("Tailored"),
    "translated": mark("Translated"),
}
_ID = Qt.ItemDataRole.UserRole


class ResumeList(QWidget):
    def __init__(self, workspace: Workspace, drafts: DraftService, pairs: PairService) -> None:
        super().__init__()
        self._workspace = workspace
        self._drafts = drafts
        self._pairs = pairs
        self.search = QLineEdit(placeholderText=tr("Search by name"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search by name"))
        self.search.textChanged.connect(self._refresh)
        self.trash_button = button(tr("Trash"), self._refresh, "quiet", "delete-outline")
        self.trash_button.setCheckable(True)
        self.tree = QTreeWidget()
        self.tree.setUniformRowHeights(True)
        self.tree.setAllColumnsShowFocus(True)
        self.tree.setAccessibleName(tr("Resumes"))
        self.tree.setHeaderLabels([tr("Name"), tr("Kind"), tr("Last changed")])
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setDefaultSectionSize(GRID * 20)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.itemActivated.connect(lambda: self._with_selected(self._open))
        self.buttons = {
            "open": self._button(tr("Open"), self._open),
            "rename": self._button(tr("Rename…"), self._ask_for_name),
            "copy": self._button(tr("Copy as a base resume"), self._copy),
            "pair": self._button(tr("Other language…"), self._offer_twins),
            "delete": self._button(tr("Move to trash"), self._trash),
            "restore": self._button(tr("Restore"), lambda draft_id: drafts.set_trashed(draft_id, False)),
            "erase": self._button(tr("Delete for good…"), self._delete_for_good),
        }
        self.hint = label(tone="muted")
        self.setLayout(
            column(row(self.search, self.trash_button), self.hint, self.tree, row(*self.buttons.values(), None))
        )
        Refresher(self, workspace, self._refresh, "draft", "drafts")

    def _button(self, text: str, act: Callable[[str], object]) -> QPushButton:
        return button(text, partial(self._with_selected, act))

    def _with_selected(self, act: Callable[[str], object]) -> None:
        if item := self.tree.currentItem():
            act(item.data(0, _ID))

    def _refresh(self) -> None:
        in_trash, wanted = self.trash_button.isChecked(), fold(self.search.text().strip())
        infos = [info for info in self._drafts.all(trashed=in_trash) if wanted in fold(info.name)]
        current, draft = self.tree.currentItem(), self._workspace.draft
        selected = current.data(0, _ID) if current else draft.id if draft else None
        self.tree.clear()
        items = {info.id: _item(info) for info in infos}
        for info in infos:
            if info.kind != "tailored" and (twin := self._pairs.twin_of(info.id)):
                items[info.id].setText(1, tr("Linked with {name}", name=twin.name))
            items.get(info.source_id or "", self.tree.invisibleRootItem()).addChild(items[info.id])
        self.tree.expandAll()
        if item := items.get(selected or "") or self.tree.topLevelItem(0):
            self.tree.setCurrentItem(item)
        for key, each in self.buttons.items():
            each.setVisible((key in ("restore", "erase")) == in_trash)
            each.setEnabled(bool(infos))
        self.trash_button.setText(tr("Leave the trash") if in_trash else tr("Trash"))
        if wanted and not infos:
            self.hint.setText(tr("No resume has that name."))
        else:
            self.hint.setText(tr("These are in the trash.") if infos else tr("The trash is empty."))
        self.hint.setVisible(in_trash or bool(wanted and not infos))

    def _open(self, draft_id: str) -> None:
        if not self.trash_button.isChecked():
            self._workspace.open_draft(draft_id)
            self._workspace.go("tailor")

    def _ask_for_name(self, draft_id: str) -> None:
        old_name = self._drafts.get(draft_id).name
        name = QLineEdit(old_name)
        name.selectAll()

        def rename() -> None:
            self._drafts.update(draft_id, name=name.text().strip() or old_name)

        FormDialog(tr("Rename"), {tr("Name"): name}, tr("Rename"), rename, self).open()

    def _copy(self, draft_id: str) -> None:
        draft = self._drafts.get(draft_id)
        self._drafts.create(draft.resume, tr("Copy of {name}", name=draft.name))

    def _offer_twins(self, draft_id: str) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if twin := self._pairs.twin_of(draft_id):
            unlink = partial(self._pairs.unlink, draft_id)
            menu.addAction(without_mnemonic(tr("Unlink from “{name}”", name=twin.name)), unlink)
        else:
            for other in self._pairs.candidates(draft_id):
                link = partial(self._link, draft_id, other.id)
                menu.addAction(without_mnemonic(tr("Link with “{name}”", name=other.name)), link)
        if menu.isEmpty():
            menu.addAction(tr("Choose a base resume, and import or translate one in the other language")).setEnabled(
                False
            )
        opener = self.buttons["pair"]
        menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))

    def _link(self, draft_id: str, twin_id: str) -> None:
        self._pairs.link(draft_id, twin_id)
        self._workspace.notify(tr("Linked. From now on, a change in one is offered in the other."))

    def _trash(self, draft_id: str) -> None:
        if self._workspace.draft and self._workspace.draft.id == draft_id:
            self._workspace.open_draft(None)
        self._drafts.set_trashed(draft_id, True)
        restore = partial(self._drafts.set_trashed, draft_id, False)
        self._workspace.notify(tr("Moved to the trash. Its versions and applications stay."), (tr("Undo"), restore))

    def _delete_for_good(self, draft_id: str) -> None:
        question = tr(
            "Delete “{name}” and its saved versions for good? This cannot be undone.\n\n"
            "An application keeps its record and the file that was sent. Copies made from this resume, "
            "what the Memory page lists, and earlier backups also stay.",
            name=self._drafts.get(draft_id).name,
        )
        if confirmed(self, question, tr("Delete for good")):
            self._workspace.run(self, tr("Deleting"), lambda *_: self._drafts.delete_for_good(draft_id))


def _item(info: DraftInfo) -> QTreeWidgetItem:
    item = QTreeWidgetItem([info.name, tr(_KINDS[info.kind]), f"{info.updated_at.astimezone():%Y-%m-%d %H:%M}"])
    item.setData(0, _ID, info.id)
    return item
