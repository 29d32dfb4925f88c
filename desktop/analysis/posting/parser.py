"""From a posting's text to its facts and requirements."""

import re
from collections.abc import Iterable

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.conditions import DEGREES
from desktop.analysis.posting.demands import Demand, demands_in
from desktop.analysis.posting.heading import Heading, read_heading
from desktop.analysis.posting.lines import read_lines
from desktop.analysis.posting.outline import Outline, Statement, outline_of
from desktop.analysis.posting.page import read_page
from desktop.analysis.posting.phrasing import cue
from desktop.analysis.term_index import spelling_key
from desktop.domain.posting import Degree, Posting, Requirement
from desktop.text.language import language_of
from desktop.text.tokens import contains_phrase

_ANOTHER_WAY = re.compile(r"(?i)[;,] or\W*$|^or\b")
_GRADE = re.compile(r"\b([A-Z]{1,3})-?\d\d?\b")
_MOST_SPELLINGS = 3
_LONGEST_NAME_LINE = 80


def parse_posting(text: str, lexicon: Lexicon) -> Posting:
    page = read_page(read_lines(text))
    outline = outline_of(page.lines)
    heading = read_heading(text, page, outline, lexicon)
    demands = [demand for statement in _statements(outline, heading) for demand in demands_in(statement, lexicon)]
    demands = _without_pay_grades(demands, (line.text for line in page.lines))
    min_years = _min_years(demands)
    return Posting(
        text=text,
        language=language_of(text),
        title=heading.title,
        company=heading.company,
        location=heading.location,
        salary=heading.salary,
        seniority=heading.seniority,
        min_years=min_years,
        degree=_lowest_degree(demands),
        requirements=_distinct([d for d in demands if _is_kept(d, min_years, heading)]),
    )


def _statements(outline: Outline, heading: Heading) -> list[Statement]:
    """Of the lines that name the job and the employer, only the title says what is wanted."""
    names = [name for name in (heading.title, heading.company) if name]
    name_lines = {
        line for line in outline.top if any(name in line for name in names) and len(line) <= _LONGEST_NAME_LINE
    }
    body = [s for s in outline.statements if s.text not in name_lines or s.part == "required"]
    # "Registered Nurse - ICU" names a speciality after the title.
    specialities = [line.removeprefix(heading.title) for line in name_lines if line.startswith(f"{heading.title} - ")]
    return [*body, *(Statement(text.strip(" -"), "tags") for text in (heading.title, *sorted(specialities)))]


def _without_pay_grades(demands: list[Demand], lines: Iterable[str]) -> list[Demand]:
    """An unknown code beside the salary is a grade, as GS-14 is, and so are its neighbours on the scale."""
    scales = {code[1] for line in lines if cue("salary").search(line) for code in _GRADE.finditer(line)}

    def is_a_grade(term: str) -> bool:
        return bool((code := _GRADE.fullmatch(term)) and code[1] in scales)

    return [d for d in demands if d.known or not any(map(is_a_grade, d.requirement.terms))]


def _min_years(demands: list[Demand]) -> int | None:
    """The longest that is required, unless the posting lists several ways to qualify."""
    required = [d for d in demands if d.years is not None and d.requirement.kind == "required"]
    choose = min if any(_ANOTHER_WAY.search(d.requirement.text) for d in required) else max
    return choose((d.years or 0 for d in required), default=0) or None


def _lowest_degree(demands: list[Demand]) -> Degree | None:
    required = [d.degree for d in demands if d.degree and d.requirement.kind == "required"]
    return min(required, key=DEGREES.index, default=None)


def _is_kept(demand: Demand, min_years: int | None, heading: Heading) -> bool:
    if demand.years is not None:
        return demand.years == min_years and demand.requirement.kind == "required"
    requirement = demand.requirement
    is_a_banner = requirement.text.startswith("【") and requirement.text.endswith("】")
    is_the_employers = is_a_banner or all(_names_the_employer(term, demand, heading) for term in requirement.terms)
    return requirement.category != "skill" or not is_the_employers


def _names_the_employer(term: str, demand: Demand, heading: Heading) -> bool:
    """Or its town. A tool that has the employer's name counts where it is asked for: "experience with Salesforce"."""
    if not demand.known:
        return contains_phrase(f"{heading.company} {heading.location}", term) or contains_phrase(term, heading.company)
    before, _, after = demand.requirement.text.partition(term)
    is_asked = (cue("leads_to_a_skill").search(before) or cue("follows_a_skill").match(after)) and after[:1] != "'"
    is_a_tool = (is_asked and not before.endswith(" at ")) or not (before or after)
    return demand.requirement.named and contains_phrase(heading.company, term) and not is_a_tool


def _distinct(demands: list[Demand]) -> tuple[Requirement, ...]:
    """Each thing once. What is stated outranks what a duty mentions, and required outranks preferred."""
    ranked = sorted(demands, key=lambda d: (not d.requirement.stated, d.requirement.kind != "required"))
    seen: set[str] = set()
    kept: dict[frozenset[str], Requirement] = {}
    for demand in ranked:
        if demand.keys in kept:
            kept[demand.keys] = _with_spellings(kept[demand.keys], demand.requirement)
        elif not demand.keys <= seen:
            if demand.degree:
                kept.pop(frozenset({demand.degree}), None)
            seen |= demand.keys
            kept[demand.keys] = demand.requirement
    return tuple(kept.values())


def _with_spellings(requirement: Requirement, repeat: Requirement) -> Requirement:
    """A posting that prints both "GAAP" and its full name may be searched for either."""
    known = [set(spelling_key(term).split()) for term in requirement.terms]
    is_skill = requirement.category == "skill" and requirement.kind != "soft"
    new = set(spelling_key(repeat.terms[0]).split()) if len(repeat.terms) == 1 else set()
    if not is_skill or len(known) >= _MOST_SPELLINGS or not new or any(k <= new or new <= k for k in known):
        return requirement
    return requirement.replace(terms=requirement.terms + repeat.terms)
