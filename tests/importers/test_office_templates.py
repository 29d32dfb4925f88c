import pytest

from benchmarks.layouts.as_docx import docx_of
from benchmarks.layouts.samples import facts
from tests.support.import_files import Paper, one_job, read, texts
from tests.support.office_templates import TEMPLATES, word_floating


@pytest.mark.parametrize("template", [template for template in TEMPLATES if template is not word_floating])
def test_a_downloaded_template_is_read_in_full(template):
    assert facts(read(docx_of(template())).resume) == facts(TEMPLATES[template])


def test_a_name_typed_with_spaces_between_its_letters():
    assert read(docx_of(word_floating())).resume.contact.name.casefold() == "maren oduya"


def test_numbered_chinese_lines_that_wrap_in_a_narrow_cell():
    paper = Paper().top().heading(50, 120, "工作经历")
    paper.write(50, 140, "2021.07-2024.03").write(170, 140, "云杉连锁药房").write(290, 140, "店长")
    paper.write(430, 140, "1、建立效期预警台账，药\n品报损率下降三成。\n2、办公用品采购及固定资\n产盘点")
    assert texts(paper.read()) == ["建立效期预警台账，药品报损率下降三成。", "办公用品采购及固定资产盘点"]


def test_the_last_part_of_a_line_runs_on():
    line = "Bachelor of Arts in Communications and Media Studies • September 2014 - June 2018 • Jasper\nHill University"
    imported = one_job().heading(50, 200, "Education").write(50, 220, line, size=11.5).read()
    assert [entry.organization for entry in imported.resume.entries("education")] == ["Jasper Hill University"]
