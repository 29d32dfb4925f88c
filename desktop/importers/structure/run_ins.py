"""Entries whose heading runs into their description, parted into two lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import find_periods
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import LABEL, is_name, is_sentence, title_score
from desktop.importers.result import Ledger
from desktop.importers.structure.splitting import EDGE_MARKS, split_at
from desktop.importers.vocabulary import WORDS
from desktop.text.language import has_han

_END_OF_HEADING = re.compile(r"[，,] ?(?!担任|任)(?=[^\x00-\x7f])|[。；]| (?=负责|主要|参与|协助)|: |(?<=[a-z]{3})\. ")
EARLIER_ROLES = re.compile(
    r"(?i)(?:earl(?:y|ier)|previous|prior|other|additional) (?:work |professional )?"
    r"(?:roles?|positions?|jobs|career(?: history)?|experience|employment)(?=$|:| includ| [-–—] )"
    r"|(?:various|several) [a-z ,&-]{0,40}(?:roles|positions|jobs)$|(?:早期|其他)(?:工作)?经历(?=$|：)"
)
_SEMICOLON = re.compile("[;；]")
_LONGEST_NAME, _LONGEST_CHINESE_NAME, _DATE_WITHIN = 60, 10, 12  # characters


def split_run_ins(lines: list[Line], kind: SectionKind, ledger: Ledger) -> list[Line]:
    if kind == "work" and lines:
        lines = [role for line in _with_earlier_roles(lines, ledger) for role in _one_for_each_role(line)]
    all_labelled = len(lines) > 1 and all(line.bullet and LABEL.match(line.text) for line in lines)
    parted = []
    for line in lines:
        cut = _after_project_name(line, lines[0], all_labelled) if kind == "projects" else None
        cut = cut or (_after_dated_heading(line) if kind != "custom" else None)
        if cut and (rest := line.whole.part(cut, None, EDGE_MARKS)).text:
            parted += [_head(line.whole.part(0, cut, EDGE_MARKS), line), Line([replace(rest, bullet=True)])]
        else:
            parted.append(line)
    return parted


def _head(text: Fragment, line: Line) -> Line:
    return Line([replace(text, bullet=False)], line.gap, leads=True)


def _with_earlier_roles(lines: list[Line], ledger: Ledger) -> Iterator[Line]:
    """What follows "Earlier roles:" is no part of the job above it."""
    announced = False
    for line, following in zip(lines, [*lines[1:], lines[-1]], strict=True):
        if label := EARLIER_ROLES.match(line.text):
            announced, rest = True, line.whole.part(label.end(), None, EDGE_MARKS)
            roles = split_at(rest, _SEMICOLON, EDGE_MARKS + ".") if rest.text else []
            if not roles and not (following.period or is_name(following.text)):
                yield _head(line.whole.part(0, label.end()), line)
            elif all(is_name(role.text) for role in roles):
                ledger.leave(line.whole.part(0, label.end()), "label")
                yield from (_head(role, line) for role in roles)
            else:
                told = rest if ":" in line.text[: label.end() + 1] else line.whole
                yield from (_head(line.whole.part(0, label.end()), line), Line([replace(told, bullet=True)]))
        elif announced and not line.period and "," in line.text and title_score(line.text) == 1 and is_name(line.text):
            yield _head(line.whole, line)
        else:
            yield line


def _one_for_each_role(line: Line) -> list[Line]:
    """As in "Supervisor (2022 - Present), Clerk (2019 - 2022)"."""
    text = line.whole
    ends = [period.span[1] for period in find_periods(text.text) if period.is_range] if line.period else []
    if len(ends) < 2:
        return [line]
    cuts = [end + text.text.startswith((")", "）"), end) for end in ends[:-1]]
    roles = [text.part(start, end, EDGE_MARKS) for start, end in pairwise([0, *cuts, len(text.text)])]
    return [Line([role], line.gap) for role in roles] if all(title_score(role.text) for role in roles) else [line]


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


def _after_project_name(line: Line, first: Line, all_labelled: bool) -> int | None:
    """As in "**Tidepool**: a map of tide pools", in the type of the section's first line."""
    name = _bold_start(line.whole)
    if name is None and all_labelled:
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
    describes = is_sentence(rest) or (has_han(rest) and len(rest) > _LONGEST_CHINESE_NAME)
    return len(name.text) if describes and not find_periods(rest[-_DATE_WITHIN:]) and "|" not in rest else None


def _bold_start(text: Fragment) -> Fragment | None:
    end = next((index for index, style in enumerate(text.styles) if not style.bold), 0)
    marked = re.search(r"[:：–—-]", text.text[max(end - 2, 0) : end + 2])
    return text.part(0, end) if 0 < end < _LONGEST_NAME and marked else None
