"""The requirements in one sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.alternatives import alternatives
from desktop.analysis.posting.conditions import find_degrees, find_years, graduation_years, subject_stretch
from desktop.analysis.posting.kinds import preferred_stretches, unasked_stretches
from desktop.analysis.posting.outline import Statement
from desktop.analysis.posting.phrasing import cue
from desktop.analysis.posting.terms import Asked, find_terms
from desktop.domain.posting import Category, Degree, Requirement, RequirementKind

_LONGEST_QUOTE = 400
_MOST_SUBJECT_WORDS = 3
_SUBJECT_GAP = re.compile(r"(?i)[,、/，]|\b(?:and/or|or|and)\b|[或及和]")
_NO_SUBJECT = re.compile(
    r"(?i)related|relevant|similar|equivalent|other|\bfield|discipline|学历|以上|相关|熟悉|具[有备]"
)


class Demand(NamedTuple):
    requirement: Requirement
    keys: frozenset[str]
    years: int | None = None
    degree: Degree | None = None
    known: bool = True  # false if the lexicon has none of its terms


def demands_in(statement: Statement, lexicon: Lexicon) -> list[Demand]:
    return list(_Sentence(statement).demands(lexicon))


class _Sentence:
    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._text = statement.text
        self._stated = statement.part in ("required", "preferred")
        self._preferred = preferred_stretches(self._text)
        self._unasked = unasked_stretches(self._text, is_duty=statement.part == "duties")
        degrees = find_degrees(self._text) if statement.part != "duties" else []
        self._degrees = [degree for degree in degrees if self._is_asked(degree.start)]
        self._subjects = subject_stretch(self._text, degrees) if self._stated else range(0)

    def demands(self, lexicon: Lexicon) -> Iterator[Demand]:
        if cue("permit").search(self._text):
            yield Demand(self._requirement(0, "permit"), frozenset({"permit"}))
            return
        if self._statement.part != "duties":
            yield from self._years()
            yield from self._schooling()
        yield from self._conditions()
        # Subjects that could not be told apart are left to be found as terms.
        subjects = self._subjects if self._subject_names() else range(0)
        conditions = (range(*f.span()) for name in ("graduation", "detail") for f in cue(name).finditer(self._text))
        taken = [subjects, *(range(d.start, d.end) for d in self._degrees), *self._unasked, *conditions]
        colleagues = [range(*found.span()) for found in cue("colleagues").finditer(self._text)]
        terms = [
            term
            for term in find_terms(self._statement, lexicon)
            if not any(term.start in stretch or term.end - 1 in stretch for stretch in taken)
            and (term.category != "skill" or not any(term.start in stretch for stretch in colleagues))
        ]
        for group in alternatives(self._text, terms):
            yield from self._skills(group)

    def _is_asked(self, position: int) -> bool:
        return not any(position in stretch for stretch in self._unasked)

    def _conditions(self) -> Iterator[Demand]:
        """A year of graduation, and personal details."""
        if (found := cue("graduation").search(self._text)) and (years := graduation_years(self._text)):
            requirement = self._requirement(found.start(), "graduation", years)
            is_open = cue("others_too").search(self._text)  # "2027届，往届亦可" rules nobody out
            yield Demand(requirement.replace(kind="preferred") if is_open else requirement, frozenset(years))
        for found in cue("detail").finditer(self._text):
            if self._stated and self._is_asked(found.start()):
                values = tuple(re.findall(r"[^（(含）)或、/]+", re.sub("^政治面貌[:：为]?", "", found[0])))
                yield Demand(self._requirement(found.start(), "detail", values), frozenset(values))

    def _years(self) -> Iterator[Demand]:
        found = find_years(self._text, stated=self._stated or bool(re.search(r"\d\+|\d-\d", self._text)))
        found = [years for years in found if self._is_asked(years.start)]
        for kind in ("required", "preferred"):
            if of_kind := [years for years in found if self._kind(years.start) == kind]:
                # "Five years, two of them leading" needs five; "five years, or three with a master's" three.
                between = self._text[of_kind[0].start : of_kind[-1].start]
                either = re.search(r"(?i)\bor (?:an? |\w+ ?$|$|\S+ (?:degree )?(?:and|with|plus|\+) )|或", between)
                years = min(of_kind) if either else max(of_kind)
                requirement = self._requirement(years.start, "experience")
                yield Demand(requirement, frozenset({f"{years.least} years"}), years=years.least)

    def _subject_names(self) -> list[str]:
        listed = self._text[self._subjects.start : self._subjects.stop]
        names = [
            re.sub(r"(?i)^(?:an?|the|either) | subjects?$", "", part.strip(" .")) for part in _SUBJECT_GAP.split(listed)
        ]
        names = [name for name in names if len(name) > 1 and not _NO_SUBJECT.search(name) and not find_degrees(name)]
        return names if all(name.count(" ") < _MOST_SUBJECT_WORDS for name in names) else []

    def _schooling(self) -> Iterator[Demand]:
        subjects = self._subject_names() if self._is_asked(self._subjects.start) else []
        for kind in ("required", "preferred"):
            if degrees := [d for d in self._degrees if self._kind(d.start) == kind]:
                degree = degrees[0]
                printed = {d.level: self._text[d.start : d.end] for d in reversed(degrees)}
                own = subjects if self._kind(self._subjects.start) == kind else []
                requirement = self._requirement(degree.start, "degree", (*reversed(printed.values()), *own))
                yield Demand(requirement, frozenset({degree.level, *own}), degree=degree.level)
                subjects = [] if own else subjects
        if subjects:
            requirement = self._requirement(self._subjects.start, "degree", tuple(subjects))
            yield Demand(requirement, frozenset(subjects))

    def _skills(self, group: list[Asked]) -> Iterator[Demand]:
        soft = [term for term in group if term.category == "soft"]
        for term in soft:
            requirement = self._requirement(term.start, "skill", (term.printed,)).replace(kind="soft")
            yield Demand(requirement, frozenset({term.key}))
        if hard := {term.key: term for term in reversed(group) if term not in soft}:
            terms = sorted(hard.values(), key=lambda term: term.start)
            requirement = self._requirement(terms[0].start, self._category(terms), tuple(t.printed for t in terms))
            requirement = requirement.replace(named=all(term.category != "skill" for term in terms))
            yield Demand(requirement, frozenset(hard), known=any(term.known for term in terms))

    def _category(self, terms: list[Asked]) -> Category:
        """Only what is stated can knock a candidate out: a duty may name the nurses that one works with."""
        categories = {term.category for term in terms}
        if self._stated and "licence" in categories:
            return "licence"
        return "language" if self._stated and categories == {"language"} else "skill"

    def _kind(self, position: int) -> RequirementKind:
        insists = not self._preferred and cue("insists").search(self._text)
        is_wish = self._statement.part == "preferred" and not insists
        return "preferred" if is_wish or any(position in stretch for stretch in self._preferred) else "required"

    def _requirement(self, position: int, category: Category, terms: tuple[str, ...] = ()) -> Requirement:
        kind = self._kind(position)
        stated = self._stated or kind == "preferred" or category != "skill"
        return Requirement(text=self._quote(position), terms=terms, kind=kind, category=category, stated=stated)

    def _quote(self, position: int) -> str:
        """Of a very long sentence, only the part around the position."""
        text = self._text
        if len(text) <= _LONGEST_QUOTE:
            return text
        start, end = text.rfind(";", 0, position) + 1, (text + ";").find(";", position)
        if end - start <= _LONGEST_QUOTE:
            return text[start:end].strip()
        start = max(start, position - _LONGEST_QUOTE // 2)
        quote = text[start : start + _LONGEST_QUOTE]
        return ("…" if start else "") + quote + ("" if text.endswith(quote) else "…")
