"""From a posting's text to its facts and requirements."""

import re

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.conditions import DEGREES
from desktop.analysis.posting.demands import Demand, demands_in
from desktop.analysis.posting.heading import read_heading
from desktop.analysis.posting.lines import read_lines
from desktop.analysis.posting.outline import outline_of
from desktop.domain.posting import Degree, Posting, Requirement
from desktop.domain.text import language_of

_ANOTHER_WAY = re.compile(r"(?i)[;,] or\W*$|^or\b")


def parse_posting(text: str, lexicon: Lexicon) -> Posting:
    lines = read_lines(text)
    outline = outline_of(lines)
    heading = read_heading(outline, "\n".join(line.text for line in lines))
    statements = [s for s in outline.statements if s.text not in (heading.company, heading.location)]
    demands = [demand for statement in statements for demand in demands_in(statement, lexicon)]
    min_years = _min_years(demands)
    return Posting(
        text=text,
        language=language_of(text),
        title=heading.title,
        company=heading.company,
        location=heading.location,
        seniority=heading.seniority,
        min_years=min_years,
        degree=_lowest_degree(demands),
        requirements=_distinct([d for d in demands if _is_kept(d, min_years, heading.company)]),
    )


def _min_years(demands: list[Demand]) -> int | None:
    """The longest that is required, unless the posting lists several ways to qualify."""
    required = [d for d in demands if d.years is not None and d.requirement.kind == "required"]
    choose = min if any(_ANOTHER_WAY.search(d.requirement.text) for d in required) else max
    return choose((d.years or 0 for d in required), default=0) or None


def _lowest_degree(demands: list[Demand]) -> Degree | None:
    required = [d.degree for d in demands if d.degree and d.requirement.kind == "required"]
    return min(required, key=DEGREES.index, default=None)


def _is_kept(demand: Demand, min_years: int | None, company: str) -> bool:
    if demand.years is not None:
        return demand.years == min_years and demand.requirement.kind == "required"
    return demand.requirement.terms != (company,)


def _distinct(demands: list[Demand]) -> tuple[Requirement, ...]:
    """Each thing once. What is stated outranks what a duty mentions, and required outranks preferred."""
    ranked = sorted(demands, key=lambda d: (not d.stated, d.requirement.kind != "required"))
    seen: set[str] = set()
    kept = []
    for demand in ranked:
        if not demand.keys <= seen:
            seen |= demand.keys
            kept.append(demand.requirement)
    return tuple(kept)
