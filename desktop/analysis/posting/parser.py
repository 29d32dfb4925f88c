"""From a posting's text to its facts and requirements."""

import re

from desktop.analysis.lexicon import Lexicon
from desktop.domain.posting import Posting, Requirement, RequirementKind
from desktop.domain.text import language_of


def parse_posting(text: str, lexicon: Lexicon) -> Posting:
    lines = [line.strip(" -•*\t") for line in text.splitlines() if line.strip()]
    kind: RequirementKind = "required"
    found = {}
    for line in lines[1:]:
        if re.search(r"(?i)nice to have|preferred|加分", line):
            kind = "preferred"
        for mention in lexicon.find(line):
            found.setdefault(mention.term, Requirement(text=line, terms=(mention.printed,), kind=kind))
    years = re.search(r"(\d{1,2})\+? ?(?:years|年以上)", text)
    return Posting(
        text=text,
        language=language_of(text),
        title=lines[0] if lines else "",
        min_years=int(years[1]) if years else None,
        requirements=tuple(found.values()),
    )
