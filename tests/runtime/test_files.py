import os

import pytest

from desktop.runtime.errors import UserError
from desktop.runtime.files import atomic_file, decode_text, is_private, read_bytes, remove, write_atomically

CHINESE = "负责病房日常护理工作，参与抢救危重患者三十余次，带教实习护士。"
WESTERN = "Zoë led the café’s “green” team – and cut waste by a third in her first year."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CHINESE, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gb18030")),
        *((WESTERN, encoding) for encoding in ("utf-8", "utf-16", "utf-16-le", "cp1252")),
    ],
)
def test_text_is_read_in_the_encodings_that_users_save(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(UserError, match="gone"):
        read_bytes(tmp_path / "gone.pdf")


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(28, "No space"), UserError), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, failure, raised):
    path = tmp_path / "resume.pdf"
    write_atomically(path, b"old")

    def write_half():
        with atomic_file(path) as file:
            file.write(b"ne")
            raise failure

    with pytest.raises(raised):
        write_half()
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.parametrize("target", ["missing/resume.pdf", "folder"])
def test_a_place_that_cannot_take_a_file_is_explained(tmp_path, target):
    (tmp_path / "folder").mkdir()
    with pytest.raises(UserError, match="Cannot write"):
        write_atomically(tmp_path / target, b"new")
    assert [path.name for path in tmp_path.rglob("*")] == ["folder"]


def test_a_private_file_is_its_owners_alone(tmp_path):
    with atomic_file(tmp_path / "all.zip", private=True) as file:
        file.write(b"data")
    assert is_private(tmp_path / "all.zip")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_removing_a_link_spares_what_it_points_to(tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents" / "thesis").touch()
    (tmp_path / "link").symlink_to(tmp_path / "documents")
    remove(tmp_path / "link")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["documents", "thesis"]
