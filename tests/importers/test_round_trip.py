import io
import zipfile
from dataclasses import replace

import pymupdf
import pytest

from desktop.exporters.formats import render
from desktop.exporters.template import templates, with_template
from desktop.importers.dates import date_fields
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


def changed(resume, kind, position, **values):
    def entries(section):
        return tuple(e.replace(**values) if i == position else e for i, e in enumerate(section.entries))

    return resume.replace(
        sections=tuple(s.replace(entries=entries(s)) if s.kind == kind else s for s in resume.sections)
    )


def with_free_dates():
    resume = english_resume()
    for kind, position, typed in [
        ("work", 0, "Early 2020 – mid 2021"),
        ("work", 1, "2016 – 2019 (part-time)"),
        ("projects", 0, "Two summers"),
        ("education", 0, "Expected May 2027"),
        ("certificates", 0, "Spring 2024"),
    ]:
        resume = changed(resume, kind, position, **date_fields(typed, kind))
    return resume


def with_long_titles():
    job = "Senior Clinical Nurse Specialist, Cardiothoracic Critical Care and Extracorporeal Life Support Education"
    study = "A study of bedside handover and its effect on medication errors in three rural hospitals during one winter"
    return changed(changed(english_resume(), "work", 0, title=job), "projects", 0, title=study)


def with_chinese_oddities():
    title = "面向多法人集团的全面预算管理与业财一体化数据平台建设及华东区域十二家子公司共享服务中心上线推广项目"
    return changed(changed(chinese_resume(), "projects", 0, title=title), "work", 1, **date_fields("2019年暑假"))


@pytest.mark.parametrize("template", templates())
@pytest.mark.parametrize("form", ["pdf", "docx"])
@pytest.mark.parametrize("make", [with_free_dates, with_long_titles, with_chinese_oddities])
def test_free_dates_and_long_titles_come_back_equal(make, form, template):
    resume = with_template(make(), template)
    assert fields(by_title(read(stripped(render(resume, form).data, form)).resume)) == fields(by_title(resume))


@pytest.mark.parametrize("template", ["modern", "academic"])
def test_any_words_are_a_date_where_the_other_dates_stand(template):
    resume = with_template(changed(english_resume(), "work", 1, **date_fields("Gap year")), template)
    assert fields(read(stripped(render(resume, "pdf").data, "pdf")).resume) == fields(resume)
