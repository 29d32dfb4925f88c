"""Finding the table in a CSV file or a workbook: its separator, its heading row and its records."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from desktop.exporters.tracker import unguarded
from desktop.importers.formats import open_archive
from desktop.importers.tracker.words import column_named
from desktop.runtime.errors import UserError
from desktop.runtime.files import decode_text
from desktop.runtime.i18n import tr
from desktop.text.normalize import without_controls

MOST_BYTES = 50_000_000
MOST_ROWS = 10_000
_SEPARATORS = ",;\t|，"
_HEADING_WITHIN = 30
_LONGEST_HEADING_ROW = 4_000
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Cell(NamedTuple):
    heading: str
    column: str | None
    text: str


class Record(NamedTuple):
    row: int  # as a spreadsheet numbers it
    cells: list[Cell]  # those that are not empty
    overflows: bool  # it has more cells than there are headings


class _Headings(NamedTuple):
    separator: str
    row: int
    known: int  # how many of the columns are


def read_records(data: bytes) -> list[Record]:
    """Of a workbook, those of every sheet that names a company or a role and one more known column."""
    if not data.strip():
        raise UserError(tr("The file is empty. Save it again from your spreadsheet."))
    if len(data) > MOST_BYTES:
        raise UserError(tr("The file is over {limit} MB. Split it and import each part.", limit=MOST_BYTES // 10**6))
    texts = _sheets_as_csv(data) if data.startswith(_WORKBOOK_STARTS) else [_text(data)]
    tables = [(text, found) for text in texts if (found := _find_headings(text))]
    if not tables:
        raise UserError(tr("No row names a Company or a Role column. Add a row of headings and save the file again."))
    tables = [(text, found) for text, found in tables if found.known > 1] or tables[:1]
    records = [record for text, found in tables for record in _records(text, found)]
    if len(records) > MOST_ROWS:
        raise UserError(tr("The file has over {limit} rows. Split it and import each part.", limit=f"{MOST_ROWS:,}"))
    return records


def _records(text: str, found: _Headings) -> Iterator[Record]:
    rows = islice(enumerate(_rows(text, found.separator), 1), found.row, None)
    headings = [heading.strip() for heading in next(rows)[1]]
    columns = [column_named(heading) for heading in headings]
    for number, row in rows:
        cells = [unicodedata.normalize("NFC", cell).replace("\u00a0", " ").strip() for cell in row]
        if any(map(str.isalnum, "".join(cells))) and cells != headings:
            filled = [Cell(h or "", c, unguarded(cell)) for h, c, cell in zip_longest(headings, columns, cells) if cell]
            yield Record(number, filled, any(cells[len(headings) :]))


def _sheets_as_csv(data: bytes) -> list[str]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if data.startswith(b"PK"):
        with open_archive(data):
            pass  # which checks what it unpacks to
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names]
    except CalamineError as error:
        raise UserError(tr("This workbook is damaged or has a password. Save it again as XLSX or CSV.")) from error
    files = [io.StringIO() for _ in sheets]
    for file, rows in zip(files, sheets, strict=True):
        csv.writer(file).writerows(
            [f"{cell:.15g}" if isinstance(cell, float) else cell for cell in row] for row in rows
        )
    return [file.getvalue() for file in files]


def _text(data: bytes) -> str:
    text = decode_text(data)
    if text is None:
        raise UserError(tr("This file is not text. In your spreadsheet, save it as “CSV UTF-8”."))
    return without_controls(text.lstrip("\ufeff"))


def _find_headings(text: str) -> _Headings | None:
    """The separator and the row that name the most known columns, a company or a role among them."""
    best, most = None, 0
    for separator in _SEPARATORS:
        for position, line in enumerate(islice(io.StringIO(text, newline=None), _HEADING_WITHIN)):
            columns = {column_named(cell) for cell in line[:_LONGEST_HEADING_ROW].split(separator)} - {None}
            if columns & {"company", "role"} and len(columns) > most:
                best, most = (separator, position), len(columns)
    if best is None:
        return None
    separator, position = best
    # A title above the table may be one cell of several lines.
    above = (line[:_LONGEST_HEADING_ROW] for line in islice(io.StringIO(text, newline=None), position + 1))
    return _Headings(separator, len(list(csv.reader(above, delimiter=separator))) - 1, most)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    count = 0
    try:
        for row in reader:
            count += 1
            yield row
    except csv.Error as error:
        raise UserError(
            tr(
                "Row {row} has a quotation mark out of place, or a cell that is too long. "
                "Open the file in a spreadsheet and save it as CSV again.",
                row=count + 1,
            )
        ) from error
