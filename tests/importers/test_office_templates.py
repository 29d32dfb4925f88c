import pytest

from benchmarks.layouts.as_docx import docx_of
from benchmarks.layouts.samples import facts
from tests.support.import_files import read
from tests.support.office_templates import TEMPLATES, word_floating


@pytest.mark.parametrize("template", [template for template in TEMPLATES if template is not word_floating])
def test_a_downloaded_template_is_read_in_full(template):
    assert facts(read(docx_of(template())).resume) == facts(TEMPLATES[template])


def test_a_name_typed_with_spaces_between_its_letters():
    assert read(docx_of(word_floating())).resume.contact.name.casefold() == "maren oduya"
