import pytest

from tests.support.import_files import DOUBTFUL, NURSE, NURSE_JOBS, fields, jobs, outline, read, texts

CHINESE = """\
林晓舟
求职意向：财务主管
电话：13800550147  邮箱：lin@example.com
政治面貌：中共党员  籍贯：江苏无锡
工作经历
2013.10至今  青禾食品有限公司  总账会计
1、负责月度结账与报表编制；
2、培训新员工十四名。
校园经历
2010.09-2011.06  江州大学学生会  宣传部长
"""
MARKDOWN = """\
# Odile Marchetti, RN, BSN
<odile@example.com> | (503) 555-0142 | Salem, OR

## Experience
### Charge Nurse, Fernhill Hospital
_Mar 2021 - Present_
* Led a night team of twelve nurses on a cardiac unit
* Cut falls by a third with hourly rounds

### Staff Nurse, Brookside Clinic
_2017 - 2021_
* Triaged forty patients a day

Education
---------
**Bachelor of Science in Nursing**, Cascade State University, 2013 - 2017

## Skills
`Triage`, `Wound care`, `Epic`
"""


def test_a_plain_resume():
    imported = read(NURSE)
    contact = imported.resume.contact
    assert (contact.name, contact.credentials, contact.location) == ("Odile Marchetti", "RN, BSN", "Salem, OR")
    assert jobs(imported) == NURSE_JOBS
    assert jobs(imported, "education") == [
        ("Bachelor of Science in Nursing", "Cascade State University", "2013", "2017")
    ]
    assert (texts(imported, "skills"), imported.leftovers) == (["Triage", "Wound care", "Epic"], ())


def test_chinese_fields_and_sections():
    imported = read(CHINESE)
    contact = imported.resume.contact
    assert (imported.resume.language, contact.name, contact.headline) == ("zh", "林晓舟", "财务主管")
    assert [detail.label for detail in contact.details] == ["政治面貌", "籍贯"]
    assert outline(imported) == [("work", "工作经历"), ("custom", "校园经历")]
    assert jobs(imported) == [("总账会计", "青禾食品有限公司", "2013-10", "now")]
    assert texts(imported) == ["负责月度结账与报表编制；", "培训新员工十四名。"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "legacy"])
@pytest.mark.parametrize(
    ("text", "legacy"),
    [(NURSE.replace("Odile", "Zoë").replace(" - ", " – "), "cp1252"), (CHINESE, "gbk")],
    ids=["en", "zh"],
)
def test_encodings_and_line_ends_make_no_difference(text, legacy, encoding):
    saved = text.replace("\n", "\r\n").encode(legacy if encoding == "legacy" else encoding)
    assert fields(read(saved).resume) == fields(read(text).resume)


@pytest.mark.parametrize("mark", ["• ", "* ", "•\t", "  o ", "1. ", "– ", "\uf0b7 "])
def test_bullet_marks_make_no_difference(mark):
    assert fields(read(NURSE.replace("\n- ", f"\n{mark}")).resume) == fields(read(NURSE).resume)


def test_what_a_chat_or_a_terminal_adds_is_no_text():
    assert fields(read(f"```text\n\x1b[32m{NURSE}\x1b[0m```\n").resume) == fields(read(NURSE).resume)


def test_markdown_reads_like_plain_text():
    assert fields(read(MARKDOWN).resume) == fields(read(NURSE).resume)


def test_a_web_page_is_read_without_its_scripts():
    page = "<html><script>track()</script><h1>Odile Marchetti</h1><h2>Skills</h2><ul><li>Triage<li>Epic</ul></html>"
    imported = read(page)
    assert (imported.resume.contact.name, texts(imported, "skills")) == ("Odile Marchetti", ["Triage", "Epic"])


def test_a_guess_is_marked_and_text_without_a_place_is_kept():
    imported = read(DOUBTFUL)
    assert imported.sources[next(imported.resume.entries("work")).id, "title"].doubtful
    assert [(one.text, one.reason) for one in imported.leftovers] == [("Spreadsheet wrangling", "unplaced")]
