"""Dates as people write them on a resume."""

import re
from functools import lru_cache
from typing import NamedTuple

from desktop.domain.resume import SectionKind
from desktop.text.dates import DAY, MONTH_NAME, MONTH_NUMBER, month_number
from desktop.text.normalize import normalize

_SEASON = r"(?:spring|summers?|fall|autumn|winter|q[1-4])"
_PART_OF_YEAR = r"(?:early|mid|late)"
_CHINESE_SEASON = r"(?:[寒暑][假期]|[春夏秋冬]季?(?:学期)?|[上下]半年|[初底末])(?![\u4e00-\u9fff])"
_YEAR = r"(?:19[5-9]\d|20[0-6]\d|20[\dx]x|20yy|yyyy)"  # templates leave blanks to fill in
_POINT = (
    rf"(?:(?:{DAY}(?:st|nd|rd|th)?[ -])?{MONTH_NAME}(?: {DAY}(?:st|nd|rd|th)?,? )?"
    rf"[ ,/-]{{0,2}}(?:of )?(?:{_YEAR}|['’‘]\d\d)"
    rf"|{_SEASON},? ?(?:{_YEAR}|['’‘]\d\d)"
    rf"|{_PART_OF_YEAR}[ -]{_YEAR}|{_YEAR} ?年? ?{_CHINESE_SEASON}"
    rf"|(?:month,? |mm/)(?:20xx|20yy|yyyy|year)"
    rf"|{_YEAR} ?年 ?(?:(?:{MONTH_NUMBER}|xx?) ?月(?: ?{DAY} ?日)?)?"
    rf"|{_YEAR}(?:\. ?| ?/ ?)(?:{MONTH_NUMBER}|xx?)(?:[./]{DAY})?(?!\d)月?"
    rf"|{_YEAR}-{MONTH_NUMBER}(?:-{DAY})?(?![\d/月]|\.\d)"
    rf"|{_YEAR} {MONTH_NAME}(?! ?\d)"
    rf"|(?:{DAY}[./-])?{DAY}(?: ?/ ?|[.-]){_YEAR}"
    rf"|{_YEAR})(?!\d)"
)
# Too like other numbers to count as a date unless it is one end of a range.
_SHORT = (
    rf"(?:{DAY}/{DAY}/\d\d|{MONTH_NUMBER}/\d\d|\d\d\.(?:1[0-2]|0[1-9])|{MONTH_NAME}[ -]\d\d"
    r"|20[0-3]\d(?:1[0-2]|0[1-9]))(?![\d%])"
)
# The 21 of "2019-21", but not the month of "2019-06".
_BARE_END = r"(?<!\d{4}-\d\d-)(?:(?<!\d{4}-)\d\d|1[3-9]|[2-9]\d)(?![\d.%-])"
_NOW = r"(?:present|current(?:ly)?|now|today|ongoing|(?:to |till )?date)(?![a-z])|至 ?今|现在|目前|今|在读"
_TO = r" ?(?:[-–—−―~～－→]{1,3}|(?<![a-z])(?:to|until|till|through|thru)(?![a-z])|至|到) ?"
_QUALIFIER = (
    r"(?:expected|anticipated|projected|graduat(?:ed|ion|ing)|grad\.|class of|completed|issued|obtained|earned"
    r"|since|from|exp(?:ires?|iry|iration)?\.?|valid (?:through|until|to)|预计|有效期至|自)"
)
_DURATION = r"(?:\d+ ?(?:years?|yrs?|年) ?)?(?:\d+ ?(?:months?|mos?|个月))?|less than a year"
_PERIOD = re.compile(
    rf"(?<![A-Za-z\d$#/@])(?<!\d[.,])(?<!(?<!\d)\d\d\d-)(?P<qualifier>(?:{_QUALIFIER}(?: date| in)?[:：]? ?){{0,2}})"
    rf"(?:(?P<start>{_POINT}|{_SHORT}|(?:{MONTH_NAME}|{_SEASON})(?={_TO}(?:{MONTH_NAME}|{_SEASON})))"
    rf"(?:(?:{_TO}| ?)(?P<now>{_NOW})"
    rf"|(?:{_TO}| (?={MONTH_NAME})|(?P<listed>(?:, {_YEAR})*(?:,| and| &) (?={_YEAR})))"
    rf"(?P<hope>expected:? )?(?P<end>{_POINT}|{_SHORT}|{MONTH_NUMBER}月|{_BARE_END}))"
    rf"|(?P<only>{_POINT})(?P<open> ?[-–—]$)?)"
    rf"(?P<after> ?[(（](?:expected|anticipated|预计)[)）]|毕业|学?年度|学年)?"
    rf"(?: ?[(（](?=[\dl])(?:{_DURATION})[)）]| · (?=\d+ [ym])(?:{_DURATION}))?"
    r"(?![\d%+@])",
    re.IGNORECASE,
)
# A quick test that spares most lines the whole pattern.
_DIGITS = re.compile(r"\d\d|yyyy|year", re.IGNORECASE)
_HINT = re.compile(rf"{_YEAR}|[/.'’‘]\d\d|{MONTH_NAME}[ -]\d\d|(?:month,? |mm/)year", re.IGNORECASE)
_ONLY_DURATION = re.compile(rf"[(（]?(?=\w)(?:{_DURATION})[)）]?", re.IGNORECASE)
_BEYOND_NUMBERS = re.compile(
    rf"{_SEASON}|{_PART_OF_YEAR}[ -]\d|{_CHINESE_SEASON}"
    r"|expected|anticipated|projected|预计|x\b|x[年.]|yy|month,? year",
    re.IGNORECASE,
)
_DAY_AND_MONTH = re.compile(rf"(?<![\d./])({DAY})([./-])({DAY})(?: ?/ ?|[.-])({_YEAR}|(?<=/)\d\d)(?![\d/])")
_LAST_SHORT_YEAR = 50


class Period(NamedTuple):
    """A single date is `start` and `end` alike."""

    span: tuple[int, int]
    start: str
    end: str
    current: bool = False
    is_range: bool = False
    expiry: bool = False
    wording: str = ""  # as printed, where start and end cannot say it all
    unclear: bool = False  # whether the day or the month comes first


@lru_cache(maxsize=4096)
def find_periods(text: str, day_first: bool | None = None) -> tuple[Period, ...]:
    return (
        tuple(_period(match, day_first) for match in _PERIOD.finditer(text))
        if _DIGITS.search(text) and _HINT.search(text)
        else ()
    )


def day_orders(text: str) -> set[bool]:
    """True if a date here must have its day first, and False if one must have its month first."""
    orders: set[bool] = set()
    for date in _DAY_AND_MONTH.finditer(text):
        if len(possible := _months(date)) == 1:
            orders |= possible.keys()
    for match in _PERIOD.finditer(text):
        dates = list(_DAY_AND_MONTH.finditer(match[0]))
        if len(dates) == 2 and dates[0][4] == dates[1][4]:
            # A range runs forwards.
            start, end = ((int(date[1]), int(date[3])) for date in dates)
            if (start <= end) != (start[::-1] <= end[::-1]):
                orders.add(start > end)
    return orders


def is_duration(text: str) -> bool:
    return _ONLY_DURATION.fullmatch(text) is not None


def is_now(text: str) -> bool:
    return re.fullmatch(_NOW, text, re.IGNORECASE) is not None


def year_month(text: str) -> str:
    """The first date in the text as YYYY-MM or YYYY, or nothing."""
    periods = find_periods(text.strip())
    return periods[0].start if periods else ""


def date_fields(text: str, kind: SectionKind = "work") -> dict[str, str | bool]:
    """An entry's date fields for what was typed in one box. Words that are no date are kept as they stand."""
    text = " ".join(normalize(text).split())
    period = next(iter(find_periods(text)), None)
    if period is None:
        return {"start": "", "end": "", "current": False, "date_text": text}
    says_more = period.wording or period.expiry or period.span != (0, len(text))
    # One date is when a school was finished, and when a certificate was issued.
    start = "" if period.expiry or (kind == "education" and not period.is_range) else period.start
    end = "" if kind == "certificates" and not (period.is_range or period.expiry) else period.end
    return {"start": start, "end": end, "current": period.current, "date_text": text if says_more else ""}


def _months(date: re.Match[str]) -> dict[bool, int]:
    """The month of 03/04/2020 if the day comes first, and if it does not."""
    return {day_first: int(date[group]) for day_first, group in ((True, 3), (False, 1)) if int(date[group]) <= 12}


def _month(date: re.Match[str], day_first: bool | None) -> int:
    """0 if it cannot be told. Dots mean day first wherever they are the custom."""
    months = _months(date)
    if len(set(months.values())) == 1:
        return next(iter(months.values()))
    if day_first is None:
        return months.get(True, 0) if date[2] == "." else 0
    return months.get(day_first, 0)


def _period(match: re.Match[str], day_first: bool | None) -> Period:
    dates = list(_DAY_AND_MONTH.finditer(match[0]))
    if day_first is None and len(dates) > 1 and len(orders := day_orders(match[0])) == 1:
        day_first = orders.pop()
    period = _read_period(match, day_first)
    unclear = any(_months(date) and not _month(date, day_first) for date in dates)
    return period._replace(wording=match[0].strip(), unclear=True) if unclear else period


def _read_period(match: re.Match[str], day_first: bool | None) -> Period:
    qualifier = match["qualifier"].casefold()
    wording = match[0].strip() if match["listed"] or _BEYOND_NUMBERS.search(match[0]) else ""
    if match["only"]:
        date = _format(*_point(match["only"], day_first))
        ongoing = bool(match["open"]) or qualifier.startswith(("since", "自"))
        expiry = qualifier.startswith(("exp", "valid", "有效")) and not qualifier.startswith("expected")
        return Period(match.span(), date, "" if ongoing else date, ongoing, ongoing, expiry, wording)
    year, month = _point(match["start"], day_first)
    if match["now"]:
        return Period(match.span(), _format(year, month), "", True, True, wording=wording)
    end_year, end_month = _end(match["end"], year, month, day_first)
    if not year and end_year and not re.search(r"\d", match["start"]):
        year = end_year - (month > end_month > 0)
    start, end = _format(year, month), _format(end_year, end_month)
    return Period(match.span(), start, end, False, not match["listed"], wording=wording)


def _end(text: str, start_year: int, start_month: int, day_first: bool | None) -> tuple[int, int]:
    """A bare number after the dash is a month in "2020.06-09" and a year in "2019-21"."""
    if not re.fullmatch(r"\d\d?月?", text):
        return _point(text, day_first)
    number = int(text.rstrip("月"))
    return (start_year, number) if start_month and number <= 12 else (_full_year(number), 0)


def _point(text: str, day_first: bool | None) -> tuple[int, int]:
    if (date := _DAY_AND_MONTH.fullmatch(text)) and date[4].isdigit():
        return int(date[4]) if len(date[4]) == 4 else _full_year(int(date[4])), _month(date, day_first)
    text = text.casefold()
    named = max(map(month_number, re.findall("[a-z]+", text)), default=0)
    numbers = re.findall(r"\d{1,4}", re.sub(r"q\d", "", text))
    if "x" in text[:4] or re.search(r"20\d?[xy]", text) or not numbers:
        return 0, named
    year = next((number for number in numbers if len(number) == 4), None)
    if year is None:
        return (
            _short_point(int(numbers[0]), int(numbers[-1]), named, "." in text)
            if numbers[1:]
            else (_full_year(int(numbers[0])), named)
        )
    rest = [int(number) for number in numbers if len(number) < 4]
    return int(year), named or (rest[0] if rest else 0)


def _short_point(first: int, second: int, month: int, dotted: bool) -> tuple[int, int]:
    """19.06 and 06/19 are both June 2019."""
    return (_full_year(first), second) if dotted and not month else (_full_year(second), month or first)


def _full_year(short: int) -> int:
    return short + (2000 if short <= _LAST_SHORT_YEAR else 1900)


def _format(year: int, month: int) -> str:
    if not year:
        return ""
    return f"{year}-{month:02}" if 1 <= month <= 12 else str(year)
