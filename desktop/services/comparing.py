"""Comparing saved versions, and taking a change from one of them into a draft."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop.domain.comparison import Comparison, Row
from desktop.domain.diff import edits_between
from desktop.domain.draft import Draft, Version, Why
from desktop.domain.history import Reason, reasons_for
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.services.drafts import DraftService
from desktop.services.versions import VersionService

MOST_COMPARED = 4


@dataclass(frozen=True)
class Compared:
    versions: list[Version]
    comparison: Comparison
    reasons: list[list[Reason]]
    base: Version | None  # the newest that they all come from

    def whys(self, column: int, row: Row) -> list[Reason]:
        """Why this cell is unlike the base."""
        if not row.cells[column].marks:
            return []
        return reasons_for(self.comparison.own_id(column, row.item_id), row.field, self.reasons[column])


class Comparer:
    def __init__(self, drafts: DraftService, versions: VersionService) -> None:
        self._drafts = drafts
        self._versions = versions

    def compare(self, version_ids: Sequence[str]) -> Compared:
        """One version alone is compared with its parent."""
        if len(version_ids) > MOST_COMPARED:
            raise UserError(tr("At most {count} versions fit side by side. Untick one.", count=MOST_COMPARED))
        versions = [self._versions.get(version_id) for version_id in version_ids]
        if len(versions) == 1 and versions[0].parent_id:
            versions.insert(0, self._versions.get(versions[0].parent_id))
        base_id, reasons = self._versions.provenance.since_parting([version.id for version in versions])
        base = self._versions.get(base_id) if base_id else None
        comparison = Comparison([version.resume for version in versions], base.resume if base else None)
        return Compared(versions, comparison, reasons, base)

    def takeable(self, compared: Compared, draft_id: str) -> set[tuple[int, int]]:
        return compared.comparison.takeable(self._drafts.get(draft_id).resume)

    def take(self, compared: Compared, column: int, row: Row, draft_id: str) -> Draft:
        """Copy a cell's wording into a draft, with the reason and the model behind it."""
        resume = self._drafts.get(draft_id).resume
        edits = edits_between(resume, compared.comparison.take(resume, column, row))
        why = next((reason.step.why for reason in reversed(compared.whys(column, row))), Why())
        taken = tr("Taken from “{name}”", name=compared.versions[column].name)
        why = why.replace(reason=" · ".join(filter(None, (taken, why.reason))), suggestion_id=None)
        return self._drafts.apply(draft_id, edits, tr("Take a change across"), why)
