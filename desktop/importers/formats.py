"""What kind of file this is. Its content decides, since names are often wrong."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from desktop.importers import limits
from desktop.importers.result import Format
from desktop.runtime.errors import UserError
from desktop.runtime.files import decode_text
from desktop.runtime.i18n import tr

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*")
_MOST_CONTROL_CODES = 0.01
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BINARY_SUFFIXES = {".pdf", ".docx", ".png", ".jpg", ".jpeg", ".zip", ".odt", ".heic"}
# What a terminal and a chat assistant put around text that is copied from them.
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCED = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
_COMMENTS = r"(?:\s|//.*|/\*(?s:.*?)\*/)*+"
_JSON_OPENING = re.compile(rf"""{_COMMENTS}\{{{_COMMENTS}(?:["']|[$\w]+ ?:)""")


def detect(data: bytes, name: str) -> Format:
    limits.check_file_size(len(data))
    suffix = PurePath(name).suffix.lower()
    if not data.strip():
        raise UserError(tr("The file is empty. Choose another one."))
    if re.search(rb"%PDF-\d", data[:1024]):
        return "pdf"
    if data.startswith(_PICTURES) or data[8:12] == b"WEBP" or data[4:11] in {b"ftyphei", b"ftypmif"}:
        return "image"
    if data.startswith(b"PK\x03\x04"):
        return _zipped_format(data)
    if data.startswith(_OLD_OFFICE):
        return _old_office_format(data)
    if data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        return "rtf"
    if suffix in _BINARY_SUFFIXES:
        raise UserError(
            tr("This file is damaged or is not really a {kind} file. Export it again.", kind=suffix[1:].upper())
        )
    text = text_of(data).lstrip()
    if suffix == ".json" or _JSON_OPENING.match(text):
        return "json"
    is_page = suffix in {".html", ".htm"} or re.match(r"(?i)<(?:!doctype html|html)", text)
    return "html" if is_page else "markdown" if suffix in {".md", ".markdown"} else "text"


def text_of(data: bytes) -> str:
    text = decode_text(data)
    if text is None or len(re.findall(r"[\x00-\x08\x0e-\x19]", text)) > _MOST_CONTROL_CODES * len(text):
        raise UserError(tr("This is not a kind of file that can be read. Use PDF, DOCX, text, JSON, PNG or JPEG."))
    text = _COLOUR_CODE.sub("", text.lstrip("\ufeff"))
    return fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text


@contextmanager
def open_archive(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check_unpacked_size(sum(member.file_size for member in archive.infolist()))
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise UserError(tr("This file is encrypted with a password. Save a copy without one and import that."))
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, UnicodeDecodeError) as error:
        raise UserError(tr("This file is damaged or incomplete. Download or save it again.")) from error


def _zipped_format(data: bytes) -> Format:
    with open_archive(data) as archive:
        names = archive.namelist()
    if any(name.startswith("word/") for name in names):
        return "docx"
    if any(PurePath(name).name.lower() in {"profile.csv", "positions.csv"} for name in names):
        return "linkedin"
    if any(name.endswith(".iwa") or name == "index.xml" for name in names):
        raise UserError(tr("Pages files cannot be read. In Pages, choose File, Export To, PDF, and import that."))
    if "content.xml" in names:
        return "odt"
    if any(name.startswith(("xl/", "ppt/")) for name in names):
        raise UserError(tr("Spreadsheets and slides cannot be read. Export the resume as a PDF and import that."))
    raise UserError(tr("This ZIP file is not a LinkedIn data export. Unpack it and import the resume inside."))


def _old_office_format(data: bytes) -> Format:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise UserError(tr("This file is encrypted with a password. Save a copy without one and import that."))
    return "doc"
