"""Choosing which of one resume's fixes go to which other, and settling conflicts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QListWidgetItem, QRadioButton, QWidget

from desktop.domain.field_names import field_name, value_text
from desktop.domain.merge import Fix
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, tr
from desktop.services.carrying import Carrying, Offer, Undo
from desktop.ui.theme import GRID, icon
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import DiffLabel
from desktop.ui.workspace import Workspace

_KINDS = {
    "added": mark("Added"),
    "changed": mark("Changed"),
    "moved": mark("Moved"),
    "reordered": mark("Reordered"),
    "removed": mark("Removed"),
}


class MergeDialog(QDialog):
    def __init__(self, workspace: Workspace, carrier: Carrying, offers: Sequence[Offer], parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._carrier, self._offers = workspace, carrier, offers
        self._taken = [[not (fix.conflict or fix.caution) for fix in offer.merge.fixes] for offer in offers]
        title = tr("Carry fixes from “{name}”", name=offers[0].base.name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(GRID * 112, GRID * 72)
        self.cards = ScrollColumn(margin=0)
        self.drafts = self._make_list()
        self.carry_button = button(tr("Carry the fixes"), self._carry, "primary")
        advice = tr("Only drafts change: saved versions and sent files stay as they are.")
        self.setLayout(
            column(
                label(title, "title"),
                label(advice + " " + tr("A fix that you leave out is not offered again."), tone="muted"),
                row(self.drafts, self.cards, spacing=GRID * 2),
                row(None, button(tr("Not now"), self.reject), self.carry_button),
                margin=GRID * 2,
            )
        )
        self.drafts.setCurrentRow(0)

    def _make_list(self) -> QListWidget:
        drafts = QListWidget()
        drafts.setAccessibleName(tr("Tailored drafts"))
        drafts.setSpacing(GRID // 2)
        drafts.setFixedWidth(GRID * 44)
        drafts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for draft, _, merge in self._offers:
            conflicts = sum(fix.conflict for fix in merge.fixes)
            counts = tr("Fixes: {fixes}, conflicts: {conflicts}", fixes=len(merge.fixes), conflicts=conflicts)
            picture = icon("alert-outline", "warning") if conflicts else icon("call-merge")
            QListWidgetItem(picture, f"{draft.name}\n{counts}", drafts).setCheckState(Qt.CheckState.Checked)
        drafts.currentRowChanged.connect(self._show)
        return drafts

    def _show(self, number: int) -> None:
        self.cards.clear()
        fixes = self._offers[number].merge.fixes
        for place, fix in sorted(enumerate(fixes), key=lambda pair: not pair[1].conflict):
            self.cards.body.addWidget(_fix_card(fix, self._taken[number], place))

    def _carry(self) -> None:
        workspace, carrier = self._workspace, self._carrier
        chosen = [
            (offer, [fix for fix, taken in zip(offer.merge.fixes, self._taken[number], strict=True) if taken])
            for number, offer in enumerate(self._offers)
            if self.drafts.item(number).checkState() == Qt.CheckState.Checked
        ]

        def tell(undos: list[Undo]) -> None:
            def undo() -> None:
                workspace.run(workspace, tr("Undoing"), lambda *_: _undo_all(undos))

            workspace.notify(tr("Drafts brought up to date: {count}", count=len(undos)), (tr("Undo"), undo))

        if chosen:
            workspace.run(workspace, tr("Carrying fixes"), lambda *_: [carrier.carry(*each) for each in chosen], tell)
        self.accept()


def _undo_all(undos: Sequence[Undo]) -> None:
    """One draft that was edited meanwhile does not hold up the others."""
    refusals = []
    for undo in undos:
        try:
            undo()
        except UserError as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]


def _fix_card(fix: Fix, taken: list[bool], place: int) -> Card:
    def note(take: bool) -> None:
        taken[place] = take

    fix = fix._replace(
        was=value_text(fix.field, fix.was),
        base=value_text(fix.field, fix.base),
        draft=fix.draft and value_text(fix.field, fix.draft),
    )
    where = " › ".join(filter(None, (fix.where, field_name(fix.field))))
    kind = (tr("Hidden") if fix.value else tr("Shown again")) if fix.field == "hidden" else tr(_KINDS[fix.kind])
    take = QRadioButton(tr("Take the base's")) if fix.conflict else QCheckBox(kind)
    take.setAccessibleDescription(where)
    take.setChecked(taken[place])
    take.toggled.connect(note)
    if not fix.conflict:
        card = Card(take, label(where, "small", "muted"))
        if fix.caution:
            card.body.addWidget(label(fix.caution, "small", "warning"))
        if fix.kind == "added" and fix.was:
            card.body.addWidget(label(fix.was, tone="muted"))
        if fix.field != "hidden":
            card.body.addWidget(DiffLabel(fix.draft or "", fix.value if fix.field == "text" else fix.base))
        return card
    keep = QRadioButton(tr("Keep this draft's"))
    keep.setAccessibleDescription(where)
    keep.setChecked(not taken[place])
    if fix.draft is None:
        own: QWidget = label(tr("This draft removed it, or what holds it."))
    else:
        own = DiffLabel(fix.was, fix.draft)
    sides = row(column(keep, own, None), column(take, DiffLabel(fix.was, fix.base), None), spacing=GRID * 2)
    for side in range(2):
        sides.setStretch(side, 1)
    heading = label(tr("Conflict: {change}", change=kind), "heading", "warning")
    return Card(heading, label(where, "small", "muted"), sides, tone="warning")
