"""The posting on a job site's page, without the menus above it and the other jobs around it."""

import re
from typing import NamedTuple

from desktop.analysis.posting.lines import Line
from desktop.analysis.posting.phrasing import cue
from desktop.analysis.posting.sections import is_short, named_part

_CARD_ABOVE, _CARD_BELOW = 3, 12  # lines
_FACTS = re.compile(r"[^，。]*\d年(?:以上)?[ |｜·]*(?:本科|大专|硕士|博士|学历不限)")


class Page(NamedTuple):
    lines: list[Line]
    card: tuple[str, ...] = ()  # the title and the lines below it; empty if the text is a posting alone
    above: tuple[str, ...] = ()  # the lines above the title, nearest first


def read_page(lines: list[Line]) -> Page:
    """A site shows a card with the job's title, then what it has to say itself, and then the employer's text."""
    title = _title_position(lines)
    if not any(map(is_site_line, lines[: title + _CARD_ABOVE * 2])):
        return Page(_before_other_jobs(lines))
    start = next((at for at in range(title, len(lines)) if cue("description").fullmatch(lines[at].text)), title)
    above = [line.text for line in lines[:title] if not is_site_line(line)][-_CARD_ABOVE:]
    below = [line for line in lines[title : start if start > title else title + _CARD_BELOW] if not is_site_line(line)]
    is_sites_own = start > title and not any(line.bulleted and cue("asks").search(line.text) for line in below)
    body = [*(line for line in below if _FACTS.match(line.text)), *lines[start:]] if is_sites_own else lines[title:]
    return Page(_before_other_jobs(body), tuple(line.text for line in below), tuple(reversed(above)))


def is_site_line(line: Line) -> bool:
    return not line.bulleted and bool(cue("site").search(line.text))


def _title_position(lines: list[Line]) -> int:
    """Beside a list of search results, the open job is the one that a button or the page's name repeats."""
    for at, line in enumerate(lines):
        if found := cue("repeats_the_title").fullmatch(line.text):
            title = next(filter(None, found.groups()))
            near = range(max(0, at - _CARD_BELOW), min(at + 2, len(lines)))
            return next((other for other in reversed(near) if lines[other].text == title), at)
    is_title = (cue("role").search(line.text) and not is_site_line(line) and len(line.text) < 90 for line in lines)
    return next((at for at, found in enumerate(is_title) if found), 0)


def _before_other_jobs(lines: list[Line]) -> list[Line]:
    has_begun = False
    for at, line in enumerate(lines):
        if has_begun and not line.bulleted and is_short(line.text) and cue("other_jobs").search(line.text):
            return lines[:at]
        has_begun = has_begun or line.bulleted or named_part(line.text) in ("required", "duties")
    return lines
