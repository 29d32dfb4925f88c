"""Certificates and licences, with their issuer, number and expiry."""

import re
from dataclasses import replace

from desktop.domain.resume import Entry
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import is_date, is_organization, is_sentence, title_score
from desktop.importers.result import LIKELY, Ledger
from desktop.importers.structure.bullets import make_bullet
from desktop.importers.structure.entries import date_confidence, join_parts
from desktop.importers.structure.grouping import Group
from desktop.importers.structure.parts import split_heading
from desktop.importers.structure.splitting import EDGE_MARKS
from desktop.text.contacts import LINK

_NUMBER = re.compile(
    r"(?:(?:(?<=[,(|·] )|(?<=\()|^)(?:licen[cs]e|lic\.|credential|certificate|registration) ?)?"
    r"(?:#|\bno\b\.?|\bnumber\b|\bID\b|(?:证书)?编号)[:：]? ?#?[A-Z]{0,4}[ -]?\d[A-Z\d-]{2,}|\b[A-Z]{1,4}-?\d{5,}\b",
    re.IGNORECASE,
)
_NEXT_LINE = 0.5  # a gap, in lines
_GOES_ON = re.compile(r"(?i)issued|expir|valid|credential id|licen[cs]e (?:no|number|#)|有效期|证书编号")


def read_certificates(lines: list[Line], ledger: Ledger) -> list[Entry]:
    groups: list[Group] = []
    for line in lines:
        first = groups[-1].heads[0] if groups else None
        if first and ((line.bullet and not first.bullet and first.cells[0].styles[0].bold) or _explains(line, first)):
            groups[-1].body.append(line)
        elif first and _continues(line, groups[-1]):
            groups[-1].heads.append(line)
        else:
            groups.append(Group([line]))
    return [_entry(group, ledger) for group in groups]


def _explains(line: Line, first: Line) -> bool:
    return (line.bullet and not first.bullet and is_sentence(line.text)) or (
        not line.bullet and is_sentence(line.text) and line.cells[0].styles[0] != first.cells[0].styles[0]
    )


def _continues(line: Line, group: Group) -> bool:
    first = group.heads[0]
    if line.bullet:
        return False
    if is_date(line.text):
        return not group.dated or bool(_GOES_ON.match(line.text))
    weaker = not line.cells[0].scanned and line.cells[0].styles[0] != first.cells[0].styles[0]
    return (
        weaker
        or (len(group.heads) == 1 and not first.bullet and line.gap < _NEXT_LINE and _names_issuer(line.cells[0].text))
        or (is_date(group.heads[-1].text) and len(group.heads) == 1)
        or bool(_GOES_ON.match(line.text) or LINK.fullmatch(line.text))
    )


def _names_issuer(text: str) -> bool:
    return is_organization(text) and not re.search(r"(?i)certif|licen|证|[,|(]", text) and not title_score(text)


def _entry(group: Group, ledger: Ledger) -> Entry:
    numbers: list[Fragment] = []
    heads = [Line([part for cell in line.cells for part in _without_number(cell, numbers)]) for line in group.heads]
    heading = split_heading(heads, "certificates")
    names = heading.labelled.get("title", []) + heading.names + heading.labelled.get("organization", [])
    parts = {
        "title": names[:1],
        "organization": names[1:2],
        "detail": numbers + names[2:] + heading.labelled.get("detail", []),
        "location": heading.labelled.get("location", []),
        "url": heading.labelled.get("url", []),
    }
    periods = [period for period, _ in heading.periods]
    entry = Entry(
        **{name: join_parts(found) for name, found in parts.items()},
        start=next((period.start for period in periods if not period.expiry), ""),
        end=next((period.end for period in periods if period.expiry or period.is_range), ""),
        current=any(period.current for period in periods),
        date_text=", ".join(part.text for _, part in heading.periods) if any(p.wording for p in periods) else "",
        bullets=tuple(make_bullet(line.whole, ledger) for line in group.body),
    )
    for name, found in parts.items():
        ledger.note(entry.id, name, found, LIKELY)
    ledger.note(entry.id, "dates", [part for _, part in heading.periods], date_confidence(entry))
    return entry


def _without_number(cell: Fragment, numbers: list[Fragment]) -> list[Fragment]:
    match = _NUMBER.search(cell.text)
    if match is None:
        return [cell]
    numbers.append(cell.part(*match.span()))
    sides = cell.part(0, match.start(), EDGE_MARKS + "(（"), cell.part(match.end(), None, EDGE_MARKS + "()）")
    return [replace(side, bullet=False) for side in sides if side.text]
