"""Text comes through as it was written, and what does not is reported."""

import io
import json
import re

import pymupdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from desktop.exporters.formats import render
from desktop.exporters.json_resume import to_json_resume
from desktop.text.emphasis import Span, marked, plain, spans
from tests.support.import_files import DOUBTFUL, NURSE, fields, jobs, one_job, read, texts, zipped

LITERAL = "Made COUNT(*) and SUM(*) in __init__.py skip *.csv, <b> tags, `ticks`, *args and *very* old C:\\_logs"


@pytest.mark.parametrize(
    ("line", "name", "credentials"),
    [
        ("Sam Ortel (they/them)", "Sam Ortel", ""),
        ("Sam Ortel, LEED AP BD+C | she/her", "Sam Ortel", "LEED AP BD+C"),
        ("Sam Ortel, CEng MInstP", "Sam Ortel", "CEng MInstP"),
        ("Sam Ortel, CEO", "Sam Ortel", ""),
        ("María de los Ángeles García Pérez", "María de los Ángeles García Pérez", ""),
        ("Ọláolúwa Adéṣọ̀kàn", "Ọláolúwa Adéṣọ̀kàn", ""),
        ("प्रिया शर्मा", "प्रिया शर्मा", ""),
        ("Functional Resume Sample\n\nSam Ortel", "Sam Ortel", ""),
        ("Staff Nurse Resume\nSam Ortel, Chartered MCIPD", "Sam Ortel", "Chartered MCIPD"),
        ("Sam Ortel's Resume", "Sam Ortel", ""),
        ("", "", ""),
    ],
)
def test_a_name_is_never_the_city(line, name, credentials):
    contact = read(f"{line}\nPortland, OR | sam@example.com\n\nSKILLS\nExcel").resume.contact
    assert (contact.name, contact.credentials, contact.location) == (name, credentials, "Portland, OR")


@pytest.mark.parametrize(
    "facts", ["女 24岁 共青团员 2001年8月", "女/24岁/共青团员/2001.08", "女，24岁，共青团员，2001年8月生"]
)
@pytest.mark.parametrize("aim", ["求职意向：数据分析", "求职意向\n数据分析", "期望岗位 数据分析"])
def test_chinese_details_without_labels_and_the_job_wanted(facts, aim):
    contact = read(
        f"林书远\nLin Shuyuan\n{facts}\nlin@example.com\n{aim}\n\n专业技能\n数据清洗、报表制作"
    ).resume.contact
    assert (contact.headline, [d.label for d in contact.details]) == (
        "数据分析",
        ["性别", "年龄", "政治面貌", "出生年月"],
    )


def test_marks_in_plain_text_stay_text_in_every_export():
    resume = read(NURSE.replace("Triaged forty patients a day", LITERAL), "resume.txt").resume
    assert to_json_resume(resume)["work"][1]["highlights"] == [LITERAL]
    for form in ("pdf", "docx", "txt", "md", "json"):
        assert plain(texts(read(render(resume, form).data, f"resume.{form}"))[-1]) == LITERAL, form


def test_code_in_markdown_and_text_in_a_web_page_are_no_markup():
    markdown = "# Odile\n## Summary\nKept **all** of `<b>*x*</b>` in __init__.py"
    page = "<html><h1>Odile</h1><h2>Summary</h2><p>Kept <b>all</b> of &lt;b&gt;*x*&lt;/b&gt; in __init__.py"
    for source in (markdown, page):
        (text,) = texts(read(source), "summary")
        assert spans(text) == [Span("Kept "), Span("all", bold=True), Span(" of <b>*x*</b> in __init__.py")]


def test_json_holds_the_text_and_keeps_its_emphasis_apart():
    resume = read(NURSE.replace("Cut falls", "**Cut falls**"), "resume.md").resume
    exported = to_json_resume(resume)
    assert exported["work"][0]["highlights"][1] == "Cut falls by a third with hourly rounds"
    assert fields(read(json.dumps(exported)).resume) == fields(resume)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.builds(Span, st.text("*a (.)界", min_size=1, max_size=6), st.booleans(), st.booleans()), max_size=4))
def test_marking_any_text_keeps_its_characters(parts):
    assert plain(marked(parts)) == "".join(part.text for part in parts)


def recoded(data, codes):
    """The same print, with other characters in its fonts' maps."""
    with pymupdf.open(stream=data) as document:
        for xref, *_ in document[0].get_fonts():
            lines = "".join(
                f"1 beginbfchar <{ord(old):02x}> <{ord(new):04x}> endbfchar\n" for old, new in codes.items()
            )
            document.update_object(table := document.get_new_xref(), "<<>>")
            document.update_stream(table, f"1 begincodespacerange <00> <ff> endcodespacerange\n{lines}".encode())
            document.xref_set_key(xref, "ToUnicode", f"{table} 0 R")
        return document.tobytes()


def printed(*bullet_lines, word_gap=None):
    canvas = Canvas(file := io.BytesIO())
    lines = [
        "Odile Marchetti",
        "odile@example.com",
        "EXPERIENCE",
        "Charge Nurse, Fernhill Hospital, 2017 - 2021",
        *bullet_lines,
    ]
    canvas.setFont("Helvetica", 10)
    for number, line in enumerate(lines):
        x = 50
        for word in line.split(" ") if word_gap else [line]:
            canvas.drawString(x, 780 - 14 * number, word)
            x += canvas.stringWidth(word) + (word_gap or 0)
    canvas.save()
    return file.getvalue()


def test_a_printed_hyphen_stays_however_it_is_coded():
    imported = read(recoded(printed("* Built an easy-to-use rota"), {"-": "\u00ad"}))
    assert (jobs(imported)[0][2:], texts(imported)) == (("2017", "2021"), ["Built an easy-to-use rota"])


@pytest.mark.parametrize(("end", "start", "word"), [("imple-", "mented", "implemented"), ("on-", "call", "on-call")])
def test_a_hyphen_at_the_end_of_a_line_stays_only_in_a_compound(end, start, word):
    assert texts(read(printed(f"* Planned the rota that the ward {end}", f"  {start} staff", word_gap=2.8))) == [
        f"Planned the rota that the ward {word} staff"
    ]


def test_narrow_spaces_part_words():
    assert texts(read(printed("* Taught tools like Epic to staff", word_gap=1.1))) == [
        "Taught tools like Epic to staff"
    ]


def test_digits_without_characters_are_read_from_the_picture():
    data = recoded(
        printed("* Led 12 nurses and cut falls by 35% in 6 months"), {d: chr(0xE000 + int(d)) for d in "0123456789"}
    )
    imported = read(data)
    assert (jobs(imported)[0][2:], texts(imported)) == (
        ("2017", "2021"),
        ["Led 12 nurses and cut falls by 35% in 6 months"],
    )
    assert "recognised" in imported.warnings[0]


def test_text_printed_sideways_is_reported():
    paper = one_job()
    paper.page.insert_text((20, 400), "Available from May", rotate=90)
    assert paper.read().unplaced == ["Available from May"]


def test_notices_name_lost_text_and_doubtful_names():
    lost, doubtful = read(DOUBTFUL).notices
    assert ("“Spreadsheet wrangling”" in lost, "“Quillfeather”" in doubtful, read(NURSE).notices) == (True, True, [])


def test_a_job_that_ended_up_as_a_bullet_is_marked():
    imported = read(
        NURSE.replace("- Triaged forty patients a day", "- Triaged patients\n- Aide, Oakum Clinic, 2012 - 2013")
    )
    assert [imported.sources[p.bullet.id, "text"].doubtful for p in imported.resume.passages("work")] == [False] * 3 + [
        True
    ]


_LINES = [
    *NURSE.splitlines(),
    *DOUBTFUL.splitlines(),
    *[
        "Larkmoor Insurance, Leeds",
        "Earlier roles: Clerk",
        "Duties:",
        "Zither | Quoits",
        "PROJECTS",
        "LICENSES",
        "GPA: 3.9",
    ],
    *[
        "Employer: Vireo",
        "3 years 2 months",
        "工作经历",
        "2013.10至今  青禾食品有限公司  总账会计",
        "Fluent",
        "- M.S. Botany, 2019",
    ],
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(_LINES), max_size=14))
def test_every_word_is_in_the_resume_or_is_reported(lines):
    source = "\n".join(["Ada Quill", "ada@example.com", *lines])
    imported = read(source)
    kept = " ".join([imported.resume.model_dump_json(), *(leftover.text for leftover in imported.leftovers)]).casefold()
    dates = {"mar", "present", "至今"}  # which are kept as numbers
    assert {word for word in re.findall(r"[^\W\d]+", source.casefold()) if word not in kept} <= dates


def test_rtf_and_odt_read_like_plain_text():
    head, body = NURSE.splitlines()[:2], NURSE.splitlines()[2:]
    rtf_lines = [line.replace("    ", r"\tab ") + r"\par " for line in head + body]
    rtf = r"{\rtf1\ansi{\header " + "".join(rtf_lines[:2]) + "}" + "".join(rtf_lines[2:]) + "}"
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text", "style"))
    top, rest = (
        "".join(f"<text:p>{line.replace('    ', '<text:tab/>')}</text:p>" for line in part) for part in (head, body)
    )
    odt = zipped(
        {
            "content.xml": f"<office:d {spaces}><office:body><office:text>{rest}</office:text></office:body>"
            "</office:d>",
            "styles.xml": f"<office:d {spaces}><style:header>{top}</style:header><style:footer><text:p>Page foot"
            "</text:p></style:footer></office:d>",
        }
    )
    assert fields(read(rtf).resume) == fields(read(odt).resume) == fields(read(NURSE).resume)
