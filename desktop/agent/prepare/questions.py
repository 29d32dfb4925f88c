"""Interview questions by rule: from the career as a whole, the bullets, the requirements and the gaps."""

from collections.abc import Iterator

from desktop.agent.prepare.asking import ask
from desktop.agent.prepare.bullet_questions import bullet_questions
from desktop.agent.prepare.dossier import Dossier
from desktop.agent.prepare.requirement_questions import requirement_questions
from desktop.analysis.match.timeline import period_of
from desktop.domain.interview import LEVEL_TITLES, InterviewQuestion
from desktop.domain.match import Evidence
from desktop.domain.resume import Entry

_NEW_TO_WORK_YEARS = 2
_NOTICEABLE_BREAK_MONTHS = 7


def questions_for(dossier: Dossier) -> list[InterviewQuestion]:
    asked = [*_opening(dossier), *bullet_questions(dossier), *requirement_questions(dossier), *_breaks(dossier)]
    by_text = {question.text: question for question in reversed(asked)}
    return by_level([question for question in asked if by_text[question.text] is question])


def by_level(questions: list[InterviewQuestion]) -> list[InterviewQuestion]:
    return sorted(questions, key=lambda question: list(LEVEL_TITLES).index(question.level))


def _opening(dossier: Dossier) -> Iterator[InterviewQuestion]:
    best = [story.evidence for story in dossier.stories[:2]]
    latest = dossier.jobs[0] if dossier.jobs else Entry()
    yield ask(dossier, "introduction", "", best, title=latest.title, organization=latest.organization)
    yield ask(dossier, "motive", "", best[:1])
    school = next((entry for entry in dossier.resume.entries("education") if entry.label), None)
    if school and dossier.report.years < _NEW_TO_WORK_YEARS:
        courses = [Evidence(item_id=bullet.id, text=bullet.text, where=school.label) for bullet in school.bullets[:2]]
        evidence = courses or [Evidence(item_id=school.id, text=school.label)]
        yield ask(dossier, "studies", "", evidence, school=school.organization)


def _breaks(dossier: Dossier) -> Iterator[InterviewQuestion]:
    """The latest stretch between two jobs that no other job or study covers. Bare years are too vague to tell."""
    dated = [(period, e) for e in dossier.resume.entries() if (period := period_of(e, dossier.today))]
    for period, job in sorted(dated, key=lambda pair: -pair[0].start):
        earlier = [(other.end, entry) for other, entry in dated if other.start < period.start]
        if job not in dossier.jobs or not earlier:
            continue
        end, before = max(earlier, key=lambda pair: pair[0])
        months = period.start - end
        if months >= _NOTICEABLE_BREAK_MONTHS and before in dossier.jobs and "-" in job.start and "-" in before.end:
            evidence = [Evidence(item_id=entry.id, text=entry.label) for entry in (before, job)]
            names = {"before": before.organization or before.title, "after": job.organization or job.title}
            yield ask(dossier, "break", job.label, evidence, months=str(months), **names)
            return
