"""Reading the dates of a sheet, however its spreadsheet spelled them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.dates import MONTH_NAME, month_number
from desktop.text.normalize import fold

DateOrder = Literal["dmy", "mdy"]

_MONTH = re.compile(rf"(?<![a-z]){MONTH_NAME}")
_TIME = re.compile(r"(?:t|\s+at\s+|[\s,]+|[上下]午)\d{1,2}:\d\d.*")
_FILLER = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)|\bof\b|(?:星期|周).")
_SEPARATORS_ONLY = re.compile(r"[\d\s.,/\-‐‑–'()年月日号]*")
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_YEARS = range(1990, 2100)
# A follow-up or an interview may lie this far ahead. Any later day without a year is taken for last year's.
_AHEAD = timedelta(60)


class AmbiguousDates(UserError):
    """Nothing in the file says whether 03/04/2026 is in March or April."""


def settle_order(cells: Iterable[tuple[int, str]], today: date) -> DateOrder:
    """One date such as 25/03/2026 settles the order for all. Each cell comes after its row's number."""
    readings = [(row, text, read_day(text, "dmy", today), read_day(text, "mdy", today)) for row, text in cells]
    day_first = next(((row, text) for row, text, dmy, mdy in readings if dmy and not mdy), None)
    month_first = next(((row, text) for row, text, dmy, mdy in readings if mdy and not dmy), None)
    if day_first and month_first:
        raise UserError(
            tr(
                "Row {row} puts the day first ({value}) but row {other_row} the month ({other_value}). "
                "Write all dates one way, such as 2026-03-25.",
                row=day_first[0],
                value=day_first[1],
                other_row=month_first[0],
                other_value=month_first[1],
            )
        )
    if not (day_first or month_first):
        for row, text, dmy, mdy in readings:
            if dmy != mdy:
                message = tr(
                    "The date {value} in row {row} is ambiguous: {dmy} with the day first, {mdy} with the month first.",
                    value=text,
                    row=row,
                    dmy=dmy,
                    mdy=mdy,
                )
                raise AmbiguousDates(message)
    return "dmy" if day_first else "mdy"


def read_day(cell: str, order: DateOrder, today: date) -> date | None:
    parts = _parts(cell, order)
    if parts is None:
        return None
    year, month, day = parts
    if year is not None:
        return _valid(year + 2000 if year < 100 else year, month, day)
    candidates = (_valid(each, month, day) for each in range(today.year + 1, today.year - 2, -1))
    return next((each for each in candidates if each and each <= today + _AHEAD), None)


def lacks_year(cell: str, order: DateOrder) -> bool:
    parts = _parts(cell, order)
    return parts is not None and parts[0] is None


def _parts(cell: str, order: DateOrder) -> tuple[int | None, int, int] | None:
    text = _FILLER.sub(" ", _TIME.sub("", fold(cell))).strip()
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
        day = _EXCEL_DAY_ZERO + timedelta(int(text[:5]))
        return day.year, day.month, day.day
    if re.fullmatch(r"\d{8}", text):
        return int(text[:4]), int(text[4:6]), int(text[6:])
    if not _SEPARATORS_ONLY.fullmatch(_MONTH.sub("", text, 1)):
        return None
    numbers = [int(number) for number in re.findall(r"\d{1,4}", text)]
    if named := _MONTH.search(text):
        return _around_month(month_number(named[0]), numbers)
    if len(numbers) not in (2, 3):
        return None
    year: int | None
    if len(numbers) == 3 and (numbers[0] > 31 or "年" in text):
        year, month, day_number = numbers
        return year, month, day_number
    year = numbers[2] if len(numbers) == 3 else None
    return (year, numbers[0], numbers[1]) if order == "mdy" or "月" in text else (year, numbers[1], numbers[0])


def _around_month(month: int, numbers: list[int]) -> tuple[int | None, int, int] | None:
    match numbers:
        case [day]:
            return None, month, day
        case [first, second]:
            return (first, month, second) if first > 31 else (second, month, first)
    return None


def _valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year in _YEARS else None
    except ValueError:
        return None
