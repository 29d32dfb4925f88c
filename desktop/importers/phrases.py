"""What a few words are, judged by their wording alone: an address, a place, a sentence, a job title."""

import re
from functools import cache, lru_cache

from desktop.importers import vocabulary
from desktop.importers.dates import Period, find_periods
from desktop.importers.fragment import Fragment
from desktop.importers.vocabulary import PLACES, WORDS
from desktop.text.contacts import EMAIL, LINK, find_phones
from desktop.text.language import HAN, count_han, has_han
from desktop.text.tokens import length_in_words

LABEL = re.compile(r"([^:：\d,，。][^:：,，。]{0,39}?) ?(?:：|:(?!//|:)) *")
PRONOUNS = re.compile(r"[(\[]?\b((?i:she|he|they|ze|xe)(?: ?/ ?[A-Za-z]{2,7}){1,2})\b[)\]]?")
_ZIP_CODE = re.compile(r"(?<![\d-])\d{5}(?= \(?\d{3}\D{1,2}\d{3}\D\d{4}|-\d{4}(?![\d-]))")
_MOST_PHONE_DIGITS = 15
_FEWEST_WORDS = 3  # of a sentence
_LOWER_CASE_SHARE = 0.4
_TITLE_WORD_INSIDE = 0.6
_MOST_NAME_WORDS, _MOST_LOWER_CASE_NAME_WORDS, _MOST_TITLE_WORDS = 22, 4, 4
# In characters.
_LONGEST_HEADING_LINE = 400
_LONGEST_PLACE = 70
_LONGEST_CHINESE_TITLE, _LONGEST_CHINESE_PAIR, _LONGEST_CHINESE_NAME = 5, 18, 24
_DEGREE_WITHIN = 24
_WORD = re.compile(r"[^\W\d_][\w'’.+#-]*")
_ABBREVIATION = re.compile(r"(?:\b[A-Z][a-z]{0,3}|\b(?:\w\.)+\w|\betc)\.$")
_TOWN = r"[A-ZÀ-Þ][^\W\d]*\.?(?:[ '’.-][^\W\d]+\.?){0,2}"
_TOWNS = re.compile(rf"{_TOWN}(?:(?:,| &) {_TOWN}){{0,3}}")
_ASIDE = re.compile(r" ?[(（][^()（）]*[)）]")


def find_phone(text: str) -> re.Match[str] | None:
    """A number that stands alone: no part of an address, a code or a range of dates."""
    for match in find_phones(_ZIP_CODE.sub("#####", text)):
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        attached = re.match("[A-Za-z/.=-]", before) or re.match("[A-Za-z@/]", after)
        if not attached and sum(map(str.isdigit, match[0])) <= _MOST_PHONE_DIGITS and not _is_dates(match[0]):
            return match
    return None


def _is_dates(text: str) -> bool:
    return sum(period.span[1] - period.span[0] for period in find_periods(text)) >= len(text.strip("(+")) - 2


@lru_cache(maxsize=4096)
def has_contact(text: str) -> bool:
    return bool("@" in text and EMAIL.search(text)) or find_phone(text) is not None


@lru_cache(maxsize=4096)
def is_sentence(text: str) -> bool:
    """True of a description. False of a name, a title, a place or a list of them."""
    if len(text) > _LONGEST_HEADING_LINE:
        return True
    if vocabulary.is_career_break(text) and not text.endswith((".", "。")):
        return False
    return _is_chinese_sentence(text) if has_han(text) else _is_english_sentence(text)


def _is_english_sentence(text: str) -> bool:
    found = _WORD.findall(LINK.sub("", text) if "." in text[:-1] or "/" in text else text)
    meaningful = [word for word in found if word.casefold() not in WORDS.words("joiners")]
    lower = sum(word.islower() for word in meaningful)
    if text.endswith((".", "!", ";")) and not _ABBREVIATION.search(text) and len(found) >= _FEWEST_WORDS and lower:
        return True
    if lower > 1 and found[0].endswith("ed") and len(meaningful) < len(found) and not title_score(text):
        return True  # "Opened and closed the store"
    in_lower_case = lower >= max(_FEWEST_WORDS, _LOWER_CASE_SHARE * len(meaningful))
    return len(found) > (_MOST_LOWER_CASE_NAME_WORDS if in_lower_case else _MOST_NAME_WORDS)


def _is_chinese_sentence(text: str) -> bool:
    if (label := LABEL.match(text)) and vocabulary.label_meaning(label[1]) in {"organization", "title", "team"}:
        return is_sentence(text[label.end() :])
    bare = _ASIDE.sub("", text)
    longest = max(map(count_han, re.split(r"[ |｜,，/·-]", bare)))
    opens = longest > _LONGEST_CHINESE_TITLE and text.startswith(WORDS.entries("sentence_openers"))
    is_marked = re.search("[。；！;]|、.*、", bare) is not None
    return opens or is_marked or longest > _LONGEST_CHINESE_NAME or _has_clauses(bare)


def _has_clauses(text: str) -> bool:
    """Commas also stand between a title, an employer and their dates, however long those are."""
    if "，" not in text or len(text) <= _LONGEST_CHINESE_PAIR or any(p.is_range for p in find_periods(text)):
        return False
    return not all(map(_ends_as_a_name, filter(None, text.split("，"))))


def _ends_as_a_name(text: str) -> bool:
    ends = (m.end() for kind in ("organizations", "schools", "degrees") for m in WORDS.finder(kind).finditer(text))
    return len(text) in ends or title_score(text) == 1 or is_place(text)


def is_name(text: str) -> bool:
    """Written as titles, employers and degrees are: no sentence, no label, and in capitals where the script has any."""
    if is_sentence(text) or LABEL.match(text):
        return False
    named = title_score(text) or is_organization(text) or is_degree(text)
    lower = [word for word in _WORD.findall(text) if word.islower() and word not in WORDS.words("joiners")]
    return bool(named) if has_han(text) else not lower or (bool(named) and len(lower) < 2 and "," in text)


@lru_cache(maxsize=4096)
def heading_period(text: str) -> Period | None:
    """The date of the entry that this text heads. A year that a sentence merely mentions is none."""
    for period in sorted(
        find_periods(text) if len(text) <= _LONGEST_HEADING_LINE else (), key=lambda period: not period.is_range
    ):
        before, after = text[: period.span[0]], text[period.span[1] :]
        last_word = before.casefold().split()[-1:]
        if last_word and last_word[0] in WORDS.words("joiners") - {"de", "la"} and not before.endswith("  "):
            continue
        opens = not before.strip(" (（[") or re.search(r"(?:[,|·•(（:：–—/-]|  ) *$", before)
        closes = not after.strip(" )）].") or re.match(r" *[,|·•)）:：–—/-]|  ", after)
        apart = period.is_range or (opens and closes) or (len(period.start) > 4 and (opens or closes))
        barred = before.endswith(" | ") and not after
        if apart and (barred or not is_sentence(before.strip())) and not is_sentence(after.strip()):
            return period
    return None


def period_of(cell: Fragment) -> Period | None:
    if not cell.in_date_slot:
        return heading_period(cell.text)
    first = next(iter(find_periods(cell.text)), Period((0, 0), "", ""))
    return first._replace(span=(0, len(cell.text)), is_range=first.is_range or not first.start, wording=cell.text)


def has_range(cell: Fragment) -> bool:
    return (period := period_of(cell)) is not None and period.is_range


def is_date_cell(cell: Fragment) -> bool:
    return cell.in_date_slot or is_date(cell.text)


def is_date(text: str) -> bool:
    period = heading_period(text)
    return period is not None and len(text) - (period.span[1] - period.span[0]) <= 2


@lru_cache(maxsize=4096)
def is_place(text: str) -> bool:
    if len(text) > _LONGEST_PLACE or not _place().fullmatch(text):
        return False
    town = text.split(",")[0]
    named_otherwise = title_score(town) or is_organization(town) or is_school(town) or is_degree(town)
    return not named_otherwise or _known_place().fullmatch(town) is not None


def may_be_place(text: str) -> bool:
    """A few capitalised words that name nothing else. Only their position can tell."""
    named = title_score(text) or is_organization(text) or is_school(text) or is_degree(text)
    return not named and _TOWNS.fullmatch(text) is not None


def is_city(text: str) -> bool:
    return _city().fullmatch(text) is not None


def is_address(text: str) -> bool:
    """Looser than `is_place`, for the top of a resume, where little else looks like one."""
    street = (
        re.match(r"\d+[A-Za-z]?,? [A-Z\d][\w.]* ?\w", text) and not is_sentence(text) and not find_periods(text[5:])
    )
    region = "," in text and _known_place().search(text) and len(text) < _LONGEST_PLACE and not title_score(text)
    chinese = re.match(rf"(?:{PLACES.any_of('chinese')})\S*[省市区县路号]$", text)
    return is_place(text) or bool(street or chinese or (region and not is_sentence(text) and not is_school(text)))


@lru_cache(maxsize=4096)
def title_score(text: str) -> float:
    """1 if the words end as a job title does, less if such a word is only among them."""
    bare = re.sub(r" (?:I{1,3}|IV|\d)$", "", _ASIDE.sub("", text))
    found = list(WORDS.finder("titles").finditer(bare))
    if any(m.end() == len(bare) or re.match(r",| (?:of|for|in|on|to|at|[-–/&]) ", bare[m.end() :]) for m in found):
        return 1.0
    return _TITLE_WORD_INSIDE if any(len(match[0]) > 1 and match[0].isascii() for match in found) else 0.0


def is_bare_title(text: str) -> bool:
    short = length_in_words(text) <= _MOST_TITLE_WORDS and (has_han(text) or text.istitle() or text.isupper())
    return short and text[-1].isalpha() and title_score(text) == 1 and not is_sentence(text) and not LABEL.match(text)


@lru_cache(maxsize=4096)
def is_organization(text: str) -> bool:
    return WORDS.finder("organizations").search(text) is not None


@lru_cache(maxsize=4096)
def is_school(text: str) -> bool:
    return (
        WORDS.finder("schools").search(
            re.sub(r"(?i)school (?:diploma|certificate|or equivalent)|(?:university|college)['’]s", "", text)
        )
        is not None
    )


@lru_cache(maxsize=4096)
def is_degree(text: str) -> bool:
    return WORDS.finder("degrees").search(re.sub(r", (?:MA|MS)\b(?! in)", "", text)) is not None


def opens_with_degree(text: str) -> bool:
    return is_degree(text[:_DEGREE_WITHIN])


@cache
def _city() -> re.Pattern[str]:
    return re.compile(PLACES.any_of("cities"), re.IGNORECASE)


@cache
def _known_place() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{PLACES.any_of('regions')}|{PLACES.any_of('cities')})\b", re.IGNORECASE)


@cache
def _place() -> re.Pattern[str]:
    known = f"(?i:{PLACES.any_of('regions')}|{PLACES.any_of('cities')})"
    codes = PLACES.any_of("region_codes")
    town = r"[A-ZÀ-Þ][^\W\d]*\.?(?:[ '’-][^\W\d]+\.?){0,2}"
    city = rf"(?:{town}[,.] ?){{1,2}}(?:{known}|{codes})(?: \d{{5}}(?:-\d{{4}})?)?"
    street = rf"\d+ {town} (?:St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|Lane|Way)\.?"
    chinese = rf"(?:(?:{PLACES.any_of('chinese')})[省市]?[ ·,，]*){{1,3}}(?:[{HAN}]{{2,3}}[市区县]){{0,2}}"
    return re.compile(
        rf"(?:(?:{city} (?:&|and|/) )?{city}|{known}|{town} (?!US|UK|CO|PR|ST|ID|ACT|MD|PA|AB)(?:{codes})"
        rf"|{street}(?:, {town}){{1,2}}(?: \d{{5}})?|Greater {town}|{town} (?:Bay |Metropolitan )?Area"
        rf"|City, (?:State|Country)|(?i:location)|{chinese})\.?(?: \((?i:remote|hybrid|on-?site)\))?"
    )
