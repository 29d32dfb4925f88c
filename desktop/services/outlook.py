"""What a resume would become with some suggestions, and how many of the posting's requirements it would then name."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.agent.evidence import says
from desktop.domain.match import MatchReport
from desktop.domain.resume import Resume
from desktop.domain.suggestion import Suggestion, with_accepted


class Outlook(NamedTuple):
    before: Resume
    after: Resume
    asked: int  # how many requirements have a term
    said_before: list[str]  # the terms that a reader finds on the page
    said_after: list[str]
    missing: list[str]  # those that nothing in the resume shows


def outlook_for(resume: Resume, report: MatchReport, suggestions: Sequence[Suggestion]) -> Outlook:
    after = with_accepted(resume, suggestions)
    asked = [
        match
        for match in report.requirements
        if match.requirement.terms and not match.requirement.inferred and match.requirement.kind != "soft"
    ]

    def said(page: Resume) -> list[str]:
        lines = [page.contact.headline, *(e.label for e in page.entries()), *(p.bullet.text for p in page.passages())]
        found = (
            next((term for term in match.requirement.terms if any(says(line, term) for line in lines)), "")
            for match in asked
        )
        return list(filter(None, found))

    said_after = said(after.visible())
    lacking = (match.requirement.terms for match in asked if match.status == "missing")
    missing = [terms[0] for terms in lacking if set(terms).isdisjoint(said_after)]
    return Outlook(resume, after, len(asked), said(resume.visible()), said_after, missing)
