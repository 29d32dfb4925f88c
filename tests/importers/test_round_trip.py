import io
import zipfile
from dataclasses import replace

import pymupdf
import pytest

from desktop.exporters.formats import render
from desktop.exporters.template import templates, with_template
from tests.support.export_resumes import chinese_resume, english_resume, long_resume, mixed_resume
from tests.support.import_files import fields, read, texts, zipped


def stripped(data, form):
    if form == "docx":
        archive = zipfile.ZipFile(io.BytesIO(data))
        return zipped({name: archive.read(name) for name in archive.namelist() if name.startswith("word/")})
    with pymupdf.open(stream=data) as original, pymupdf.open() as pages_only:
        pages_only.insert_pdf(original, links=False, annots=False)
        return pages_only.tobytes()


def by_title(resume):
    return resume.replace(sections=tuple(sorted(resume.sections, key=lambda section: section.title)))


@pytest.mark.parametrize("template", templates())
@pytest.mark.parametrize("form", ["pdf", "docx"])
@pytest.mark.parametrize("make", [long_resume, chinese_resume])
def test_an_export_comes_back_equal_without_its_metadata(make, form, template):
    resume = with_template(make(), template)
    imported = read(stripped(render(resume, form).data, form))
    if template == "sidebar":  # two columns do not show the order of sections
        imported, resume = replace(imported, resume=by_title(imported.resume)), by_title(resume)
    assert fields(imported.resume) == fields(resume)
    assert [one for one in imported.leftovers if one.reason != "margin"] == []


@pytest.mark.parametrize("form", ["md", "json"])
@pytest.mark.parametrize("make", [english_resume, chinese_resume])
def test_a_text_export_comes_back_equal(make, form):
    assert fields(read(render(make(), form).data).resume) == fields(make())


def test_markdown_escapes_are_undone():
    written = [passage.bullet.text for passage in mixed_resume().passages("work")]
    assert texts(read(render(mixed_resume(), "md").data))[-3:] == written


def test_json_keeps_odd_text_and_the_design():
    resume = with_template(mixed_resume(), "sidebar")
    back = read(render(resume, "json").data).resume
    assert (fields(back), back.design) == (fields(resume), resume.design)
