"""Groups of lines into entries: which name is the title and which the employer or school."""

import re
from collections import defaultdict
from itertools import permutations
from statistics import mean
from typing import Any, NamedTuple

from desktop.domain.resume import Entry, SectionKind
from desktop.importers.dates import is_duration
from desktop.importers.fragment import Fragment, Line, Style
from desktop.importers.phrases import is_degree, is_organization, is_school, title_score
from desktop.importers.result import GUESSED, LIKELY, SURE, Ledger
from desktop.importers.structure.bullets import description_bullets
from desktop.importers.structure.entry_names import rejoined, take_name_from_body
from desktop.importers.structure.grouping import Group
from desktop.importers.structure.parts import Heading, split_headings
from desktop.importers.structure.regrouping import group_entries
from desktop.importers.structure.run_ins import split_run_ins
from desktop.text.language import has_han

_PART_OF = re.compile(r"(?:Department|Division|Faculty) of ")
_REMARK = re.compile(r"\d|(?i:member|honou?r|dean|scholarship|award)|奖")


class _Roles(NamedTuple):
    title: list[Fragment]
    organization: list[Fragment]
    detail: list[Fragment]
    confidence: float


def read_entries(lines: list[Line], kind: SectionKind, ledger: Ledger) -> list[Entry]:
    groups = group_entries(split_run_ins(lines, kind), kind)
    headings = split_headings([group.heads for group in groups], kind)
    for group, heading in zip(groups, headings, strict=True):
        heading.names = rejoined(heading.names, kind)
        if len(heading.names) == 1 and group.body and "title" not in heading.labelled:
            take_name_from_body(group, heading, kind)
    order = _title_first(headings, kind)
    looks = _titleness_of_looks(headings, kind)
    roles = [_roles(heading, kind, order, looks) for heading in headings]
    if kind in {"work", "education"}:
        groups, headings, roles = _share_organizations(groups, headings, roles, kind)
    return [_entry(*parts, kind, ledger) for parts in zip(groups, headings, roles, strict=True)]


def _titleness(text: str, kind: SectionKind) -> float:
    """Above 0 for a title or degree, below 0 for an employer or school."""
    if kind == "education":
        return is_degree(text) - 1.5 * is_school(text)
    if _PART_OF.match(text):
        return 0.0
    title = title_score(text)
    return title - is_organization(text) * (0.2 if title == 1 else 0.9)


def _title_first(headings: list[Heading], kind: SectionKind) -> float:
    """One section keeps one order, so its clear entries decide for its unclear ones."""
    pairs = [heading.names[:2] for heading in headings if len(heading.names) > 1]
    votes = sum(_titleness(first.text, kind) - _titleness(second.text, kind) for first, second in pairs)
    if votes:
        return max(-0.7, min(0.7, votes / 3))
    return -0.05 if kind == "education" or any(has_han(first.text) for first, _ in pairs) else 0.05


def _titleness_of_looks(headings: list[Heading], kind: SectionKind) -> dict[Style, float]:
    """Where titles and employers are set in different type, the type says more than the words."""
    votes: dict[Style, list[float]] = defaultdict(list)
    for names in (heading.names for heading in headings):
        if len({name.style for name in names}) > 1 and all(name.confidence == 1 for name in names):
            scores = [_titleness(name.text, kind) for name in names]
            for name, score in zip(names, scores, strict=True):
                votes[name.style].append(score - mean(scores))
    return {look: max(-0.6, min(0.6, sum(found) / 2)) for look, found in votes.items()}


def _roles(heading: Heading, kind: SectionKind, title_first: float, looks: dict[Style, float]) -> _Roles:
    names = heading.names
    title, organization = heading.labelled.get("title", []), heading.labelled.get("organization", [])
    if title or organization or not names:
        rest = list(names)
        degrees = [name for name in rest if kind == "education" and is_degree(name.text) and not is_school(name.text)]
        title = degrees[:1] + title or rest[:1]
        rest = [name for name in rest if name not in title]
        organization = organization or rest[:1]
        return _Roles(title, organization, [name for name in rest if name not in organization], SURE)
    if kind == "projects":
        made_for = [name for name in names[1:] if is_organization(name.text) and "," not in name.text][:1]
        return _Roles(names[:1], made_for, [name for name in names[1:] if name not in made_for], LIKELY)
    scores = [_titleness(name.text, kind) for name in names]
    if sum(score >= 1 for score in scores) != 1 or len(names) > 2:
        scores = [score + looks.get(name.style, 0) for score, name in zip(scores, names, strict=True)]
    if len(names) == 1:
        is_title = scores[0] > 0 or kind not in {"work", "education"}
        confidence = LIKELY if scores[0] or is_title else GUESSED
        return _Roles(names, [], [], confidence) if is_title else _Roles([], names, [], confidence)

    def fit(pair: tuple[int, ...]) -> float:
        first, second = pair
        return (
            scores[first]
            - scores[second]
            + (title_first if first < second else -title_first) / 2
            - 0.5 * (first + second)
        )

    # What follows the date is a remark, if the lines down to it hold a title and another name.
    early = sum(name.box.top < date.box.bottom for name in names for _, date in heading.periods[:1])
    count = early if early > 1 and max(scores[:early]) >= 1 else min(len(names), 5)
    best_title, best_organization = max(permutations(range(count), 2), key=fit)
    if scores[best_title] <= 0 and max(scores) >= 1 and scores[best_organization] < 1:
        best_title = scores.index(max(scores))
    if kind == "education" and (schools := [i for i, name in enumerate(names) if is_school(name.text)]):
        best_organization = min(schools, key=lambda index: scores[index])
    rest = [name for index, name in enumerate(names) if index != best_organization]
    evidence = scores[best_title] - scores[best_organization]
    confidence = (
        SURE if evidence >= 1 else LIKELY if evidence > 0 or abs(title_first) > 0.3 or kind == "custom" else GUESSED
    )
    if kind == "education":
        degree = _degree(rest)
        return _Roles(degree, [names[best_organization]], [name for name in rest if name not in degree], confidence)
    if kind == "work" and max(scores) <= 0 and scores[best_organization] < 0 and not title_first > 0.3:
        confidence = GUESSED
    return _Roles(
        [names[best_title]], [names[best_organization]], [n for n in rest if n is not names[best_title]], confidence
    )


def _degree(names: list[Fragment]) -> list[Fragment]:
    """The degree with its subject, which may be printed apart from it."""
    named = [name for name in names if is_degree(name.text)][:1] or names[:1]
    subjects = [
        name
        for name in names
        if name not in named
        and len(name.text.split()) < 7
        and not is_school(name.text)
        and not _REMARK.search(name.text)
    ]
    return [name for name in names if name in named or name in subjects[:1]]


def _share_organizations(
    groups: list[Group], headings: list[Heading], roles: list[_Roles], kind: SectionKind
) -> tuple[list[Group], list[Heading], list[_Roles]]:
    """Give each of several roles under one employer that employer's name."""
    kept: list[tuple[Group, Heading, _Roles]] = []
    employer: list[Fragment] = []
    for index, (group, heading, role) in enumerate(zip(groups, headings, roles, strict=True)):
        following = roles[index + 1] if index + 1 < len(roles) else None
        if role.organization:
            # An employer that is named after its title covers that title only.
            leads = not role.title or role.organization[0].box[:3:2] < role.title[0].box[:3:2]
            employer = role.organization if leads or any(is_duration(line.text) for line in group.heads) else []
            # A line may say what the employer does.
            blurb = len(group.body) == 1 and not group.body[0].bullet and kind == "work"
            if (
                not role.title
                and (blurb or not group.body)
                and following
                and following.title
                and not following.organization
            ):
                headings[index + 1].labelled.setdefault("detail", []).extend(line.whole for line in group.body)
                headings[index + 1].labelled.setdefault("location", heading.labelled.get("location", []))
                headings[index + 1].periods = headings[index + 1].periods or heading.periods
                continue
        elif role.title and employer:
            role = role._replace(organization=employer, confidence=min(role.confidence, LIKELY))
        kept.append((group, heading, role))
    return [k[0] for k in kept], [k[1] for k in kept], [k[2] for k in kept]


def _entry(group: Group, heading: Heading, roles: _Roles, kind: SectionKind, ledger: Ledger) -> Entry:
    parts = {
        "title": roles.title,
        "organization": roles.organization,
        "detail": roles.detail + heading.labelled.get("detail", []) + [part for _, part in heading.periods[1:]],
        "location": heading.labelled.get("location", []),
        "url": heading.labelled.get("url", [])[:1],
    }
    parts["detail"] += heading.labelled.get("url", [])[1:]
    entry = Entry(
        **{name: join_parts(found) for name, found in parts.items()},
        **date_fields(heading, kind),
        bullets=description_bullets(group.body, ledger),
    )
    for name, found in parts.items():
        ledger.note(entry.id, name, found, roles.confidence if name in {"title", "organization"} else LIKELY)
    ledger.note(entry.id, "dates", [part for _, part in heading.periods[:1]], date_confidence(entry))
    return entry


def join_parts(parts: list[Fragment]) -> str:
    texts = [part.text for part in parts]
    if len(texts) == 2 and re.search(r" (?:in|of)$", texts[0]):
        return " ".join(texts)
    return (" " if all(map(has_han, texts)) else ", ").join(texts)


def date_fields(heading: Heading, kind: SectionKind) -> dict[str, Any]:
    if not heading.periods:
        return {}
    period = heading.periods[0][0]
    start = "" if kind == "education" and not period.is_range else period.start
    return {"start": start, "end": period.end, "current": period.current, "date_text": period.wording}


def date_confidence(entry: Entry) -> float:
    backwards = entry.start and entry.end and entry.start[: len(entry.end)] > entry.end
    return GUESSED if backwards or not (entry.start or entry.end) else SURE
