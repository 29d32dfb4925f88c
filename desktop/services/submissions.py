"""Exporting a draft for a job: its files are written, a version is saved, and the application keeps both."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop.domain.application import Application
from desktop.services.applications import ApplicationService
from desktop.services.drafts import DraftService
from desktop.services.exports import Exported, ExportService, Order


@dataclass(frozen=True)
class Submitted:
    files: Sequence[Exported]
    application: Application | None  # its `version_id` is the version that was saved


class SubmissionService:
    """A draft without a posting is only written, and so is a masked copy, which is not for an employer."""

    def __init__(self, drafts: DraftService, exports: ExportService, applications: ApplicationService) -> None:
        self._drafts = drafts
        self._exports = exports
        self._applications = applications

    def export(self, draft_id: str, path: Path | None) -> Submitted:
        """Write one file, in the format that its extension names. With no path, record the version alone."""
        files = [self._exports.export(self._drafts.get(draft_id).resume, path)] if path else []
        return self._recorded(draft_id, files)

    def export_order(self, draft_id: str, order: Order, folder: Path, stem: str, *, replace: bool = False) -> Submitted:
        """Write the resume in several formats, with its letter."""
        files = self._exports.write(self._exports.prepare(order), folder, stem, replace=replace)
        return Submitted(files, None) if order.mask else self._recorded(draft_id, files)

    def _recorded(self, draft_id: str, files: Sequence[Exported]) -> Submitted:
        contents = {file.path.name: file.data for file in files}
        return Submitted(files, self._applications.record_draft(self._drafts.get(draft_id), contents))
