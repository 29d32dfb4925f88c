"""No command writes over one of its inputs."""

import os

import pytest

COMMANDS = [
    ("export", "FILE"),
    ("tailor", "FILE", "posting.txt"),
    ("tailor", "resume.txt", "FILE"),
    ("tailor", "resume.txt", "posting.txt", "--model", "FILE"),
    ("interview", "FILE", "posting.txt"),
    ("applications", "--import", "FILE"),
]


@pytest.fixture
def original(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cv.docx").write_bytes(b"original")
    return tmp_path / "cv.docx"


@pytest.mark.parametrize("command", COMMANDS)
def test_an_input_is_refused_as_the_output(cli, original, command):
    status, _, message = cli(*(word.replace("FILE", "cv.docx") for word in command), "-o", original)
    assert (status, "would replace the original" in message, original.read_bytes()) == (1, True, b"original")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize(("source", "out"), [("cv.docx", "other.docx"), ("other.docx", "cv.docx")])
def test_a_link_to_an_input_is_the_same_file(cli, original, link, source, out):
    link(original, "other.docx")
    assert "would replace the original" in cli("export", source, "-o", out)[2]


def test_another_case_is_refused_exactly_where_the_disk_ignores_case(cli, original):
    is_same_file = original.with_name("CV.docx").exists()
    assert ("would replace the original" in cli("export", "cv.docx", "-o", "CV.docx")[2]) == is_same_file
