import io
import json
import shutil
import subprocess
import zipfile

import docx
import pymupdf
import pytest

from desktop.domain.design import Design
from desktop.domain.resume import Bullet, Contact, Resume, Section
from desktop.exporters.fit import count_pages, fit
from desktop.exporters.formats import FORMATS, render
from desktop.exporters.json_resume import to_json_resume
from desktop.exporters.layout.look import look_of
from desktop.exporters.masking import MASK, mask_text, masked
from desktop.exporters.template import templates, with_template
from tests.support.export_resumes import chinese_resume, english_resume, entry, long_resume, mixed_resume
from tests.support.import_files import read


def everything_in(resume, format):
    """With every compressed part unpacked."""
    rendered = render(resume, format)
    parts = [rendered.data, rendered.text.encode()]
    if format == "pdf":
        parts.append(pymupdf.open(stream=rendered.data).tobytes(expand=255))
    if format == "docx":
        archive = zipfile.ZipFile(io.BytesIO(rendered.data))
        parts += map(archive.read, archive.namelist())
    return b"".join(parts)


def test_the_docx_is_made_of_styles_lists_tabs_and_links():
    document = docx.Document(io.BytesIO(render(english_resume(), "docx").data))
    by_text = {paragraph.text: paragraph for paragraph in document.paragraphs}
    assert by_text["Experience"].style.name == "Heading 1"
    assert len(by_text["Charge Nurse\tMar 2021 – Present"].paragraph_format.tab_stops) == 1
    bullet = next(paragraph for text, paragraph in by_text.items() if text.startswith("Cut central"))
    assert bullet.style.element.xpath(".//w:numPr")
    assert [run.text for run in bullet.runs if run.bold] == ["38% in one year"]
    assert by_text["example.org/handover"].hyperlinks[0].url == "https://example.org/handover"
    assert document.styles["Normal"].element.xpath(".//w:rFonts/@w:eastAsia")
    assert "txbx" not in document.element.xml
    assert document.core_properties.title == "Imogen Varga – Resume"


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_gives_the_docx_as_many_pages_as_the_pdf(tmp_path):
    resumes = {name: with_template(long_resume(jobs=5), name) for name in ("classic", "sidebar")}
    resumes |= {"fitted": fit(long_resume(jobs=2), 1), "photo": chinese_resume()}
    for name, resume in resumes.items():
        (tmp_path / f"{name}.docx").write_bytes(render(resume, "docx").data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *tmp_path.glob("*.docx")]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    converted = {name: len(pymupdf.open(tmp_path / f"{name}.pdf")) for name in resumes}
    assert converted == {name: count_pages(resume) for name, resume in resumes.items()}


def test_markdown_keeps_emphasis_and_escapes_the_rest():
    assert "- Cut central line infections by **38% in one year** with" in render(english_resume(), "md").text
    text = render(mixed_resume(), "md").text
    assert r"vector\<int\>" in text
    assert r"2\*3\*4" in text


def test_json_resume_uses_the_names_of_the_schema():
    data = to_json_resume(english_resume())
    current, earlier = data["work"]
    assert (current["name"], current["position"], current["startDate"]) == (
        "Harborview Mercy Hospital",
        "Charge Nurse",
        "2021-03",
    )
    assert ("endDate" in current, earlier["endDate"]) == (False, "2021-02")
    assert data["education"][0]["institution"] == "Cascade State University"
    assert data["skills"][1] == {"name": "Systems", "keywords": ["Epic", "Pyxis", "Excel"]}
    assert data["basics"]["summary"].startswith("Critical care nurse")
    assert [section["title"] for section in data["meta"]["sections"]][:2] == ["Summary", "Experience"]


@pytest.mark.parametrize("format", FORMATS)
def test_hidden_items_and_a_photo_that_is_off_leave_no_trace(format):
    resume = chinese_resume()
    job = entry(title="Clerk").replace(bullets=(Bullet(text="Shown"), Bullet(text="SECRET", hidden=True)))
    extra = (
        Section(title="More", entries=(job, entry(title="SECRET", url="secret.example.org", hidden=True))),
        Section(title="SECRET", entries=(entry("SECRET"),), hidden=True),
    )
    content = everything_in(resume.replace(sections=resume.sections + extra, design=Design(show_photo=False)), format)
    assert b"Shown" in content
    assert not [trace for trace in (b"secret", b"jfif", b"image/jpeg;", job.id.encode()) if trace in content.lower()]


@pytest.mark.parametrize("format", FORMATS)
def test_a_masked_file_has_no_way_to_reach_its_owner(format):
    resume = english_resume()
    repeated = entry("Write to imogen.varga@example.com, call +1 253.555.0117 or see Example.org/ivarga/talks")
    content = everything_in(masked(resume.replace(sections=(*resume.sections, Section(entries=(repeated,))))), format)
    assert b"Harborview" in content
    assert not [
        trace for trace in (b"example.com", b"xample.org", b"555.0117", b"555-0117", b"tel:") if trace in content
    ]


def test_masking_hides_personal_details_and_spares_other_numbers():
    resume = chinese_resume()
    basics = json.loads(render(masked(resume), "json").text)["basics"]
    assert "image" not in basics
    assert {detail["value"] for detail in basics["details"]} == {MASK}
    assert (
        mask_text("电话13800000142，2019-2022 年节省 1380000 元", resume.contact)
        == f"电话{MASK}，2019-2022 年节省 1380000 元"
    )


@pytest.mark.parametrize("template", templates())
def test_fit_changes_the_design_alone_and_stays_readable(template):
    resume = with_template(long_resume(jobs=12), template)
    fitted = fit(resume, 1)
    look = look_of(fitted)
    assert fitted.replace(design=resume.design) == resume
    assert (look.size, look.margin_mm) == (look.family.smallest_size, 12)
    assert fit(fitted, 1) == fitted
    assert fit(resume, 9) == resume


def test_fit_gives_up_white_space_before_type_size():
    resume = long_resume(jobs=1)
    fitted = fit(resume, 1)
    assert fitted.design.spacing
    assert fitted.design.font_size is None


def test_a_few_lines_get_no_page_of_their_own_unless_the_user_set_the_measures():
    resume = long_resume(jobs=1)
    by_hand = resume.replace(design=resume.design.replace(spacing=1.0))
    assert (render(resume, "pdf").pages, count_pages(by_hand), count_pages(long_resume(jobs=4))) == (1, 2, 2)


@pytest.mark.parametrize("number", ["(206) 555-0188", "+44 20 7946 0958", "139 0000 0177"])
def test_a_referee_s_number_is_masked_too(number):
    assert mask_text(f"Dr Oakes, {number}.", english_resume().contact) == f"Dr Oakes, {MASK}."


@pytest.mark.parametrize("template", templates())
def test_an_employer_is_printed_once_with_its_tenure_and_its_roles(template):
    roles = (
        entry("Led nights", title="Charge Nurse", organization="Harbor General", start="2021-03", end="2024-01"),
        entry("Gave care", title="Staff Nurse", organization="Harbor General", start="2018-06", end="2021-02"),
    )
    resume = Resume(design=Design(template=template), sections=(Section(kind="work", entries=roles),))
    text = render(resume, "pdf").text
    assert text.count("Harbor General") == 1
    assert text.index("Jun 2018 – Jan 2024") < text.index("Charge Nurse") < text.index("Staff Nurse")


def test_json_links_are_uris_and_import_back_as_typed():
    links = ("example.com/ada", "https://example.com/简历", "ask me")
    resume = Resume(contact=Contact(email="ada@example.com", links=links))
    urls = [profile.get("url") for profile in to_json_resume(resume)["basics"]["profiles"]]
    assert urls == ["https://example.com/ada", "https://example.com/%E7%AE%80%E5%8E%86", None]
    assert read(render(resume, "json").data).resume.contact.links == links
