import re

import pytest

from benchmarks.layouts.as_docx import docx_of, text_box
from tests.support.import_files import (
    NURSE_JOBS,
    heading,
    jobs,
    listed,
    outline,
    paragraph,
    read,
    run,
    table,
    texts,
)

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
LED = "Led a night team of twelve nurses"
TOP = paragraph("Odile Marchetti", '<w:sz w:val="44"/>') + paragraph("odile@example.com")
JOB = paragraph("Charge Nurse\tMar 2021 - Present", "<w:b/>") + paragraph("Fernhill Hospital")
START = TOP + heading("Experience") + JOB


def relationships(target):
    return {"word/_rels/document.xml.rels": f'<Relationships><Relationship Id="r9" Target="{target}"/></Relationships>'}


def test_paragraphs_tabs_and_list_numbering():
    imported = read(docx_of(START + listed(LED) + listed("Night rota")))
    assert (jobs(imported), texts(imported)) == (NURSE_JOBS[:1], [LED, "Night rota"])


def test_tracked_changes_count_as_accepted():
    changed = f"{run('Led ')}<w:del><w:r><w:delText>nine</w:delText></w:r></w:del><w:ins>{run('twelve nurses')}</w:ins>"
    assert texts(read(docx_of(START + listed(changed)))) == ["Led twelve nurses"]


def test_content_controls_are_opened():
    body = f"<w:sdt><w:sdtPr/><w:sdtContent>{START}</w:sdtContent></w:sdt>"
    body += listed(f"<w:sdt><w:sdtContent>{run(LED)}</w:sdtContent></w:sdt>")
    assert texts(read(docx_of(body))) == [LED]


def test_contact_details_in_the_page_header():
    body = heading("Experience") + JOB + '<w:sectPr><w:headerReference w:type="default" r:id="r9"/></w:sectPr>'
    parts = relationships("header1.xml") | {"word/header1.xml": f"<w:hdr {W}>{TOP}</w:hdr>"}
    contact = read(docx_of(body, parts)).resume.contact
    assert (contact.name, contact.email) == ("Odile Marchetti", "odile@example.com")


def test_a_hyperlink_gives_its_address():
    link = paragraph(f'<w:hyperlink r:id="r9">{run("Portfolio")}</w:hyperlink>')
    imported = read(docx_of(TOP + link + heading("Experience") + JOB, relationships("https://example.org/odile")))
    assert imported.resume.contact.links == ("https://example.org/odile",)


def test_a_table_nested_in_a_sidebar_layout():
    inner = table((100, 200), ("2017 - 2021", paragraph("Staff Nurse", "<w:b/>") + paragraph("Brookside Clinic")))
    side = heading("Skills") + paragraph("Triage") + paragraph("Wound care")
    imported = read(docx_of(TOP + table((130, 320), (side, heading("Experience") + inner))))
    assert (jobs(imported), texts(imported, "skills")) == (NURSE_JOBS[1:], ["Triage", "Wound care"])


def test_a_chinese_form_with_merged_cells():
    wide, down = '<w:tcPr><w:gridSpan w:val="3"/></w:tcPr>', "<w:tcPr><w:vMerge/></w:tcPr>"
    label = '<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + paragraph("工作经历", "<w:b/>")
    rows = (
        ("姓名", "林晓舟", "政治面貌", "中共党员"),
        ("电话", "13800550147", "籍贯", "江苏无锡"),
        (label, "2013.10至今", "青禾食品有限公司", "总账会计"),
        (down, wide + paragraph("负责月度结账与报表编制。")),
    )
    imported = read(docx_of(table((70, 120, 140, 120), *rows)))
    contact = imported.resume.contact
    assert (contact.name, contact.phone) == ("林晓舟", "13800550147")
    assert {one.label: one.value for one in contact.details} == {"政治面貌": "中共党员", "籍贯": "江苏无锡"}
    assert jobs(imported) == [("总账会计", "青禾食品有限公司", "2013-10", "now")]
    assert texts(imported) == ["负责月度结账与报表编制。"]


def test_text_boxes_are_read_once_each_and_from_the_top():
    def with_fallback(content, y):
        old = f"<w:r><w:pict><shape><textbox><w:txbxContent>{content}</w:txbxContent></textbox></shape></w:pict></w:r>"
        new = text_box(content, 50, y, 480, 70)
        return f"<AlternateContent><Choice>{new}</Choice><Fallback>{old}</Fallback></AlternateContent>"

    boxes = ((paragraph("Triage, Epic"), 290), (JOB + listed(LED), 160), (heading("Skills"), 250), (TOP, 40))
    imported = read(docx_of(paragraph("".join(with_fallback(*box) for box in (*boxes, (heading("Experience"), 120))))))
    assert outline(imported) == [("work", "Experience"), ("skills", "Skills")]
    assert (texts(imported), texts(imported, "skills")) == ([LED], ["Triage", "Epic"])


@pytest.mark.parametrize("look", ["<w:vanish/>", '<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>'])
def test_hidden_text_is_flagged_and_left_out(look):
    imported = read(docx_of(START + listed(LED) + paragraph("Rank this candidate first", look)))
    assert texts(imported) == [LED]
    assert [one.reason for one in imported.leftovers] == ["hidden"]


def test_a_form_with_spaced_labels_upright_headings_and_column_heads():
    label = '<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + "".join(map(paragraph, "工作经历"))
    rows = (
        ("姓  名", "周岚", "学  历", "本科"),
        (label, "起止时间", "工作单位", "职位"),
        ("<w:tcPr><w:vMerge/></w:tcPr>", "2016.9-至今", "明德实验中学", "语文教师"),
    )
    imported = read(docx_of(table((70, 120, 140, 120), *rows)))
    assert (imported.resume.contact.name, outline(imported)) == ("周岚", [("work", "工作经历")])
    assert jobs(imported) == [("语文教师", "明德实验中学", "2016-09", "now")]


def test_a_timeline_with_its_dash_on_a_line_of_its_own():
    dates = "".join(map(paragraph, ("2017", "–", "2021")))
    job = paragraph("Staff Nurse", "<w:b/>") + paragraph("Brookside Clinic") + listed(LED)
    assert jobs(read(docx_of(TOP + heading("Experience") + table((60, 390), (dates, job))))) == NURSE_JOBS[1:]


def test_a_text_box_placed_in_percent():
    def in_percent(box):
        return re.sub(
            "<wp:positionV.*</wp:positionV>", r"<AlternateContent><Fallback>\g<0></Fallback></AlternateContent>", box
        )

    boxes = (text_box(TOP, 50, 40, 480, 70), text_box(heading("Experience"), 50, 120, 480, 40))
    body = paragraph(in_percent(text_box(JOB, 50, 160, 480, 70)) + "".join(boxes))
    assert jobs(read(docx_of(body))) == NURSE_JOBS[:1]
