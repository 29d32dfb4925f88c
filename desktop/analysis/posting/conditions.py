"""The years of experience, degree, year of graduation and personal details that a sentence asks for."""

import re
from typing import NamedTuple, get_args

from desktop.analysis.posting.phrasing import cue
from desktop.domain.posting import Degree

DEGREES: tuple[Degree, ...] = get_args(Degree)

_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {
    **{word: value for value, word in enumerate(_ENGLISH, 1)},
    **{word: value for value, word in enumerate("一二三四五六七八九十", 1)},
    "a": 1,
    "a couple of": 2,
    "两": 2,
    "十五": 15,
    "fifteen": 15,
    "eighteen": 18,
    "twenty": 20,
}
_NUMBER = rf"(?:\d{{1,2}}(?:\.\d)?|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})"
_DURATION = re.compile(
    rf"(?<![a-z\d.,])(?P<least>{_NUMBER})\+?(?: ?\(\d+\+?\)|\))?"
    rf"(?: ?(?:年|years? )?(?:[-–—~～至到/]|to|or|and) ?{_NUMBER}(?: ?\(\d+\))?)?"
    r"[ -]?(?:\+|plus|or more)?[ -]?(?:(?:full.time|full|consecutive|progressive) )?"
    r"(?:(?P<years>years?\b|yrs?\b|yoe\b|(?<=\d)y\b|年)|months\b|个月)",
    re.IGNORECASE,
)
_YEARS_AS_A_LABEL = re.compile(r"(?i)(years of (?:\w+ )?experience(?: required)?|experience \(years\)): ?([\d+–-]+)$")
_A_DECADE = re.compile(r"(?i)\ba decade\b")
_CLAUSE_END = re.compile("[,;，；]")
_INSTEAD = re.compile(r"(?i)(?:\bor,? (?:(?!and |plus |with )\w+ ){0,3}|或者?\w{0,3})$")
_SUBSTITUTE = re.compile(r"(?i)substitut|in lieu|in place of")
_SUBJECTS_AFTER = re.compile(
    r"(?i)(?: ?\(?(?:degree|of \w+|or (?:higher|above|equivalent)|[/,] ?\w+|or [\w.']+)\)?)*,? "
    r"(?:preferably |ideally )?(?:in|within|with a major in) (?:the (?:field|area)s? of )?"
    r"(?P<subjects>.+?)"
    r"(?=[;(]|\.$|,? (?:with|plus|from|is|required|preferred|and (?:an?|at|\d\S*|\w+ years?)|or equivalent)\b|$)"
)
_SUBJECTS_BEFORE = re.compile(
    r"(?P<subjects>[^，,；：:]{1,80}?)(?:等|类|或)*(?:相关)?专业(?!知识|技|能力|英语|[四八]级|不限|素|软件)"
)
_MOST_YEARS = 30


class Years(NamedTuple):
    least: int
    start: int


class DegreeMention(NamedTuple):
    level: Degree
    start: int
    end: int


def find_years(sentence: str, *, stated: bool) -> list[Years]:
    """Without those that only stand in for a degree. In a stated requirement, years need no word like "experience"."""
    found: list[Years] = []
    sentence = _A_DECADE.sub("10 years", _YEARS_AS_A_LABEL.sub(r"\2 years of experience", sentence))
    for duration in _DURATION.finditer(sentence):
        before, after = sentence[: duration.start()], sentence[duration.end() :]
        if cue("other_years_before").search(before[-20:]) or cue("other_years_after").search(after):
            continue
        if cue("other_years_about").search(_CLAUSE_END.split(before)[-1] + _CLAUSE_END.split(after)[0]):
            continue
        is_named = cue("experience").search(after[:90]) or cue("experience").search(before[-30:])
        if not (is_named or (stated and duration["years"] and duration["least"].lower() != "a")):
            continue
        clause = before.rpartition(";")[2] + after.partition(";")[0]
        if _SUBSTITUTE.search(clause) or (not found and _INSTEAD.search(before[-40:]) and find_degrees(before)):
            continue
        number = duration["least"].lower()
        least = int(_NUMBERS.get(number) or float(number)) // (1 if duration["years"] else 12)
        if least <= _MOST_YEARS:
            found.append(Years(least, duration.start()))
    return found


def find_degrees(sentence: str) -> list[DegreeMention]:
    """Lowest first."""
    return [DegreeMention(level, *found.span()) for level in DEGREES for found in cue(level).finditer(sentence)]


def graduation_years(sentence: str) -> tuple[str, ...]:
    """Every year that is accepted: "2025-2027届" gives three."""
    stretches = " ".join(found[0] for found in cue("graduation").finditer(sentence))
    years = [2000 + int(year[-2:]) for year in re.findall(r"20[23]\d|\b[23]\d(?=[-/、届])|[23]\d(?=届)", stretches)]
    return tuple(map(str, range(min(years), max(years) + 1))) if years else ()


def subject_stretch(sentence: str, degrees: list[DegreeMention]) -> range:
    """Where the sentence lists fields of study."""
    after = (_SUBJECTS_AFTER.match(sentence, degree.end) for degree in degrees)
    found = next(filter(None, after), None) or ("专业" in sentence and _SUBJECTS_BEFORE.search(sentence))
    return range(*found.span("subjects")) if found else range(0)
