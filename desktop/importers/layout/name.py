"""The person's name: the largest text on the first page that can be one."""

import re
import unicodedata
from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile

from desktop.importers import vocabulary
from desktop.importers.document import Document
from desktop.importers.fragment import Fragment
from desktop.importers.layout.headings import body_size
from desktop.importers.phrases import LABEL, PRONOUNS, has_contact, is_organization, is_place, is_school, title_score
from desktop.importers.rows import gap_between, group_rows
from desktop.text.contacts import EMAIL
from desktop.text.language import HAN, has_han
from desktop.text.normalize import fold

_CHINESE_NAME = re.compile(
    rf"[{HAN}](?:(?: ?[{HAN}]){{1,7}}|[{HAN}]{{0,7}}(?:[·•][{HAN}]{{1,8}})+)(?: ?[(（]?[A-Za-z][A-Za-z ]+[)）]?)?"
)
_END = re.compile(
    rf" ?[,，|｜•·] | ?[|｜，]| [-–—/] |, ?| ?{PRONOUNS.pattern}| ?[(（][男女][)）]| [男女](?: |$)| ?(?:的?个人)?简历$"
    r"|(?:['’]s)? (?i:r[eé]sum[eé]|cv|curriculum vitae)$"
)
_PREFIX = re.compile(r"(?i)(?:r[eé]sum[eé]|curriculum vitae|cv)(?: of| for|:| [-–—]) ")
_TOP_LINES = 6
_MOST_WORDS, _MOST_WORDS_ON_TWO_LINES, _LONGEST = 8, 5, 70
_FIRST_PAGE, _TOP_OF_FORM, _LARGEST_LABEL = 842, 400, 18  # points
# Sizes, as shares of the body text's or the name's.
_LARGE, _LARGE_SECOND_HALF, _SMALLEST_SECOND_HALF, _SMALLER_AFTER_NAME = 1.25, 1.4, 0.6, 0.7
_IN_EMAIL, _UNLIKELY, _LOST_PER_POINT_DOWN = 1.2, 0.6, 1 / 3000  # factors of prominence
_WIDEST_LEADING, _WIDEST_GAP = 0.9, 3  # between two halves, in type sizes


def find_name(document: Document) -> None:
    first_page = [f for f in document.fragments if f.box.page == 0 and f.box.top < _FIRST_PAGE]
    if any(map(_labels_name, first_page)):
        return
    body = body_size(document.fragments)
    top = [cell for row in group_rows(first_page)[:_TOP_LINES] for cell in row]
    above_headings = list(takewhile(lambda cell: vocabulary.heading_kind(cell.text) in {None, "contact"}, top))
    candidates = [f for f in first_page if (f in above_headings or _size(f) > _LARGE * body) and _can_be_name(f)]
    if not candidates:
        return
    email = next((found[0].split("@")[0].casefold() for f in first_page if (found := EMAIL.search(f.text))), "")
    best = max(candidates, key=partial(_prominence, first=top[0], email=email))
    halves = [best, *[f for f in candidates if _completes(best, f, body)][:1]]
    document.name_line = sorted(halves, key=lambda f: (round(f.box.middle / best.size), f.box.left))
    document.name = _split(reduce(Fragment.joined, map(_closed_up, document.name_line)) if halves[1:] else best)


def _prominence(fragment: Fragment, first: Fragment, email: str) -> float:
    text = _split(fragment)[0].text
    # Baker, Cook and Dean are family names too, so the very first line is given the benefit of the doubt.
    titled = title_score(text) == 1 and (fragment is not first or text.count(" ") != 1)
    unlikely = titled or is_organization(text) or is_school(text) or is_place(text) or is_place(fragment.text)
    in_email = any(word[3:] and word in email for word in fold(text).split())
    weight = _IN_EMAIL if in_email else _UNLIKELY if unlikely else 1
    return _size(fragment) * weight * (1 - fragment.box.top * _LOST_PER_POINT_DOWN)


def _split(fragment: Fragment) -> tuple[Fragment, Fragment]:
    """The name, and what follows it on its line."""
    start = prefix.end() if (prefix := _PREFIX.match(fragment.text)) else 0
    position = end.start() if (end := _END.search(fragment.text, start)) else len(fragment.text)
    smaller = (
        i
        for i in range(start + 1, position)
        if fragment.text[i - 1] == " " and fragment.styles[i].size < _SMALLER_AFTER_NAME * fragment.styles[start].size
    )
    position = next(smaller, position)
    return fragment.part(start, position), fragment.part(position)


def _size(fragment: Fragment) -> float:
    return max(fragment.size, fragment.styles[0].size)


def _labels_name(fragment: Fragment) -> bool:
    if fragment.box.top >= _TOP_OF_FORM or fragment.size >= _LARGEST_LABEL:
        return False
    return vocabulary.label_meaning(label[1] if (label := LABEL.match(fragment.text)) else fragment.text) == "name"


def _can_be_name(fragment: Fragment) -> bool:
    text = _split(fragment)[0].text
    labels = vocabulary.label_meaning(text) and (fragment.size < _LARGEST_LABEL or has_han(text))
    if not 1 < len(text) <= _LONGEST or vocabulary.heading_kind(text) or labels or text.lower() == "personal":
        return False
    if _names_something_else(fragment.text, text):
        return False
    if has_han(text):
        return _CHINESE_NAME.fullmatch(text) is not None
    words = text.split()
    spelled = text[0].isalpha() and all(unicodedata.category(c)[0] in "LM" or c in " .()“”\"'‘’-" for c in text)
    return spelled and (max(map(len, words)) == 1 or (len(words) <= _MOST_WORDS and not _is_phrase(words)))


def _names_something_else(line: str, name: str) -> bool:
    """The city at the head of the contact details, or the job in "Staff Nurse Resume"."""
    if has_contact(line):
        return is_place(re.split(" ?[|•·]", line)[0])
    return title_score(name) == 1 and vocabulary.is_document_title(line.removeprefix(name))


def _is_phrase(words: list[str]) -> bool:
    """A long name is in capitals, but for particles such as "de los"."""
    return len(words) > _MOST_WORDS_ON_TWO_LINES and any(word.islower() and word[3:] for word in words)


def _closed_up(fragment: Fragment) -> Fragment:
    """Letters that are typed with spaces between them are one word."""
    if not re.fullmatch(r"\S(?: \S){2,}", fragment.text):
        return fragment
    return replace(fragment, text=fragment.text[::2], styles=fragment.styles[::2])


def _completes(name: Fragment, other: Fragment, body: float) -> bool:
    """A given name and a family name set on two lines, or far apart on one."""
    words = f"{_closed_up(name).text} {_closed_up(other).text}".split()
    alike = other.style == name.style and len(words) <= _MOST_WORDS_ON_TWO_LINES
    if other is name or (not alike and (" " in name.text or len(other.text.split()) > 2)):
        return False
    if title_score(other.text) == 1 and not (alike and " " not in name.text + other.text):
        return False
    upper, lower = sorted((name, other), key=lambda fragment: fragment.box.top)
    across = max(name.box.left, other.box.left) - min(name.box.right, other.box.right)
    near = gap_between(upper, lower) < _WIDEST_LEADING and across < _WIDEST_GAP * name.size
    large = other.size > max(_SMALLEST_SECOND_HALF * name.size, _LARGE_SECOND_HALF * body)
    return near and large and has_han(name.text) == has_han(other.text)
