"""Generated layouts, and what must hold for any file."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from statistics import mean

import pymupdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.layouts.samples import f1, make_sample
from desktop.exporters.formats import render
from desktop.importers.read import read_resume
from desktop.importers.source_preview import draw_source_preview
from desktop.runtime.errors import UserError
from tests.support.export_resumes import short_resume
from tests.support.import_files import NURSE, Paper, fields, read

SEEDS = range(12)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("form", ["pdf", "docx"])
def test_generated_layouts_are_read_and_nothing_is_dropped_or_invented(form, language):
    samples = [make_sample(seed, form, language) for seed in SEEDS]
    imports = [read(sample.data) for sample in samples]
    assert mean(f1(sample.resume, one.resume) for sample, one in zip(samples, imports, strict=True)) > 0.96
    for imported in imports:
        printed = "".join(fragment.text for fragment in imported.fragments).casefold()
        assert letters(" ".join(entry_texts(imported.resume))) <= letters(printed)
        assert dropped_words(imported) == []


def letters(text):
    return set(filter(str.isalnum, text.casefold()))


def entry_texts(resume):
    for entry in resume.entries():
        yield from (entry.title, entry.organization, entry.location, entry.detail, *(b.text for b in entry.bullets))


def dropped_words(imported):
    """Words under a heading that are in no field and no leftover. Dates change their spelling, so they are left out."""
    kept = Counter(
        re.findall(r"[a-z]{4,}|[一-鿿]", (imported.resume.model_dump_json() + str(imported.leftovers)).casefold())
    )
    printed = " ".join(fragment.text for fragment in imported.fragments).casefold()
    return [word for word in re.findall(r"[a-z]{4,}|[一-鿿]", NOT_CONTENT.sub(" ", printed)) if word not in kept]


NOT_CONTENT = re.compile(
    r"\b(?:jan|feb|mar|apr|ju[nl]|aug|sep|oct|nov|dec)\w*|present|years|months|contact|details|personal|info|address"
    r"|[年月至今]|时间|公司|职位|电话|邮箱|现居|求职意向|基本信息|联系方式|个人信息"
)
LINES = [
    *NURSE.splitlines(),
    *(
        "SUMMARY",
        "Projects",
        "Licenses",
        "Contact",
        "工作经历",
        "教育背景 Education",
        "技能：",
        "Name:",
        "姓  名",
        "Skills: Epic",
    ),
    *(
        "2019",
        "- 2019 - 2020",
        "(2 years)",
        "Remote",
        "at",
        "|",
        "•",
        "- -",
        "()",
        "Expert",
        "**",
        "# ",
        "a:",
        "License #12345",
    ),
    *(
        "www.example.org",
        "Tools:",
        "Duties:",
        "2013.10至今",
        "青禾食品有限公司",
        "1、负责结账；",
        "Jr.",
        ", RN",
        "\u00ad",
        "İ ß",
    ),
]
pieces = st.one_of(st.sampled_from(LINES), st.sampled_from(LINES), st.text(max_size=8))
glues = st.sampled_from(["\n", "\n", "\n", "\n\n", "\t", " ", ", ", " | "])


@settings(max_examples=150)
@given(st.lists(st.tuples(pieces, glues).map("".join), max_size=25).map("".join))
def test_any_text_gives_a_resume_or_a_message(text):
    with suppress(UserError):
        imported = read(text)
        assert all(0 < source.confidence <= 1 for source in imported.sources.values())


places = st.sampled_from([40, 52, 180, 300, 450]), st.integers(3, 30).map(lambda row: 13 * row)


@given(
    st.lists(st.tuples(*places, st.sampled_from(LINES), st.sampled_from([10, 10, 13, 22]), st.booleans()), max_size=25)
)
def test_any_page_gives_a_resume_or_a_message(lines):
    paper = Paper()
    for line in (line for line in lines if line[2].isascii() and any(map(str.isalpha, line[2]))):
        paper.write(*line)
    with suppress(UserError):
        imported = paper.top().read()
        assert all(box.page == 0 for source in imported.sources.values() for box in source.boxes)


def test_a_picture_of_our_own_export_keeps_its_contacts_apart():
    resume = short_resume()
    resume = resume.replace(contact=resume.contact.replace(phone="(503) 555-0142", links=("github.com/ada-example",)))
    with pymupdf.open(stream=render(resume, "pdf").data) as document:
        imported = read(document[0].get_pixmap(dpi=150).tobytes("png"))
    assert fields(imported.resume) == fields(resume)


def test_a_scan_is_recognised_with_progress_and_shown_level():
    sample, stages = make_sample(1, "scan", "zh"), set()
    imported = read_resume(sample.data, sample.name, progress=lambda stage, *_: stages.add(stage))
    assert f1(sample.resume, imported.resume) > 0.8
    assert "Recognising the text of page 1" in stages
    assert "recognised from a picture" in imported.warnings[0]
    assert imported.scans[0] in draw_source_preview(replace(imported, data=sample.data))
