import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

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


@given(st.text("★☆➤●\uf0b7\u200b\xa0éü’李明aA1-", min_size=1))
def test_valid_utf8_is_never_taken_for_another_encoding(label):
    text = json.dumps({"basics": {"label": label}}, ensure_ascii=False)
    assert decode_text(text.encode()) == text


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


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o444])
def test_a_replaced_file_keeps_its_permissions(tmp_path, mode):
    (path := tmp_path / "cv.pdf").touch()
    path.chmod(mode)
    write_atomically(path, b"new")
    assert (path.stat().st_mode & 0o777, path.read_bytes()) == (mode, b"new")


def test_the_next_write_clears_what_a_killed_one_left_but_not_one_in_progress(tmp_path):
    killed = "import os, sys, pathlib; from desktop.runtime.files import atomic_file\n"
    killed += "with atomic_file(pathlib.Path(sys.argv[1])): os._exit(9)"
    subprocess.run([sys.executable, "-c", killed, tmp_path / "a.pdf"], check=False)
    assert len(list(tmp_path.iterdir())) == 1
    (tmp_path / "film.part").touch()
    with atomic_file(tmp_path / "b.pdf"):
        write_atomically(tmp_path / "c.pdf", b"")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.pdf", "c.pdf", "film.part"]
