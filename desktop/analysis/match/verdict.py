"""A match in a few sentences: whether to apply, what speaks for you, what is missing and what would help most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desktop.analysis.match.scores import scored, weight_of
from desktop.domain.match import MatchReport, RequirementMatch
from desktop.runtime.i18n import sentences, series, tr

_STRONG = 65
_FAIR = 40
_STRETCH = 20
_MOST_NAMED = 4
_MOST_STEPS = 3


class Verdict(NamedTuple):
    answer: str  # to "should I apply?"
    strengths: str = ""
    gaps: str = ""
    steps: tuple[str, ...] = ()  # the most useful first

    @property
    def text(self) -> str:
        steps = (f"{number}. {step}" for number, step in enumerate(self.steps, 1))
        heading = (tr("What would help most"),) if self.steps else ()
        return "\n".join((sentences((self.answer, self.strengths, self.gaps)), *heading, *steps))


def verdict_of(report: MatchReport) -> Verdict:
    if report.score is None:
        return Verdict(report.explanation, steps=report.questions)
    skills = sorted((m for m in scored(report.requirements) if m.requirement.choices), key=_importance, reverse=True)
    shown = [match for match in skills if match.is_met]
    absent = [match for match in skills if match.status == "missing" and not match.links]
    strengths = tr(
        "Your work shows {count} of the {total} things that it asks for: {terms}.",
        count=len(shown),
        total=len(skills),
        terms=some([match.term or match.label for match in shown]),
    )
    gaps = tr("Nothing shows {terms}.", terms=some([match.label for match in absent])) if absent else ""
    steps = tuple(_steps(report, skills))[:_MOST_STEPS]
    return Verdict(_answer(report, report.score), strengths if shown else "", gaps, steps)


def some(names: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    more = len(names) - _MOST_NAMED
    named = series(names[:_MOST_NAMED])
    return tr("{terms} and {count} more", terms=named, count=more) if more > 0 else named


def _importance(match: RequirementMatch) -> float:
    """What rests on a doubtful link is named last."""
    return weight_of(match) * (match.links[0].confidence ** 2 if match.links else 1)


def _answer(report: MatchReport, score: int) -> str:
    if unmet := [knock_out.label for knock_out in report.knock_outs if knock_out.outcome == "unmet"]:
        return tr("As it stands, the resume misses a must-have: {labels}.", labels=series(unmet))
    if score >= _STRONG:
        return tr("A strong match: apply.")
    if score >= _FAIR:
        return tr("A fair match, worth applying for once it is tailored.")
    if score >= _STRETCH:
        return tr("A stretch: apply if you can close some of the gaps.")
    return tr("A long shot: the resume shows little of this job.")


def _steps(report: MatchReport, skills: list[RequirementMatch]) -> Iterator[str]:
    """Must-haves first. Then one step of each kind, from what costs least to what needs something new."""
    for knock_out in report.knock_outs:
        if knock_out.outcome == "unmet" and knock_out.category in ("licence", "language"):
            yield tr("Add {name} if you have it.", name=knock_out.label)
    if reworded := [match.term for match in skills if match.status == "implied" and match.links and match.term]:
        yield tr("Use the posting's words for what you already show: {terms}.", terms=some(reworded))
    if likely := [match.links[0].term for match in skills if not match.is_met and match.links]:
        yield tr("Confirm or deny that your bullets show {terms}.", terms=some(likely))
    if listed := [match.term or match.label for match in skills if match.status == "listed"]:
        yield tr("Say in a bullet how you used {terms}.", terms=some(listed))
    for match in skills:
        if match.status == "missing" and not match.links and not match.overrule and match.requirement.kind != "soft":
            yield tr("If you have experience of {term}, add a bullet about it.", term=match.label)
