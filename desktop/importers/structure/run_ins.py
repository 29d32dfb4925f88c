"""Entries whose heading runs into their description, parted into two lines."""

import re
from dataclasses import replace

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import find_periods
from desktop.importers.fragment import Fragment, Line
from desktop.importers.phrases import LABEL, is_sentence
from desktop.importers.structure.splitting import EDGE_MARKS
from desktop.importers.vocabulary import WORDS
from desktop.text.language import has_han

_END_OF_HEADING = re.compile(r"[，,] ?(?!担任|任)(?=[^\x00-\x7f])|[。；]| (?=负责|主要|参与|协助)|: |(?<=[a-z]{3})\. ")
_LONGEST_NAME = 60


def split_run_ins(lines: list[Line], kind: SectionKind) -> list[Line]:
    parted = []
    for index, line in enumerate(lines):
        cut = _after_project_name(lines, index) if kind == "projects" else None
        cut = cut or (_after_dated_heading(line) if kind != "custom" else None)
        if cut and (rest := line.whole.part(cut, None, EDGE_MARKS)).text:
            head = replace(line.whole.part(0, cut, EDGE_MARKS), bullet=False)
            parted += [Line([head], line.gap, in_gutter=True), Line([replace(rest, bullet=True)])]
        else:
            parted.append(line)
    return parted


def _after_dated_heading(line: Line) -> int | None:
    """As in "2017.07-2017.09 在江南银行担任助理，负责引导客户"."""
    text = line.whole.text
    period = next(iter(find_periods(text)), None)
    if (
        period is None
        or period.span[0]
        or not period.is_range
        or line.bullet
        or not is_sentence(text[period.span[1] :])
    ):
        return None
    end = _END_OF_HEADING.search(text, period.span[1] + 4)
    return end.start() if end and not is_sentence(text[period.span[1] : end.start()]) else None


def _after_project_name(lines: list[Line], index: int) -> int | None:
    """As in "**Tidepool**: a map of tide pools", in the type of the section's first line."""
    line, first = lines[index], lines[0]
    name = _bold_start(line.whole)
    if name is None and len(lines) > 1 and all(other.bullet and LABEL.match(other.text) for other in lines):
        name = line.whole.part(0, len(re.split("[:：]", line.whole.text)[0]))
    if name is None or line.bullet != first.bullet or name.styles[0] != first.cells[0].styles[0]:
        return None
    rest = line.whole.text[len(name.text) :]
    label = name.text.strip(EDGE_MARKS)
    if (
        vocabulary.is_bare_label(label)
        or vocabulary.label_meaning(label)
        or WORDS.finder("project_labels").search(label)
    ):
        return None
    describes = is_sentence(rest) or (has_han(rest) and len(rest) > 10)
    return len(name.text) if describes and not find_periods(rest[-12:]) and "|" not in rest else None


def _bold_start(text: Fragment) -> Fragment | None:
    end = next((index for index, style in enumerate(text.styles) if not style.bold), 0)
    marked = re.search(r"[:：–—-]", text.text[max(end - 2, 0) : end + 2])
    return text.part(0, end) if 0 < end < _LONGEST_NAME and marked else None
