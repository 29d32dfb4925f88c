"""Which of an entry's names is the title, and which the employer or school."""

import re
from collections import defaultdict
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.fragment import Fragment, Style
from desktop.importers.phrases import is_degree, is_organization, is_school, title_score
from desktop.importers.result import GUESSED, LIKELY, SURE
from desktop.importers.structure.asides import Heading
from desktop.importers.structure.run_ins import EARLIER_ROLES
from desktop.importers.vocabulary import WORDS
from desktop.text.language import has_han

_PART_OF = re.compile(r"(?:Department|Division|Faculty) of ")
_REMARK = re.compile(r"\d|(?i:member|honou?r|dean|scholarship|award)|奖")
_DOER = re.compile(r"(?i) [a-z]{3,}(?:er|[st]or|ist|ian)$")  # "Dog Walker"
_MOST_NAMES = 5
_MOST_SUBJECT_WORDS = 6
# Weights of evidence, where a known title is 1.
_SCHOOL, _ORGANIZATION, _ORGANIZATION_IN_TITLE, _SELF_EMPLOYED, _DOER_ENDING = 1.5, 0.9, 0.2, 0.3, 0.3
_STRONGEST_ORDER, _CLEAR_ORDER, _USUAL_ORDER, _STRONGEST_LOOK, _STEP_BACK = 0.7, 0.3, 0.05, 0.6, 0.5


class Roles(NamedTuple):
    title: list[Fragment]
    organization: list[Fragment]
    detail: list[Fragment]
    confidence: float


def assign_roles(headings: list[Heading], kind: SectionKind) -> list[Roles]:
    looks = _titleness_of_looks(headings, kind)
    # Names on one line may be a title and a team, which says nothing of the order of names on two.
    shapes = {shape: [h for h in headings if _on_one_line(h) == shape] for shape in (True, False)}
    orders = {shape: _title_first(alike if alike[1:] else headings, kind) for shape, alike in shapes.items()}
    return [_evident(h, kind) or _weighed(h, kind, orders[_on_one_line(h)], looks) for h in headings]


def _on_one_line(heading: Heading) -> bool:
    return len(heading.names) < 2 or heading.names[1].is_beside(heading.names[0])


def _titleness(text: str, kind: SectionKind) -> float:
    """Above 0 for a title or degree, below 0 for an employer or school."""
    if kind == "education":
        return is_degree(text) - _SCHOOL * is_school(text)
    if _PART_OF.match(text):
        return 0.0
    if text.casefold() in WORDS.words("self_employment"):
        return -_SELF_EMPLOYED
    title = title_score(text)
    if is_organization(text):
        return title - (_ORGANIZATION_IN_TITLE if title == 1 else _ORGANIZATION)
    return title or _DOER_ENDING * bool(_DOER.search(text))


def _title_first(headings: list[Heading], kind: SectionKind) -> float:
    """One section keeps one order, so its clear entries decide for its unclear ones."""
    pairs = [heading.names[:2] for heading in headings if len(heading.names) > 1]
    if votes := sum(_titleness(first.text, kind) - _titleness(second.text, kind) for first, second in pairs):
        return _capped(votes / 3, _STRONGEST_ORDER)
    return -_USUAL_ORDER if kind == "education" or any(has_han(first.text) for first, _ in pairs) else _USUAL_ORDER


def _titleness_of_looks(headings: list[Heading], kind: SectionKind) -> dict[Style, float]:
    """Where titles and employers are set in different type, the type says more than the words."""
    votes: dict[Style, list[float]] = defaultdict(list)
    for names in (heading.names for heading in headings):
        if len({name.style for name in names}) > 1 and not any(name.scanned for name in names):
            scores = [_titleness(name.text, kind) for name in names]
            for name, score in zip(names, scores, strict=True):
                votes[name.style].append(score - mean(scores))
    return {look: _capped(sum(found) / 2, _STRONGEST_LOOK) for look, found in votes.items()}


def _capped(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def _evident(heading: Heading, kind: SectionKind) -> Roles | None:
    """Where labels or the kind of entry leave nothing to weigh."""
    names = heading.names
    if heading.labelled.keys() & {"title", "organization"} or not names:
        degrees = [name for name in names if kind == "education" and is_degree(name.text) and not is_school(name.text)]
        title = degrees[:1] + heading.labelled.get("title", []) or names[:1]
        organization = heading.labelled.get("organization") or _others(names, title)[:1]
        return Roles(title, organization, _others(names, title + organization), SURE)
    if kind == "projects":
        made_for = [name for name in names[1:] if is_organization(name.text) and "," not in name.text][:1]
        return Roles(names[:1], made_for, _others(names[1:], made_for), LIKELY)
    has_no_employer = vocabulary.is_career_break(names[0].text) or EARLIER_ROLES.match(names[0].text)
    return Roles(names[:1], [], names[1:], SURE) if has_no_employer else None


def _weighed(heading: Heading, kind: SectionKind, title_first: float, looks: dict[Style, float]) -> Roles:
    names = heading.names
    scores = [_titleness(name.text, kind) for name in names]
    if sum(score >= 1 for score in scores) != 1 or len(names) > 2:
        scores = [score + looks.get(name.style, 0) for score, name in zip(scores, names, strict=True)]
    if len(names) == 1:
        if scores[0] > 0 or kind not in {"work", "education"}:
            return Roles(names, [], [], LIKELY)
        return Roles([], names, [], LIKELY if scores[0] else GUESSED)
    title, organization = _best_pair(heading, scores, title_first)
    if kind == "education":
        schools = (index for index, name in enumerate(names) if is_school(name.text))
        organization = min(schools, key=scores.__getitem__, default=organization)
    rest = _others(names, [names[organization]])
    titles = _degree(rest) if kind == "education" else [names[title]]
    confidence = _confidence(scores[title], scores[organization], max(scores), title_first, kind)
    return Roles(titles, [names[organization]], _others(rest, titles), confidence)


def _best_pair(heading: Heading, scores: list[float], title_first: float) -> tuple[int, int]:
    def fit(pair: tuple[int, ...]) -> float:
        title, organization = pair
        order = title_first if title < organization else -title_first
        return scores[title] - scores[organization] + order / 2 - _STEP_BACK * sum(pair)

    # What follows the date is a remark, if a title and another name come before it.
    dates = [date for _, date in heading.periods[:1]]
    early = sum(
        name.comes_before(date) or (score < 0 and name.box.top < date.box.bottom)
        for name, score in zip(heading.names, scores, strict=True)
        for date in dates
    )
    count = early if early > 1 and max(scores[:early]) >= 1 else len(scores)
    title, organization = max(permutations(range(min(count, _MOST_NAMES)), 2), key=fit)
    if scores[title] <= 0 and max(scores) >= 1 and scores[organization] < 1:
        title = scores.index(max(scores))
    return title, organization


def _confidence(title: float, organization: float, best: float, title_first: float, kind: SectionKind) -> float:
    if kind == "work" and best <= 0 and organization < 0 and title_first <= _CLEAR_ORDER:
        return GUESSED
    if title - organization >= 1:
        return SURE
    clear = title - organization > _DOER_ENDING or abs(title_first) > _CLEAR_ORDER
    return LIKELY if clear or kind == "custom" else GUESSED


def _degree(names: list[Fragment]) -> list[Fragment]:
    """The degree with its subject, which may be printed apart from it."""
    named = [name for name in names if is_degree(name.text)][:1] or names[:1]
    subjects = [
        name
        for name in _others(names, named)
        if len(name.text.split()) <= _MOST_SUBJECT_WORDS and not (is_school(name.text) or _REMARK.search(name.text))
    ]
    return [name for name in names if name in named or name in subjects[:1]]


def _others(names: list[Fragment], taken: list[Fragment]) -> list[Fragment]:
    return [name for name in names if name not in taken]
