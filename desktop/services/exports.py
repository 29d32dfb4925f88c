"""Turning a resume, and the letter that goes with it, into files."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_documents_path

from desktop.domain.original import ORIGINAL_TEMPLATE, Original
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.runtime.errors import UserError
from desktop.runtime.files import write_atomically
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from desktop.exporters.document import Document
    from desktop.exporters.formats import Format, Rendered
    from desktop.exporters.pdf import RenderedPdf
    from desktop.services.originals import OriginalService
    from desktop.services.settings import SettingsService

# In the resume's language, since the employer reads them.
_LETTER_ENDINGS = {"en": "-Cover-Letter", "zh": "-求职信"}
_MASKED_ENDINGS = {"en": "-masked", "zh": "-脱敏"}


@dataclass(frozen=True)
class Order:
    resume: Resume
    formats: tuple[Format, ...]
    letter: Document | None = None
    mask: bool = False


@dataclass(frozen=True)
class Prepared:
    """A file that is made and checked, but not yet written."""

    format: Format
    rendered: Rendered
    ending: str  # what follows the stem in its name
    is_letter: bool = False


@dataclass(frozen=True)
class Exported:
    path: Path
    data: bytes
    warnings: tuple[str, ...]


class ExportService:
    """The exporters are imported on first use: they bring the fonts and the PDF libraries."""

    def __init__(self, settings: SettingsService, originals: OriginalService) -> None:
        self._originals = originals
        self._settings = settings

    def export(self, resume: Resume, path: Path, *, mask: bool = False) -> Exported:
        """In the format that the path's extension names."""
        from desktop.exporters.formats import format_of

        return _write(self.render(resume, format_of(path), mask=mask), path)

    def render(self, resume: Resume, format: Format, *, mask: bool = False) -> Rendered:
        from desktop.exporters.formats import render
        from desktop.exporters.masking import masked

        if resume.design.template != ORIGINAL_TEMPLATE or format not in ("pdf", "docx"):
            return render(masked(resume) if mask else resume, format)
        if mask:
            note = tr("A masked copy uses a built-in template, as your Word file may identify you in other ways.")
            rendered = render(masked(resume), format)
            return replace(rendered, warnings=(note, *rendered.warnings))
        from desktop.exporters.original.write import render_original

        return render_original(resume, self._original(resume), format)

    def preview(self, resume: Resume) -> RenderedPdf:
        """Where the user's Word file cannot be drawn, its text is shown in a built-in template, with the reason."""
        from desktop.exporters.pdf import render_pdf

        if resume.design.template != ORIGINAL_TEMPLATE:
            return render_pdf(resume)
        from desktop.exporters.original.write import preview_original

        try:
            return preview_original(resume, self._original(resume))
        except UserError as error:
            return replace(render_pdf(resume), warnings=(str(error), tr("This shows the text in another template.")))

    def in_template(self, resume: Resume, name: str | None) -> Resume:
        from desktop.exporters.template import with_template

        chosen = resume if name is None else with_template(resume, name)
        if name and chosen.design.template == ORIGINAL_TEMPLATE:
            self._original(chosen)  # to refuse now what could not be exported later
        return chosen

    def prepare(self, order: Order) -> list[Prepared]:
        """The letter comes in the resume's formats. JSON has no place for one, so beside JSON alone it is a PDF."""
        from desktop.exporters.document import compose_document
        from desktop.exporters.formats import render_layout
        from desktop.exporters.masking import masked, masked_letter

        resume, letter = order.resume, order.letter
        tag = _MASKED_ENDINGS[resume.language] if order.mask else ""
        files = [Prepared(f, self.render(resume, f, mask=order.mask), f"{tag}.{f}") for f in order.formats]
        if letter:
            if order.mask:
                resume, letter = masked(resume), masked_letter(letter, resume.contact)
            layout = compose_document(letter, resume)
            for format in [each for each in order.formats if each != "json"] or ["pdf"]:
                ending = f"{_LETTER_ENDINGS[resume.language]}{tag}.{format}"
                files.append(Prepared(format, render_layout(layout, format), ending, is_letter=True))
        return files

    def paths(self, files: Sequence[Prepared], folder: Path, stem: str, *, replace: bool) -> list[Path]:
        """Unless `replace`, files that belong together all get the first number that is free for each."""
        from desktop.exporters.file_names import valid_stem

        stem = valid_stem(stem) or tr("Resume")
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        candidates = ([folder / f"{each}{file.ending}" for file in files] for each in stems)
        return next(paths for paths in candidates if replace or not any(map(os.path.lexists, paths)))

    def write(self, files: Sequence[Prepared], folder: Path, stem: str, *, replace: bool = False) -> list[Exported]:
        """The folder is made if need be, and offered for the next export."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            problem = tr("Cannot use the folder {path}: {cause}. Choose another.", path=folder, cause=error.strerror)
            raise UserError(problem) from error
        paths = self.paths(files, folder, stem, replace=replace)
        written = [_write(file.rendered, path) for file, path in zip(files, paths, strict=True)]
        self._settings.set("export_folder", str(folder))
        return written

    def folder(self) -> Path:
        return Path(self._settings.current().export_folder or user_documents_path())

    def stem(self, resume: Resume, posting: Posting | None) -> str:
        from desktop.exporters.file_names import file_stem

        return file_stem(self._settings.current().file_name_pattern, resume, posting, date.today())

    def file_name(self, resume: Resume, posting: Posting | None, extension: str) -> str:
        return f"{self.stem(resume, posting)}.{extension.removeprefix('.')}"

    def styled_for(self, resume: Resume, posting: Posting) -> Resume:
        """In the template that the user's strategy names for this posting, unless the resume has one of its own."""
        from desktop.analysis.strategy import strategy_for

        name = resume.design.template or strategy_for(posting, self._settings.current()).template
        return resume.replace(design=resume.design.replace(template=name or None))

    def page_target(self) -> int:
        return self._settings.current().page_target

    def count_pages(self, resume: Resume) -> int:
        from desktop.exporters.fit import count_pages

        return self.preview(resume).pages if resume.design.template == ORIGINAL_TEMPLATE else count_pages(resume)

    def fit(self, resume: Resume, pages: int) -> Resume:
        """With a tighter design and the same words. It may still be too long."""
        from desktop.exporters.fit import as_printed, fit

        if resume.design.pages and resume.design.template != ORIGINAL_TEMPLATE:
            resume = as_printed(resume.replace(design=resume.design.replace(pages=pages)))
        return fit(resume, pages)

    def _original(self, resume: Resume) -> Original:
        if original := self._originals.of(resume):
            return original
        raise UserError(
            tr("This resume has no Word file. Import a DOCX, or choose My original in the Design tab to give it one.")
        )


def _write(rendered: Rendered, path: Path) -> Exported:
    write_atomically(path, rendered.data)
    return Exported(path, rendered.data, rendered.warnings)
