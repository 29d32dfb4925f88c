import io
import random

import pymupdf
import pytest
from PIL import Image

from benchmarks.layouts.as_docx import docx_of
from desktop.importers import limits
from desktop.runtime.errors import UserError
from tests.support.import_files import NURSE, Paper, jobs, one_job, paragraph, read, zipped

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def picture():
    saved = io.BytesIO()
    Image.effect_noise((200, 200), 50).save(saved, "PNG")
    return saved.getvalue()


def many_pages():
    paper = one_job()
    for _ in range(limits.PAGES):
        paper.turn()
    return paper.data()


BAD = {
    "empty.pdf": (lambda: b"", "empty"),
    "spaces.txt": (lambda: b" \r\n\t", "empty"),
    "blank.pdf": (lambda: Paper().data(), "no text"),
    "blank.docx": (lambda: docx_of("<w:p/>"), "no text"),
    "half.pdf": (lambda: one_job().data()[:-900], "damaged"),
    "half.docx": (lambda: docx_of(paragraph("Odile"))[:300], "damaged"),
    "half.png": (lambda: picture()[:900], "damaged"),
    "broken.docx": (lambda: docx_of("<w:p>"), "damaged"),
    "words.pdf": (lambda: b"Sign in to download this file", "not really a PDF"),
    "locked.pdf": (lambda: one_job().data(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="x"), "password"),
    "locked.docx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "old.doc": (lambda: OLD_OFFICE, "damaged"),
    "empty.rtf": (lambda: b"{\\rtf1 }", "no text"),
    "apple.pages": (lambda: zipped({"Index/Document.iwa": ""}), "Export To, PDF"),
    "open.odt": (lambda: zipped({"content.xml": ""}), "damaged"),
    "sheet.xlsx": (lambda: zipped({"xl/workbook.xml": ""}), "Spreadsheets"),
    "other.zip": (lambda: zipped({"cv.txt": NURSE}), "Unpack it"),
    "phone.heic": (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "damaged"),
    "noise.bin": (lambda: random.Random(1).randbytes(2000), "not a kind of file"),
    "comma.json": (lambda: '{"basics":\n{"name" "Odile"}}', "line 2"),
    "quote.json": (lambda: '{"basics":\n{"name": "Odile}\n}', "line 2 that is not closed"),
    "package.json": (lambda: '{"version": "1.0"}', "not a JSON Resume"),
    "deep.json": (lambda: "[" * 100_000, "not a JSON Resume"),
    "list.txt": (lambda: "milk\neggs\n", "No resume was found"),
    "book.pdf": (many_pages, "101 pages and the limit is 100"),
    "book.txt": (lambda: "word " * 100_001, "longer than 500000 characters"),
    "huge.pdf": (lambda: bytes(limits.FILE_BYTES + 1), "larger than 50 MB"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(name):
    make, cause = BAD[name]
    with pytest.raises(UserError, match=cause):
        read(make(), name)


@pytest.mark.parametrize(
    ("limit", "data", "cause"),
    [("UNPACKED_BYTES", zipped({"word/document.xml": bytes(5000)}), "unpacks"), ("PIXELS", picture(), "megapixels")],
    ids=["unpacked", "pixels"],
)
def test_what_grows_when_opened_is_refused_first(monkeypatch, limit, data, cause):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(UserError, match=cause):
        read(data)


def test_content_decides_and_not_the_name():
    assert jobs(read(one_job().data(), "resume.docx")) == jobs(one_job().read()) != []


def test_a_pdf_that_only_forbids_editing_is_read():
    assert jobs(read(one_job().data(encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="x", permissions=0)))
