import io
import shutil
import zipfile
from functools import cache

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.layouts.as_docx import docx_of
from benchmarks.originals import round_trip, said, tailored
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.original import Original
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.tree import item_text, places
from desktop.exporters.formats import render
from desktop.exporters.original import office
from desktop.exporters.original.write import preview_original, render_original, write_into
from desktop.runtime.errors import UserError
from desktop.text.normalize import letters
from tests.support import office_templates as designs
from tests.support.edited_resumes import edited
from tests.support.export_resumes import english_resume
from tests.support.import_files import heading, listed, paragraph, read, run

TOP = designs.big("Ada Quill", 22) + paragraph("ada@example.com") + heading("Experience")
JOB = paragraph("Charge Nurse, Harbor General Hospital\tMar 2021 – Present", "<w:b/>")
NO_PLACE = {designs.chinese_form: "Headline", designs.word_floating: "Summary", designs.wps_sidebar: "个人简介"}
needs_office = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


@cache
def original_of(body):
    data = docx_of(body)
    return Original(data=data, resume=read(data).resume)


def changed(original, text, field, value):
    item_id = next(key for key, place in places(original.resume).items() if item_text(place.item).startswith(text))
    return apply_edits(original.resume, [SetField(item_id=item_id, field=field, value=value)])


def everything_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "".join(name + archive.read(name).decode(errors="ignore") for name in archive.namelist())


@pytest.mark.parametrize("design", designs.TEMPLATES)
def test_every_tailored_change_imports_back_or_is_named(design):
    wanted, written, again = round_trip(docx_of(design()))
    if design in NO_PLACE:
        (warning,) = written.warnings
        assert NO_PLACE[design] in warning
    else:
        assert (written.warnings, said(again)) == ((), said(wanted))


def test_a_file_with_styles_and_real_lists_imports_back():
    wanted, written, again = round_trip(render(english_resume(), "docx").data)
    assert (written.warnings, said(again)) == ((), said(wanted))


@settings(max_examples=30, deadline=None)
@given(st.sampled_from(list(designs.TEMPLATES)), st.data())
def test_no_edit_is_dropped_in_silence(design, data):
    original = original_of(design())
    resume = data.draw(edited(original.resume, "typed"))
    written = write_into(resume, original)
    before, after = ({letters(p.bullet.text) for p in each.visible().passages()} for each in (original.resume, resume))
    assert written.warnings or {text for text in before | after if text in letters(written.text)} >= after
    assert written.warnings or not any(text in letters(written.text) for text in before - after)
    assert docx.Document(io.BytesIO(written.data)).element.xpath("//w:tc[not(w:p)] | //w:tbl[not(w:tr)]") == []


def test_only_the_changed_words_are_touched_and_each_keeps_its_formatting():
    bullet = listed(run("Cut ") + run("falls", "<w:u/>") + run(" by ") + run("38%", '<w:color w:val="FF0000"/>'))
    original = original_of(TOP + JOB + bullet)
    written = write_into(changed(original, "Cut", "text", "Cut injuries by 38% **in a year**"), original)
    runs = docx.Document(io.BytesIO(written.data)).paragraphs[-1].runs
    assert [each.text for each in runs if each.element.xpath("w:rPr/w:u")] == ["injuries"]
    assert [each.text for each in runs if each.bold] == ["in a year"]
    assert next(str(each.font.color.rgb) for each in runs if "38%" in each.text) == "FF0000"


def test_hidden_text_comments_and_tracked_changes_stay_behind():
    document = docx.Document()
    for text in ("Ada Quill", "ada@example.com", "Experience", "Charge Nurse, Harbor General Hospital, 2021 – 2024"):
        document.add_paragraph(text, "Heading 1" if text == "Experience" else None)
    bullet = document.add_paragraph("Led a night team", "List Bullet")
    document.add_comment(bullet.runs, "SECRET doubt", author="SECRET coach")
    bullet.add_run(" SECRET keywords").font.hidden = True
    for kind, inner in (
        ("del", "<w:delText> SECRET badly</w:delText>"),
        ("ins", "<w:t xml:space='preserve'> well</w:t>"),
    ):
        change = f"<w:{kind} {docx.oxml.ns.nsdecls('w')} w:id='9' w:author='SECRET'><w:r>{inner}</w:r></w:{kind}>"
        bullet._p.append(docx.oxml.parse_xml(change))
    document.save(saved := io.BytesIO())
    resume = read(saved.getvalue()).resume
    written = write_into(resume, Original(data=saved.getvalue(), resume=resume))
    assert "SECRET" not in everything_in(written.data)
    assert docx.Document(io.BytesIO(written.data)).paragraphs[-1].text == "Led a night team well"


def test_typed_numbers_count_on_under_each_subheading():
    duties, results = ("排班管理", "库存盘点", "员工培训"), ("销售额增长两成", "报损率下降三成")
    job = Entry(title="店长", bullets=tuple(Bullet(text=text) for text in duties + results))
    resume = Resume(sections=(Section(kind="work", entries=(job,)),))
    body = paragraph("店长") + designs.numbered(duties) + paragraph("工作成果") + designs.numbered(results)
    wanted = job.replace(bullets=tuple(job.bullets[n] for n in (4, 2, 1, 3)))
    written = write_into(
        resume.replace(sections=(resume.sections[0].replace(entries=(wanted,)),)),
        Original(data=docx_of(body), resume=resume),
    )
    assert written.text == "店长\n1、员工培训\n2、库存盘点\n工作成果\n1、报损率下降三成\n2、销售额增长两成\n"
    assert "Change the order under “店长”" in written.warnings[0]


@pytest.mark.parametrize(("hidden", "kept"), [("Charge Nurse", "Staff Nurse"), ("Staff Nurse", "Charge Nurse")])
def test_an_employer_above_two_roles_outlives_either(hidden, kept):
    roles = tuple(Entry(title=title, organization="Harbor General") for title in ("Charge Nurse", "Staff Nurse"))
    resume = Resume(contact=Contact(name="Ada"), sections=(Section(kind="work", entries=roles),))
    original = Original(
        data=docx_of(designs.lines("Ada", "Harbor General", "Charge Nurse", "Staff Nurse")), resume=resume
    )
    written = write_into(changed(original, hidden, "hidden", True), original)
    assert (written.text, written.warnings) == (f"Ada\nHarbor General\n{kept}\n", ())


@pytest.mark.parametrize("design", [designs.wps_sidebar, designs.chinese_labels])
def test_a_headline_gets_one_label(design):
    original = original_of(design())
    written = write_into(changed(original, "顾清和", "headline", "求职意向：运营专员"), original)
    assert "求职意向：运营专员" in written.text.splitlines()


def test_a_section_that_is_spread_over_text_boxes_is_hidden_whole():
    original = original_of(designs.wps_sidebar())
    written = write_into(changed(original, "教育背景", "hidden", True), original)
    assert written.warnings == ()
    assert not any(text in written.text for text in ("Education", "临江理工大学", "2014"))


def test_without_an_office_program_the_word_file_comes_with_a_warning(monkeypatch):
    monkeypatch.setattr(office, "_command", list)
    original = original_of(TOP + JOB + listed("Led a team") + listed("Cut falls"))
    (warning,) = render_original(tailored(original.resume), original, "docx").warnings
    assert "not counted" in warning
    assert "has grown" in warning
    with pytest.raises(UserError, match="LibreOffice or Word"):
        render_original(original.resume, original, "pdf")


@needs_office
def test_the_preview_counts_pages_and_finds_items():
    original = original_of(TOP + JOB + listed("Led a team") + listed("Cut falls"))
    resume = changed(original, "Cut", "text", "Cut falls on the ward. " * 300)
    preview = preview_original(resume, original)
    assert preview.pages > 1
    assert "instead of 1" in preview.warnings[0]
    assert next(resume.passages()).bullet.id in {box.item_id for box in preview.boxes}
