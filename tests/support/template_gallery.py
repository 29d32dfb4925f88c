"""The pictures of docs/exports.md. `python -m tests.support.template_gallery` draws them again."""

from pathlib import Path

import pymupdf
from PIL import ImageOps

from desktop.domain.design import Design
from desktop.exporters.pdf import render_pdf
from desktop.exporters.template import templates
from tests.support.export_resumes import chinese_resume, long_resume

FOLDER = Path(__file__).parents[2] / "docs" / "images"


def main():
    for name in templates():
        resume = chinese_resume() if name == "chinese" else long_resume(jobs=4 if name in ("compact", "dense") else 1)
        data = render_pdf(resume.replace(design=Design(template=name, paper="a4"))).data
        page = pymupdf.open(stream=data)[0].get_pixmap(dpi=80).pil_image()
        picture = ImageOps.expand(page, 1, "#c8ccd2").quantize(48)
        picture.save(FOLDER / f"template-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
