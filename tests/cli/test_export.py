import re

import docx
import pymupdf
import pytest

from benchmarks.layouts.as_docx import docx_of
from desktop.exporters.original import office
from tests.support.export_resumes import long_resume
from tests.support.office_templates import word_blue_grey


@pytest.fixture
def version(services):
    return lambda resume: services.versions.save(services.drafts.create(resume, "Main").id).id


def test_a_file_is_exported_in_a_template(cli, tmp_path):
    source, out = tmp_path / "cv.txt", tmp_path / "CV.PDF"
    source.write_text("Ada Quill\nada@example.com\n\nSkills\nExcel, Payroll\n")
    assert cli("export", source, "-o", out, "--template", "Classic", "--mask") == (0, f"{out}\n", "")
    page = pymupdf.open(out)[0]
    assert "Payroll" in page.get_text()
    assert "example.com" not in page.get_text()
    assert any("Garamond" in font[3] for font in page.get_fonts())


@pytest.mark.parametrize(("jobs", "pages"), [(2, 1), (8, 2)])
def test_pages_tightens_but_never_cuts(cli, version, tmp_path, jobs, pages):
    status, _, errors = cli("export", version(long_resume(jobs)), "-o", tmp_path / "cv.pdf", "--pages", 1)
    document = pymupdf.open(tmp_path / "cv.pdf")
    assert (status, len(document), "Nothing was cut" in errors) == (0, pages, pages > 1)
    assert sum(page.get_text().count("picnic") for page in document) == jobs


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [("cv.odt", (), "End it in .pdf"), ("cv.pdf", ("--template", "fancy"), "modern"), ("no/cv.md", (), "Cannot write")],
)
def test_a_mistake_is_one_line(cli, version, tmp_path, out, options, message):
    status, _, errors = cli("export", version(long_resume(0)), "-o", tmp_path / out, *options)
    assert (status, errors.count("\n"), message in errors) == (1, 1, True)
    assert not (tmp_path / out).exists()


def test_the_original_is_never_replaced(cli, tmp_path):
    source = tmp_path / "cv.txt"
    source.write_text("Ada Quill\nada@example.com\n")
    assert cli("export", source, "-o", source)[0] == 1
    assert source.read_text() == "Ada Quill\nada@example.com\n"


def test_a_saved_version_is_exported_into_the_word_file_that_it_came_from(cli, services, tmp_path, monkeypatch):
    monkeypatch.setattr(office, "_command", list)
    source, posting, out = tmp_path / "cv.docx", tmp_path / "posting.txt", tmp_path / "out.docx"
    source.write_bytes(docx_of(word_blue_grey()))
    posting.write_text("Billing Clerk\n\nRequirements\n- Data entry\n- Billing\n")
    status, _, errors = cli("tailor", source, posting, "--accept-all", "--save")
    source.unlink()
    version_id = re.search(r"version (\w+)", errors)[1]
    assert (status, cli("export", version_id, "-o", out, "--template", "original")[0]) == (0, 0)
    assert "WORK EXPERIENCE" in docx.Document(out).tables[0].cell(1, 2).text


def test_only_a_word_file_has_an_original(cli, version, tmp_path):
    status, _, errors = cli("export", version(long_resume(0)), "-o", tmp_path / "cv.docx", "--template", "original")
    assert (status, "no Word file" in errors) == (1, True)
