import errno
import os
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathvalidate import validate_filename

from desktop.domain.posting import Posting
from desktop.domain.resume import Contact, Resume
from desktop.exporters.document import Document, Paragraph
from desktop.exporters.file_names import file_stem
from desktop.exporters.template import with_template
from desktop.runtime.errors import UserError
from desktop.services.exports import Order
from tests.support.export_resumes import chinese_resume, english_resume, short_resume

POSTING = Posting(text="", company="O'Neil & Sons, Inc.", title="Nurse (ICU/CCU)")


@pytest.mark.parametrize(
    ("pattern", "resume", "posting", "name"),
    [
        ("{name}-{company}-{role}", english_resume(), POSTING, "Imogen-Varga-ONeil-&-Sons-Inc-Nurse-ICU-CCU.pdf"),
        ("{company}_{Name} ({role}).PDF", english_resume(), None, "Imogen-Varga.pdf"),
        (
            "{姓名}-{学校}-{岗位}",
            chinese_resume(),
            Posting(text="", title="财务主管"),
            "沈若溪-临江财经大学-财务主管.pdf",
        ),
        ("../{name}: CV?", short_resume(), None, "Ada-Quill- CV.pdf"),
        ("{name}", Resume(), None, "Resume.pdf"),
    ],
)
def test_file_names_follow_the_pattern(services, pattern, resume, posting, name):
    services.settings.set("file_name_pattern", pattern)
    assert services.exports.file_name(resume, posting, "pdf") == name


def test_an_unknown_place_in_the_pattern_is_refused(services):
    with pytest.raises(UserError, match=r"\{firm\} is not one of \{name\}"):
        services.settings.set("file_name_pattern", "{name}-{firm}")


@given(
    st.one_of(st.text(), st.sampled_from(["CON", "nul", "com1", "..", "名" * 300])),
    st.text(st.characters(exclude_characters="{}")),
)
def test_every_name_is_valid_on_every_system(name, literal):
    resume = Resume.model_construct(contact=Contact.model_construct(name=name))
    stem = file_stem(f"{{name}}{literal}", resume, None, date(2026, 1, 5))
    validate_filename(f"{stem}.docx", platform="universal")
    assert not stem.startswith(".")


@pytest.mark.parametrize(("step", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EACCES)])
def test_a_full_disk_or_a_locked_file_leaves_the_old_file(services, tmp_path, monkeypatch, step, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    exports, path = services.exports, tmp_path / "out" / "cv.txt"
    path.parent.mkdir()
    path.write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr(os, step, refuse)
        with pytest.raises(UserError, match=os.strerror(code)):
            exports.export(short_resume(), path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_files_that_belong_together_get_the_same_number(services, tmp_path):
    letter = Document("Application", (Paragraph("尊敬的招聘经理："),), letterhead=True)
    files = services.exports.prepare(Order(chinese_resume(), ("json",), letter))
    (tmp_path / "沈若溪-求职信.pdf").touch()
    written = services.exports.write(files, tmp_path, "沈若溪.pdf")
    assert [file.path.name for file in written] == ["沈若溪-2.json", "沈若溪-2-求职信.pdf"]


def test_a_strategy_s_template_yields_to_the_user_s_own(services):
    services.settings.set("employers", [{"name": "Sons", "template": "classic"}])
    resumes = (short_resume(), with_template(short_resume(), "plain"))
    assert [services.exports.styled_for(each, POSTING).design.template for each in resumes] == ["classic", "plain"]
