import pytest

from desktop.domain.design import Design
from desktop.exporters.fit import as_printed, count_pages
from desktop.exporters.formats import render
from desktop.exporters.template import template_of
from tests.support.export_resumes import english_resume, long_resume
from tests.support.import_files import read


@pytest.mark.parametrize("template", ["modern", "classic", "compact", "executive", "sidebar"])
def test_a_pdf_lends_its_look(template):
    design = Design(template=template, paper="a4", font_size=10, margin_mm=20, accent="#7a2232")
    pdf = render(english_resume().replace(design=design), "pdf")
    found = read(pdf.data).resume.design
    assert (found.nearest_template, found.paper, found.font_size, found.accent) == (template, "a4", 10, "#7a2232")
    assert (found.pages, found.margin_mm) == (pdf.pages, pytest.approx(20, abs=1))


def test_the_design_tightens_then_goes_dense_and_then_says_that_it_is_too_long():
    resumes = [long_resume(jobs).replace(design=Design(nearest_template="classic", pages=1)) for jobs in (2, 5, 12)]
    assert [template_of(as_printed(resume)).name for resume in resumes] == ["classic", "dense", "classic"]
    assert [count_pages(resume) == 1 for resume in resumes] == [True, True, False]
    assert "instead of 1" in render(resumes[-1], "pdf").warnings[-1]
