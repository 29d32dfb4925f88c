"""`match` and `rank`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import load_posting, load_resume, open_services, print_json, warn
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from desktop.domain.match import MatchReport, RequirementMatch
    from desktop.domain.resume import Resume
    from desktop.services.startup import Services

app = typer.Typer()
Json = JsonFlag


@app.command()
def match(resume: str, posting: Path, json: Json = False) -> None:
    """Show which of a posting's requirements a resume meets, and where."""
    from desktop.analysis.match.verdict import verdict_of

    with open_services() as services:
        parsed = load_posting(services, posting)
        report = services.matching.match(load_resume(services, resume), parsed)
        if failure := services.matching.reading_failure():
            warn(failure)
    if report.score is None:
        warn(report.explanation)
    if not json:
        print("\n".join(_lines(report)))
        return
    print_json(
        {
            "score": report.score,
            "title": parsed.title,
            "company": parsed.company,
            "salary": parsed.salary,
            "verdict": verdict_of(report).text,
            "by_meaning": report.by_meaning,
            "min_years": parsed.min_years,
            "knock_outs": [{"text": k.label, "outcome": k.outcome, "reason": k.reason} for k in report.knock_outs],
            "scores": {score.dimension: score.value for score in report.scores},
            "questions": report.questions,
            "requirements": [_as_json(found) for found in report.requirements if not found.requirement.inferred],
        }
    )


@app.command()
def rank(posting: Path, resumes: list[str], json: Json = False) -> None:
    """Rank resumes, versions or folders of resumes for a posting, best first."""
    with open_services() as services:
        placings = services.matching.rank_resumes(load_posting(services, posting), _load_all(services, resumes))
    if not placings:
        raise UserError(tr("No resume was found there. Name PDF, DOCX or text files, or a folder that holds some."))
    if json:
        print_json([{"resume": p.name, "score": p.score, "reasons": p.reasons} for p in placings])
        return
    for place, placing in enumerate(placings, 1):
        print(f"{place}. {'-' if placing.score is None else placing.score}  {placing.name}")
        print("\n".join(f"   {reason}" for reason in placing.reasons))


def _load_all(services: Services, references: list[str]) -> Iterator[tuple[str, str, Resume]]:
    """A stray file in a folder is skipped with a warning. One that was named must be readable."""
    from desktop.services.matching import resume_files

    for reference in references:
        if not Path(reference).is_dir():
            yield reference, reference, load_resume(services, reference)
            continue
        for path in resume_files(Path(reference)):
            try:
                yield str(path), str(path), load_resume(services, str(path))
            except UserError as error:
                warn(tr("Skipped {name}: {cause}", name=path.name, cause=error))


def _as_json(found: RequirementMatch) -> dict[str, object]:
    return {
        "text": found.requirement.text,
        "terms": found.requirement.terms,
        "kind": found.requirement.kind,
        "stated": found.requirement.stated,
        "status": found.status,
        "evidence": [evidence.text for evidence in found.evidence],
        "links": [
            {"bullet": link.text, "term": link.term, "confidence": link.confidence, "sure": link.sure}
            for link in found.links
        ],
    }


def _lines(report: MatchReport) -> Iterator[str]:
    from desktop.analysis.match.verdict import verdict_of
    from desktop.domain.match import OUTCOME_NAMES, STATUS_NAMES

    yield verdict_of(report).text + "\n"
    for knock_out in report.knock_outs:
        yield f"{tr(OUTCOME_NAMES[knock_out.outcome]):12}{knock_out.label}: {knock_out.reason}"
    if report.score is not None:
        yield f"\n{tr('Match')} {report.score}/100. {report.explanation}"
    yield from (f"  {score.label} {score.value}/10. {score.reason}" for score in report.scores)
    yield ""
    for found in report.requirements:
        kind: str = "inferred" if found.requirement.inferred else found.requirement.kind
        if kind == "required" and not found.requirement.stated:
            kind = "duty"
        yield f"{tr(STATUS_NAMES[found.status]):12}{found.label} ({kind})"
        yield from (f"{'':14}“{evidence.text}”" for evidence in found.evidence[:1])
        if found.links and not found.evidence:
            yield " " * 14 + tr("Perhaps: “{bullet}”", bullet=found.links[0].text)
