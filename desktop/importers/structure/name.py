"""The person's name: the largest text on the first page that can be one."""

import re
from dataclasses import replace

from desktop.importers import vocabulary
from desktop.importers.fragment import Fragment
from desktop.importers.layout.headings import body_size
from desktop.importers.layout.rows import gap_between, group_rows
from desktop.importers.phrases import LABEL, is_organization, is_place, is_school, title_score
from desktop.text.contacts import EMAIL
from desktop.text.language import HAN, has_han

_CHINESE_NAME = re.compile(rf"[{HAN}](?: ?[{HAN}·]){{1,7}}(?: ?[(（]?[A-Za-z][A-Za-z ]+[)）]?)?")
_END = re.compile(r" ?[,，|｜•·] | ?[|｜]| [-–—/] |, ?")
_PREFIX = re.compile(r"(?i)(?:r[eé]sum[eé]|curriculum vitae|cv)(?: of| for|:| [-–—]) ")
_TOP_LINES = 6


def find_name(fragments: list[Fragment]) -> list[Fragment]:
    """The fragments that print the name. They may hold credentials or a headline after it."""
    first_page = [fragment for fragment in fragments if fragment.box.page == 0 and fragment.box.top < 842]
    if not first_page or any(_labels_name(fragment) for fragment in first_page):
        return []
    body = body_size(fragments)
    rows = group_rows(first_page)
    top = [cell for row in rows[:_TOP_LINES] for cell in row]
    first_heading = next(
        (i for i, cell in enumerate(top) if vocabulary.heading_kind(cell.text) not in {None, "contact"}), len(top)
    )
    candidates = [f for f in first_page if (f in top[:first_heading] or _size(f) > 1.25 * body) and _can_be_name(f)]
    if not candidates:
        return []

    email = next((found[0].split("@")[0].casefold() for f in first_page if (found := EMAIL.search(f.text))), "")

    def prominence(fragment: Fragment) -> float:
        text = split_name(fragment)[0].text
        # Baker, Cook and Dean are family names too, so the very first line is given the benefit of the doubt.
        titled = title_score(text) == 1 and (fragment is not top[0] or text.count(" ") != 1)
        unlikely = titled or is_organization(text) or is_school(text) or is_place(text) or is_place(fragment.text)
        in_email = any(len(word) > 3 and word in email for word in text.casefold().split())
        return _size(fragment) * (1.2 if in_email else 0.6 if unlikely else 1) * (1 - fragment.box.top / 3000)

    best = max(candidates, key=prominence)
    return sorted(
        [best, *[f for f in candidates if _completes(best, f, body)][:1]],
        key=lambda f: (round(f.box.middle / best.size), f.box.left),
    )


def split_name(fragment: Fragment) -> tuple[Fragment, Fragment]:
    """The name, and what follows it on its line."""
    start = prefix.end() if (prefix := _PREFIX.match(fragment.text)) else 0
    end = _END.search(fragment.text, start)
    position = end.start() if end else len(fragment.text)
    smaller = (
        i
        for i in range(start + 1, position)
        if fragment.text[i - 1] == " " and fragment.styles[i].size < 0.7 * fragment.styles[start].size
    )
    position = next(smaller, position)
    return fragment.part(start, position), fragment.part(position, None, " ,，|｜•·-–—/")


def _size(fragment: Fragment) -> float:
    return max(fragment.size, fragment.styles[0].size)


def _labels_name(fragment: Fragment) -> bool:
    label = LABEL.match(fragment.text)
    small = fragment.size < 18
    return vocabulary.label_meaning(label[1] if label else fragment.text) == "name" and fragment.box.top < 400 and small


def _can_be_name(fragment: Fragment) -> bool:
    text = split_name(fragment)[0].text
    labels = vocabulary.label_meaning(text) and (fragment.size < 18 or has_han(text))
    if len(text) > 48 or vocabulary.heading_kind(text) or labels or text.lower() == "personal":
        return False
    if has_han(text):
        return _CHINESE_NAME.fullmatch(text) is not None
    spaced_out = all(len(word) == 1 for word in text.split())
    letters = text.replace("’", "").replace("'", "")
    return (
        len(text) > 1
        and (spaced_out or len(text.split()) <= 5)
        and re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ .()“”\"-])*", letters) is not None
    )


def closed_up(fragment: Fragment) -> Fragment:
    """Letters that are typed with spaces between them are one word."""
    letters = fragment.text.split()
    if len(letters) < 3 or any(len(letter) > 1 for letter in letters):
        return fragment
    return replace(fragment, text="".join(letters), styles=(fragment.style,) * len(letters))


def _completes(name: Fragment, other: Fragment, body: float) -> bool:
    """A given name and a family name set on two lines, or far apart on one."""
    alike = other.style == name.style and len(f"{closed_up(name).text} {closed_up(other).text}".split()) <= 5
    if other is name or (not alike and (" " in name.text or len(other.text.split()) > 2)):
        return False
    if title_score(other.text) == 1 and not (alike and " " not in name.text + other.text):
        return False
    upper, lower = sorted((name, other), key=lambda fragment: fragment.box.top)
    near = (
        gap_between(upper, lower) < 0.9
        and max(name.box.left, other.box.left) - min(name.box.right, other.box.right) < 3 * name.size
    )
    return near and other.size > max(0.6 * name.size, 1.4 * body) and has_han(name.text) == has_han(other.text)
