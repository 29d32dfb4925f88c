"""`export`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.parameters import ResumeArgument, TemplateOption
from desktop.cli.support import load_resume, open_services, warn
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from desktop.domain.resume import Resume
    from desktop.services.exports import ExportService

app = typer.Typer()


@app.command()
def export(
    resume: ResumeArgument,
    out: Annotated[Path, typer.Option("--out", "-o", help="A .pdf, .docx, .txt, .md or .json file.")],
    template: TemplateOption = None,
    pages: Annotated[int | None, typer.Option(min=1, help="Tighten the design to fit this many pages.")] = None,
    mask: Annotated[bool, typer.Option("--mask", help="Mask contact details, for sharing.")] = False,
) -> None:
    """Write a resume in the format that OUT's extension names, and check that it reads back."""
    from desktop.exporters.formats import format_of

    format_of(out)  # before the slow part
    with open_services() as services:
        chosen = services.exports.in_template(load_resume(services, resume, to_send=True), template)
        if pages:
            chosen = _fitted(services.exports, chosen, pages)
        result = services.exports.export(chosen, out, mask=mask)
    for warning in result.warnings:
        warn(warning)
    print(result.path)


def _fitted(exports: ExportService, resume: Resume, pages: int) -> Resume:
    fitted = exports.fit(resume, pages)
    if (needed := exports.count_pages(fitted)) > pages:
        warn(
            tr(
                "Even the tightest readable design takes {needed} pages, not {pages}. Nothing was cut. "
                "Try the dense template, or use Fit in the window to choose what to shorten.",
                needed=needed,
                pages=pages,
            )
        )
    return fitted
