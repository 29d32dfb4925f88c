"""Turning a resume into files."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.runtime.files import write_atomically

if TYPE_CHECKING:
    from desktop.exporters.formats import Format, Rendered
    from desktop.services.settings import SettingsService


@dataclass(frozen=True)
class Exported:
    path: Path
    data: bytes
    warnings: tuple[str, ...]


class ExportService:
    """The exporters are imported on first use: they bring the fonts and the PDF libraries."""

    def __init__(self, settings: SettingsService) -> None:
        self._settings = settings

    def render(self, resume: Resume, format: Format, *, mask: bool = False) -> Rendered:
        from desktop.exporters.formats import render
        from desktop.exporters.masking import masked

        return render(masked(resume) if mask else resume, format)

    def export(self, resume: Resume, path: Path, *, mask: bool = False) -> Exported:
        """In the format that the path's extension names."""
        from desktop.exporters.formats import format_of

        rendered = self.render(resume, format_of(path), mask=mask)
        write_atomically(path, rendered.data)
        return Exported(path, rendered.data, rendered.warnings)

    def fit(self, resume: Resume, pages: int) -> Resume:
        """With a tighter design and the same words. It may still be too long."""
        from desktop.exporters.fit import fit

        return fit(resume, pages)

    def file_name(self, resume: Resume, posting: Posting | None, extension: str) -> str:
        from desktop.exporters.file_names import file_stem

        stem = file_stem(self._settings.current().file_name_pattern, resume, posting, date.today())
        return f"{stem}.{extension.removeprefix('.')}"
