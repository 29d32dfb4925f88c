from datetime import date

import pymupdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.domain.design import Design
from desktop.domain.resume import Contact, Resume, Section
from desktop.exporters.file_names import file_stem
from desktop.exporters.fonts import FAMILIES
from desktop.exporters.formats import FORMATS, render
from desktop.exporters.layout.blocks import Run
from desktop.exporters.layout.look import look_of
from desktop.exporters.pdf import render_pdf
from desktop.exporters.template import templates
from desktop.exporters.typeset.lines import NEVER_FIRST, NEVER_LAST, break_lines, width_of
from tests.support.export_resumes import chinese_resume, english_resume, entry, long_resume, mixed_resume


def opened(resume):
    return pymupdf.open(stream=render_pdf(resume).data)


def saying(text, **design):
    section = Section(kind="work", title="Experience", entries=(entry(text, title="Clerk"),))
    return Resume(design=Design(**design), sections=(section,))


def lines_of(text, width):
    lines = break_lines((Run(text, "#000000"),), FAMILIES["Lato"], 10, width, width)
    assert all(width_of(line) <= width for line in lines)
    return ["".join(fragment.text for fragment in line).strip() for line in lines]


@pytest.mark.parametrize("font", FAMILIES)
def test_every_font_is_embedded_and_draws_mixed_scripts(font):
    resume = mixed_resume().replace(design=Design(font=font))
    fonts = opened(resume)[0].get_fonts()
    assert {extension for _, extension, *_ in fonts} == {"ttf"}
    assert render_pdf(resume).warnings == ()


def test_metadata_links_and_page_numbers():
    document = opened(long_resume())
    assert (document.metadata["title"], document.metadata["author"]) == ("Imogen Varga – Resume", "Imogen Varga")
    assert opened(chinese_resume()).xref_get_key(opened(chinese_resume()).pdf_catalog(), "Lang")[1] == "zh-CN"
    links = {link["uri"] for page in document for link in page.get_links()}
    assert {"mailto:imogen.varga@example.com", "tel:2535550117", "https://example.org/handover"} <= links
    assert "2 / 2" in document[1].get_text()
    assert "1 / 1" not in opened(english_resume())[0].get_text()


def test_only_web_and_mail_addresses_become_links():
    links = ("javascript:alert(1)", "file:///C:/cv.pdf", "example.org")
    page = opened(Resume(contact=Contact(name="Ada", links=links)))[0]
    assert [link["uri"] for link in page.get_links()] == ["https://example.org"]


def test_dates_align_and_emphasis_gets_its_face():
    page = opened(english_resume())[0]
    (first,), (second,) = page.search_for("Mar 2021 – Present"), page.search_for("Aug 2016 – Feb 2021")
    assert first.x1 == pytest.approx(second.x1, abs=0.1)
    faces = {
        s["text"]: s["font"] for b in page.get_text("dict")["blocks"] for line in b["lines"] for s in line["spans"]
    }
    assert "Bold" in faces["38% in one year"]
    assert "It" in faces["early mobility after surgery"]


@pytest.mark.parametrize("template", templates())
def test_no_heading_or_entry_header_ends_a_page(template):
    resume = long_resume()
    for margin in range(12, 35, 3):  # moves the page break over every kind of row
        boxes = render_pdf(resume.replace(design=Design(template=template, margin_mm=margin))).boxes
        first_page = {box.item_id: box.page for box in reversed(boxes)}
        for section in resume.sections:
            first = section.entries[0]
            assert first_page[section.id] == first_page.get(first.id, first_page[section.id])
        for job in resume.entries("work"):
            assert first_page[job.id] == first_page[job.bullets[0].id]


@pytest.mark.parametrize("width", range(90, 170, 10))
def test_chinese_lines_break_by_the_rules(width):
    text = "主导 Kubernetes 上线，梳理“采购到付款”流程（含 42 个控制点），编写《报销手册》并培训员工。"
    lines = lines_of(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert not any(line[0] in NEVER_FIRST or line[-1] in NEVER_LAST for line in lines)
    assert any("Kubernetes" in line for line in lines)
    assert lines[-1] != "工。"


def test_no_line_ends_in_a_hyphen_that_a_parser_would_drop():
    lines = [
        line for width in range(90, 200, 7) for line in lines_of("Gave pre- and post-operative care - daily", width)
    ]
    assert not any(line.endswith("-") for line in lines)


def test_what_cannot_be_drawn_is_a_box_and_a_warning():
    pdf = render(saying("Launched 🚀"), "pdf")
    assert "No font has" in pdf.warnings[0]
    assert "□" in pdf.text
    assert render(saying("Launched 🚀"), "docx").warnings == ()


@pytest.mark.parametrize(
    "name", ["ليلى عبد الله", "مُحَمَّد عَلِي", "שָׂרָה כהן", "प्रिया क्षत्रिय", "สมศักดิ์ น้ำใจ", "Layla Haddad ليلى حداد"]
)
def test_a_name_in_any_script_is_printed_and_reads_back(name):
    resume = saying("Filed forms").replace(contact=Contact(name=name))
    pdf = render(resume, "pdf")
    assert pdf.warnings == ()
    assert "□" not in pdf.text
    assert set(name) - {" "} <= set(file_stem("{name}", resume, None, date.today()))


def test_a_pale_colour_and_a_damaged_photo_are_warnings():
    assert "too pale" in render_pdf(saying("Filed", accent="#ffee58")).warnings[0]
    resume = chinese_resume()
    assert "damaged" in render_pdf(resume.replace(contact=resume.contact.replace(photo="AAAA"))).warnings[0]


@pytest.mark.parametrize(
    ("phone", "paper"),
    [("(253) 555-0117", "letter"), ("+1 604 555 0117", "letter"), ("+44 20 7946 0117", "a4"), ("138 0000 0142", "a4")],
)
def test_the_paper_follows_the_phone_number_unless_chosen(phone, paper):
    resume = Resume(contact=Contact(phone=phone))
    assert look_of(resume).paper == paper
    assert opened(resume.replace(design=Design(paper="a4")))[0].rect.width == pytest.approx(595.28)


_AWKWARD = st.text(st.sampled_from("aW <&*-.@/\n\t\x00\x0c\u200b\u00a0\u0301\u202e中，（🚀"), max_size=8)


@given(st.lists(_AWKWARD, min_size=4, max_size=4), st.sampled_from([1, 40]), st.sampled_from(list(templates())))
def test_any_text_stays_on_the_page(texts, repeats, template):
    first, second, third, fourth = (text * repeats for text in texts)
    job = entry(first, title=second, organization=third, date_text=fourth, location=first, url=second)
    resume = Resume(
        contact=Contact(name="Ada", headline=third, links=(fourth,)),
        design=Design(template=template),
        sections=(Section(kind="work", title=first, entries=(job,)), Section(kind="skills", entries=(entry(second),))),
    )
    for page in opened(resume):
        words = page.get_text("words", clip=pymupdf.INFINITE_RECT())
        assert all(page.rect.contains(pymupdf.Rect(word[:4])) for word in words)


@pytest.mark.parametrize("format", FORMATS)
def test_characters_that_no_file_may_hold_are_dropped(format):
    assert "Filed" in render(saying("Filed\x00\x0b\uffff forms"), format).text
