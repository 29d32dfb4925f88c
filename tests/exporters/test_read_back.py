import shutil
import subprocess

import pytest

from desktop.exporters.formats import render
from desktop.exporters.layout.compose import compose
from desktop.exporters.read_back import read_back, without_page_numbers
from desktop.exporters.template import templates, with_template
from desktop.text.emphasis import plain
from tests.support.export_resumes import chinese_resume, english_resume, long_resume, mixed_resume, short_resume


def written_texts(resume):
    """From the resume itself, so that a field which a template forgets is missed."""
    contact = resume.contact
    texts = [contact.name, contact.credentials, contact.headline, contact.email, contact.phone, contact.location]
    texts += [*contact.links, *(d.value for d in contact.details), *(section.title for section in resume.sections)]
    for e in resume.entries():
        texts += [e.title, e.organization, e.location, e.detail, e.url, e.date_text, e.start[:4], e.end[:4]]
    return texts + [plain(passage.bullet.text) for passage in resume.passages()]


def absent(resume, text):
    squeezed = "".join(text.split())
    return [wanted for wanted in written_texts(resume) if "".join(wanted.split()) not in squeezed]


def poppler_text(data, *options):
    text = subprocess.run(["pdftotext", *options, "-", "-"], input=data, capture_output=True, check=True).stdout
    return without_page_numbers(text.decode().split("\f")[:-1])


every_template = pytest.mark.parametrize("template", templates())
every_resume = pytest.mark.parametrize("make", [short_resume, long_resume, chinese_resume, mixed_resume])


@every_template
@every_resume
def test_pymupdf_reads_every_field_in_order(make, template):
    rendered = render(with_template(make(), template), "pdf")
    assert absent(make(), rendered.text) == []
    assert (rendered.check.missing, rendered.check.misplaced) == ((), ())
    assert all("two columns" in warning and template == "sidebar" for warning in rendered.warnings)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@every_template
@every_resume
def test_pdftotext_reads_every_field_in_order(make, template):
    resume = with_template(make(), template)
    data = render(resume, "pdf").data
    # With -layout it reads across the page, which no resume of two columns survives.
    for options in [(), ("-raw",)] if template == "sidebar" else [(), ("-raw",), ("-layout",)]:
        check = read_back(compose(resume), poppler_text(data, *options))
        assert (check.missing, check.misplaced) == ((), ()), options


@pytest.mark.parametrize("template", ["modern", "academic", "sidebar", "chinese"])
@pytest.mark.parametrize("make", [chinese_resume, mixed_resume])
def test_docx_and_text_hold_every_field(make, template):
    resume = with_template(make(), template)
    docx = render(resume, "docx")
    assert (docx.check.missing, docx.check.misplaced) == ((), ())
    assert absent(resume, docx.text) == absent(resume, render(resume, "txt").text) == []


def test_a_lost_field_and_a_moved_one_are_named():
    check = read_back(
        compose(short_resume()), "ada@example.com Ada Quill Experience Cashier 2023 – Present Kept the till"
    )
    assert (check.missing, check.misplaced) == (("Fern Grocers",), ("ada@example.com",))
    assert "“Fern Grocers”" in check.warnings[0]
    assert "out of order" in check.warnings[1]


def test_two_columns_are_a_risk_only_where_they_are_printed():
    resume = with_template(english_resume(), "sidebar")
    assert [bool(render(resume, format).warnings) for format in ("pdf", "docx", "txt")] == [True, True, False]
