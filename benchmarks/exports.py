"""How long the preview takes to draw again after an edit, and fitting and exporting a resume of two pages."""

import statistics
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from desktop.domain.edit import SetField, apply_edits
from desktop.domain.resume import Resume
from desktop.exporters.fit import count_pages, fit
from desktop.exporters.formats import render
from desktop.exporters.pdf import render_pdf
from desktop.exporters.template import templates, with_template
from desktop.exporters.typeset.lines import break_lines
from desktop.ui.widgets.pdf_view import PdfView
from tests.support.export_resumes import chinese_resume, english_resume

_REPEATS = 9
_PREVIEW_SIZE = (900, 960)  # as in a window of 1920 by 1080


def two_pages(resume: Resume) -> Resume:
    """With its first job repeated until two pages are full."""
    job = next(resume.entries("work"))
    while True:
        number = sum(1 for _ in resume.passages())
        bullets = tuple(b.replace(id=f"{b.id}{number}", text=f"{b.text} {number}") for b in job.bullets)
        copy = job.replace(id=f"{job.id}{number}", bullets=bullets)
        sections = (s.replace(entries=(*s.entries, copy)) if s.kind == "work" else s for s in resume.sections)
        longer = resume.replace(sections=tuple(sections))
        if count_pages(longer) > 2:
            return resume
        resume = longer


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def redraw(view: PdfView, resume: Resume) -> None:
    view.show_pdf(render_pdf(resume).data)
    view.grab()


def measure(view: PdfView, resume: Resume) -> tuple[float, ...]:
    bullet = next(resume.passages("work")).bullet
    edits = (SetField(item_id=bullet.id, field="text", value=f"{bullet.text} {n}") for n in range(_REPEATS))
    preview = statistics.median(milliseconds(partial(redraw, view, apply_edits(resume, [edit]))) for edit in edits)
    break_lines.cache_clear()
    # In larger type it runs over, so that the whole search is made.
    too_long = resume.replace(design=resume.design.replace(font_size=12))
    fitting = milliseconds(lambda: fit(too_long, 2))
    return preview, fitting, milliseconds(lambda: render(resume, "pdf")), milliseconds(lambda: render(resume, "docx"))


def main() -> None:
    app = QApplication(["benchmark", "-platform", "offscreen"])
    view = PdfView("Preview")
    view.resize(*_PREVIEW_SIZE)
    view.show()
    app.processEvents()
    print(f"{'ms':20}{'preview':>9}{'fit':>9}{'PDF':>9}{'DOCX':>9}")
    print(f"{'target':20}{100:9}{1000:9}")
    for sample in (english_resume(), chinese_resume()):
        measure(view, sample)  # loads the libraries
        for name in templates():
            figures = measure(view, two_pages(with_template(sample, name)))
            print(f"{sample.language} {name:17}" + "".join(f"{figure:9.0f}" for figure in figures))


if __name__ == "__main__":
    main()
